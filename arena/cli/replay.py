"""`arena replay`: watch a recorded bout, export it, or fight it again under another rule."""

import argparse
import signal
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from arena.catalog.spelling import shown
from arena.cli import options
from arena.cli.outputs import add_file_option
from arena.cli.progress import progress_line
from arena.cli.result import print_result
from arena.cli.screen import need_terminal, open_screen
from arena.engine.apply import world_after
from arena.errors import Refusal
from arena.replay.recording import Recording
from arena.storage.files import writing
from arena.storage.output import Output
from arena.storage.replays import find_replay, read_replay
from arena.view.playback.reel import Reel

if TYPE_CHECKING:
    from arena.view.playback.versus import Versus

EXAMPLES = """\
  arena replay
  arena replay armor-save
  arena replay bout.arena --export bout.gif
  arena replay bout.arena --versus classic
  arena replay bout.arena --versus classic --export both.html
  arena replay bout.arena --edition bx --json"""

_NO_SCREEN = "Add --text or --json for the result, or --export for a file to share."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="a replay or an example (default: the library)"
    )
    add_file_option(parser, "--export", "write a .gif, .html, .cast, .md or .arena", _check_name)
    parser.add_argument("--text", action="store_true", help="print the log and the result")
    options.add_json_option(parser)
    options.add_animation_option(parser)
    other = parser.add_argument_group("same fight, other rule (any of these shows both)")
    other.add_argument(
        "--versus", "--rules", dest="versus", metavar="NAME|FILE", help="the other ruleset"
    )
    other.add_argument("--edition", metavar="NAME|FILE", help="the other edition")
    options.add_repeating(other, "--set", "SWITCH=VALUE", "a switch")
    options.add_pack_option(other)


def _check_name(path: Path) -> None:
    from arena.export.replay.formats import format_of

    format_of(path)


def run(arguments: argparse.Namespace) -> int:
    compares = bool(arguments.versus or arguments.edition or arguments.set)
    prints = arguments.json or arguments.text or arguments.out
    if arguments.file is None:
        if compares or prints or arguments.export:
            raise Refusal("name the replay, as in `arena replay armor-save --json`")
        return _watch(None, arguments)

    path = find_replay(arguments.file)
    recording = read_replay(path)
    if compares:
        return _compare(recording, path, arguments, prints=bool(prints))
    if not (prints or arguments.export):
        return _watch(recording, arguments)
    world = world_after(recording.setup, recording.turns)
    if not world.ending:
        options.print_note(f"the recording stops in round {world.round}, before the bout ends")
    if arguments.export:
        _export(Reel(recording), path, arguments.export)
    if prints:
        print_result(world, recording.turns, arguments.json, path)
    return 0


def _compare(
    recording: Recording, source: Path, arguments: argparse.Namespace, *, prints: bool
) -> int:
    from arena.cli.versus import other_rules, print_comparison, watch_comparison
    from arena.view.playback.versus import Versus

    rules = other_rules(
        options.catalog_of(arguments),
        world_after(recording.setup, recording.turns).rules,
        arguments.versus,
        arguments.edition,
        options.switches_of(arguments),
    )
    if not (prints or arguments.export):
        need_terminal(_NO_SCREEN)
        return watch_comparison(recording, rules, arguments)
    versus = Versus(recording, rules)
    if arguments.export:
        _export(versus, source, arguments.export)
    if prints:
        print_comparison(versus, as_json=arguments.json)
    return 0


def _export(subject: "Reel | Versus", source: Path, output: Output) -> None:
    from arena.export.replay.formats import export

    path = output.path
    with writing(path):
        if path.exists() and path.samefile(source):
            raise Refusal(f"{shown(path)} is the replay itself. Export it under another name.")
    # Told to terminate, stop as for Ctrl+C, which clears away the part that was written.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    steps = export(subject, path, may_replace=output.may_replace)
    try:
        with progress_line("turns") as progress, closing(steps):
            for position in steps:
                progress(position, max(1, subject.last))
    finally:
        signal.signal(signal.SIGTERM, usual)
    print(f"Wrote {shown(path)}, {path.stat().st_size / 1000:,.0f} kB.", file=sys.stderr)


def _watch(recording: Recording | None, arguments: argparse.Namespace) -> int:
    need_terminal(_NO_SCREEN)
    from arena.ui.replay.library import LibraryScreen
    from arena.ui.replay.viewer import ReplayScreen

    return open_screen(lambda: ReplayScreen(recording) if recording else LibraryScreen(), arguments)
