"""A study written to a file, in the form that the file's name asks for."""

import json
from pathlib import Path

from arena.catalog.spelling import shown
from arena.errors import Refusal
from arena.lab.report import Study
from arena.storage.files import write_whole

SUFFIXES = (".html", ".md", ".csv", ".json")


def check_path(path: Path) -> None:
    """Call it before a long run, so that the run is not wasted."""
    if path.suffix.lower() not in SUFFIXES:
        raise Refusal(f"{shown(path)}: a report's name ends in .html, .md, .csv or .json")
    if path.is_dir():
        raise Refusal(f"{shown(path)}: this is a folder")


def write_study(study: Study, command: str, path: Path) -> None:
    """`command` is the command line that gives the same figures."""
    check_path(path)
    match path.suffix.lower():
        case ".html":
            from arena.export.report.page import html_page

            text = html_page(study.report(), command)
        case ".md":
            from arena.export.report.markdown import markdown_text

            text = markdown_text(study.report(), command)
        case ".csv":
            from arena.export.report.sheet import csv_text

            # The mark is how a spreadsheet knows that names are in UTF-8.
            text = "\ufeff" + csv_text(study.rows())
        case _:
            text = json.dumps(study.data(), indent=2) + "\n"
    write_whole(path, text.encode())
