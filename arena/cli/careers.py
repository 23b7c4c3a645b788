"""`arena careers`: whole careers played by the computer."""

import argparse

from arena.cli import options
from arena.cli.lab_output import add_content_options, add_study_options, bench_of, count, give
from arena.cli.progress import progress_line

EXAMPLES = """\
  arena careers -n 200 --tactics expert --seed 1
  arena careers -n 200 --rules contested --no-repairs --json
  arena careers -n 200 --late plain
  arena careers --type retiarius --smith apprentice --speed steady --report careers.html"""

CAREERS = 100


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-n", type=count, default=CAREERS, metavar="N", help=f"how many (default: {CAREERS})"
    )
    parser.add_argument(
        "--tactics", type=str.lower, default="expert", metavar="X",
        help="who fights the bouts: expert (default), plain, only-VERB or a style",
    )  # fmt: skip
    parser.add_argument(
        "--late", type=str.lower, metavar="X", help="who fights the last third of the bouts"
    )
    parser.add_argument("--type", metavar="ID", help="one gladiator type (default: each in turn)")
    options.add_as_written_option(parser)
    smithy = parser.add_argument_group(
        "the smithy (default: whatever repair gains most for its price)"
    )
    smithy.add_argument("--no-repairs", action="store_true", help="never visit the smithy")
    smithy.add_argument("--smith", metavar="ID", help="use only this smith")
    smithy.add_argument("--speed", metavar="ID", help="use only this speed")
    add_content_options(parser)
    add_study_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from arena.career.programme import Smith, Speed
    from arena.career.steward import Steward
    from arena.lab.simulators.careers import plan_careers, simulate_careers
    from arena.lab.studies.careers import CareerStudy

    bench, seed = bench_of(arguments), options.seed_of(arguments)
    catalog = bench.catalog
    steward = Steward(
        arguments.tactics,
        repairs=not arguments.no_repairs,
        smith=catalog.record("smiths", arguments.smith, Smith).id if arguments.smith else None,
        speed=catalog.record("speeds", arguments.speed, Speed).id if arguments.speed else None,
        late=arguments.late,
    )
    plan = plan_careers(
        catalog, bench.ruleset(), steward, seed, arguments.type, arguments.as_written
    )
    with progress_line("careers") as progress:
        seen = simulate_careers(plan, arguments.n, arguments.jobs, progress)
    return give(CareerStudy(bench, plan, arguments.n, seen), arguments)
