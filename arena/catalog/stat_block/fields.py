"""A block's fields by label, and the record of how they were read."""

import re

from arena.catalog.stat_block.brackets import split
from arena.errors import Refusal, quote

# What may follow a figure on its line and bears on no fight, or is read elsewhere.
_MORE_OF = {
    "hp": r"[\dx\W]+(each|and \d+)?$|bloodied|regen|fast heal|dr ",
    "AC": r"touch|flat|fort|ref|will",
}
# The sign of a bonus is no loose end.
_LOOSE_ENDS = r"^(?:(?![+-]\d+[ /])[\W_]|plus\b|and\b|or\b|1 x )+|(?<=\))\]$"
# Words that add nothing to an ability that has been read.
_FILLER = re.compile(
    r"\b(?:a|an|and|any|anyone|are|at|be|bite|by|can|claws?|con|constitution|damage|dmg|does|for"
    r"|fort|from|has|hits?|hp|if|is|it|its|must|needed|needs|of|on|only|or|points?|requires?d?"
    r"|saves?|saving|sting|takes?|the|they|throw|to|touch|victims?|vs|weapons?|when)\b"
)
_MOST_UNDERSTOOD = 40


class Fields:
    def __init__(self, text: str, *, has_sentences: bool = False) -> None:
        self.text = text
        # Its attacks are told in sentences, and not listed in fields.
        self.has_sentences = has_sentences
        self.notes: list[str] = []
        # What the block has that would bear on a fight, and what of that is played after all.
        self.left_out: list[str] = []
        self.played: list[str] = []
        # The abilities whose figures went into keys of the file.
        self.keyed: list[str] = []
        # What the block says of a hit beyond its dice, by the name of the attack.
        self.riders: dict[str, str] = {}
        # Text that is no field of ours. A reader that finds a use for some takes it out.
        self.strays: list[str] = []
        # The words, in lower case, from which anything was read that has no field of its own.
        self.understood: list[str] = []
        self._values: dict[str, list[str]] = {}

    def __contains__(self, kind: str) -> bool:
        return kind in self._values

    def add(self, kind: str, value: str) -> None:
        self._values.setdefault(kind, []).append(value.strip(" ,;.\n"))

    def all(self, kind: str) -> list[str]:
        return self._values.get(kind, [])

    def whole(self, kind: str) -> str:
        """A field on one line, or nothing if the block lacks it."""
        values = list(dict.fromkeys(" ".join(value.split()) for value in self.all(kind)))
        if len(values) > 1:
            raise Refusal(
                f"{kind} is given twice, as {quote(values[0], 25)} and {quote(values[1], 25)}. "
                "Give one creature at a time."
            )
        return values[0] if values else ""

    def head(self, kind: str) -> str:
        """A field up to its first comma. What follows is more of the same, or no field of ours."""
        if not self.whole(kind):
            return ""
        first, *rest = split(r";|,(?!\d{3}\b)|\.\s|\n(?=(?-i:[A-Z]))", self.all(kind)[0]) or [""]
        for part in rest:
            if not re.match(_MORE_OF.get(kind, "$"), part, re.IGNORECASE):
                self.pass_over(part)
        return " ".join(first.split())

    def leave_out(self, what: str) -> None:
        what = re.sub(_LOOSE_ENDS, "", " ".join(what.split()))
        if what := what.rstrip(" ,;.:"):
            self.left_out.append(what)

    def pass_over(self, stray: str) -> None:
        if (words := " ".join(stray.split()).strip(" ,.")) and words not in self.strays:
            self.strays.append(words)

    def unread(self, clause: str) -> str:
        """The part of a clause that says more than was understood."""
        marked = clause.lower()
        known = {each for words in self.understood[:_MOST_UNDERSTOOD] for each in words.split(", ")}
        for words in sorted(filter(marked.__contains__, known), key=lambda it: (-len(it), it)):
            whole = rf"(?<![\w+-]){re.escape(words)}[a-z]*(?!\d)"
            marked = re.sub(whole, lambda found: "\0" * len(found[0]), marked)
        if "\0" not in marked:
            return clause
        pieces = re.finditer(r"[^\0]+", marked)
        left = [each for each in pieces if re.search(r"\w", _FILLER.sub("", each[0]))]
        rest = clause[left[0].start() : left[-1].end()].strip(" ,:/") if left else ""
        rest = re.sub(r"(?: (?:and|but|is|are|it))+$", "", rest)
        return rest if rest.count("(") == rest.count(")") else re.sub(r"[()]", "", rest).strip()

    def take_strays(self, pattern: str, most: int | None = None) -> list[str]:
        taken = [stray for stray in self.strays if re.search(pattern, stray, re.IGNORECASE)][:most]
        self.strays = [stray for stray in self.strays if stray not in taken]
        return taken
