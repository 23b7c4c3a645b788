"""`arena sweep`: the exact odds over a grid of values."""

import argparse

from arena.cli.lab_output import add_question_options, add_study_options, bench_of, give
from arena.cli.progress import progress_line

EXAMPLES = """\
  arena sweep rodrick brixa --vary a.armor=leather,chain --vary b.hp=5..40
  arena sweep rodrick rodrick --vary both.armor=all --vary drzhp=false,true
  arena sweep rodrick brixa --vary a.con=3..18:3 --vary rules=all --csv
  arena sweep rodrick brixa --vary a.armor.bonus=0..10 --aim a.wins=50%
  arena sweep rodrick rodrick --rules contested --vary soak_medium=d2..d12 --aim rounds=classic"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_question_options(parser)
    parser.add_argument(
        "--vary", action="append", required=True, metavar="KEY=VALUES",
        help="a.KEY, b.KEY, both.KEY, a.armor.bonus, a switch, rules, edition or first; "
        "as a list, a range such as 5..40, 5..40:5 or d2..d12, or all; repeats",
    )  # fmt: skip
    parser.add_argument(
        "--aim", metavar="KEY=VALUE",
        help="name the setting that comes nearest, as in a.wins=50%%, rounds=4 or rounds=classic",
    )  # fmt: skip
    add_study_options(parser)


def run(arguments: argparse.Namespace) -> int:
    bench = bench_of(arguments)

    from arena.lab.studies.sweep import study_sweep

    with progress_line("cells") as progress:
        study = study_sweep(bench, arguments.vary, arguments.jobs, progress, arguments.aim)
    return give(study, arguments)
