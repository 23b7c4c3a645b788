"""What stands in for hit dice: a class and level, or `attacks as 6 HD`."""

import re

from arena.catalog.stat_line.fields import Fields
from arena.errors import quote

_CLASS = (
    r"f|ftr|fighter|c|clr|cleric|m-?u|m|magic[- ]user|mage|wiz|wizard|t|th|thf|thief|rog|rogue"
    r"|e|elf|dw|dwarf|h|halfling|r|rgr|ranger|p|pal|paladin|dr|drd|druid|assassin|monk|bard"
    r"|bbn|barbarian|war|warrior|illusionist"
)
_CLASS_LEVEL = re.compile(
    rf"(?:{_CLASS})[ -]?(\d\d?)|(\d\d?)(?:st|nd|rd|th)?[ -](?:level|lvl)(?: [a-z -]+)?"
    r"|nm|normal (?:man|human)",
    re.IGNORECASE,
)
_ATTACKS_AS = re.compile(
    r"(?:(?<=[(;,])|(?<=\bSA)|(?<=special:)) ?(?:attacks?|fights?) as (?:an? )?"
    r"(\d\d?)(?:\+\d)?[ -]?(?:hd|hit dic?e)(?: monsters?| creatures?)?(?= ?(?:[);,.]|$))",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"\b(?:if|when|while|once|unless|after|in|against)\b[^;]*$", re.IGNORECASE)


def class_level(name: str, fields: Fields) -> int | None:
    """From `F3` or `0-level`, standing alone or set off after the name."""
    # `MV 9, F3` ends in a level, but `Save D12, W13, P14` does not.
    trailing = [value for value in fields.all("other") if value[:1].isdigit()]
    set_off = [part for text in (name, *trailing) for part in re.split("[,()]", text)[1:]]
    candidates = map(str.strip, (*fields.strays, *set_off))
    found = list(filter(None, map(_CLASS_LEVEL.fullmatch, candidates)))
    if len(found) != 1:
        return None
    typed, level = found[0][0], int(found[0][1] or found[0][2] or 0)
    fields.take_strays(f"^{re.escape(typed)}$")
    fields.notes.append(f"{quote(typed)} is played as {level} HD")
    return level


def without_attacks_as(body: str) -> tuple[str, int | None]:
    """The line without its `attacks as 6 HD`, and that number, unless it holds only at times."""
    found = _ATTACKS_AS.search(body)
    if found is None or _CONDITION.search(body, 0, found.start()):
        return body, None
    return body[: found.start()] + body[found.end() :], int(found[1])
