"""Textual is loaded without its command palette or TLS. Each case needs a fresh process."""

import subprocess
import sys


def run(script):
    prelude = "import sys\nfrom arena.ui import preload\n"
    subprocess.run([sys.executable, "-c", prelude + script], check=True, timeout=60)


def test_the_palette_and_its_widgets_are_left_until_they_are_asked_for():
    run("""
preload.load_textual()
assert "textual.app" in sys.modules
assert not {"textual.command", "textual.types", "ssl"} & set(sys.modules)
import ssl
from textual.widgets import Input, OptionList, Select
from textual.command import CommandPalette
assert CommandPalette.is_open
""")


def test_a_textual_that_wants_more_of_the_palette_is_loaded_whole():
    run("""
del preload._STAND_INS["textual.command"].SimpleProvider
preload.load_textual()
import arena.ui.menu
assert sys.modules["textual.app"].CommandPalette.is_open
""")
