"""`arena fight`: an exhibition bout, on screen or off."""

import argparse
from pathlib import Path

from arena.catalog.catalog import Catalog
from arena.cli import options
from arena.cli.screen import need_terminal
from arena.engine.setup import set_up
from arena.engine.world import World
from arena.errors import Refusal
from arena.replay.recording import FORMAT, Recording
from arena.storage.files import writing
from arena.storage.journal import Journal, new_replay_path
from arena.tactics.match import PERSON, Match, seats_for

EXAMPLES = """\
  arena fight rodrick brixa
  arena fight rodrick retiarius --ally thraex --foe murmillo --rules contested
  arena fight rodrick "Ape: AC 6 [13]; HD 4; Dmg 1d4/1d4" --edition bx --as-written
  arena fight rodrick rodrick --auto --seed 7 --record bout.arena --json
  arena fight rodrick brixa --control none --versus contested"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help=f"your fighter: {options.FIGHTER_HELP}")
    parser.add_argument("b", metavar="B", help="the opponent")
    parser.add_argument("--ally", action="append", default=[], metavar="X", help="joins A; repeats")
    parser.add_argument("--foe", action="append", default=[], metavar="X", help="joins B; repeats")
    parser.add_argument(
        "--control",
        choices=("a", "b", "both", "none"),
        type=str.lower,
        help="the whole side that people play (default: you are A, with computer allies)",
    )
    parser.add_argument(
        "--tactics", metavar="X,Y", help="how the computer plays each side (default: own styles)"
    )
    parser.add_argument(
        "--as-written", action="store_true", help="no manoeuvres, specials or hazards"
    )
    parser.add_argument("--no-animation", action="store_true", help="show each turn at once")
    parser.add_argument("--record", type=Path, metavar="FILE", help="keep the replay here")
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
    side_a, side_b = ([catalog.fighter(name, rules) for name in team] for team in teams)
    setup = set_up(
        side_a, side_b, rules, options.seed_of(arguments), as_written=arguments.as_written
    )
    tactics = [name.strip() for name in arguments.tactics.split(",")] if arguments.tactics else []
    if len(tactics) not in (0, 2):
        raise Refusal("--tactics takes one for each side, such as expert,plain")
    seats = seats_for(setup, "none" if arguments.auto else arguments.control or "lead", tactics)
    match = Match(World(setup), seats)
    if not arguments.auto:
        need_terminal("Add --auto to play the bout out with no screen.")
    if arguments.versus:
        return _play_and_compare(match, catalog, arguments)
    journal = _begin_journal(match, arguments)
    if arguments.auto:
        return _play_out(match, journal, arguments.json)
    return _play_on_screen(match, journal, arguments)


def _begin_journal(match: Match, arguments: argparse.Namespace) -> Journal:
    return Journal.begin(_replay_path(arguments.record), Recording(match.world.setup, match.seats))


def _replay_path(asked: Path | None) -> Path:
    """An earlier replay may be recorded over, but nothing else."""
    if asked is None:
        return new_replay_path()
    with writing(asked):
        if asked.is_file():
            with asked.open("rb") as file:
                start = file.read(100)
            if start and FORMAT.encode() not in start:
                raise Refusal(f"{asked} is there already, and is not a replay. Name another file.")
    return asked


def _play_out(match: Match, journal: Journal, as_json: bool) -> int:
    from arena.cli.result import print_result

    turns = tuple(match.run())
    journal.add(turns)
    print_result(match.world, turns, as_json, journal.path)
    return 0


def _play_on_screen(match: Match, journal: Journal, arguments: argparse.Namespace) -> int:
    status = _launch_bout(match, journal, arguments)
    if status == 0:
        from arena.cli.result import print_result

        print_result(match.world, (), arguments.json, journal.path)
    return status


def _play_and_compare(match: Match, catalog: Catalog, arguments: argparse.Namespace) -> int:
    from arena.cli.versus import compare, other_rules
    from arena.storage.replays import read_replay

    rules = other_rules(catalog, match.world.rules, arguments.versus)
    journal = _begin_journal(match, arguments)
    if PERSON not in match.seats:
        journal.add(match.run())
    elif status := _launch_bout(match, journal, arguments):
        return status
    on_screen = not (arguments.auto or arguments.json)
    return compare(read_replay(journal.path), rules, arguments, on_screen=on_screen)


def _launch_bout(match: Match, journal: Journal, arguments: argparse.Namespace) -> int:
    from arena.ui.app import ArenaApp
    from arena.ui.bout.screen import BoutScreen
    from arena.ui.launch import launch

    animation = not arguments.no_animation
    return launch(ArenaApp(lambda: BoutScreen(match, (), journal), animation=animation))
