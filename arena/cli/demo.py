"""`arena demo`: both house rules, shown in about a minute."""

import argparse

from arena.cli.options import add_animation_option
from arena.cli.screen import need_terminal, open_screen

EXAMPLES = """\
  arena demo
  arena demo --no-animation"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_animation_option(parser)


def run(arguments: argparse.Namespace) -> int:
    need_terminal("`arena rules drzhp` and `arena rules contested` print the two rules.")
    from arena.ui.demo.screen import DemoScreen

    return open_screen(DemoScreen, arguments)
