import subprocess
import sys

SCRIPT = """
import sys
from arena.ui.quick_import import POSTPONED, import_textual
import_textual()
assert "textual.app" in sys.modules and not {"ssl", *POSTPONED} & sys.modules.keys()
import ssl, textual.app, textual.command, textual.notifications
assert len(textual.notifications.Notification("A toast").identity) == 36
assert ssl.SSLContext and isinstance(textual.command.CommandPalette, type)
assert textual.app.CommandPalette.is_open == textual.command.CommandPalette.is_open
"""


def test_what_a_start_leaves_out_can_still_be_had():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True)
