"""A study as a file, in the form that the file's name asks for."""

import json
from pathlib import Path

from arena.catalog.spelling import shown
from arena.errors import Refusal
from arena.export.report.spreadsheet import csv_text
from arena.lab.reports.report import Study

FORMATS = {
    ".html": "a page with charts, ready to publish",
    ".md": "the same report in Markdown",
    ".csv": "the figures, for a spreadsheet",
    ".json": "the figures, for a script",
}


def check_path(path: Path) -> None:
    """Call it before a long run, so that the run is not wasted."""
    if path.suffix.lower() not in FORMATS:
        raise Refusal(f"{shown(path)}: a report's name ends in .html, .md, .csv or .json")


def study_bytes(study: Study, suffix: str) -> bytes:
    match suffix.lower():
        case ".html":
            from arena.export.report.page import html_page

            text = html_page(study.report())
        case ".md":
            from arena.export.report.markdown import markdown_text

            text = markdown_text(study.report())
        case ".csv":
            # The mark is how a spreadsheet knows that names are in UTF-8.
            text = "\ufeff" + csv_text(study.without_paths().rows())
        case _:
            text = json.dumps(study.without_paths().data(), indent=2) + "\n"
    return text.encode()
