"""Cutting a stat line into labelled fields."""

import re
from collections.abc import Iterator

from arena.catalog.stat_line.brackets import masked, split
from arena.errors import Refusal, quote

_LABELS = {
    "ac": r"armou?r class|ac|a\.c\.|dac",
    "aac": r"aac|ascending ac",
    "hd": r"hit dice|hit die|hd",
    "hp": r"hit points|hps?|h\.p\.|htk",
    "thac0": r"thac[0oø]",
    "bonus": r"attack bonus|atk bonus|to[- ]hit|bth|ab|attack throw",
    "bab": r"base attack/grapple|base attack bonus|base attack|base atk|bab",
    "count": r"(?:# ?|no\.? (?:of )?|number of )(?:attacks?|atta?ks?|atks?|atts?|at)\.?",
    "full": r"full attack|full atk",
    "attacks": r"attack\(s\)|attacks?|atks?|atts?|at|melee",
    "ranged": r"ranged",
    "damage": r"damage/attacks?|damage|dmg|dam|dm|dg|d",
    "level": r"level|lvl|lv",
    "armor": r"armou?r",
    "helmet": r"helmet|helm",
    "shield": r"shield",
    "gear": r"(?:combat |other )?gear|possessions|equipment",
    "str": r"str(?:ength)?",
    "dex": r"dex(?:terity)?",
    "con": r"con(?:stitution)?",
    "special": r"special(?: attacks?| defen[cs]es?| qualit(?:y|ies)| abilities)?|sa|sd|sq|sp"
    r"|dr|regeneration|fast healing|damage (?:resistances|immunities|vulnerabilities)",
    # Only games with ascending AC print these.
    "d20": r"touch(?: ac)?|flat-? ?footed(?: ac)?|fort(?:itude)?|ref(?:lex)?|cr|cmb|cmd|bloodied"
    r"|challenge(?: rating)?",
    "other": r"mv|move(?:ment)?|spd|speed|sv|saves?(?: as)?|saving throws?|st|ml|morale|mor"
    r"|cl/xp|hde/xp|xp(?: value)?|x\.p\.|exp|cl|al(?:ign(?:ment)?)?|na|(?:no\.?|#) ?app(?:earing)?"
    r"|no\.? enc\.?|tt|treasure(?: type)?|hoard class|hc|sz|size|int(?:elligence)?|wis|cha|will"
    r"|init(?:iative)?|mr|magic resistance|sr|act|grp|grapple|space(?:/reach)?|face(?:/reach)?"
    r"|reach|senses|skills|feats|languages|perception|frequency|% in lair",
}
# The longest label must win, so those that begin with another's words come first.
_ORDER = ("special", "d20", "other", "bonus", "bab", "count", "full")
LABEL = re.compile(
    r"(?<![\w#'’-])(?:"
    + "|".join(f"(?P<{name}>{_LABELS[name]})" for name in dict.fromkeys((*_ORDER, *_LABELS)))
    + r")(?![^\W\d]|['’]|-[a-z])\.?\s*[:=]?",
    re.IGNORECASE,
)
_PROSE = ("special", "other", "gear", "d20", "ranged")


