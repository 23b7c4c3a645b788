"""Armor class, hit dice, hit points, THAC0 and ability scores."""

import re
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from arena.catalog.fighters import SCALES
from arena.catalog.stat_block.brackets import peel
from arena.catalog.stat_block.fields import Fields
from arena.dice.notation import parse_dice
from arena.errors import Refusal, quote
from arena.rules.ruleset import BASE_AC, Edition

_D8_MEAN = Fraction(9, 2)
_NUMBER = r"(?:- ?)?\d{1,6}"
_POOL = r"\d*d\d+(?: ?[+-] ?\d+(?:d\d+)?)*"
_POINTS = r" ?(?:hps?|hit points?)"
_STATED_HP = re.compile(rf"(?:hp:? ?)?(\d{{1,9}})(?:[,/] ?\d+)*(?:{_POINTS}\b.*| each)?")
_HP_FIGURE = r"(\d{1,3})(?: ?\(?[x×] ?(\d{1,3})\)?)?"
# `hp 1,200` is one figure, and in `hp 22, 2 claws` the 2 is none.
_HP_LIST = re.compile(
    rf"{_HP_FIGURE}(?:(?:, |,(?!\d{{3}})|,? (?:and|&) |[/ ]){_HP_FIGURE}){{1,99}}"
    r"(?= ?(?:,(?!\d{3})|[;.(]|$|each|hp|resp))"
)
# `slam +3 (1d6+1)`
_QUICK_ATTACK = re.compile(r"[a-z] [+-]\d+(?: to hit)? \(\d*d\d")
_D20_SIGNS = re.compile(
    r"\b(?:touch|flat-? ?footed|fort(?:itude)?|cr|cmd|bloodied|challenge(?: rating)?|base atk)"
    r"\W{1,4}\d(?!\d*[d-]\d)|base attack/|natural armor",
    re.IGNORECASE,
)
_SCORES = ("str", "dex", "con", "int", "wis", "cha")
_SCORE_TABLE = re.compile(r"str\W+dex\W+con\W+int\W+wis\W+cha\W+((?:\d+\s*\([+-]?\d+\)\W*){6})")
_FRACTIONS = str.maketrans({"½": " 1/2", "¼": " 1/4", "⅛": " 1/8"})


class ArmorClass(NamedTuple):
    ascending: int
    # The 19 or 20 that this block's THAC0 counts from, where it is known.
    scale: int | None
    printed_descending: bool = False


class WrittenHitDice(NamedTuple):
    # As a fighter file has them: `4+1`, `1/2`.
    written: str
    mean_hp: int


def read_armor_class(fields: Fields, edition: Edition) -> ArmorClass:
    # A bracket that a book leaves open after the AC holds only remarks.
    text = re.sub(r" \([^)]*$", "", fields.whole("AC"))
    text = fields.head("AC") if text == fields.whole("AC") else text
    if ascending := re.match(_NUMBER, fields.head("AAC")):
        descending = peel(text)[0]
        text = f"{'' if descending == ascending[0] else descending} [{ascending[0]}]".strip()
    if not text and re.search(r"\bAC:? ?-?\d", fields.text):
        raise Refusal("its AC is in a bracket among other text. Give one creature, like Orc: AC 6.")
    if not text:
        raise Refusal("no AC is given. Add one, such as AC 7 [12].")
    if alone := re.fullmatch(r"\[(\d{1,3})\]", text):
        return ArmorClass(int(alone[1]), edition.descending_from)
    if re.match(rf"{_NUMBER}(?: ?[\[(]\d+[\])])? -?\d+(?: |$)", text):
        raise Refusal(f"the AC {quote(text)} is for creatures side by side. Give one at a time.")
    found = re.match(
        rf"\+?({_NUMBER})(?![\d.]|d\d|-\d) ?(?:([\[(/]) ?({_NUMBER}) ?(?:[\])]|$))?", text
    )
    if found is None:
        raise Refusal(f"the AC {quote(text)} is not one number. Write it like 7 [12].")
    first = _integer(found[1])
    second = _integer(found[3]) if found[3] else None
    if second is not None and first + second in SCALES and (found[2] == "[" or second > BASE_AC):
        if first > BASE_AC:
            fields.notes.append(f"in AC {quote(text)}, {first} is taken as the ascending one")
        _note_others(fields, text, text[found.end() :])
        return ArmorClass(first if first > BASE_AC else second, first + second, True)
    if second is not None and found[2] == "[":
        raise Refusal(f"AC {first} [{second}] does not add up to 19 or 20. Which is meant?")
    _note_others(fields, text, text[found.end(1) :])
    is_quick = not any(each in fields for each in ("HD", "THAC0", "damage"))
    is_quick = is_quick and not edition.descending_from and bool(_QUICK_ATTACK.search(fields.text))
    if fields.has_sentences or is_quick or _D20_SIGNS.search(fields.text):
        return ArmorClass(first, edition.descending_from)
    return _lone(first, edition, is_acks="wilderness enc" in fields.text.lower())


