"""An attack field cut into groups such as `2 claws +5 (1d4)`."""

import re
from typing import NamedTuple

from arena.catalog.stat_line.brackets import peel, split
from arena.catalog.stat_line.choices import alternatives, first_melee, keep_one
from arena.catalog.stat_line.damage import DICE, Damage, read_damages
from arena.catalog.stat_line.fields import Fields
from arena.catalog.stat_line.numbers import throw_bonus
from arena.errors import Refusal, quote

NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}

_BETWEEN = r",|/(?! ?[+-]\d)|&|\band\b|(?:\bplus\b|\+)(?= ?[a-z]{2}| \d+ (?:x |[a-z]{3}))"
_BONUSES = re.compile(r"(?<![\w-])(?:[+-]\d{1,3}/)*[+-]\d{1,3}\b(?!d)|(?<=[a-z])\+\d{1,3}\b")
_COUNT = re.compile(
    rf"(\d{{1,3}}|{'|'.join(NUMBER_WORDS)})(?: ?x(?=\D)|\b(?![-'’]| ?(?:handed|h|ft|foot)\b))",
    re.IGNORECASE,
)
# ACKS prints the damage after the attack throw: `2 (claws 9+: 1d4)`.
_AFTER_THROW = re.compile(rf"(\b\d{{1,2}}\+)[:,]? ({DICE}[^,;/]*)")
_LISTED = re.compile(rf"^\d+ (?:x )?(?!plus|and|or\b)[a-z]{{3}}|{_AFTER_THROW.pattern}")
_FILLER = re.compile(r"\b(melee|ranged|to hit|touch attack|attacks?)\b", re.IGNORECASE)


class Group(NamedTuple):
    """`2 claws +5 (1d4)`, with whatever parts of that the line has."""

    typed: str
    times: int | None
    name: str
    bonuses: list[int]
    damages: list[Damage]

    @property
    def size(self) -> int:
        return max(self.times or 1, len(self.bonuses))


def read_groups(text: str, fields: Fields, has_bonus: bool) -> list[Group]:
    if rate := re.match(r"\d+ ?(/ ?\d+|- ?\d+)(?= ?(\(|$|,|or\b))", text):
        raise Refusal(f"{quote(rate[0])} attacks a round cannot be played. Write a whole number.")
    text = _first_choice(text, fields)
    if re.search(r"\bper (head|arm|limb|tentacle|level|hd|hit di)", peel(text)[0], re.IGNORECASE):
        raise Refusal(f"how many attacks is {quote(text)}? Write a whole number.")
    outside, insides = peel(text)
    if len(insides) == 1 and not outside:
        return read_groups(insides[0], fields, has_bonus)
    if len(insides) == 1 and outside.isdigit():
        # `3 (2 claws, bite)` lists the attacks that it counts, but `2 (1d4)` gives their damage.
        has_dice = re.search(DICE, insides[0]) is not None
        if not has_dice or _LISTED.search(insides[0]):
            listed = read_groups(_AFTER_THROW.sub(r"\1 (\2)", insides[0]), fields, has_bonus)
            return recounted(listed, [Group(text, int(outside), "", [], [])], strict=has_dice)
    groups: list[Group] = []
    for part in split(_BETWEEN, text):
        group = _group(part, fields, has_bonus)
        if groups and not groups[-1].damages and re.match(rf"{DICE}|\d+ \({DICE}", part):
            groups[-1] = groups[-1]._replace(damages=group.damages)
        else:
            groups.append(group)
    return groups


def _first_choice(text: str, fields: Fields) -> str:
    """Of `sword (1d8) or bow (1d6)`, the first that does damage hand to hand."""
    choices: list[str] = []
    for choice in alternatives(text) or [""]:
        # `sword or axe (1d8)` is one attack, but `breath or 2 claws (1d4)` is a choice.
        shared = choices and not re.search(rf"{DICE}|\)", choices[-1]) and not choice[0].isdigit()
        choices.append(f"{choices.pop()} or {choice}" if shared else choice)
    place = first_melee(choices, [re.search(DICE, each, re.IGNORECASE) for each in choices])
    return keep_one(choices, place, fields)


