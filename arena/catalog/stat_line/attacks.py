"""The attacks of a round, from fields such as `2 claws +5 (1d4)` or `#AT 2; D 1-4/1-4`."""

import re
from typing import NamedTuple

from arena.catalog.fitting import LONGEST_NAME
from arena.catalog.stat_line.brackets import peel, split
from arena.catalog.stat_line.damage import DICE, HARMLESS, Damage, read_damages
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
_FILLER = re.compile(r"\b(melee|ranged|to hit|touch attack|attacks?)\b", re.IGNORECASE)


class Strike(NamedTuple):
    """One attack. It has no bonus where the line gives one for all of them."""

    name: str
    bonus: int | None
    damage: Damage


class _Group(NamedTuple):
    """`2 claws +5 (1d4)`, with whatever parts of that the line has."""

    typed: str
    times: int | None
    name: str
    bonuses: list[int]
    damages: list[Damage]

    @property
    def size(self) -> int:
        return max(self.times or 1, len(self.bonuses))


def read_strikes(fields: Fields, *, has_bonus: bool) -> list[Strike]:
    """`has_bonus` says that the line gives THAC0 or an attack bonus in a field of its own."""
    strikes = [strike for strike in _all_strikes(fields, has_bonus) if strike.damage != HARMLESS]
    if not strikes:
        raise _no_dice(fields.text("damage"))
    return strikes


def _all_strikes(fields: Fields, has_bonus: bool) -> list[Strike]:
    described = fields.text("full") or fields.text("attacks") or _unlabelled(fields)
    counted = fields.text("count")
    if any("multiattack" in stray.lower() for stray in fields.strays):
        raise Refusal("cannot read the multiattack. Count the attacks, like Atk 2 swords +5 (1d8).")
    if not (described or counted or "damage" in fields) and "ranged" in fields:
        described = fields.text("ranged")
        fields.notes.append("its only attack is ranged, and is made at arm's length")
    groups = _groups(described or counted, fields, has_bonus)
    if described and counted:
        groups = _recounted(groups, _groups(counted, fields, has_bonus))
    if "damage" in fields:
        damages = read_damages(fields.text("damage"), fields, keep_places=True)
        if not any(group.damages for group in groups):
            return _paired(groups, damages, fields.text("damage"), fields)
        fields.pass_over(fields.text("damage"))
    elif len(groups) > 1 and len(groups[-1].damages) > 1 and not groups[0].damages:
        return _paired(groups, groups[-1].damages, groups[-1].typed, fields)
    return _self_contained(groups, described or counted, fields)


def _unlabelled(fields: Fields) -> str:
    """Attacks with no label, `bite +3 (1d6)`, where nothing else gives any."""
    if "damage" in fields:
        return ""
    strays = [stray for stray in fields.strays if re.search(rf"[+-]\d+ ?\({DICE}", stray)]
    strays = strays or [stray for stray in fields.strays if re.search(rf"\({DICE}", stray)][:1]
    for stray in strays:
        fields.strays.remove(stray)
    return ", ".join(strays)


def _groups(text: str, fields: Fields, has_bonus: bool) -> list[_Group]:
    if rate := re.match(r"\d+ ?(/ ?\d+|- ?\d+)(?= ?(\(|$|,|or\b))", text):
        raise Refusal(f"{quote(rate[0])} attacks a round cannot be played. Write a whole number.")
    text = _first_choice(text, fields)
    outside, insides = peel(text)
    if len(insides) == 1 and not outside:
        return _groups(insides[0], fields, has_bonus)
    if len(insides) == 1 and outside.isdigit() and not re.search(DICE, insides[0]):
        listed = _groups(insides[0], fields, has_bonus)
        return _recounted(listed, [_Group(text, int(outside), "", [], [])], strict=False)
    groups: list[_Group] = []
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
    for choice in split(r",? ?\bor\b", text):
        # `sword or axe (1d8)` is one attack, but `breath or 2 claws (1d4)` is a choice.
        shared = choices and not re.search(rf"{DICE}|\)", choices[-1]) and not choice[0].isdigit()
        choices.append(f"{choices.pop()} or {choice}" if shared else choice)
    ranked = sorted(choices, key=lambda c: (not re.search(DICE, c), " ranged" in c.lower()))
    for choice in ranked[1:]:
        fields.leave_out(f"or {choice}")
    return ranked[0] if ranked else ""


