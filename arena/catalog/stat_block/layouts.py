"""Where a block's labels stand.

A bestiary prints a field to a line, and a module runs its fields into one paragraph. The layout is
settled first, so that no word of a description is taken for a label.
"""

import re
from collections.abc import Iterator

from arena.catalog.stat_block.brackets import masked, split
from arena.catalog.stat_block.fields import Fields
from arena.catalog.stat_block.labels import (
    ATTACKS,
    LABEL,
    VITALS,
    has_value,
    is_marked,
    kind_of,
    leading_label,
)
from arena.catalog.stat_block.sentences import header_of

# Fields of free words, in which a label needs more than its spelling to be believed.
_WORDY = ("special", "other", "gear", "d20", "ranged", "morale")
_FIGURES = VITALS | ATTACKS | {"THAC0"}
_UNFINISHED = re.compile(r"(?:^|[,+/&]|\b(?:and|or|plus))$")
_ROLL = r"\d+d\d+(?: ?[+-] ?\d+)?"
# By a field's kind and label, the clauses after its first that are more of the same.
_GOES_ON = (
    (
        r"special (?:dr|regen|fast)|gear|other (?:s[ek]|perc|feats|lang|abil|adv|env|org|trea"
        r"|\S+ ?\w+ies|.*resistances)",
        rf"(?!.{{0,40}}[a-z] [+-]\d+(?: to hit)? \({_ROLL})",
    ),
    (r"other (?:mv|move|sp)", r"(?:fl|sw|cl|bu?r|web|base|hover|\W*\d)\w*\W*(?:\d|$|speed|ft)"),
    (r"other s[avt]", r"(?:\w{1,3}|poison|wands?|paraly\w+|breath|spells?) ?[+-]?\d+\b"),
    (r"other|morale|d20|score|level|attack bonus|base attack", r"[\d\W]+$|(?:wild|lair) \d"),
)
_NO_FIELD = re.compile(r"(?i:sav\w+ (?:throws? )?(?:or|vs|versus|against)|will [a-z]+)\b")
_REWORDINGS = (
    # `AC 6 (AAC 13)` and `AC [13] 6`
    (r"[(\[]aac:? ?(\d+)[)\]]", r"[\1]"),
    (r"\b(ac:? ?)(\[\d+\]) ?(-?\d+)(?= ?(?:[;,\n]|$))", r"\1\3 \2"),
    # Fields whose label comes last: `+5 armor`, `2 attacks`, `9 hp` and `2 HD`.
    (r"(?<=[,;]) ?(\+\d+ armou?r)(?= ?(?:[,;][^)]*(?:\(|$)|$))", r"; \1;"),
    (r"(?<=[,;]) ?(\d+) attacks(?= ?(?:[,;]|$))", r" #AT \1;"),
    (r"(^|[;,\n] ?)(\d+(?:[+-]\d+)?) ?(hp|hd)(?= ?(?:[;,.(\n]|$))", r"\1\3 \2"),
    (r"(^|[;,\n] ?)(\d+) hit points(?= ?(?:[;,.(\n]|$))", r"\1hp \2"),
    # An attack that runs on from the hit points.
    (rf"\b(hp:? ?\d+) (?=(?:[a-z]+ ){{1,2}}(?:[+-]\d+ )?\({_ROLL})", r"\1; "),
    # Fields set off by dashes.
    (r" - (?=(?:ac|hd|hp|att|atk|#at|thac0|dmg|ml|mv|sv|al|xp)\b)", "; "),
    # An attack as players of 5e jot it down: `bite +4 to hit, 7 (2d4+2) piercing`.
    (r"(?<=[,;)\n]) ?(?!init|ab |hit\b)((?:\d )?(?:[a-z]+:? ){0,3})([+-]\d+)(?: to hit)?, ?"
     rf"(?:\d+ \(({_ROLL})\)|({_ROLL}))"
     r"((?: (?:[^;,.\n()]|\([^()]{0,80}\)){0,80}?)??)(?: damage| dmg)?(?= ?(?:[;,.\n]|$))",
     r"; \1\2 to hit (\3\4\5)"),
    # In `S 16, I 9, W 8, D 15, C 14`, D is not damage.
    (r"\bS\s?(\d+(?:/\d+)?)((?:[\s,;]+[IW]\s?\d+){2})"
     r"[\s,;]+D\s?(\d+)[\s,;]+Co?\s?(\d+)(?:[\s,;]+Ch ?\d+)?",
     r"; Str \1; Dex \3; Con \4;"),
    (r"\bS ?[+-]\d(?:[\s,;]+(?:I|W|D|C|Ch) ?[+-]\d){5}", ""),
)  # fmt: skip


