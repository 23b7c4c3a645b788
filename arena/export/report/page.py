"""A report as one HTML page that needs no other file, no script and no network."""

from arena.export.handout import HANDOUT_WORDS
from arena.export.report import page_charts
from arena.export.report.appendix import fighter_sheets, rules_in_force
from arena.export.templates import templates_beside
from arena.lab.reports.report import Report
from arena.lab.reports.wording import share


def html_page(report: Report) -> str:
    pages = templates_beside(__name__)
    pages.globals.update(HANDOUT_WORDS, charts=page_charts, share=share)
    return pages.get_template("page.html").render(
        report=report,
        blocks=[(type(block).__name__, block) for block in report.blocks],
        sheets=fighter_sheets(report),
        rulebooks=rules_in_force(report),
    )
