"""4e and 5e print attacks as sentences. These are rewritten as the fields that d20 lines have."""

import re

from arena.catalog.stat_line.groups import NUMBER_WORDS
from arena.errors import Refusal, quote

_FLAGS = re.IGNORECASE | re.DOTALL
_NAME = r"(?P<name>[^\W\d][\w '’-]{0,40}?)"
_DICE = r"\d+ ?d\d+(?: ?[+-] ?\d+)?"
_FIFTH = re.compile(
    rf"(?:{_NAME} ?(?:\([^()]*\))?[.:,]?\s*)?"
    r"(?:(?P<kind>melee\s+or\s+ranged|melee|ranged)\s+(?:weapon\s+|spell\s+)?attack(?:\s+roll)?:\s*"
    r"(?P<bonus>[+-]\d{1,3})(?:\s+to\s+hit)?|(?P<short>[+-]\d{1,3})\s+to\s+hit)"
    rf"(?:(?!to\s+hit).){{0,120}}?\bhit:\s*(?:\d+\s*\((?P<dice>{_DICE})\)|(?P<flat>{_DICE}|\d+))"
    rf"(?P<rest>[^.;]*)",
    _FLAGS,
)
_FOURTH = re.compile(
    rf"(?:{_NAME} ?(?:\([^()]*\))?[^\w+;-]*(?:weapon\W*?)?)?(?:attack:[^+]{{0,40}})?"
    r"(?P<bonus>[+-]\d{1,3})\s+vs\.?\s+(?:ac|armor class)\W+(?:hit:\s*)?"
    rf"(?:(?P<dice>{_DICE})|(?P<flat>\d+))(?P<rest>[^.;\n]*)",
    _FLAGS,
)
_MULTIATTACK = re.compile(r"multiattack\b[.:]?([^.;]*)", _FLAGS)
_SCORE_TABLE = re.compile(r"STR\s+DEX\s+CON\s+INT\s+WIS\s+CHA\s+((?:\d+\s*\([+-]?\d+\)\s*){6})")
_NUMBER = rf"\b({'|'.join(NUMBER_WORDS)}|\d)\b"


def without_prose(body: str, left_out: list[str]) -> str | None:
    """The line with its attack sentences as one Melee field, or None if it has none.

    What is not played is added to `left_out`.
    """
    if re.search(r"\bhit:", body, _FLAGS) and (found := list(_FIFTH.finditer(body))):
        pattern = _FIFTH
    elif re.search(r"\bvs\b", body, _FLAGS) and (found := list(_FOURTH.finditer(body))):
        pattern = _FOURTH
    else:
        return None
    close = [each for each in found if (each.groupdict().get("kind") or "").lower() != "ranged"]
    routine = _routine(close or found, body)
    for each in found:
        if not any(each is attack for _, attack in routine):
            left_out.append(_name(each))
    melee = ", ".join(_as_field(count, attack, left_out) for count, attack in routine)
    rest = _MULTIATTACK.sub(";", pattern.sub(";", body))
    return f"{_SCORE_TABLE.sub(_scores, rest)}; Full Attack: {melee}"


def _routine(attacks: list[re.Match[str]], body: str) -> list[tuple[int, re.Match[str]]]:
    """How many of each attack are made in a round."""
    multiattack = _MULTIATTACK.search(body)
    if multiattack is None:
        return [(1, attacks[0])]
    sentence = " ".join(multiattack[1].lower().split())
    counts = list(re.finditer(_NUMBER, sentence))
    ends = [count.start() for count in counts[1:]] + [len(sentence)]
    routine = []
    for count, end in zip(counts, ends, strict=False):
        clause = sentence[count.end() : end]
        named = [each for each in attacks if _name(each).lower().removesuffix("s") in clause]
        if named or len(counts) == 1:
            routine.append((_number(count[1]), (named or attacks)[0]))
    made = sum(count for count, _ in routine)
    agrees = len(routine) == len(counts) or made == _number(counts[0][1])
    if not (routine and agrees) or (len(routine) > 1 and " or " in sentence):
        raise Refusal(
            f"cannot read the multiattack {quote(sentence)}. "
            "Write the attacks like Melee 2 claws +5 (1d6+3), bite +5 (1d8+3)."
        )
    return routine


def _as_field(count: int, attack: re.Match[str], left_out: list[str]) -> str:
    rest = " ".join(attack["rest"].split())
    damage = attack["dice"] or attack["flat"]
    if extra := re.fullmatch(rf"\w+ damage,? plus \d+ \(({_DICE})\) \w+ damage", rest):
        damage += f" + {extra[1]}"
    elif not re.fullmatch(r"(\w+ )?(damage)?", rest):
        left_out.append(rest.partition("damage")[2].strip(", "))
    name = re.sub(r"\b(and|or|plus)\b|[\d_]", " ", _name(attack).lower())
    bonus = attack["bonus"] or attack["short"]
    return f"{count} {name} {bonus} ({damage})"


def _name(attack: re.Match[str]) -> str:
    return re.sub(r"(?i)^actions? ", "", (attack["name"] or "attack").strip())


def _number(word: str) -> int:
    return NUMBER_WORDS.get(word) or int(word)


def _scores(table: re.Match[str]) -> str:
    strength, dexterity, constitution, *_ = re.findall(r"(\d+)\s*\(", table[1])
    return f"; Str {strength}; Dex {dexterity}; Con {constitution}; "
