"""The three fields that tell a round's attacks: what they are, how many, and their damage."""

import re
from typing import NamedTuple

from arena.catalog.stat_line.brackets import split
from arena.catalog.stat_line.choices import alternatives, first_melee, keep_one
from arena.catalog.stat_line.damage import DICE, has_number
from arena.catalog.stat_line.fields import Fields
from arena.catalog.stat_line.groups import Group
from arena.errors import Refusal, quote

_PER_ATTACK = re.compile(
    r"\b(?:all|apiece|ea)\b(?! [a-z])|(?:\bper |/)"
    r"(?:attack|hit|blow|(?P<limb>head|bite|claw|arm|fist|hoof|tentacle))\b(?! di| point)",
    re.IGNORECASE,
)
_TIMES = re.compile(rf"({DICE}(?:[+-]\d+)?) ?x ?(\d\d?)\b", re.IGNORECASE)
# Attacks written out under the label of damage: `2 claws (1d4)`, or `claw (1d4), bite (1d8)`.
_WHOLE_ATTACKS = re.compile(
    rf"\d (?!points)[a-z]+s \({DICE}|[a-z][a-z ]* \({DICE}[^()]*\)[^()]*[a-z] \({DICE}",
    re.IGNORECASE,
)
_NAMED_DAMAGE = re.compile(rf"{DICE}(?:[+-]\d+)? ?\([a-z' -]+\)", re.IGNORECASE)


class Routine(NamedTuple):
    described: str
    counted: str
    damage: str


def routine_of(fields: Fields) -> Routine:
    """The text of each field, with one choice made wherever they offer choices together."""
    described = fields.text("full") or fields.text("attacks") or _unlabelled(fields)
    counted, damage = fields.text("count"), fields.text("damage")
    if any("multiattack" in stray.lower() for stray in fields.strays):
        raise Refusal("cannot read the multiattack. Count the attacks, like Atk 2 swords +5 (1d8).")
    if not (described or counted or "damage" in fields) and "ranged" in fields:
        described = fields.text("ranged")
        fields.notes.append("its only attack is ranged, and is made at arm's length")
    # `2/1` is two attacks a round, unless a list of damages makes it two claws and a bite.
    if re.fullmatch(r"\d/1", counted) and not re.search(r"[/,]", damage):
        counted = counted[0]
    if not described and _WHOLE_ATTACKS.match(damage) and len(alternatives(damage)) == 1:
        described, damage = damage, ""
    listed = split(",", damage)
    if counted == "1" and all(map(_NAMED_DAMAGE.fullmatch, listed)):
        damage = " or ".join(listed)
    return _chosen_together(Routine(described, counted, damage), fields)


def as_counted(damage: str, groups: list[Group]) -> str:
    """`1-10 per head` and `1-4 x2` are plain only beside a count of attacks that bears them out."""
    attacks = sum(group.size for group in groups)
    if _PER_ATTACK.search(damage) and not groups:
        raise Refusal(f"how many attacks do {quote(damage)}? Add a count, like #AT 3.")
    damage = _PER_ATTACK.sub(lambda per: f" {per['limb'] or 'each'}", damage).replace("  ", " ")
    repeats = sum(int(found[2]) - 1 for found in _TIMES.finditer(damage))
    if len(split("[/,]", damage)) + repeats == attacks:
        return _TIMES.sub(r"\1 (x\2)", damage)
    return damage


def _chosen_together(routine: Routine, fields: Fields) -> Routine:
    """`#AT 2 or 1; D 1-6 (bow) or 1-8 (sword)` is two shots or one cut, and never a mixture."""
    damages = alternatives(routine.damage)
    if sum(map(has_number, damages)) < 2 and (not damages or has_number(damages[0])):
        return routine
    offered = [alternatives(text) for text in routine]
    matching = [choices for choices in offered if len(choices) == len(damages)]
    ways = [" ".join(way) for way in zip(*matching, strict=True)]
    place = first_melee(ways, map(has_number, damages))
    if place and any(1 < len(choices) != len(damages) for choices in offered):
        raise Refusal(f"which attacks go with {quote(damages[place])}? Keep one of the choices.")
    return Routine(
        *(
            keep_one(choices, place, fields) if len(choices) > 1 else text
            for text, choices in zip(routine, offered, strict=True)
        )
    )


def _unlabelled(fields: Fields) -> str:
    """Attacks with no label, `bite +3 (1d6)`, where nothing else gives any."""
    if "damage" in fields:
        return ""
    if strays := fields.take_strays(rf"[+-]\d+ ?\({DICE}") or fields.take_strays(rf"\({DICE}", 1):
        return ", ".join(strays)
    damage = fields.take_strays(rf"^{DICE}[\d +-]* (?:damage|dmg)$")
    bonus = fields.take_strays(r"^[a-z ]*[+-]\d+ to hit$") if damage else []
    return " ".join(bonus + [f"({each.rpartition(' ')[0]})" for each in damage])
