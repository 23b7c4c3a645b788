"""The handout as a page to print or post."""

from collections.abc import Callable, Sequence
from pathlib import Path

from arena.catalog.spelling import shown
from arena.errors import Refusal
from arena.export.markdown import plain
from arena.rules.ruleset import Ruleset
from arena.view.handout.points import Section
from arena.view.handout.sources import POSTS, POSTS_HEADING
from arena.view.handout.whole import LEGEND, RULING_MARK, handout_title

# For any page that sets out the rules.
HANDOUT_WORDS = {
    "legend": LEGEND,
    "ruling_mark": RULING_MARK,
    "posts": POSTS,
    "posts_heading": POSTS_HEADING,
}


def form_of(path: Path) -> Callable[[Ruleset, Sequence[Section]], str]:
    forms = {".html": _html, ".md": _markdown}
    if path.suffix.lower() not in forms:
        raise Refusal(f"{shown(path)}: a handout's name ends in .html or .md")
    return forms[path.suffix.lower()]


def _html(rules: Ruleset, sections: Sequence[Section]) -> str:
    from arena.export.templates import templates_beside

    page = templates_beside(__name__).get_template("handout.html")
    return page.render(
        HANDOUT_WORDS, title=handout_title(rules), about=rules.about, sections=sections
    )


def _markdown(rules: Ruleset, sections: Sequence[Section]) -> str:
    blocks = [f"# {plain(handout_title(rules))}", plain(rules.about), LEGEND]
    marks = {True: f"*{RULING_MARK.strip()}* ", False: ""}
    for section in sections:
        points = [f"- {marks[point.ruling]}{plain(point.text)}" for point in section.points]
        blocks += [f"## {plain(section.title)}", "\n".join(points)]
    links = [f"- {post.rule}: [{post.title}]({post.url})" for post in POSTS]
    blocks += [f"## {POSTS_HEADING}", "\n".join(links)]
    return "\n\n".join(filter(None, blocks)) + "\n"