def read_fields(text: str) -> Fields:
    """The fields of a block whose name has been taken off."""
    header = header_of(text)
    column = header or "\n".join(map(_unpaired, text.split("\n")))
    if _is_column(column, needs_attack=header is None):
        fields = Fields(text, has_sentences=header is not None)
        _read_column(column, fields)
        # 4e lists gear below the attacks.
        for gear in re.findall(r"(?m)^Equipment (.*)", text[len(header or text) :]):
            fields.add("gear", gear)
        return fields
    for pattern, plain in _REWORDINGS:
        text = re.sub(pattern, plain, text, flags=re.IGNORECASE)
    header = header_of(text)
    fields = Fields(text, has_sentences=header is not None)
    for kind, typed, value in _run_in((header or text).replace("\t", " ")):
        # `save or die` and `will not flee` only begin like fields.
        if kind == "other" and _NO_FIELD.match(typed + value):
            kind, value = "", typed + value
        own, strays = _own_part(kind, typed, value) if kind else ("", [value])
        if kind:
            fields.add(kind, _value(kind, typed, own))
        for stray in strays:
            fields.pass_over(stray)
    return fields


def _unpaired(line: str) -> str:
    """The B/X rulebook prints two fields to a line: `Hit Dice: 4   Save As: Fighter: 8`."""
    first = leading_label(line)
    if first is None or kind_of(first) in ("special", "gear"):
        return line
    for label in LABEL.finditer(line, first.end() + 1):
        is_beside = is_marked(first) and is_marked(label) and kind_of(label) in ("other", "morale")
        if label[0][0].isupper() and (is_beside or line[label.start() - 1] == "\t"):
            return f"{line[: label.start()].rstrip()}\n{line[label.start() :]}"
    return line


def _own_part(kind: str, typed: str, value: str) -> tuple[str, list[str]]:
    """A field runs up to the next label, and so takes in clauses that are no part of it."""
    more = next(
        (more for label, more in _GOES_ON if re.match(label, f"{kind} {typed}".lower())), ""
    )
    if not more:
        return value, []
    first, *rest = split(r",(?!\d{3}\b)|(?<!\bft)(?<!\bvs)\.\s", value) or [""]
    strays = [each for each in rest if not re.match(more, each, re.IGNORECASE)]
    own = [each for each in rest if re.match(more, each, re.IGNORECASE)]
    if kind == "morale" and (remark := re.match(r"\d+ (.+)", first)):
        strays.append(remark[1])
    return ", ".join([first, *own]) if strays else value, strays


def _value(kind: str, typed: str, value: str) -> str:
    """`DR 5/magic` needs its label to mean anything, and `SA hug` does not."""
    named = kind == "special" and re.match(r"dr|regen|fast|spells", typed, re.IGNORECASE)
    return f"{typed.strip()} {value}" if named else value


def _is_column(text: str, *, needs_attack: bool) -> bool:
    """Whether the AC, hit points and attacks each begin a line, and have it to themselves."""
    kinds: set[str] = set()
    for line in text.split("\n"):
        label = leading_label(line)
        if label and (kind := kind_of(label)) not in kinds:
            outside = re.sub(r"[(\[].*?(?:[)\]]|$)", "()", line[label.end() :])
            if kind in _FIGURES and not is_marked(label) and line.endswith(";"):
                return False
            shares = kind in _FIGURES or not kinds & ATTACKS or re.search(r", (THAC|D)", outside)
            if shares and any(_is_figure(other, kind) for other in LABEL.finditer(outside)):
                return False
            kinds.add(kind)
    has_attack = not needs_attack or kinds & (ATTACKS | {"ranged"})
    return len(kinds & VITALS) > 1 and bool(has_attack or len(kinds) > 4)


