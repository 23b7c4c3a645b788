"""`arena compare`: the odds of one duel under every ruleset, or under those named."""

import argparse

from arena.cli import lab_output
from arena.cli.options import add_repeating
from arena.cli.progress import progress_line

EXAMPLES = """\
  arena compare rodrick brixa
  arena compare rodrick rodrick classic drzhp
  arena compare rodrick brixa --rules contested,mine.toml --edition 5e --report rules.html"""


def configure(parser: argparse.ArgumentParser) -> None:
    # Here `--rules` repeats, so it replaces the one that other commands take.
    parser.conflict_handler = "resolve"
    lab_output.add_question_options(parser)
    parser.add_argument(
        "named", nargs="*", metavar="RULES",
        help="rulesets to compare with the first; one alone is set beside classic (default: all)",
    )  # fmt: skip
    group = parser.add_argument_group("rulesets to compare")
    add_repeating(group, "--rules", "NAME|FILE,...", "the same as RULES", dest="listed")
    parser.set_defaults(rules=None)
    lab_output.add_study_options(parser)


def run(arguments: argparse.Namespace) -> int:
    bench = lab_output.bench_of(arguments)
    names = lab_output.names_in([*arguments.named, *arguments.listed])

    from arena.lab.studies.comparison import compare

    with progress_line("rulesets") as progress:
        study = compare(bench, names, progress)
    return lab_output.give(study, arguments)
