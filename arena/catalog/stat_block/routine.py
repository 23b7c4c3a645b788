"""The attacks of a round, where a block lists them: what they are, how many, and their damage.

Up to three fields tell this, and each may offer alternatives. One way is chosen across all of them.
"""

import re
from typing import NamedTuple

from arena.catalog.stat_block.abilities import is_missile
from arena.catalog.stat_block.brackets import peel, split
from arena.catalog.stat_block.damage import DICE
from arena.catalog.stat_block.fields import Fields
from arena.catalog.stat_block.names import NUMBER_WORDS
from arena.errors import Refusal, quote

# What is listed among attacks, and is no blow that is rolled to hit each round.
NO_BLOW = re.compile(
    r"\b(?:poison|paraly|special|disease|gaze|breath|spell|drain|petrif|hug|swallow|see below"
    r"|charm|magic(?! weapon)|web\b)\w*\b(?! (?!weapon|attack|or\b|and\b|gas|only)[a-z])"
)
_OR = r"[,;]? ?\bor\b"
_BY_WEAPON = r"(?:(?:by|as|per) )?weapons?(?: type)?"
# `3 (2 claws, bite)` lists the attacks that it counts, but `2 (1d4)` gives their damage.
_COUNT_AND_NAMES = re.compile(
    r"(\d+)(?: ?\(((?:\d+ ?x? )?(?!hp|p[lo])[a-z]{2}(?:[^()]|\([^()]*\))*)\))?"
    r"(,? ?\+?[a-z ]*see [a-z]+| ?\+ [a-z ]+)?"
)
# ACKS prints the damage after the attack throw: `2 (claws 9+: 1d4)`.
_AFTER_THROW = re.compile(rf"(\b\d\d?\+)[:,]? ({DICE}[^,;/]*)")
_TIMES = NUMBER_WORDS | {"twice": 2, "thrice": 3}
_REPEATED = re.compile(
    rf",? (?:(twice|thrice)|(\d\d?|{'|'.join(NUMBER_WORDS)}) times)"
    r"(?: (?:a|per|each) (?:round|turn))?(?=[,;)]|$| (?:and|or|\(|\+\d))"
)


class Routine(NamedTuple):
    described: str
    counted: str
    damage: str


def routine_of(fields: Fields) -> Routine:
    """The three fields in lower case, each holding only what it is for."""
    kind = next((kind for kind in ("full attack", "melee", "attack") if kind in fields), "")
    described = fields.whole(kind) or _unlabelled(fields)
    counted, damage = fields.whole("count"), fields.whole("damage")
    if not re.search(r"\w", described + counted + damage):
        described = fields.whole("ranged")
    elif "ranged" in fields and re.search(r"\d", fields.all("ranged")[0]):
        fields.leave_out("ranged")
    described, counted, damage = (_tidied(text) for text in (described, counted, damage))
    if not described and re.search(r"[a-z]{2}", counted.replace("or", "")):
        described, counted = counted, ""
    # `2/1` is two attacks a round, unless a list of damages makes it two claws and a bite.
    if re.fullmatch(r"\d/1", counted) and not re.search(r"[/,]", damage):
        counted = counted[0]
    for text in (counted, described if damage else ""):
        if rate := re.match(r"\d+ ?[/d-] ?\d+", text):
            raise Refusal(
                f"{quote(rate[0])} attacks a round cannot be played. Write a whole number."
            )
    listed = [_COUNT_AND_NAMES.fullmatch(choice) for choice in split(_OR, described)]
    if not counted and all(listed):
        counted = " or ".join(each[1] for each in listed if each)
        described = " or ".join(each[2] for each in listed if each and each[2])
        described = _AFTER_THROW.sub(r"\1 (\2)", described)
        for each in filter(None, listed):
            fields.leave_out(each[3] or "")
    # Attacks written out under the label of damage: `2 claws (1d4), bite (1d8)`.
    if not described and re.match(rf"(?:\d (?!points))?[a-z][a-z ]* \({DICE}", damage):
        described, damage = damage, ""
    # `1d6 or by weapon` offers no other attack.
    damage = re.sub(rf"(\d) or {_BY_WEAPON}(?: ?[+-] ?\d+)?", r"\1", damage)
    return Routine(described, counted, damage)


