"""What stands in for hit dice: a class and level, or `attacks as 6 HD`."""

import re

from arena.catalog.spelling import Table
from arena.catalog.stat_block.fields import Fields
from arena.errors import quote

_CLASSES = {
    "fighter": "f|ftr|fighter|e|elf|dw|dwarf|h|halfling|r|rgr|ranger|p|pal|paladin|bbn|barbarian"
    "|war|warrior",
    "cleric": "c|clr|cleric|dr|drd|druid|monk|mnk|priest",
    "thief": "t|th|thf|thief|rog|rogue|assassin|bard|brd",
    "mage": "m-?u|m|magic[- ]user|mage|wiz|wizard|illusionist|sor|sorcerer",
}
_ANY_CLASS = "|".join(f"(?P<{name}>{words})" for name, words in _CLASSES.items())
# Sex and race may come first, as in `male orc Bbn 6`, but `casts as cleric 5` is no level.
_CLASS_FIRST = re.compile(
    rf"(?:(?:(?!as |like )[a-z-]+ ){{1,3}}(?=[a-z-]{{2}}))?(?:{_ANY_CLASS})"
    r"(?:[ -]?| (?:level|lvl) )(?P<level>\d\d?)|nm|normal (?:man|human)"
)
_LEVEL_LABELLED = re.compile(
    rf"(?:level|lvl?|l)\.? ?(?P<level>\d\d?) (?:[a-z-]+ ){{0,2}}(?:{_ANY_CLASS})"
)
_LEVEL_FIRST = re.compile(
    rf"(?P<level>\d\d?)(?:st|nd|rd|th)?[ -](?:level|lvl)"
    rf"(?: (?:[a-z-]+ )?(?:{_ANY_CLASS})| [a-z -]+)?"
)
_ATTACKS_AS = re.compile(
    r"(?:[(;,]|\bSA|special:) ?(?:attacks?|fights?) as (?:an? )?"
    r"(\d\d?(?:\+\d)?)[ -]?(?:hd|hit dic?e)(?: monsters?| creatures?)?(?= ?(?:[);,.]|$))",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"\b(?:if|when|while|once|unless|after|in|against)\b[^;]*$", re.IGNORECASE)


def class_level(name: str, fields: Fields) -> Table:
    """From `F3`, `0-level` or `Level 7 cleric`, standing alone or set off after the name."""
    clauses = [each.strip().lower() for each in (*fields.strays, *re.split("[,()]", name)[1:])]
    forms = [_CLASS_FIRST, _LEVEL_FIRST, _LEVEL_LABELLED]
    if level_field := "".join(fields.all("level")[:1]).lower():
        # The class follows the level, or else is a clause of its own.
        callings = [
            each.removeprefix("class").strip(": ")
            for each in ("", *clauses, *name.lower().split()[1:][-1:])
        ]
        clauses = [f"level {level_field.split(' (')[0]} {each}".strip() for each in callings]
        forms = [_LEVEL_LABELLED]
    matches = (
        next(filter(None, (form.fullmatch(each) for form in forms)), None) for each in clauses
    )
    found = list(filter(None, matches))[: 1 if level_field else None]
    if len(found) != 1:
        return {}
    typed, level = found[0][0], int(found[0]["level"] or 0)
    calling = next((each for each in _CLASSES if found[0][each]), "fighter")
    fields.understood += [typed, "class", found[0][calling] or typed]
    fields.notes.append(f"{quote(typed)} attacks as a {calling} of level {level}")
    return {"class": calling, "level": level}


def attacks_as(fields: Fields) -> str | None:
    """The hit dice of `attacks as 6 HD`, unless that holds only at times."""
    text = fields.text.replace("\n", " ")
    found = _ATTACKS_AS.search(text)
    if found is None or _CONDITION.search(text, 0, found.start()):
        return None
    fields.notes.append(f"it attacks as {found[1]} HD, so those are its hit dice here")
    fields.understood.append(found[0].lower().strip("(;, "))
    return found[1]
