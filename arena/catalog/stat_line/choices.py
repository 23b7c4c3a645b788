"""Alternatives, such as `bow (1d6) or sword (1d8)`: the first hand to hand is the one played."""

import re
from collections.abc import Iterable

from arena.catalog.stat_line.brackets import split
from arena.catalog.stat_line.fields import Fields

_MISSILE = re.compile(
    r" ranged|bows?\b|(?<!be )\bthrown\b|\b(?:sling|arrow|dart|javelin|missile|boulder)s?\b",
    re.IGNORECASE,
)


def alternatives(text: str) -> list[str]:
    return split(r",? ?\bor\b", text)


def first_melee(choices: list[str], does_damage: Iterable[object]) -> int:
    """The place of the first that does damage hand to hand, or else of the next best."""
    ranks = [(not harms, _is_missile(c)) for c, harms in zip(choices, does_damage, strict=True)]
    return ranks.index(min(ranks))


def _is_missile(choice: str) -> bool:
    """`javelin +3 melee` and `sword or bow (1d8)` are not."""
    return "melee" not in choice.lower() and all(map(_MISSILE.search, choice.split(" or ")))


def keep_one(choices: list[str], place: int, fields: Fields) -> str:
    for other in choices[:place] + choices[place + 1 :]:
        fields.leave_out(f"or {other}")
    return choices[place]
