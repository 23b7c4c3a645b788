"""The options that several commands share. The menu opens without loading the catalog."""

import argparse
import sys
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from arena.cli.outputs import OptionGroup, add_file_option
from arena.dice.seeds import fresh_seed
from arena.errors import Refusal, quote

if TYPE_CHECKING:
    from rich.text import Text

    from arena.catalog.catalog import Catalog
    from arena.rules.ruleset import Ruleset

_READABLE_WIDTH = 100

FIGHTER_HELP = "an id, a .toml, .txt or .md file, a stat block in quotes, or - for standard input"


def add_repeating(parser: OptionGroup, flag: str, metavar: str, about: str, **more: str) -> None:
    """The command finds a list under `flag`."""
    parser.add_argument(
        flag, action="append", default=[], metavar=metavar, help=f"{about}; repeats", **more
    )


def add_rules_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("rules")
    group.add_argument("--rules", metavar="NAME|FILE", help="the ruleset (default: drzhp)")
    group.add_argument("--edition", metavar="NAME|FILE", help="the edition (default: 3.5)")
    add_repeating(group, "--set", "SWITCH=VALUE", "flip a switch")
    add_pack_option(group)


def add_pack_option(parser: OptionGroup) -> None:
    add_repeating(parser, "--pack", "DIR", "a content pack")


def add_team_options(parser: OptionGroup) -> None:
    add_repeating(parser, "--ally", "X", "joins A")
    add_repeating(parser, "--foe", "X", "joins B")


def add_as_written_option(parser: OptionGroup) -> None:
    parser.add_argument(
        "--as-written", action="store_true", help="no manoeuvres, weapon specials or hazards"
    )


def add_animation_option(parser: OptionGroup) -> None:
    parser.add_argument("--no-animation", action="store_true", help="show each turn at once")


def add_seed_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="fix the dice")


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_file_option(parser, "--out", "write the result here, in the form that the name ends in")


def seed_of(arguments: argparse.Namespace) -> int:
    seed: int | None = arguments.seed
    return fresh_seed() if seed is None else seed


def switches_of(arguments: argparse.Namespace) -> dict[str, str]:
    from arena.catalog.spelling import plain_key

    switches = {}
    for setting in arguments.set:
        switch, equals, value = setting.partition("=")
        if not equals:
            raise Refusal(f"--set {quote(setting)}: write switch=value, such as ties=attacker")
        switches[plain_key(switch)] = value.strip().strip("\"'")
    return switches


def catalog_of(arguments: argparse.Namespace) -> "Catalog":
    """A catalog whose notes go to standard error, which leaves standard output to the result."""
    from arena.catalog.catalog import Catalog

    return Catalog(arguments.pack, tell=print_note, stdin=standard_input)


def catalog_and_rules(arguments: argparse.Namespace) -> "tuple[Catalog, Ruleset]":
    catalog = catalog_of(arguments)
    return catalog, catalog.ruleset(arguments.rules, arguments.edition, switches_of(arguments))


@cache
def standard_input(most_bytes: int) -> bytes:
    """Read once, since a command may ask for its fighter under several rules."""
    if sys.stdin is None:
        raise Refusal("standard input is closed")
    if sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        print(f"Paste the text, and then press {end} on an empty line.", file=sys.stderr)
    return sys.stdin.buffer.read(most_bytes)


def print_note(note: str) -> None:
    print(f"note: {note}", file=sys.stderr)


def print_lines(lines: Iterable["Text"], hang: int) -> None:
    """Styled on a terminal, and wrapped with a hanging indent. Elsewhere each is one line."""
    if not sys.stdout.isatty():
        print(*lines, sep="\n")
        return
    from rich.console import Console

    console = Console()
    for line in lines:
        if " " not in line.plain:
            # An address that is cut in two cannot be followed.
            console.print(line, soft_wrap=True)
            continue
        rows = line.wrap(console, max(hang, min(console.width, _READABLE_WIDTH) - hang))
        console.print(*rows, sep="\n" + " " * hang)


def print_toml(table: dict[str, Any]) -> None:
    import tomli_w

    print(tomli_w.dumps(table), end="")


def print_json(result: Any) -> None:
    import json

    from msgspec.json import format as indented

    # The json module indents in pure Python, which a large sweep would feel.
    print(indented(json.dumps(result, allow_nan=False), indent=2))
