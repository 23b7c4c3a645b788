"""A pasted line made plain, with its name taken off the front."""

import re

from arena.catalog.stat_line.fields import LABEL

_CORE = re.compile(
    r"\b(?:armou?r class|[ad]?ac|hit dice|hd|hit points|h\.?p|thac[0o])\W{0,4}[\d½¼]", re.IGNORECASE
)
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("−–—‐‑‒―", "-")
    | dict.fromkeys("\u00ad\u200b\ufeff\r", "")
    | dict.fromkeys("×✕✖", "x")
    | dict.fromkeys("|•；", ";")
    | {"ﬂ": "fl", "ﬁ": "fi", "＋": "+", "⁄": "/", "，": ",", "（": "(", "）": ")", "：": ":"}
)
# S 16, I 9, W 8, D 15, C 14: here D is not damage.
_SCORE_RUN = re.compile(r"\bS ?[+-]?\d+(?:/\d+)?(?:[ ,;]+(?:I|W|D|C|Co|Ch) ?[+-]?\d+){4,5}\b")
_REWORDINGS = (
    # A word broken over two lines, and footnote marks and boxes for ticking off hp.
    (r"(?<=[a-z])-\n(?=[a-z])|[*†‡☐□❑]", ""),
    # `bite + 4 (1d6)`
    (r"(?<=[a-z]) \+ (?=\d+ \()", " +"),
    # `AC 6 (AAC 13)` and `AC [13] 6`
    (r"(?i)[(\[]aac:? ?(\d+)[)\]]", r"[\1]"),
    (r"(?i)\b(ac:? ?)(\[\d+\]) ?(-?\d+)(?= ?(?:[;,\n]|$))", r"\1\3 \2"),
    # Fields whose label comes last: `+5 armor`, `2 attacks`, `9 hp` and `2 HD`.
    (r"(?i)(?<=[,;]) ?(\+\d+ armou?r)(?= ?(?:[,;][^)]*(?:\(|$)|$))", r"; \1;"),
    (r"(?i)(?<=[,;]) ?(\d+) attacks(?= ?(?:[,;]|$))", r" #AT \1"),
    (r"(?i)(^|[;,\n] ?)(\d+(?:[+-]\d+)?) ?(hp|hd)(?= ?(?:[;,.(\n]|$))", r"\1\3 \2"),
)
_HEAD_COUNT = re.compile(r"^\d+ (?:[x×] ?)?(?=\D)|\s*\([\dd +\-–x×]+\)$|\s+[x×] ?\d+$")


def name_and_body(line: str) -> tuple[str, str]:
    """The name as typed, without its head count, and the rest in plain characters."""
    line = re.sub(r"[^\S\n]+", " ", line.replace("\r", "\n")).strip("\ufeff \n")
    line = re.sub(r"^\*\*([^*]+):\*\*", r"\1:", line)
    core = _CORE.search(line)
    before = line[: core.start()] if core else line
    end = _name_end(before)
    name, body = line[:end], line[end:]
    body = body.translate(_TYPOGRAPHY).lstrip(":,;.- \n").rstrip(". ")
    if body.startswith(("(", "[")) and body.endswith((")", "]")):
        body = body[1:-1]
    name = " ".join(name.split())
    if not line[end:].startswith(":"):
        name = name.rstrip(",;.-–— ")
    return _HEAD_COUNT.sub("", name), _tidied(body)


def _name_end(before: str) -> int:
    """The name stops at a colon, a line's end or the first field, whichever comes first."""
    stop = re.search(r"[:\n]|$", before)
    assert stop is not None
    labels = list(LABEL.finditer(before[: stop.end()]))
    if stop[0] == ":" and not any(label.end() == stop.end() for label in labels):
        return stop.start()
    for label in labels:
        opens = label.start() == 0 and label[0].endswith(":")
        if opens or _has_number(label, before) or (not stop[0] and _leads(label, before)):
            return _before_bracket(before, label.start())
    postfix = re.search(r"\b\d+ ?(hp|hd)\b", before[: stop.start()], re.IGNORECASE)
    return stop.start() if stop[0] else _before_bracket(before, (postfix or stop).start())


def _has_number(label: re.Match[str], text: str) -> bool:
    return re.match(r" ?[+\-−–]?\d", text[label.end() :]) is not None


def _leads(label: re.Match[str], text: str) -> bool:
    """Some fields have no number after their label: `AL N` and `Atk bite (1d6)`."""
    dice = re.search(r"\d[d-]\d", text[label.end() :], re.IGNORECASE)
    return label[0].strip() == "AL" or (label.lastgroup == "attacks" and dice is not None)


def _before_bracket(text: str, at: int) -> int:
    """Old modules put all the fields in one pair of brackets after the name."""
    unclosed = re.search(r"[(\[][^()\[\]]*$", text[:at])
    return unclosed.start() if unclosed else at


def _tidied(body: str) -> str:
    for pattern, plain in _REWORDINGS:
        body = re.sub(pattern, plain, body)
    return _SCORE_RUN.sub(_spelled_scores, body)


def _spelled_scores(run: re.Match[str]) -> str:
    names = {"S": "Str", "D": "Dex", "C": "Con", "Co": "Con"}
    scores = re.findall(r"\b(S|D|Co|C) ?(\d+)", run[0])
    return "; " + "".join(f"{names[letter]} {score}; " for letter, score in scores)