def _group(text: str, fields: Fields, has_bonus: bool) -> _Group:
    outside, insides = peel(text)
    damages: list[Damage] = []
    bonuses: list[int] = []
    count = None
    if bare := re.search(DICE, outside, re.IGNORECASE):
        damages = read_damages(outside[bare.start() :], fields)
        outside = outside[: bare.start()]
    for inside in insides:
        if inner := re.match(r"([+-]\d{1,3})(?: to hit)?(?:[,;] ?|$)", inside):
            bonuses, inside = [int(inner[1])], inside[inner.end() :]
        if repeat := re.fullmatch(r"x ?(\d{1,2})", inside):
            count = int(repeat[1])
        elif not damages and (found := read_damages(inside, fields)):
            damages = found
        elif damages and inside:
            fields.leave_out(inside)
    if throw := re.search(r"\b(\d{1,2})\+(?!\d)", outside):
        bonuses, outside = [throw_bonus(int(throw[1]))], outside.replace(throw[0], "")
    own, outside = _bonuses(outside, fields, has_bonus)
    named = outside.strip() and not _FILLER.fullmatch(outside.strip())
    # The 3.0 books name the attack after its dice: `+4 melee (1d4, 2 claws)`.
    words = outside.strip() if named or not damages else damages[0].words
    if counted := _COUNT.match(words) or re.search(r"\bx ?(\d{1,2})$", words):
        count = NUMBER_WORDS.get(counted[1].lower()) or int(counted[1])
        words = words.replace(counted[0], "", 1)
    if re.search(r"(?<![+\d])\d(?!\d*(?:[-'’]| ?handed|h\b))", words, re.IGNORECASE):
        raise Refusal(f"cannot read the attack {quote(text)}. Write it like 2 claws +3 (1d4).")
    name = " ".join(_FILLER.sub("", words).split()).strip(" :.-")
    return _Group(text, count, name, own or bonuses, damages)


def _bonuses(text: str, fields: Fields, has_bonus: bool) -> tuple[list[int], str]:
    """An attack's own bonuses, and its other words. A plus may also be the weapon's magic."""
    *_, last = None, *_BONUSES.finditer(text)
    if last is None:
        return [], text
    before, after = text[: last.start()], text[last.end() :]
    leads = not re.search(r"[a-z]{2}", before, re.IGNORECASE) and _FILLER.sub("", after).strip()
    magic = leads and not _FILLER.search(after)
    if has_bonus and (magic or "thac0" in fields):
        fields.notes.append(f"the plus in {quote(text)} is taken as counted in the line's bonus")
        return [], text
    if magic:
        raise Refusal(
            f"is the {last[0]} in {quote(text)} magic or the attack bonus? "
            "Write the whole bonus after the name, like sword +3 (1d8)."
        )
    return [int(bonus) for bonus in last[0].split("/")], f"{before} {after}"


def _recounted(groups: list[_Group], counts: list[_Group], *, strict: bool = True) -> list[_Group]:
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


def _paired(
    groups: list[_Group], damages: list[Damage], typed: str, fields: Fields
) -> list[Strike]:
    """Attacks named in one place, with their damage in another."""
    if not damages:
        raise _no_dice(typed)
    # `1 bite + poison`: a last word with no count is a rider, not an attack.
    while len(groups) > 1 and groups[-1].times is None and _is_rider(groups[-1]):
        fields.leave_out(groups.pop().typed)
    if not groups or (len(groups) == 1 and groups[0].times is None):
        group = groups[0] if groups else _Group("", None, "", [], [])
        return _strikes(group._replace(damages=damages))
    slots = [(group.name, bonus) for group in groups for bonus in _each_bonus(group, group.size)]
    if len(damages) == len(slots) or (len(damages) == 1 and (len(groups) == 1 or "each" in typed)):
        spread = damages * (len(slots) // len(damages))
        return [Strike(_name(n, d), b, d) for (n, b), d in zip(slots, spread, strict=True)]
    if len(damages) != len(groups):
        raise Refusal(
            f"{len(slots)} attacks do not match the damage {quote(typed)}. "
            "Give one damage for each, like 1d4/1d4/1d8."
        )
    paired = zip(groups, damages, strict=True)
    return [strike for group, d in paired for strike in _strikes(group._replace(damages=[d]))]


def _is_rider(group: _Group) -> bool:
    riders = r"poison|paralys|special|disease|gaze|breath|spell|drain|petrif|hug|swallow"
    return re.search(riders, group.name, re.IGNORECASE) is not None


def _self_contained(groups: list[_Group], typed: str, fields: Fields) -> list[Strike]:
    strikes: list[Strike] = []
    for group in groups:
        if group.damages:
            strikes += _strikes(group)
        elif "weapon" not in group.typed.lower() and (
            _is_rider(group) or "(" in group.typed or (strikes and group.times is None)
        ):
            fields.leave_out(group.typed)
        else:
            raise _no_dice(group.typed)
    if not strikes:
        raise _no_dice(typed)
    return strikes


def _strikes(group: _Group) -> list[Strike]:
    damages = group.damages * group.size if len(group.damages) == 1 else group.damages
    if group.times == 0 or (group.times and len(damages) != group.size):
        raise Refusal(f"the attacks and damages of {quote(group.typed)} do not match in number")
    bonuses = _each_bonus(group, len(damages))
    return [Strike(_name(group.name, d), b, d) for b, d in zip(bonuses, damages, strict=True)]


def _each_bonus(group: _Group, size: int) -> list[int | None]:
    if len(group.bonuses) <= 1:
        return [group.bonuses[0] if group.bonuses else None] * size
    if len(group.bonuses) != size or (group.times or 1) not in (1, size):
        raise Refusal(f"the attacks and bonuses of {quote(group.typed)} do not match in number")
    return list(group.bonuses)


def _name(name: str, damage: Damage) -> str:
    return (name or damage.words)[:LONGEST_NAME].strip() or "attack"


def _no_dice(typed: str) -> Refusal:
    cause = f"{quote(typed)} gives no dice of damage" if typed else "no attack is given"
    return Refusal(f"{cause}. Write one like Att bite (1d6), or Dmg 1d6.")
