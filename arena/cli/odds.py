"""`arena odds`: the exact odds of a stand-up duel."""

import argparse

from arena.cli.lab_output import add_question_options, add_study_options, bench_of, count, give
from arena.cli.progress import progress_line
from arena.errors import Refusal

EXAMPLES = """\
  arena odds rodrick brixa
  arena odds rodrick mine.toml --rules contested --first a --json
  arena odds rodrick "Ogre: AC 5 [14], HD 4+1, Att club (1d10)" --edition bx
  arena odds brixa rodrick --turn a --left 4
  arena odds rodrick rodrick --with b.armor=leather --report duel.html"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_question_options(parser)
    parser.add_argument(
        "--turn",
        type=str.lower,
        choices=("a", "b"),
        help="only this fighter's attacks, for one turn",
    )
    parser.add_argument(
        "--left",
        type=count,
        metavar="N",
        help="with --turn: the hit points that the target has left",
    )
    add_study_options(parser)


def run(arguments: argparse.Namespace) -> int:
    bench = bench_of(arguments)
    if arguments.turn:
        from arena.lab.studies.turn import study_turn

        with progress_line():
            turn = study_turn(bench, arguments.turn, arguments.left)
        return give(turn, arguments)
    if arguments.left:
        raise Refusal(
            "--left goes with --turn. For a duel from fewer hit points, use --with b.hp=4"
        )

    from arena.lab.studies.duel import study_duel

    with progress_line():
        study = study_duel(bench)
    return give(study, arguments)
