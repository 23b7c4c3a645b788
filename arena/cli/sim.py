"""`arena sim`: stand-up duels rolled out, or whole bouts played on the grid."""

import argparse

from arena.cli import options
from arena.cli.lab_output import add_question_options, add_study_options, bench_of, count, give
from arena.cli.outputs import add_file_option
from arena.cli.progress import progress_line
from arena.errors import Refusal
from arena.lab.question import Bench
from arena.lab.statistics.trials import check_choice

EXAMPLES = """\
  arena sim rodrick brixa -n 1000000 --seed 1
  arena sim rodrick brixa -n 2000 --tactics expert,plain
  arena sim rodrick brixa --tactics plain --ally brixa --foe rodrick --json
  arena sim rodrick brixa --tactics expert --seed 7 --record upset.arena --bout upset"""

DUELS = 100_000
BOUTS = 1_000
BOUTS_IN_RANKS = 10_000


def configure(parser: argparse.ArgumentParser) -> None:
    add_question_options(parser)
    parser.add_argument(
        "-n", type=count, metavar="N", help=f"how many (default: {DUELS:,} duels, {BOUTS:,} bouts)"
    )
    add_study_options(parser)
    grid = parser.add_argument_group("whole bouts on the grid")
    grid.add_argument(
        "--tactics", metavar="X,Y", help="for each side: plain, expert, table, only-VERB or a style"
    )
    options.add_team_options(grid)
    options.add_as_written_option(grid)
    add_file_option(grid, "--record", "keep one bout as a replay")
    grid.add_argument(
        "--bout", type=str.lower, metavar="WHICH",
        help="which: median (default), upset, closest, save, shortest, longest or a number",
    )  # fmt: skip


def run(arguments: argparse.Namespace) -> int:
    bench, seed = bench_of(arguments), options.seed_of(arguments)
    if arguments.bout and not arguments.record:
        raise Refusal("--bout chooses what --record keeps: add --record FILE")
    if arguments.tactics is not None:
        return _bouts(bench, seed, arguments)
    if arguments.ally or arguments.foe or arguments.record:
        raise Refusal("teams and replays need bouts on the grid: add --tactics, such as plain")
    if tactics := bench.tactics_needed():
        arguments.tactics, arguments.n = tactics, arguments.n or BOUTS_IN_RANKS
        return _bouts(bench, seed, arguments)

    from arena.lab.studies.duel import study_rolled_duels

    with progress_line("duels") as progress:
        study = study_rolled_duels(bench, arguments.n or DUELS, seed, arguments.jobs, progress)
    return give(study, arguments)


def _bouts(bench: Bench, seed: int, arguments: argparse.Namespace) -> int:
    from arena.lab.simulators.bouts import NOTABLE
    from arena.lab.studies.bouts import BoutOptions, study_bouts
    from arena.replay.recording import encode

    n, which = arguments.n or BOUTS, arguments.bout or "median"
    check_choice(which, n, NOTABLE, "bout")
    asked = BoutOptions(
        arguments.tactics, n, seed, arguments.ally, arguments.foe, arguments.as_written
    )
    with progress_line("bouts") as progress:
        study = study_bouts(bench, asked, arguments.jobs, progress)
    try:
        return give(study, arguments)
    finally:
        if arguments.record:
            number = study.trials.number(which)
            arguments.record.write(encode(study.lineup.recording(number)))
            options.print_note(
                f"wrote bout {number:,} to {arguments.record.path}; `arena replay` plays it"
            )
