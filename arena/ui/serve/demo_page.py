"""The demo as text that flows, for a screen too narrow to read 80 columns on."""

import re
from functools import cache
from io import BytesIO

from arena.export.replay.webpage.writing import write
from arena.export.templates import templates_beside
from arena.ui.demo.script import Script
from arena.ui.demo.slides import CHAPTERS
from arena.view.playback.reel import Reel

RULESETS = ("drzhp", "contested")

_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=hp|gold|day)")


@cache
def slides() -> str:
    script = Script()
    last_slides = [chapter(script)[-1].slide for chapter in CHAPTERS]
    templates = templates_beside(__name__)
    templates.filters["units_kept"] = lambda text: _BEFORE_A_UNIT.sub("\N{NO-BREAK SPACE}", text)
    return templates.get_template("demo.html").render(
        slides=[slide for slide in last_slides if slide.in_words],
        rulesets=map(script.catalog.ruleset, RULESETS),
    )


@cache
def bout(ruleset: str) -> str:
    script = Script()
    reel = Reel(script.computer_bout(script.catalog.ruleset(ruleset)))
    page = BytesIO()
    for _ in write(reel, page):
        pass
    return page.getvalue().decode()
