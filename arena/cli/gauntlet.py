"""`arena gauntlet`: a party through a string of fights, under each ruleset."""

import argparse
from functools import partial

from arena.cli import lab_output, options
from arena.cli.outputs import add_file_option
from arena.cli.progress import progress_line
from arena.cli.screen import need_terminal, open_screen
from arena.errors import Refusal
from arena.gauntlet.plan import find_plan, plan_to_table
from arena.lab.question import Bench
from arena.lab.reports.gauntlet_blocks import NOTABLE
from arena.lab.simulators.gauntlets import MOST_RUNS
from arena.lab.statistics.trials import check_choice
from arena.lab.studies.gauntlet import GauntletStudy, study_gauntlet
from arena.lab.studies.gauntlet_question import GauntletOptions, SettingReader
from arena.replay.recording import encode

EXAMPLES = """\
  arena gauntlet crypt
  arena gauntlet crypt --out mine.toml
  arena gauntlet mine.toml classic drzhp contested --report verdict.html
  arena gauntlet toll-road --vary drzhp_bonus=0..10 --aim deaths=0.1
  arena gauntlet crypt --seed 7 --record wipe.arena --bout wipe
  arena gauntlet crypt --play"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("gauntlet", metavar="FILE", help="a TOML file, or a built-in one: crypt or toll-road")
    add("named", nargs="*", metavar="RULES", help="rulesets (default: classic and those in force)")
    add("-n", type=lab_output.count, metavar="N", help="runs (default: about five seconds' worth)")
    changes = "change the party, the foes or one by name, such as party.helmet=metal-cap"
    options.add_repeating(parser, "--with", "WHO.KEY=VALUE", changes, dest="changes")
    varied = "a switch, rules, edition, party.KEY, foes.KEY or NAME.KEY, as in a sweep"
    options.add_repeating(parser, "--vary", "KEY=VALUES", varied)
    add("--aim", metavar="KEY=VALUE", help="name the setting that comes nearest, as in deaths=0.1")
    add("--toml", action="store_true", help="print the gauntlet as a file to edit")
    lab_output.add_study_options(parser)
    lab_output.add_content_options(parser)
    watching = parser.add_argument_group("watching and playing")
    add_file_option(watching, "--record", "keep one fight of one run as a replay")
    watching.add_argument(
        "--bout", "--run", type=str.lower, metavar="WHICH",
        help="which run: median (default), wipe, save, shortest, longest or a number",
    )  # fmt: skip
    watching.add_argument(
        "--fight", type=lab_output.count, metavar="N", help="which fight (default: the costliest)"
    )
    watching.add_argument("--play", action="store_true", help="fight it on screen")
    options.add_animation_option(watching)


def run(arguments: argparse.Namespace) -> int:
    _check(arguments)
    bench = lab_output.bench_of(arguments)
    if arguments.toml:
        options.print_toml(plan_to_table(find_plan(bench.catalog.shelves, arguments.gauntlet)))
        return 0
    if arguments.play:
        return _play(bench, arguments)
    with progress_line("runs") as progress:
        study = study_gauntlet(
            bench, arguments.gauntlet, _options(arguments), arguments.jobs, progress
        )
    try:
        return lab_output.give(study, arguments)
    finally:
        if arguments.record:
            _record(study, arguments)


def _check(arguments: argparse.Namespace) -> None:
    if [arguments.json, arguments.csv, arguments.toml].count(True) > 1:
        raise Refusal("choose one of --json, --csv and --toml")
    if (arguments.bout or arguments.fight) and not arguments.record:
        raise Refusal("--bout and --fight choose what --record keeps: add --record FILE")
    check_choice(arguments.bout or "median", arguments.n or MOST_RUNS, NOTABLE, "run")
    of_the_lab = ("n", "vary", "aim", "json", "csv", "out", "report", "record")
    if arguments.play and (unused := [each for each in of_the_lab if getattr(arguments, each)]):
        flag = "-n" if unused[0] == "n" else f"--{unused[0]}"
        raise Refusal(f"--play fights one run, and keeps its replays: leave out {flag}")


def _options(arguments: argparse.Namespace) -> GauntletOptions:
    return GauntletOptions(
        options.seed_of(arguments),
        lab_output.names_in(arguments.named),
        arguments.n,
        lab_output.changes_of(arguments, "whose key and its value, as in party.level=3"),
        arguments.vary,
        arguments.aim,
    )


def _record(study: GauntletStudy, arguments: argparse.Namespace) -> None:
    trials = study.trials
    number, _, fights, telling = trials.again(trials.number(arguments.bout or "median"))
    fight = arguments.fight or telling + 1
    if fight > len(fights):
        raise Refusal(
            f"run {number:,} ended with fight {len(fights)}, so it has no fight {fight:,}"
        )
    arguments.record.write(encode(fights[fight - 1]))
    options.print_note(
        f"wrote fight {fight} of run {number:,}{trials.under}, to {arguments.record.path}; "
        "`arena replay` plays it"
    )


def _play(bench: Bench, arguments: argparse.Namespace) -> int:
    asked = _options(arguments)
    if len(asked.rulesets) > 1:
        raise Refusal("--play fights under one ruleset: name only one")
    plan = find_plan(bench.catalog.shelves, arguments.gauntlet)
    course = SettingReader(bench, plan, asked).settings()[-1].entry.course
    need_terminal("Leave out --play to have the computer run it.")
    from arena.ui.gauntlet.camp import CampScreen

    screen = partial(CampScreen, course, asked.seed)
    return open_screen(screen, arguments, warnings=bench.catalog.warnings)
