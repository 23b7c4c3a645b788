"""What the lab's commands share: how a question is asked, and how its answer is given."""

import argparse
import os
import sys
from collections.abc import Iterable

from msgspec.structs import replace

from arena.cli import options
from arena.cli.outputs import add_file_option
from arena.cli.progress import progress_line
from arena.errors import Refusal, quote
from arena.export.report.files import check_path, study_bytes
from arena.export.report.spreadsheet import csv_text
from arena.lab.question import FIRSTS, Bench, Question
from arena.lab.reports.report import Study

# The lab's arrays are small: NumPy's helper threads would only slow its start.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

_WIDEST = 110


def add_question_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help=options.FIGHTER_HELP)
    parser.add_argument("b", metavar="B", help="the other fighter")
    about = "change a fighter (a, b or both), such as b.armor=leather"
    options.add_repeating(parser, "--with", "a.KEY=VALUE", about, dest="changes")
    parser.add_argument(
        "--first", type=str.lower, choices=FIRSTS, default="initiative",
        help="who strikes first (default: initiative)",
    )  # fmt: skip
    add_content_options(parser)


def add_content_options(parser: argparse.ArgumentParser) -> None:
    options.add_rules_options(parser)
    about = '''content with no file, such as "fighters.hero={hp=20, weapon='mace'}"'''
    options.add_repeating(parser, "--define", "KIND.ID={...}", about)


def add_study_options(parser: argparse.ArgumentParser) -> None:
    """`--seed`, `--json`, `--csv`, `--report` and `--jobs`."""
    options.add_seed_option(parser)
    options.add_json_option(parser)
    parser.add_argument("--csv", action="store_true", help="print the result as CSV")
    add_file_option(parser, "--report", "also write a report: .html or .md", check_path)
    parser.add_argument(
        "--jobs", type=count, metavar="N", help="processes (default: every core, if it is slow)"
    )


def count(text: str) -> int:
    """An argument's type: a whole number from 1, as `20000`, `20,000`, `20_000` or `2e4`."""
    digits, _, zeros = text.lower().partition("e")
    groups = digits.replace("_", ",").split(",")
    whole = all(map(str.isdecimal, groups)) and all(len(group) == 3 for group in groups[1:])
    if whole and len(digits) < 30 and (not zeros or (zeros.isdecimal() and len(zeros) < 3)):
        number: int = int("".join(groups)) * 10 ** int(zeros or 0)
        if number:
            return number
    raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number of 1 or more")


def changes_of(arguments: argparse.Namespace, wanted: str) -> tuple[tuple[str, str], ...]:
    """Each key and value of `--with`. A slip is told what is `wanted`."""
    changes = [change.partition("=") for change in arguments.changes]
    for key, equals, _ in changes:
        if not (equals and "." in key):
            raise Refusal(f"--with {quote(key)}: write {wanted}")
    return tuple((key.strip(), value.strip()) for key, _, value in changes)


def names_in(typed: Iterable[str]) -> list[str]:
    """Each argument may list several, with commas."""
    return [name.strip() for listed in typed for name in listed.split(",") if name.strip()]


def bench_of(arguments: argparse.Namespace) -> Bench:
    if arguments.json and arguments.csv:
        raise Refusal("choose --json or --csv, not both")
    question = Question(
        rules=arguments.rules,
        edition=arguments.edition,
        switches=tuple(options.switches_of(arguments).items()),
        packs=tuple(arguments.pack),
        defined=tuple(arguments.define),
    )
    if "a" in arguments:
        changes = changes_of(arguments, "a fighter's key and value, as in a.hp=30")
        question = replace(
            question, a=arguments.a, b=arguments.b, changes=changes, first=arguments.first
        )
    return Bench(question, options.catalog_of(arguments))


def give(study: Study, arguments: argparse.Namespace) -> int:
    """Print a study as the options ask."""
    try:
        if arguments.json:
            with progress_line():
                data = study.data()
            options.print_json(data)
        elif arguments.csv:
            with progress_line():
                text = csv_text(study.rows())
            sys.stdout.write(text)
        else:
            _print_report(study)
    finally:
        # A reader that stops early, as `head` does, must not cost the file.
        if arguments.report:
            with progress_line():
                arguments.report.write(study_bytes(study, arguments.report.path.suffix))
            options.print_note(f"wrote {arguments.report.path}")
    return 0


def _print_report(study: Study) -> None:
    from rich.console import Console
    from rich.text import Text

    from arena.export.report.terminal import report_lines

    console = Console()
    width = max(40, min(console.width, _WIDEST)) if console.is_terminal else 80
    with progress_line():
        report = study.report()
        # A terminal has just shown the notes. A file or a pipe has not.
        lines = report_lines(replace(report, notes=()) if console.is_terminal else report, width)
    console.print(Text("\n").join(lines), soft_wrap=True)
