"""Each listed attack with its own damage."""

import re
from collections.abc import Iterable
from functools import partial
from itertools import islice, product
from typing import NamedTuple

from arena.catalog.stat_block.abilities import is_missile
from arena.catalog.stat_block.brackets import choices_in, split
from arena.catalog.stat_block.damage import DICE, Damage, ListedAttack, entries_of
from arena.catalog.stat_block.fields import Fields
from arena.catalog.stat_block.groups import Group, groups_of
from arena.catalog.stat_block.routine import NO_BLOW, Routine, ways_of
from arena.errors import Refusal, quote

_EACH = re.compile(
    r"\b(?:all|apiece|ea|each)\b(?! [a-z])"
    r"|(?:\bper |/)(?:attack|hit|blow|(head|bite|claw|arm|fist|hoof|tentacle))\b(?! di| point)"
)
_TIMES = re.compile(rf"({DICE}(?:[+-]\d+)?) ?x ?(\d\d?)\b")


class PrintedAttack(NamedTuple):
    """One attack. It has no bonus where the block gives one for all of them."""

    name: str
    bonus: int | None
    damage: Damage
    plus: int = 0
    maybe_magic: bool = False
    is_missile: bool = False


def listed_strikes(routine: Routine, fields: Fields) -> list[PrintedAttack]:
    way, *others = ways_of(routine, fields)
    groups = _counted(groups_of(way.described), way)
    if way.damage:
        groups = _with_damage(groups, way, routine, fields)
    elif len(groups) > 1 and len(groups[-1].entries) > 1 and not groups[0].entries:
        # `claw/claw/bite (1d4/1d4/1d8)`
        groups = _in_order(groups, list(groups[-1].entries), way.described, fields)
    for other in others:
        differs = [text for text, own in zip(other, way, strict=True) if text != own]
        worded = [text for text in differs if re.search("[a-z]{2}", text)]
        if differs:
            fields.leave_out(worded[0] if worded else f"the choice of {differs[-1]}")
    strikes = [strike for group in groups for strike in _strikes(group, groups, fields)]
    if not strikes and any(group.harms for group in groups):
        raise Refusal(f"{quote(way.described)} needs no attack roll, and so cannot be played")
    if not strikes:
        raise _no_damage(routine.damage or routine.described)
    if is_missile(way.damage):
        return [strike._replace(is_missile=True) for strike in strikes]
    return strikes


def _counted(groups: list[Group], way: Routine) -> list[Group]:
    """A count given apart from the attacks must agree with them."""
    if not way.counted:
        return groups
    counts = groups_of(way.counted)
    wanted = _size(counts)
    if len(groups) == 1 and groups[0].times is None and len(groups[0].bonuses) <= 1:
        return [groups[0]._replace(times=wanted)]
    if wanted in (_size(groups), _size(_blows(groups))):
        return groups
    if any(group.harms for group in groups):
        raise Refusal(
            f"{wanted} attacks are counted, but {quote(way.described)} lists another number"
        )
    return counts


def _with_damage(
    groups: list[Group], way: Routine, routine: Routine, fields: Fields
) -> list[Group]:
    """Attacks named in one field, with their damage in another."""
    if any(group.harms for group in groups):
        beside = {entry.damage for group in groups for entry in group.entries}
        if not beside >= {entry.damage for entry in entries_of(way.damage) if entry.damage}:
            raise Refusal(
                f"{quote(way.described)} and {quote(way.damage)} both give dice. Give them once."
            )
        return groups
    choices = choices_in(routine.damage)
    offered = [entry for choice in choices for entry in _entries(choice, groups)]
    has_choices = way.described != routine.described
    # The damages of the attacks that were not chosen must not fall to these.
    elsewhere = _stems(routine.described) - _stems(way.described)
    offered = [
        each for each in offered if not _stems(each.words) & elsewhere or _has_fit(groups, each)
    ]
    if by_name := _by_name(groups, offered, has_choices or len(choices) > 1, fields):
        return by_name
    entries = _entries(way.damage, groups)
    attacks = _size(groups)
    if attacks == 1 and len(entries) > 1 and all(each.words for each in entries):
        # `#AT 1; D 1d8 (sword), 1d4 (dagger)` offers a choice.
        entries.sort(key=lambda entry: (not entry.damage, is_missile(entry.words)))
        entries[1:] = [entry._replace(damage=None) for entry in entries[1:]]
    elif has_choices and len(choices) == 1 and routine.described.startswith(way.described):
        # `1 kick or 1 bite; D 1d6, 1d3`
        listed = [groups_of(each) for each in choices_in(routine.described)]
        if attacks != len(entries) == sum(map(len, listed)):
            entries = entries[: len(groups)]
    if _EACH.search(way.damage) and len(entries) == 1 and not re.search(r"per \w+$", way.damage):
        entries *= max(1, attacks)
    return _in_order(groups, entries, way.damage, fields)