def _lone(number: int, edition: Edition, *, is_acks: bool) -> ArmorClass:
    """One number with no sign of which way it runs."""
    if is_acks or edition.book.ac_from_zero:
        return ArmorClass(BASE_AC + number, edition.descending_from)
    # Basic Fantasy starts from 11, and has never counted down.
    if number > BASE_AC or edition.book.unarmored_ac > BASE_AC:
        return ArmorClass(number, edition.descending_from)
    if edition.descending_from is None:
        raise Refusal(
            f"is AC {number} descending? Write `{number} [{19 - number}]` or name an older "
            f"edition. If it is ascending, write `AC {number}, touch {number}`."
        )
    return ArmorClass(edition.descending_from - number, edition.descending_from, True)


def _note_others(fields: Fields, text: str, rest: str) -> None:
    """`(11 without shield)` is another AC, but `(-1 size, +2 Dex)` only explains this one."""
    outside, insides = peel(re.split(r"touch|Init", rest)[0])
    another = r"(?i)(?:or )?(?:\d|-\d+\b(?! (?:size|dex|rage)))"
    if re.search(r"\d", outside) or any(re.match(another, inside) for inside in insides):
        fields.notes.append(f"the first AC of {quote(text)} is used")


def read_hit_dice(fields: Fields) -> WrittenHitDice | None:
    """From the HD field, or from the dice that a d20 block prints with its hit points."""
    if text := fields.head("HD"):
        # `15 (+1d6 hit points)`
        unbracketed = re.sub(r"\((\+\d+[d-]\d+) (?:hp|hit points)\)", r"\1", text)
        return _hit_dice(peel(unbracketed)[0], text)
    outside, insides = peel(fields.head("hp").lower())
    if re.fullmatch(_POOL, outside):
        return _hit_dice(outside, outside)
    for inside in insides:
        if counts := re.findall(r"^(\d{1,3}) ?hd", inside) or re.findall(r"(\d{1,3}) ?d\d", inside):
            return WrittenHitDice(str(sum(map(int, counts))), 0)
    return None


def _hit_dice(plain: str, typed: str) -> WrittenHitDice:
    plain = plain.lower().translate(_FRACTIONS).replace(" plus ", "+").replace(" to ", "~")
    plain = re.sub(r" ?([+-]) ?", r"\1", " ".join(plain.split())).removesuffix("+")
    if points := re.fullmatch(rf"(\d{{1,4}})(?:[-~](\d\d?))?{_POINTS}", plain):
        hp = (int(points[1]) + int(points[2] or points[1])) // 2
        return WrittenHitDice("1/2" if hp <= _D8_MEAN else str(ceil(hp / _D8_MEAN)), hp)
    plain = re.sub(_POINTS, "", plain)
    if part := re.fullmatch(r"1/([2348]) ?(?:d(\d\d?))?([+-]\d{1,3})?", plain):
        mean = Fraction(int(part[2] or 8) + 1, 2 * int(part[1]))
        return WrittenHitDice("1/2", int(mean) + int(part[3] or 0))
    if mixed := re.fullmatch(r"(\d{1,3})(?: 1/2|\.5)", plain):
        return WrittenHitDice(f"{mixed[1]}+2", int((int(mixed[1]) + Fraction(1, 2)) * _D8_MEAN))
    whole = re.fullmatch(r"(\d{1,3})([+-]\d{1,4})?", plain)
    if whole and -int(whole[2] or 0) <= int(whole[1]):
        return WrittenHitDice(plain, int(int(whole[1]) * _D8_MEAN) + int(whole[2] or 0))
    if giant := re.fullmatch(r"(\d{1,3})\+(\d)([-d])(\d\d?)", plain):
        low, high = int(giant[2]), int(giant[4])
        plus = Fraction(low + (high if giant[3] == "-" else low * high), 2)
        return WrittenHitDice(f"{giant[1]}+{int(plus)}", int(int(giant[1]) * _D8_MEAN + plus))
    if re.fullmatch(_POOL, plain):
        pool = parse_dice(plain)
        is_small = pool.mean < _D8_MEAN and re.search(_POINTS + "$", peel(typed.lower())[0])
        return WrittenHitDice("1/2" if is_small else str(pool.count), int(pool.mean))
    if re.match(r"\d+ ?(?:[-~/]|or|to)", plain):
        raise Refusal(f"HD {quote(typed)} is a range. Choose one number.")
    raise Refusal(f"cannot read the HD {quote(typed)}. Write it like 3, 2+2, 1/2 or 3d10+6.")


