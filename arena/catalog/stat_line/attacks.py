"""The attacks of a round, from fields such as `2 claws +5 (1d4)` or `#AT 2; D 1-4/1-4`."""

import re
from typing import NamedTuple

from arena.catalog.fitting import LONGEST_NAME
from arena.catalog.stat_line.damage import HARMLESS, Damage, read_damages
from arena.catalog.stat_line.fields import Fields
from arena.catalog.stat_line.groups import Group, read_groups, recounted
from arena.catalog.stat_line.routine import as_counted, routine_of
from arena.errors import Refusal, quote

_RIDER = re.compile(
    r"poison|paralys|special|disease|gaze|breath|spell|drain|petrif|hug|swallow", re.IGNORECASE
)


class Strike(NamedTuple):
    """One attack. It has no bonus where the line gives one for all of them."""

    name: str
    bonus: int | None
    damage: Damage


def read_strikes(fields: Fields, *, has_bonus: bool) -> list[Strike]:
    """`has_bonus` says that the line gives THAC0 or an attack bonus in a field of its own."""
    strikes = [strike for strike in _all_strikes(fields, has_bonus) if strike.damage != HARMLESS]
    if not strikes:
        raise _no_dice(fields.text("damage"))
    return strikes


def _all_strikes(fields: Fields, has_bonus: bool) -> list[Strike]:
    described, counted, damage = routine_of(fields)
    groups = read_groups(described or counted, fields, has_bonus)
    if described and counted:
        groups = recounted(groups, read_groups(counted, fields, has_bonus))
    if damage:
        damage = as_counted(damage, groups)
        damages = read_damages(damage, fields, keep_places=True)
        if not any(group.damages for group in groups):
            return _paired(groups, damages, damage, fields)
        beside = {each.pool for group in groups for each in group.damages}
        if damages and beside != {each.pool for each in damages}:
            raise Refusal(
                f"{quote(described or counted)} and {quote(damage)} both give dice. "
                "Count attacks with a whole number, and give the damage once."
            )
    elif len(groups) > 1 and len(groups[-1].damages) > 1 and not groups[0].damages:
        return _paired(groups, groups[-1].damages, groups[-1].typed, fields)
    return _self_contained(groups, described or counted, fields)


def _paired(groups: list[Group], damages: list[Damage], typed: str, fields: Fields) -> list[Strike]:
    """Attacks named in one place, with their damage in another."""
    if not damages:
        raise _no_dice(typed)
    # `1 bite + poison`: a last word with no count is a rider, not an attack.
    while len(groups) > 1 and groups[-1].times is None and _is_rider(groups[-1]):
        fields.leave_out(groups.pop().typed)
    if not groups or (len(groups) == 1 and groups[0].times is None):
        group = groups[0] if groups else Group("", None, "", [], [])
        return _strikes(group._replace(damages=damages))
    damages = _in_order_of(groups, damages, typed, fields)
    slots = [(group.name, bonus) for group in groups for bonus in _each_bonus(group, group.size)]
    if len(damages) == len(slots) or (
        len(damages) == 1 and (len(groups) == 1 or "each" in typed.lower())
    ):
        spread = damages * (len(slots) // len(damages))
        return [Strike(_name(n, d), b, d) for (n, b), d in zip(slots, spread, strict=True)]
    if len(damages) != len(groups):
        raise Refusal(
            f"the attacks ({len(slots)}) do not match the damage {quote(typed)}. "
            "Give one damage for each, like 1d4/1d4/1d8."
        )
    paired = zip(groups, damages, strict=True)
    return [strike for group, d in paired for strike in _strikes(group._replace(damages=[d]))]


def _in_order_of(
    groups: list[Group], damages: list[Damage], typed: str, fields: Fields
) -> list[Damage]:
    """Where every attack is named again beside one damage, the names outrank the order."""
    named = [[each for each in damages if _stem(each.words) == _stem(g.name)] for g in groups]
    if not all(group.name and len(own) == 1 for group, own in zip(groups, named, strict=True)):
        return damages
    ordered = [own[0] for own in named]
    spare = [each for each in damages if each not in ordered and each != HARMLESS]
    if not all(_RIDER.search(each.words) for each in spare):
        raise Refusal(f"the damage {quote(typed)} lists more than the attacks do")
    for each in spare:
        fields.leave_out(f"{each.pool} {each.words}")
    return ordered


def _stem(name: str) -> str:
    return name.lower().removesuffix("s")


def _is_rider(group: Group) -> bool:
    return _RIDER.search(group.name) is not None


def _self_contained(groups: list[Group], typed: str, fields: Fields) -> list[Strike]:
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


def _strikes(group: Group) -> list[Strike]:
    damages = group.damages * group.size if len(group.damages) == 1 else group.damages
    if group.times and len(damages) != group.size:
        raise Refusal(f"the attacks and damages of {quote(group.typed)} do not match in number")
    bonuses = _each_bonus(group, len(damages))
    return [Strike(_name(group.name, d), b, d) for b, d in zip(bonuses, damages, strict=True)]


def _each_bonus(group: Group, size: int) -> list[int | None]:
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