def _entries(damage: str, groups: list[Group]) -> list[ListedAttack]:
    """`1-10 per head` and `1-4 x2` are plain only beside a count of attacks that bears them out."""
    if _EACH.search(damage) and not groups:
        raise Refusal(f"how many attacks do {quote(damage)}? Add a count, like #AT 3.")
    damage = _EACH.sub(lambda each: f" {each[1] or ''}", damage)
    repeats = sum(int(found[2]) - 1 for found in _TIMES.finditer(damage))
    if len(split("[/,]", damage)) + repeats == _size(groups):
        damage = _TIMES.sub(r"\1 (x\2)", damage)
    return entries_of(damage)


def _by_name(
    groups: list[Group], entries: list[ListedAttack], has_choices: bool, fields: Fields
) -> list[Group] | None:
    """Where the damages name their attacks, the names outrank the order."""
    blows = _blows(groups)
    spare = list(entries)
    found: dict[Group, ListedAttack] = {}
    for group in sorted(blows, key=lambda group: len(_stems(group.name))):
        # `1 lion bite, 1 dragon bite` may share `2d4 bite`.
        fitting = [each for each in (*spare, *found.values()) if _fit(group, each)]
        if fitting:
            found[group] = max(fitting, key=partial(_fit, group))
            spare = [each for each in spare if each is not found[group]]
    if not any(entry.damage for entry in found.values()):
        return None
    lacking = [group for group in blows if group not in found]
    riders = _stems(" ".join(group.name for group in groups if group not in blows))
    spare = [each for each in spare if not NO_BLOW.search(each.words)]
    spare = [each for each in spare if each.riders or not riders & _stems(each.typed)]
    unnamed = [each for each in spare if each.damage and not each.words]
    is_twice = any(_has_fit(found, each) for each in spare)
    if len(spare) < len(lacking) or (not has_choices and (is_twice or len(unnamed) > len(lacking))):
        return None
    spare.sort(key=lambda each: bool(each.words.replace("by weapon", "")))
    found |= dict(zip(lacking, spare, strict=False))
    for each in entries if not has_choices else ():
        if each in found.values():
            continue
        if each.damage and each in spare:
            raise Refusal(f"the damage {quote(each.typed)} belongs to none of the attacks listed")
        fields.leave_out(each.words or each.typed)
    return [each._replace(entries=(found[each],)) if each in found else each for each in groups]


def _has_fit(groups: Iterable[Group], entry: ListedAttack) -> bool:
    return any(_fit(group, entry) for group in groups)


def _fit(group: Group, entry: ListedAttack) -> int:
    """How many words they share. `3d4 dragon breath` is not the dragon's bite."""
    if NO_BLOW.search(entry.words) and not _is_no_blow(group):
        return 0
    return len(_stems(group.name) & _stems(" ".join((entry.words, *entry.riders))))


def _stems(name: str) -> set[str]:
    """Enough of each word to know `hooves` for `hoof`, and `stinger` for `sting`."""
    words = re.findall(r"[a-z]{3,}", name.replace("hooves", "hoof").replace("feet", "foot"))
    return {word.removesuffix("s")[:4] for word in words} - {"and", "per", "the"}