def _is_figure(label: re.Match[str], first: str) -> bool:
    """Whether a label further along a line is plainly another field."""
    kind = kind_of(label)
    follows = re.match(r"[\d½]", label.string[label.end() :]) or is_marked(label)
    is_word = label[0][0].islower() and (kind != "hp" or first == "special")
    return (
        kind in _FIGURES and kind != first and label.start() > 0 and not is_word and bool(follows)
    )


def _read_column(text: str, fields: Fields) -> None:
    """Labels begin lines. The first of each counts, since a description may repeat one."""
    entries: list[tuple[str, str]] = []
    for line in text.split("\n"):
        kind, value = entries[-1] if entries else ("", "")
        label = leading_label(line)
        closes = value.count("(") > value.count(")") and re.match(r"[^(]*\)", line)
        if label and not (kind and closes):
            kind = kind_of(label)
            entries.append((kind, _value(kind, label[0], line[label.end() :])))
        elif kind and (closes or _carries_on(kind, value, line)):
            entries[-1] = kind, f"{value} {line}"
        else:
            entries.append(("", line))
            if kind in ATTACKS and re.match(r".{0,30}\dd\d", line):
                fields.pass_over(line)
    for kind, value in entries:
        if kind in ("special", "gear", "other") or (kind and kind not in fields):
            fields.add(kind, value.replace("\t", " "))


def _carries_on(kind: str, value: str, line: str) -> bool:
    """Whether a line with no label is the rest of the field above it."""
    if _UNFINISHED.search(value) or value.count("(") > value.count(")"):
        return True
    if kind in ATTACKS and re.match(r"[\w +]{0,40}[+-]\d[^()]{0,20}\(\d+d\d", line):
        return True
    return re.match(r"[a-z(\[+-]" if kind in VITALS else r"[a-z\d(\[+/-]", line) is not None


def _run_in(text: str) -> Iterator[tuple[str, str, str]]:
    """Each field's kind, its label as typed, and its value. Stray text has no kind."""
    mask = masked(text)
    for part in re.finditer(r"[^;]+", mask):
        kind, typed, start = "", "", part.start()
        for label in LABEL.finditer(text, part.start(), part.end()):
            so_far = text[start : label.start()]
            if mask[label.start()] != "_" and _starts_field(label, kind, so_far):
                yield kind, typed, so_far
                kind, typed, start = kind_of(label), label[0], label.end()
        yield kind, typed, text[start : part.end()]


def _starts_field(label: re.Match[str], current: str, so_far: str) -> bool:
    """Labels are also ordinary words: `shield bash`, `+5 melee`, `SA 2 attacks at -2`."""
    kind, capital = kind_of(label), not label[0][0].islower()
    if not current and not so_far.strip():
        return kind != "shield" or is_marked(label) or has_value(label)
    if is_marked(label):
        return True
    if not has_value(label) or (not so_far.strip() and current not in _WORDY):
        return False
    set_off = so_far.rstrip(" ").endswith((",", ".", "\n"))
    numbered = re.match(r"[+-]?[\d½¼]", label.string[label.end() : label.end() + 2]) is not None
    if current == "special":
        return capital and (set_off or (kind in _FIGURES and numbered and kind not in VITALS))
    if kind in ("armor", "helmet", "shield"):
        return set_off
    if kind in ("melee", "ranged") and not capital and current in ATTACKS:
        return so_far.rstrip().endswith(",")
    if set_off:
        return capital or numbered or kind in ATTACKS or kind in _WORDY
    if numbered and (kind in VITALS or kind in ("THAC0", "count")):
        return True
    in_attack = current in ATTACKS and not so_far.rstrip().endswith(")")
    is_feat = current == "other" and kind == "attack" and label[0].strip() == "Attack"
    return capital and (numbered or not (in_attack or is_feat))