def read_hp(fields: Fields, hit_dice: WrittenHitDice | None) -> int:
    text = fields.head("hp")
    outside, insides = peel(text.lower())
    if re.fullmatch(_POOL, outside):
        return _hp_beside_dice(insides, _hit_dice(outside, text), fields)
    if not text:
        if hit_dice is None:
            raise Refusal("neither HD nor hp is given. Add one, such as HD 2 or hp 9.")
        return _hp_beside_dice(peel(fields.head("HD").lower())[1], hit_dice, fields)
    found = re.fullmatch(r"(\d{1,3},\d{3}|\d{1,9})(?:(?:/| and | & | )\d+)*(?: ?[a-z].*)?", outside)
    if found is None or re.match(r"\d+ ?(?:d\d|to \d|per\b|x ?\d*[a-z])", outside):
        raise Refusal(f"cannot read the hp {quote(text)}. Write one number, like hp 9.")
    return int(found[1].replace(",", ""))


def read_hp_list(fields: Fields, heads: int | None) -> list[int]:
    """The figures of `hp 5, 4, 2`. For one creature, `12/20` is what it has left."""
    beside_dice = peel(fields.head("HD").lower())[1]
    for text in [fields.whole("hp")] if "hp" in fields else beside_dice:
        found = _HP_LIST.match(text.removeprefix("hp").lstrip(": "))
        if found and (heads or not re.fullmatch(r"\d+[/ ]\d+", found[0])):
            fields.understood.append(found[0])
            pairs = re.findall(_HP_FIGURE, found[0])
            # In `3 x 12`, either may be how many: the head count tells.
            swapped = [(times, hp) if times else (hp, times) for hp, times in pairs]
            if sum([int(times or 1) for _, times in swapped]) == heads:
                pairs = swapped
            return [int(hp) for hp, times in pairs for _ in range(int(times or 1))]
    return []


def _hp_beside_dice(insides: list[str], hit_dice: WrittenHitDice, fields: Fields) -> int:
    for inside in insides:
        if found := _STATED_HP.fullmatch(re.sub(r",(?=\d{3} )", "", inside)):
            return int(found[1])
        if points := re.fullmatch(rf"1[-d](\d\d?)(?:{_POINTS})?", inside):
            return (int(points[1]) + 1) // 2
        if not re.match(r"(?:ab )?\+", inside):
            fields.pass_over(inside)
    return max(1, hit_dice.mean_hp)


def read_attack_bonus(fields: Fields, armor_class: ArmorClass) -> int | None:
    """The bonus that the block gives for all its attacks, outright or as THAC0."""
    if "attack bonus" in fields:
        return read_bonus(fields, "attack bonus")
    text = fields.head("THAC0")
    if not text:
        # Basic Fantasy prints it after large hit dice: HD 10 (+9).
        beside = re.search(r"\((?:AB )?(\+\d\d?)\)", fields.head("HD"))
        return int(beside[1]) if beside else None
    found = re.fullmatch(
        rf"({_NUMBER}) ?(?:\[ ?([+-]? ?\d{{1,3}}) ?\]|\(([+-]\d{{1,3}})\))? ?(\(.*\))?", text
    )
    if found is None:
        raise Refusal(f"cannot read the THAC0 {quote(text)}. Write it like 17 or 17 [+2].")
    fields.pass_over(found[4] or "")
    thac0 = _integer(found[1])
    if printed := found[2] or found[3]:
        if thac0 + _integer(printed) not in SCALES:
            raise Refusal(f"THAC0 {quote(text)} does not add up to 19 or 20. Which is meant?")
        return _integer(printed)
    if armor_class.scale is None:
        raise Refusal(
            f"does THAC0 {thac0} count from 19 or 20? "
            f"Write `{thac0} [{19 - thac0:+}]` or name an older edition."
        )
    return armor_class.scale - thac0


def read_bonus(fields: Fields, kind: str) -> int | None:
    text = re.split("[;,]", fields.whole(kind))[0]
    if throw := re.fullmatch(r"(\d\d?)\+", text):
        return throw_bonus(int(throw[1]))
    if found := re.match(r"[+-]? ?\d{1,3}(?![\dd.])", text):
        return _integer(found[0])
    if text:
        raise Refusal(f"cannot read the {kind} {quote(text)}. Write it like +3.")
    return None


def throw_bonus(throw: int) -> int:
    """ACKS prints the roll that hits an unarmored foe: `8+` is a bonus of +2."""
    return BASE_AC - throw


def read_scores(fields: Fields) -> dict[str, int]:
    """From 5e's table, or wherever a score follows its name."""
    text = fields.text.lower()
    if table := _SCORE_TABLE.search(text):
        scores = dict(zip(_SCORES, map(int, re.findall(r"(\d+)\s*\(", table[1])), strict=True))
    else:
        pattern = r"\b(str|dex|con)(?:ength|terity|stitution)?[:\s]+(\d\d?)\b(?!-\d| (?:da|dr))"
        scores = {name: int(score) for name, score in reversed(re.findall(pattern, text))}
    return {name: score for name, score in scores.items() if score}


def _integer(text: str) -> int:
    return int(text.replace(" ", ""))
