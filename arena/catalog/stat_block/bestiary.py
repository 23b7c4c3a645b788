"""Finding where each block begins, in a text or a table that may hold many."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from arena.catalog.fitting import LONGEST_NAME
from arena.catalog.stat_block.labels import (
    ATTACKS,
    LABEL,
    VITALS,
    has_value,
    is_marked,
    kind_of,
    leading_label,
)
from arena.catalog.stat_block.pasting import PastedLine, plain_characters

_FARTHEST_NAME = 30
_LONGEST_LINE = 2_000
_HAS_VITAL = re.compile(r"\b(?:[ad]?ac|hd|h\.?p)(?![a-z]{2})|armou?r class|hit (?:di|po)", re.I)
_FIGURES_IN_BRACKETS = re.compile(
    r"\((?=[^()]{0,80}\bAC\b)(?=[^()]{0,80}\b(?:HD|hp|HP)\b)(?:[^()]|\([^()]*+\))*+\)"
)
_NAME_FIRST = re.compile(r"\w[^.:;]{0,70}?: ?|[^\Wa-z][^.:;]{0,70}?(?: ?[(\[]| -) ?")
_SENTENCE = re.compile(r"\b[a-z]+,? [a-z]+,? [a-z]+\b|[a-z]\)?\.(?: |$)|\d hit points")
_SECTION = re.compile(
    r"(?:defen[cs]es?|offense|statistics|stats|combat|description|ecology|tactics|traits"
    r"|[a-z ]*actions|special \w+|spell\w+)\W*$",
    re.IGNORECASE,
)
# What stands between a name and its figures: `CE Large giant`, `Male dwarf fighter 5`.
_KIND_OF_CREATURE = re.compile(
    r"(?:[lnc][gne] |n )?(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)"
    r"(?: or \w+|-size)? (?:(?:magical|monstrous|natural|shadow|immortal|aberrant|elemental|fey) )*"
    r"(?:aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid"
    r"|monstrosity|ooze|outsider|plant|swarm|undead|vermin)(?:$|,| \(| of| xp)"
    r"|(?:fe)?male \w+ \w|.* (?-i:[a-z]+) \d+$",
    re.IGNORECASE,
)

# Such a row cannot be trusted for any column, and a refusal or a note will quote this.
_RAGGED = "a row with too few cells or too many"


def blocks_in(lines: Iterable[PastedLine]) -> Iterator[str]:
    """Each block from its name on, with whatever describes it. A foreword is dropped."""
    block: list[PastedLine] = []
    # The block's labels of AC and hit points, in order, and the place after the last of them.
    seen: list[str] = []
    after = 0
    for line in _without_rosters(lines):
        vitals, is_named = _vitals_of(line.text)
        if vitals and (is_named or not (seen and _runs_on(block[-1].text))):
            name = len(block) if is_named else _name_above(block, after)
            if not seen:
                block = block[_start_of_first(block, name) :]
            elif name is not None or seen[0] in vitals:
                start = _head_of_table(block, after) if name is None else name
                yield from _columns_of(_own_part(block[:start], after))
                block, seen = block[start:], []
            seen += vitals
            after = len(block) + 1
        block.append(line)
    if seen:
        yield from _columns_of(_own_part(block, after))


def _own_part(block: list[PastedLine], after: int) -> list[PastedLine]:
    """A heading as large as the name begins something else, such as a family's foreword."""
    for place, line in enumerate(block[after:], after):
        is_new = 0 < line.level <= block[0].level and not _SECTION.match(line.text)
        if is_new and not any(each.text.lower() == "actions" for each in block[place:]):
            return block[:place]
    return block


def _vitals_of(line: str) -> tuple[list[str], bool]:
    """The labels of AC and hit points that a line gives, and whether a name comes before them."""
    if not _HAS_VITAL.search(line) or line.startswith("Base Statistics"):
        return [], False
    line = plain_characters(line[:_LONGEST_LINE])
    first = leading_label(line)
    labels = [each for each in LABEL.finditer(line) if has_value(each) or each.start() == 0]
    name = _NAME_FIRST.match(line)
    has_colon = name is not None and ":" in name[0] and not (first and is_marked(first))
    if not has_colon:
        labels = [each for each in labels if not each[0][0].islower() or kind_of(each) == "hp"]
    vitals = [each for each in labels if kind_of(each) in VITALS]
    kinds = [kind_of(each) for each in vitals]
    if first and kind_of(first) in VITALS:
        is_prose = _SENTENCE.search(re.sub(r"\(.*?\)", "", line)) and len(labels) < 3
        is_alone = line.istitle() and " " in line and not line[first.end() :]
        is_field = is_marked(first) or ((has_value(first) or is_alone) and not is_prose)
        return kinds if is_field else [], False
    if not vitals or (first and kind_of(first) == "special"):
        return [], False
    opens = name is not None and any(each.start() == name.end() for each in labels)
    # An attack before them is a sentence's: `+5 to hit. Its web has AC 10, hp 5`.
    has_attack = re.search(r"[+-]\d+,? (?:\(?\d+d|to hit)", line[vitals[0].start() :]) or any(
        kind_of(each) in ATTACKS | {"THAC0"} and each.start() > vitals[0].start() for each in labels
    )
    if has_colon and (opens or has_attack):
        return kinds, True
    if has_attack and (opens or len(vitals) > 1):
        return kinds, not first and line[0].isalnum() and not line[0].islower()
    return [], False