class Fields:
    """The values of a line by label, and the notes on how they were read."""

    def __init__(self, body: str) -> None:
        self.notes: list[str] = []
        # Text that is no field of ours. A reader that finds a use for some takes it out.
        self.strays: list[str] = []
        self._values: dict[str, list[str]] = {}
        for label, typed, value in _labelled(body):
            value = value.strip(" ,.\n")
            if label == "special" and value.lower() not in ("", "-", "nil", "none"):
                self.leave_out(f"{typed} {value}")
            elif not label:
                self.pass_over(value)
            self._values.setdefault(label, []).append(value)

    def __contains__(self, label: str) -> bool:
        return label in self._values

    def all(self, label: str) -> list[str]:
        return self._values.get(label, [])

    def text(self, label: str) -> str:
        """The whole of a field on one line, or nothing if the line lacks it."""
        values = list(dict.fromkeys(" ".join(value.split()) for value in self.all(label)))
        if len(values) > 1:
            raise Refusal(
                f"{label} is given twice, as {quote(values[0], 25)} and {quote(values[1], 25)}. "
                "Give one creature at a time."
            )
        return values[0] if values else ""

    def head(self, label: str) -> str:
        """A field up to its first comma. What follows is more of the same, or no field of ours."""
        if not self.text(label):
            return ""
        first, *rest = split(r",(?!\d{3}\b)|\.\s|\n(?=(?-i:[A-Z]))", self.all(label)[0]) or [""]
        for part in rest:
            if label != "hp" or not re.fullmatch(r"[\dx\W]+(each|and \d+)?", part):
                self.pass_over(part)
        return " ".join(first.split())

    def leave_out(self, what: str) -> None:
        self.notes.append(f"left out of the fight: {quote(' '.join(what.split()))}")

    def pass_over(self, stray: str) -> None:
        if (words := " ".join(stray.split())) and words not in self.strays:
            self.strays.append(words)

    def take_strays(self, pattern: str, most: int | None = None) -> list[str]:
        taken = [stray for stray in self.strays if re.search(pattern, stray, re.IGNORECASE)][:most]
        self.strays = [stray for stray in self.strays if stray not in taken]
        return taken

    def reword(self, label: str, value: str) -> None:
        self._values[label] = [value]

    def all_notes(self) -> list[str]:
        """Stray words may be anything, but a number among them could matter."""
        numbered = [stray for stray in self.strays if re.search(r"\d", stray)]
        return self.notes + [f"passed over: {quote(stray)}" for stray in numbered]


def _labelled(body: str) -> Iterator[tuple[str, str, str]]:
    """Each field's label, the label as typed, and its value. Stray text has no label."""
    for part in split(";", body):
        mask = masked(part)
        label, typed, start = "", "", 0
        for found in LABEL.finditer(part):
            inside = mask[found.start()] == "_"
            if not inside and _starts_field(found, part, label, part[start : found.start()]):
                if label or part[: found.start()].strip():
                    yield label, typed, part[start : found.start()]
                label, typed, start = found.lastgroup or "", found[0].strip(" :"), found.end()
        yield label, typed, part[start:]


def _starts_field(found: re.Match[str], part: str, current: str, so_far: str) -> bool:
    """Labels are also ordinary words: `shield bash`, `+5 melee`, `Save D12 W13`."""
    label, typed = found.lastgroup, found[0]
    after = part[found.end() :].lstrip()
    numbered = re.match(r"[+-]?[\d½¼]", after) is not None
    if typed.strip().lower() == "d" and not re.match(r"\s|[:=]", part[found.start() + 1 :]):
        return typed == "D" and current in ("", "count") and re.match(r"\d+-\d", after) is not None
    if not current and not so_far.strip():
        return True
    if label == "hp" and current == "hd" and not (numbered or typed.endswith(":")):
        return False
    if typed.endswith(":") or (numbered and label in ("ac", "aac", "hd", "hp", "thac0", "count")):
        return True
    if not so_far.strip() and current not in _PROSE:
        return False
    fresh = so_far.rstrip(" ").endswith((",", ".", "\n"))
    if typed.strip().lower() == "d":
        saves = re.match(r"\d+,? W", after) is not None
        return not saves and (typed[0] == "D" or fresh) and (numbered or current not in _PROSE)
    if label in ("armor", "helmet", "shield"):
        return fresh and re.match(r"[^,(]*[(\d]", after) is None and after[:1].isalpha()
    if current == "special":
        return fresh and typed[0].isupper()
    if current in _PROSE and label == "attacks":
        return (
            fresh or numbered or (typed[0].isupper() and re.match(r"[^,\n]*\d", after) is not None)
        )
    if typed[0].isupper():
        return (
            fresh
            or numbered
            or so_far.rstrip().endswith(")")
            or current not in ("attacks", "full", "count")
        )
    return fresh and (
        numbered or label in ("attacks", "damage", "other", "gear", "ranged", "special")
    )
