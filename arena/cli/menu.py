"""`arena`: the game's menu."""

import argparse
from typing import Any

from arena.cli import options
from arena.cli.screen import need_terminal, open_screen

EXAMPLES = """\
  arena                                  play
  arena --rules contested                play, with these rules offered first
  arena demo                             both house rules, in a minute
  arena fight rodrick brixa              one bout
  arena blow rodrick --hp 4 --damage 8   one blow, explained
  arena compare rodrick rodrick          one duel under every ruleset
  arena odds --help                      more about a command"""


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"arena {version('arena')}")
        parser.exit()


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    options.add_animation_option(parser)
    options.add_seed_option(parser)
    options.add_rules_options(parser)


def run(arguments: argparse.Namespace) -> int:
    chosen = arguments.rules or arguments.edition or arguments.set or arguments.pack
    catalog, rules = options.catalog_and_rules(arguments) if chosen else (None, None)
    need_terminal("See `arena --help` for the commands that need none.")
    from arena.ui.menu import MenuScreen

    warnings = catalog.warnings if catalog else ()
    return open_screen(MenuScreen, arguments, rules=rules, seed=arguments.seed, warnings=warnings)