def _name_above(block: list[PastedLine], limit: int) -> int | None:
    """The nearest heading, or line that could be a name and nothing else."""
    for place in reversed(range(max(limit, len(block) - _FARTHEST_NAME), len(block))):
        text, level, _ = block[place]
        is_wrapped = place and re.search(r"(?:[,/]|\band|\bor)$", block[place - 1].text)
        if not _SECTION.match(text) and (level or (_is_name(text) and not is_wrapped)):
            return place
    return None


def _runs_on(line: str) -> bool:
    """Whether a sentence goes on below this line."""
    return bool(re.search(r"\b[a-z]+ [a-z]+ [a-z]+,?$", line)) and not leading_label(line)


def _is_name(line: str) -> bool:
    name = re.sub(r"\s+(?:CR|Level) \S+.*", "", line)
    is_sentence = re.search(r"\b[a-z]+ [a-z]+ [a-z]+ [a-z]+", name)
    if len(name) > LONGEST_NAME or name[0].islower():
        return False
    if is_sentence or _KIND_OF_CREATURE.match(name):
        return False
    label = leading_label(name)
    # `Speed Demon` is a name, and `Speed 30`, `Aura fear` and `SIZE Large` are not.
    if label and (re.search(r"\d", name) or not (name.istitle() or name.isupper())):
        return False
    is_whole = name[0].isalnum() and name.count("(") == name.count(")")
    return is_whole and not re.search(r"[:;\t]|[.,]$|\w{4}\. |(?<!\d)[+\-–−]\d|^\d+(?: \(|$)", name)


def _start_of_first(block: list[PastedLine], name: int | None) -> int:
    """The first line is the name, unless another is plainly so."""
    if name is None:
        return 0
    is_plain = name == len(block) or block[name].level or name > 3
    return name if is_plain or not _is_name(block[0].text) else 0


def _head_of_table(block: list[PastedLine], limit: int) -> int:
    """Where a block with no name begins: at the row that heads its columns, if it has one."""
    for place in reversed(range(max(limit, len(block) - _FARTHEST_NAME), len(block))):
        if "\t" in block[place].text and ":" not in block[place].text:
            return place
    return len(block)


def _without_rosters(lines: Iterable[PastedLine]) -> Iterator[PastedLine]:
    """Each row under `Name | AC | HD | Attacks` as a line that carries its own labels."""
    heads: tuple[str, ...] = ()
    for line in lines:
        labels = filter(None, map(LABEL.fullmatch, line.cells))
        if len({kind_of(label) for label in labels} & VITALS) > 1:
            heads = line.cells[1:]
        elif heads and line.cells[1:]:
            pairs = zip(heads, line.cells[1:], strict=False)
            fields = (f"{head}: {cell}" for head, cell in pairs if cell)
            yield PastedLine(f"{line.cells[0]}: {'; '.join(fields)}")
        else:
            heads = ()
            yield from _one_by_one(line)


def _one_by_one(line: PastedLine) -> list[PastedLine]:
    """`6 goblins (AC 6, hp 4) and their chief (AC 5, hp 11)` as a line for each."""
    ends = [each.end() for each in _FIGURES_IN_BRACKETS.finditer(line.text, 0, _LONGEST_LINE)]
    if len(ends) < 2 or _vitals_of(line.text[: line.text.index("(")])[0]:
        return [line]
    parts = [line.text[start:end] for start, end in pairwise([0, *ends[:-1], None])]
    parts = [re.sub(r"^\W*(?:(?:and|plus|with|led by) )?", "", part) for part in parts]
    return [PastedLine(part[:1].upper() + part[1:]) for part in parts]


def _columns_of(block: list[PastedLine]) -> Iterator[str]:
    """A block for each creature that stands side by side with others, or else the block itself."""
    rows = [line.text.split("\t") for line in block]
    wide = [row for row in rows if len(row) > 2 and _is_vital(row)]
    if len(wide) < 2 or any(LABEL.match(cell) for cell in wide[0][2:]):
        yield "\n".join(line.text for line in block)
        return
    width = min(map(len, wide)) - 1
    heads = next((row for row in rows[:3] if len(row) == width and ":" not in row[0]), [""] * width)
    title = rows[0][0] if len(rows[0]) == 1 else ""
    for column, head in enumerate(heads, 1):
        name = head if title.lower() in head.lower() else ", ".join(filter(None, (title, head)))
        cells = [
            f"{row[0]}\t{row[column] if len(row) == width + 1 else _RAGGED}"
            for row in rows
            if row[1:] and row is not heads and LABEL.match(row[0])
        ]
        yield "\n".join([name, *cells])


def _is_vital(row: list[str]) -> bool:
    label = leading_label(row[0])
    return label is not None and kind_of(label) in VITALS
