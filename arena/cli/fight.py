"""`arena fight`: an exhibition bout, on screen or off."""

import argparse
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from arena.catalog.catalog import Catalog
from arena.cli import options
from arena.cli.outputs import add_file_option
from arena.cli.screen import need_terminal, open_screen
from arena.engine.apply import world_after
from arena.engine.events import Turn
from arena.engine.setup import set_up
from arena.engine.world import World
from arena.replay.recording import Recording, encode, recording_of
from arena.rules.fighter import one_by_one
from arena.storage.journal import Journal, new_replay_path
from arena.storage.output import Output
from arena.tactics.match import PERSON, Match, seats_for, tactics_by_side

EXAMPLES = """\
  arena fight rodrick brixa
  arena fight rodrick retiarius --ally thraex --foe murmillo --rules contested
  arena fight rodrick "Ape: AC 6 [13]; HD 4; Dmg 1d4/1d4" --edition bx --as-written
  arena fight rodrick rodrick --auto --seed 7 --record bout.arena --json
  arena fight rodrick brixa --control none --versus contested"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help=f"your fighter: {options.FIGHTER_HELP}")
    parser.add_argument("b", metavar="B", help="the opponent")
    options.add_team_options(parser)
    parser.add_argument(
        "--control",
        choices=("a", "b", "both", "none"),
        type=str.lower,
        help="the whole side that people play (default: you are A, with computer allies)",
    )
    parser.add_argument(
        "--tactics", metavar="X,Y", help="how the computer plays each side (default: own styles)"
    )
    options.add_as_written_option(parser)
    options.add_animation_option(parser)
    add_file_option(parser, "--record", "keep the replay here")
    parser.add_argument("--auto", action="store_true", help="play it out with no screen")
    parser.add_argument(
        "--versus", metavar="NAME|FILE", help="then the same fight under this ruleset, side by side"
    )
    options.add_seed_option(parser)
    options.add_json_option(parser)
    options.add_rules_options(parser)


def run(arguments: argparse.Namespace) -> int:
    catalog, rules = options.catalog_and_rules(arguments)
    teams = [[arguments.a, *arguments.ally], [arguments.b, *arguments.foe]]
    side_a, side_b = (one_by_one(catalog.fighter(name, rules) for name in team) for team in teams)
    setup = set_up(
        side_a, side_b, rules, options.seed_of(arguments), as_written=arguments.as_written
    )
    tactics = tactics_by_side(arguments.tactics) if arguments.tactics else ()
    seats = seats_for(setup, "none" if arguments.auto else arguments.control or "lead", tactics)
    match = Match(World(setup), seats)
    if not arguments.auto:
        need_terminal("Add --auto to play the bout out with no screen.")
    if arguments.versus:
        return _play_and_compare(match, catalog, arguments)
    turns: Sequence[Turn] = ()
    if arguments.auto:
        recording, path = _record_whole(match, arguments.record)
        status, turns = 0, recording.turns
    else:
        status, path = _play_on_screen(match, catalog, arguments)
    if status == 0:
        from arena.cli.result import print_result

        print_result(match.world, turns, arguments.json, path)
    return status


def _record_whole(match: Match, asked: Output | None) -> tuple[Recording, Path]:
    output = asked or Output(new_replay_path())
    recording = recording_of(match, match.run())
    output.write(encode(recording))
    return recording, output.path


def _play_on_screen(
    match: Match, catalog: Catalog, arguments: argparse.Namespace
) -> tuple[int, Path]:
    """The exit status, and where the replay is. Only a finished bout replaces a file."""
    from arena.ui.bout.screen import BoutScreen

    asked: Output | None = arguments.record
    path = asked.path if asked and not asked.path.exists() else new_replay_path()
    journal = Journal.begin(path, recording_of(match))
    screen = partial(BoutScreen, match, (), journal, rules_may_change=True)
    status = open_screen(screen, arguments, warnings=catalog.warnings)
    if asked and path != asked.path:
        return status, _move_if_finished(path, asked)
    return status, path


def _move_if_finished(path: Path, asked: Output) -> Path:
    from arena.storage.replays import read_replay

    recording = read_replay(path)
    if not world_after(recording.setup, recording.turns).ending:
        options.print_note(f"the bout is unfinished, so {asked.path} was kept. It is in {path}")
        return path
    asked.write(encode(recording))
    path.unlink()
    return asked.path


def _play_and_compare(match: Match, catalog: Catalog, arguments: argparse.Namespace) -> int:
    from arena.cli.versus import other_rules, print_comparison, watch_comparison
    from arena.storage.replays import read_replay
    from arena.view.playback.versus import Versus

    rules = other_rules(catalog, match.world.rules, arguments.versus)
    if PERSON in match.seats:
        status, path = _play_on_screen(match, catalog, arguments)
        if status:
            return status
        recording = read_replay(path)
    else:
        recording, _ = _record_whole(match, arguments.record)
    if not (arguments.auto or arguments.json or arguments.out):
        return watch_comparison(recording, rules, arguments)
    print_comparison(Versus(recording, rules), as_json=arguments.json)
    return 0