def _in_order(
    groups: list[Group], entries: list[ListedAttack], typed: str, fields: Fields
) -> list[Group]:
    """One damage for each attack, or else one for each group of them."""
    if not any(entry.damage for entry in entries):
        raise _no_damage(typed)
    if not groups or (len(groups) == 1 and groups[0].times is None and not groups[0].bonuses):
        return [(groups or [Group(typed)])[0]._replace(entries=tuple(entries))]
    blows = _blows(groups) or groups
    harmful = [entry for entry in entries if entry.damage]
    lists = ((groups, entries), (blows, harmful), (groups, harmful))
    for one_each, (attacks, damages) in product((True, False), lists):
        sizes = [group.size if one_each else 1 for group in attacks]
        if sum(sizes) == len(damages):
            unpaired = [group.typed for group in groups if group not in attacks]
            for each in unpaired + [entry.typed for entry in entries if entry not in damages]:
                fields.leave_out(each)
            rest = iter(damages)
            return [
                group._replace(entries=tuple(islice(rest, size)))
                for group, size in zip(attacks, sizes, strict=True)
            ]
    raise Refusal(
        f"the attacks ({_size(blows)}) do not match the damage "
        f"{quote(typed)}. Give one damage for each, like 1d4/1d4/1d8."
    )


def _size(groups: list[Group]) -> int:
    return sum(group.size for group in groups)


def _blows(groups: list[Group]) -> list[Group]:
    return [group for group in groups if not _is_no_blow(group)]


def _is_no_blow(group: Group) -> bool:
    return group.is_rider or not (group.bonuses or NO_BLOW.search(group.name) is None)


def _strikes(group: Group, groups: list[Group], fields: Fields) -> list[PrintedAttack]:
    if re.search(r"\b(?:swarm|troop)\b", group.name) and not group.bonuses:
        raise Refusal("a swarm does its damage with no attack roll, which cannot be played")
    is_aside = _is_no_blow(group) and (len(groups) > 1 or re.search("breath|gaze", group.name))
    if not group.harms or is_aside:
        # In `2 claws and bite (1d6)`, the dice may or may not be the claws' too.
        bare = not (group.entries or group.remarks or group.bonuses or is_aside)
        if bare and group is not groups[-1] and "weapon" not in group.name and not group.plus:
            raise _no_damage(group.typed)
        told = [entry.typed for entry in group.entries if entry.typed not in group.typed]
        lacks_dice = "weapon" in group.name and not is_aside
        fields.leave_out("its weapon, which has no dice" if lacks_dice else group.typed)
        fields.leave_out("".join(told[:1]))
        return []
    if group.bonuses and re.search(r"\btouch\b", group.typed):
        fields.notes.append("its touch attack is rolled against the whole AC")
    for remark in (*group.remarks, *group.name.split(" or ")[1:]):
        fields.leave_out(remark)
    damages = [(entry.words, entry.damage) for entry in group.entries]
    if len(damages) != group.size and sum(1 for _, damage in damages if damage) == 1:
        damages = [each for each in damages if each[1]] * group.size
    bonuses = group.bonuses or (None,)
    if len(bonuses) > 1 and len(group.entries) not in (1, len(bonuses)):
        raise Refusal(
            f"{quote(group.typed)} joins unlike attacks. Write each like 2 claws +3 (1d4)."
        )
    unmatched = (group.times or len(damages)) != len(damages) and len(bonuses) == 1
    if unmatched or len(bonuses) not in (1, len(damages)):
        raise Refusal(f"the attacks and damages of {quote(group.typed)} do not match in number")
    missile = is_missile(group.typed)
    for entry in group.entries:
        for rider in entry.riders if entry.damage else [entry.typed]:
            fields.leave_out(rider)
        beyond_dice = " ".join((*entry.riders, *group.remarks, group.name))
        fields.riders[group.name or entry.words or "attack"] = beyond_dice
    return [
        PrintedAttack(group.name or words, bonus, damage, group.plus, group.maybe_magic, missile)
        for bonus, (words, damage) in zip(bonuses * len(damages), damages, strict=False)
        if damage
    ]


def _no_damage(typed: str) -> Refusal:
    if not re.search(r"\w", typed) or typed in ("none", "nil"):
        return Refusal("no attack is given. Write one like Att bite (1d6), or Dmg 1d6.")
    return Refusal(
        f"{quote(typed)} gives no dice of damage to hit points. Write them like bite (1d6)."
    )