def _group(text: str, fields: Fields, has_bonus: bool) -> Group:
    outside, insides = peel(text)
    damages: list[Damage] = []
    bonuses: list[int] = []
    count = None
    with_dice = [part for part in (outside, *insides) if re.search(DICE, part, re.IGNORECASE)]
    if len(with_dice) > 1 and not re.search(r"plus|\bor\b|poison", text):
        raise Refusal(f"{quote(text)} has two sets of dice. Write it like 2 claws +3 (1d4).")
    if bare := re.search(DICE, outside, re.IGNORECASE):
        damages = read_damages(outside[bare.start() :], fields)
        outside = outside[: bare.start()]
    for inside in insides:
        if inner := re.match(r"([+-]\d{1,3})(?: to hit)?(?:[,;] ?|$)", inside):
            inside = inside[inner.end() :]
            if "thac0" in fields:
                _note_magic(text, fields)
            else:
                bonuses = [int(inner[1])]
        # Beside dice, `(2)` is a count. By itself it is the damage.
        if repeat := re.fullmatch(r"x? ?(\d{1,2})" if with_dice else r"x ?(\d{1,2})", inside):
            count = int(repeat[1])
        elif not damages and (found := read_damages(inside, fields)):
            damages = found
        elif damages and inside:
            fields.leave_out(inside)
    if throw := re.search(r"\b(\d{1,2})\+(?!\d)", outside):
        bonuses, outside = [throw_bonus(int(throw[1]))], outside.replace(throw[0], "")
    own, outside = _bonuses(outside, fields, has_bonus)
    if len(own) > 1 and any(re.search(rf"; ?{DICE}", inside) for inside in insides):
        raise Refusal(f"{quote(text)} joins unlike attacks. Write each like 2 claws +3 (1d4).")
    named = outside.strip() and not _FILLER.fullmatch(outside.strip())
    # The 3.0 books name the attack after its dice: `+4 melee (1d4, 2 claws)`.
    words = outside.strip() if named or not damages else damages[0].words
    if counted := _COUNT.match(words) or re.search(r"\bx ?(\d{1,2})$", words):
        count = NUMBER_WORDS.get(counted[1].lower()) or int(counted[1])
        words = words.replace(counted[0], "", 1)
    if count == 0:
        raise Refusal("it makes no attack")
    if re.search(r"(?<![+\d])\d(?!\d*(?:[-'’]| ?handed|h\b))", words, re.IGNORECASE):
        raise Refusal(f"cannot read the attack {quote(text)}. Write it like 2 claws +3 (1d4).")
    name = " ".join(_FILLER.sub("", words).split()).strip(" :.-")
    return Group(text, count, name, own or bonuses, damages)


def _bonuses(text: str, fields: Fields, has_bonus: bool) -> tuple[list[int], str]:
    """An attack's own bonuses, and its other words. A plus may also be the weapon's magic."""
    *_, last = None, *_BONUSES.finditer(text)
    if last is None:
        return [], text
    before, after = text[: last.start()], text[last.end() :]
    leads = not re.search(r"[a-z]{2}", before, re.IGNORECASE) and _FILLER.sub("", after).strip()
    magic = leads and not _FILLER.search(after)
    if has_bonus and (magic or "thac0" in fields):
        _note_magic(text, fields)
        return [], text
    if magic:
        raise Refusal(
            f"is the {last[0]} in {quote(text)} magic or the attack bonus? "
            "Write the whole bonus after the name, like sword +3 (1d8)."
        )
    return [int(bonus) for bonus in last[0].split("/")], f"{before} {after}"


def _note_magic(text: str, fields: Fields) -> None:
    fields.notes.append(f"the plus in {quote(text)} is taken as magic, and not added to hit")


def recounted(groups: list[Group], counts: list[Group], *, strict: bool = True) -> list[Group]:
    """A count given apart from the attacks must agree with them."""
    wanted = sum(group.size for group in counts)
    if len(groups) == 1 and groups[0].times is None and len(groups[0].bonuses) <= 1:
        return [groups[0]._replace(times=wanted)]
    if sum(group.size for group in groups) == wanted:
        return groups
    if strict:
        listed = ", ".join(group.typed for group in groups)
        raise Refusal(f"{wanted} attacks are counted, but {quote(listed)} lists another number")
    return counts
