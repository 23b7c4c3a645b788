"""Names and keys as people spell them."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from arena.errors import Refusal, quote

Table = dict[str, Any]

# A pattern with such characters in it is slow to compile.
_DASHES = str.maketrans("‐‑–—", "----")
_MARKS = str.maketrans("", "", "-/'’")
_GAPS = re.compile(r"[\s_-]+")
# Controls, line separators, direction overrides and undecodable bytes. Joiners are real writing.
_CONTROLS = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"

_ORDINALS = {"first": "1", "second": "2", "third": "3", "fourth": "4", "fifth": "5"}
_SHORT_FOR = {
    "3.5e": "3.5",
    "3.0e": "3.0",
    "pf": "pathfinder",
    "pf1e": "pathfinder",
    "pfrpg": "pathfinder",
    "pathfinder1e": "pathfinder",
    "basic": "bx",
    "basicexpert": "bx",
    "basicdnd": "bx",
    "rulescyclopedia": "rc",
    "oldschoolessentials": "ose",
    "ll": "labyrinthlord",
    "bfrpg": "basicfantasy",
    "basicfantasyrpg": "basicfantasy",
    "oe": "0e",
    "0dnd": "odnd",
    "sw": "swordsandwizardry",
    "sandw": "swordsandwizardry",
    "swordswizardry": "swordsandwizardry",
}


@lru_cache(maxsize=512)
def slug(text: str) -> str:
    """`Full_Plate` and `full plate` are both `full-plate`."""
    plain = unicodedata.normalize("NFKC", text).strip().casefold().translate(_DASHES)
    return _GAPS.sub("-", plain).replace("armour", "armor").replace("defence", "defense")


def squeeze(text: str) -> str:
    """Only what tells one name from another: `B/X` is `bx`, `Leather Armor` is `leather`."""
    plain = slug(text).replace("d&d", "dnd").replace("&", "and").removesuffix("-armor")
    return plain.translate(_MARKS)


def usual_edition(text: str) -> str:
    """An edition's usual name, squeezed: `D&D 5th edition` is `5e`, and `PF` is `pathfinder`."""
    plain = re.sub("|".join(_ORDINALS), lambda word: _ORDINALS[word[0]], squeeze(text))
    plain = re.sub(r"^dnd(?:v(?=\d))?|^adnd(?=[12])", "", plain)
    plain = re.sub(r"(?<=\d)(?:st|nd|rd|th)?(?:e|ed\.?|edition)?$", "e", plain, count=1)
    return _SHORT_FOR.get(plain, plain)


@lru_cache(maxsize=512)
def plain_key(key: str) -> str:
    return slug(key).replace("-", "_")


def plain_keys(table: Mapping[str, Any], source: str, synonyms: Mapping[str, str] = {}) -> Table:
    """The table with each key in its one spelling."""
    typed: dict[str, str] = {}
    plain_table = {}
    for key, value in table.items():
        plain = plain_key(key)
        plain = synonyms.get(plain, plain)
        if plain in typed:
            raise Refusal(f"{source}: {quote(typed[plain])} and {quote(key)} are the same key")
        typed[plain], plain_table[plain] = key, value
    return plain_table


def refuse_controls(text: str, where: str, *, one_line: bool = False) -> None:
    """Escape bytes would reach the terminal, and direction overrides would reorder a screen."""
    if text.isprintable():
        return
    if found := re.search(_CONTROLS, text) or (re.search(r"[\n\t]", text) if one_line else None):
        raise Refusal(f"{where} holds a control character (U+{ord(found[0]):04X}). Remove it.")


def shown(path: object) -> str:
    """A path or key as it can be printed: on one line, with no control characters."""
    text = str(path)
    if text.isprintable():
        return text
    return re.sub(_CONTROLS, "?", text).replace("\n", "?").replace("\t", "?")
