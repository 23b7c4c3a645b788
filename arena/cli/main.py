"""The `arena` command. Only the module of the command that was asked for is imported."""

import argparse
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from arena.cli import streams
from arena.cli.outputs import run_with_outputs
from arena.errors import Refusal, quote, suggest
from arena.importing import imported

# Each has a module here with EXAMPLES, `configure(parser)` and `run(arguments) -> int`.
COMMANDS = {
    "fight": "an exhibition bout, straight onto the sand",
    "demo": "both house rules, shown in about a minute",
    "replay": "watch a recorded bout, or export it",
    "blow": "one blow that has already hit, explained",
    "odds": "the exact odds of a stand-up duel",
    "sim": "the same figures simulated, or whole bouts on the grid",
    "compare": "the odds of one duel under every ruleset",
    "sweep": "the odds over a grid of values",
    "gauntlet": "a party through a string of fights, under each rule",
    "careers": "whole careers played by the computer",
    "show": "a fighter as it was read",
    "import": "turn a file of many stat blocks into a pack",
    "rules": "the rules in force, as a handout for the table",
    "check": "check a fighter, gauntlet, house rule, edition or pack",
    "serve": "the game in a browser",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message}. See `{self.prog} --help`.")

    def print_help(self, file: Any = None) -> None:
        """As argparse's own, which hides a failure to write."""
        print(self.format_help(), end="", file=file)

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        sys.stdout.flush()
        super().exit(status, message)


def main(argv: Sequence[str] | None = None) -> int:
    streams.prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except Refusal as refusal:
        streams.complain(str(refusal))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does.
        return 141
    except OSError as error:
        if not streams.is_stream_fault(error):
            raise
        streams.complain(f"cannot write the result: {error.strerror}")
        return 2
    finally:
        streams.drop_what_cannot_be_written()
    return status


def _run(words: list[str]) -> int:
    name = words.pop(0) if words and not words[0].startswith("-") else None
    if name is not None and name not in COMMANDS:
        raise Refusal(f"unknown command {quote(name)}.{suggest(name, COMMANDS)}")
    command = imported(f"arena.cli.{name or 'menu'}")
    parser = _Parser(
        prog=f"arena {name}" if name else "arena",
        description=f"{COMMANDS[name][0].upper()}{COMMANDS[name][1:]}." if name else _overview(),
        epilog=f"examples:\n{command.EXAMPLES}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.configure(parser)
    return run_with_outputs(command.run, parser.parse_intermixed_args(words))


def _overview() -> str:
    listed = "\n".join(f"  {name:<9} {about}" for name, about in COMMANDS.items())
    return (
        "A gladiator roguelike for playtesting tabletop combat rules.\n"
        f"With no command, it opens the game's menu.\n\ncommands:\n{listed}"
    )