def ways_of(routine: Routine, fields: Fields) -> list[Routine]:
    """The alternatives in order of choice: hand to hand, before missiles, before the harmless.

    `#AT 2 or 1; D 1-6 (bow) or 1-8 (sword)` is two shots or one cut, and never a mixture.
    """
    columns = [_alternatives(routine.described, fields), *(split(_OR, t) for t in routine[1:])]
    most = max(1, *map(len, columns))
    ways = [
        Routine(*(column[min(place, len(column) - 1)] if column else "" for column in columns))
        for place in range(most)
    ]
    ranked = sorted(ways, key=_rank)
    if ranked[0] != ways[0] and any(ways.index(ranked[0]) >= len(c) > 1 for c in columns):
        raise Refusal(f"which attacks go with {quote(ranked[0].damage)}? Keep one of the choices.")
    return ranked


def _rank(way: Routine) -> tuple[bool, bool, bool]:
    harms = re.search(r"[1-9]", way.damage) if way.damage else re.search(r"\d[d-]|d\d|\(\d", way[0])
    first = peel(way.described)[0].lstrip("0123456789x ")
    is_special = NO_BLOW.search(first) is not None and not re.search(r"[,+]| and | or ", first)
    return is_special, not harms, is_missile(way.described) or is_missile(way.damage)


def _alternatives(text: str, fields: Fields) -> list[str]:
    choices: list[str] = []
    for choice in split(_OR, text):
        first, *rest = split(",", choice) or [""]
        if choices and rest and NO_BLOW.search(first) and not re.search(r"\+\d", choice):
            # In `2 claws, 1 bite or breath, 1 tail`, the breath stands for the bite alone.
            fields.leave_out(first)
            choices[-1] = ", ".join([choices[-1], *rest])
        elif choices and choices[-1].isdigit() and choice[0].isdigit():
            # `2 or 4 x sword (1d6)`
            choices[-1:] = [choices[-1] + choice.lstrip("0123456789"), choice]
        elif choices and re.fullmatch(r"[^(]*[a-z]", choices[-1]) and re.match(r"\D+\(\d", choice):
            # `sword or axe (1d8)` is one attack, but `breath or 2 claws (1d4)` is a choice.
            is_shared = not NO_BLOW.search(choices[-1]) and not re.search(DICE, choices[-1])
            choices.append(f"{choices.pop()} or {choice}" if is_shared else choice)
        else:
            choices.append(choice)
    return choices


def _tidied(text: str) -> str:
    text = re.sub(r"(?<=\d) to (?=\d)", "-", text.lower().strip("- "))
    text = _REPEATED.sub(lambda found: f" (x{_TIMES.get(found[1] or found[2], found[2])})", text)
    # `bite + 4 (1d6)`, and `1 d 6`
    text = re.sub(r"(?<=[a-z]) \+ (?=\d+ (?:melee )?\()", " +", text)
    return re.sub(r"(?<=\d) ?d (?=\d)|(?<=\b\d) d(?=\d)", "d", text)


def _unlabelled(fields: Fields) -> str:
    """Attacks with no label, `bite +3 (1d6)`, where nothing else gives any."""
    if "damage" in fields:
        return ""
    with_bonus = fields.take_strays(rf"[a-z] [+-]\d+(?: to hit)?,? ?\(?{DICE}")
    if strays := with_bonus or fields.take_strays(rf"\({DICE}", 1):
        # Nobody shoots and strikes in one round, so a missile is an alternative.
        by_hand = ", ".join(each for each in strays if not is_missile(each.lower()))
        missiles = ", ".join(each for each in strays if is_missile(each.lower()))
        return " or ".join(filter(None, (by_hand, missiles)))
    damage = fields.take_strays(rf"^{DICE}[\d +-]* (?:damage|dmg)$")
    bonus = fields.take_strays(r"^[a-z ]*[+-]\d+ to hit$") if damage else []
    return " ".join(bonus + [f"({each.rpartition(' ')[0]})" for each in damage])
