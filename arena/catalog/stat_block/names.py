"""The name at the head of a block, and the head count beside it."""

import re
from typing import NamedTuple

from arena.catalog.fitting import LONGEST_NAME
from arena.catalog.stat_block.labels import ATTACKS, LABEL, has_value, is_marked, kind_of
from arena.catalog.stat_block.pasting import plain_characters

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS, 1)}
_HEAD_COUNT = re.compile(
    r"^(\d{1,4}|\d*d\d+(?:\+\d+)?|\d+[-–]\d+) (?:[x×] ?)?(?!(?i:head|hd|hit d))(?=\D)"
    r"|^(\d{1,4})[x×] "
    r"|\s*\([x×]? ?(\d[\dd +\-–]*)[x×]?\)$"
    r"|\s+[x×] ?(\d{1,4})$"
)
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
    for word, number in NUMBER_WORDS.items():
        name = re.sub(rf"^(?i:{word})(?= [a-z ]+(?:s|men)$)", str(number), name)
    count = _HEAD_COUNT.search(name)
    name = re.sub(r"\*+(?!\w)| CR(?: None| [-–—])?$", "", _HEAD_COUNT.sub("", name, count=1))
    head_count = count[count.lastindex or 0].strip() if count else ""
    return Named(name[:LONGEST_NAME].strip() or "Monster", head_count, body, after)


def _name_end(before: str) -> int:
    """The name stops at a colon, a line's end or the first field, whichever comes first."""
    first = re.split(r"(?<=:)|\n", before, maxsplit=1)[0]
    labels = list(LABEL.finditer(before, 0, len(first) + 1))
    if first.endswith(":") and not any(map(is_marked, labels)):
        return len(first) - 1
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
