"""The name at the head of a block, and the head count beside it."""

import re
from typing import NamedTuple

from arena.catalog.fitting import LONGEST_NAME
from arena.catalog.stat_block.labels import ATTACKS, LABEL, has_value, is_marked, kind_of
from arena.catalog.stat_block.pasting import plain_characters

_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS.split(), 1)}
_CROWDS = NUMBER_WORDS | {"a pair of": 2, "half a dozen": 6, "a dozen": 12, "two dozen": 24}
_MANY = rf"\d+(?:[-–]| or )\d+|\d{{1,4}}|\d*d\d+(?:\+\d+)?|(?i:{'|'.join(_CROWDS)})"
_NO_MEASURE = (
    rf"(?! ?(?i:head|dozen|(?:{'|'.join(NUMBER_WORDS)}) "
    r"|(?:hd|hp|hit|level|ft|f[eo]+t|lbs?|pound|years?|arms|legs)\b))"
)
_PLURAL = r"(?:[^\Wsu]s|men|folk)\b"
_ARE_THERE = "are|live|lurk|lie|sit|sleep|stand|wait|contains|holds|houses|home to"
# What each form matches is taken out of the name.
_HEAD_COUNTS = (
    r"^(\d{1,4})[x×] ",
    rf" ?[(\[][x×]? ?(\d[\dd +\-–]*+|(?i:{'|'.join(_CROWDS)}))[x×]?(?:total|in all)?[)\]]",
    r" [x×] ?(\d{1,4})\b(?!d)",
    rf"^(?=d?\d)({_MANY}) (?:[x×] ?)?{_NO_MEASURE}(?=\D)(?!.*\w{{4}}\. )",
    # `Goblins (6, with spears)`
    rf"(?:(?<=[^su]s )|(?<=men ))(?P<kept>[(\[])({_MANY})[,;]? {_NO_MEASURE}(?![^)]*\d)",
    # `There are six goblins`, but not `Ogre guarding 3 prisoners` or `Ten Towns guard`.
    rf"^(?:.*?(?:[.:]|\b(?i:{_ARE_THERE})) )??({_MANY}) {_NO_MEASURE}"
    rf"(?=(?:[\w-]+ ){{0,2}}\w*{_PLURAL}(?:$| ?[(\[]| (?:here|with|in|on|at|of|\w+(?:ing|ed))\b))",
)
_LONGEST_LEAD = 300
# `Room 12: Orcs (4): AC 6`
_ROOM = re.compile(r"^(?i:room|area|encounter) \w{1,4}: (?=[\w ,'-]{1,60}(?:\(\d+\))?: ?AC\b)")
_BRACKETED = re.compile(r"[(\[]((?:[^()\[\]]|[(\[][^()\[\]]*+[)\]])*+)[)\]](?!.*\b(?:AC|HD)\b)")
# Modules print the hit points after the bracket, to be ticked off.
_HP = re.compile(r"\b(?:h\.?p\.?|hit points):? ?\d+", re.IGNORECASE)
# The second line of a 5e block, where it has run into the name.
_SIZE_AND_KIND = re.compile(
    r"(?<=\S) (?:Tiny|Small|Medium|Large|Huge|Gargantuan) [\w ()]{3,40}, "
    r"(?i:unaligned|any|typically|lawful|neutral|chaotic)\b"
)
_VITAL = re.compile(
    r"\b(?:armou?r class|[ad]?a\.?c|hit dice|h\.?d|hit points|h\.?p|thac[0o])\W{0,4}[\d½¼]",
    re.IGNORECASE,
)


class Named(NamedTuple):
    name: str
    # As printed: `6`, or `2-8` where the game master is to roll. Empty if there is none.
    head_count: str
    body: str
    # What a module tells after the bracket that holds the figures.
    description: str


def named(text: str) -> Named:
    """The name as typed, and the rest in plain characters."""
    text = _ROOM.sub("", text)
    vital = _VITAL.search(text)
    end = _name_end(text[: vital.start()] if vital else text)
    name = " ".join(text[:end].split())
    if not text[end:].startswith(":"):
        name = name.rstrip(",;.-–—| ")
    body = plain_characters(text[end:]).lstrip(":,;.- \t\n").rstrip(". ")
    after = ""
    if body.startswith(("(", "[")) and (fields := _BRACKETED.match(body)):
        # `12. GUARD ROOM. Four orcs (AC 6; HD 1; D 1-8) sit here.`
        name, after = re.split(r"(?<=\w{4})\. ", name)[-1], body[fields.end() :]
        hp = None if _HP.search(fields[1]) else _HP.match(after.lstrip(" \n.,:;"))
        body = f"{fields[1]}; {hp[0]}" if hp else fields[1]
    name, head_count = _counted(name[:_LONGEST_LEAD])
    name = re.sub(r"\*+(?!\w)| CR(?: None| [-–—])?$", "", name)
    return Named(name[:LONGEST_NAME].strip() or "Monster", head_count, body, after)


def _counted(name: str) -> tuple[str, str]:
    """The name without its head count, and that in figures."""
    for form in _HEAD_COUNTS:
        if found := re.search(form, name):
            typed = found[found.lastindex or 0].strip()
            rest = name[: found.start()] + found.groupdict().get("kept", "") + name[found.end() :]
            return rest.removesuffix(" here"), str(_CROWDS.get(typed.lower(), typed))
    return name, ""


def hints_at_several(name: str) -> bool:
    many = (
        rf"\b(?:{_MANY}|(?i:dozens?|score|several|some|many|few|(?:thir|for|fif)ty))\b{_NO_MEASURE}"
    )
    kind = re.split(r"[,(]| (?:of|with|at|\w+ing) ", name)[0]
    return bool(re.search(many, name) and re.search(_PLURAL, kind))


def _name_end(before: str) -> int:
    """The name stops at a colon, a line's end or the first field, whichever comes first."""
    first = re.split(r"(?<=:)|\n", before, maxsplit=1)[0]
    labels = list(LABEL.finditer(before, 0, len(first) + 1))
    if first.endswith(":") and not any(map(is_marked, labels)):
        # `Guard room: 4 goblins (AC 6, HD 1)`
        inner = re.compile(r" ?\w[\w ,'-]*+(?=[(\[][^()\[\]]*$)").match(before, len(first))
        return inner.end() if inner and not LABEL.match(inner[0].lstrip()) else len(first) - 1
    runs_in = first == before
    if runs_in and (kind := _SIZE_AND_KIND.search(first)):
        return kind.start()
    for label in labels:
        numbered = re.match(r"[+\-−–]?\d", before[label.end() : len(first)]) is not None
        opens = label.start() == 0 and (is_marked(label) or label[0].strip() == "FREQUENCY")
        wordy = label[0].strip() == "AL" or (kind_of(label) in ATTACKS and has_value(label))
        if opens or numbered or (runs_in and wordy):
            return _before_bracket(before, label.start())
    label_last = re.search(r"\b\d+ ?(hp|hd)\b(?= ?[,;]|$)", first, re.IGNORECASE)
    return _before_bracket(before, label_last.start() if label_last else len(first.rstrip(":")))


def _before_bracket(text: str, at: int) -> int:
    """Old modules put all the fields in one pair of brackets after the name."""
    unclosed = re.search(r"[(\[][^()\[\]]*$", text[:at])
    return unclosed.start() if unclosed else at
