"""Damage as books print it: dice or a range, extra dice, a critical, and riders such as poison.

All text here is in lower case.
"""

import re
from typing import NamedTuple

from arena.catalog.fitting import parse_critical
from arena.catalog.stat_block.brackets import peel, split
from arena.dice.notation import MOST_DICE, MOST_SIDES, Pool, parse_dice
from arena.errors import Refusal, quote
from arena.rules.gear import PLAIN_CRITICAL, Critical

_COMMON_DICE = (4, 6, 8, 10, 12, 20)

# Whatever marks follow a die go to `parse_dice` with it, which alone says what they mean.
_DIE = r"\d*d(?:\d+|%)(?:!+|[kd][hl]\d*)*"
DICE = rf"(?<![\w.])(?:{_DIE}|\d+-\d+)"
ENERGY = (
    r"fire|flame|heat|cold|acid|electric\w*|lightning|sonic|thunder|force|necrotic|radiant|psychic"
    r"|(?:negative|positive) energy|holy|unholy|slashing|piercing|bludgeoning|blunt|damage"
)
# Numbers with these after them are not hit points lost to the blow.
_NOT_DAMAGE = re.compile(
    r" ?(?:(?:points?|pts?\.?) (?:of )?)?(?:temporary |permanent )?(?:levels?|energy|str|dex|con"
    r"|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|per|rounds?|turns?"
    r"|days?|hours?|drain|bleed|ongoing|x(?= [a-z]))\b"
    r"|/(?:round|rd|turn|hd|level)\b|['’%]| ?f(?:ee)?t\b"
)
_AMOUNT = re.compile(rf"(?:(\d{{1,4}}) ?- ?(\d{{1,4}})|({_DIE}|\d+))(?![\dd]|\.\d)")
_FLAT = re.compile(r" ?([+-]|plus) ?(\d+)(?![\dd]|[-.]\d)")
# More dice count only if they are plainly more damage: `+ 1d6 fire`, but not `+ 2d6 hug`.
_MORE = re.compile(
    rf"(?: (?:{ENERGY}))*,? ?(?P<join>\+|plus|and|&) ?"
    rf"(?P<dice>{_DIE}(?:[+-]\d+(?![\dd]))?|\d+-\d+|\d+)"
    rf"(?![\dd])(?P<kind>(?: (?:points? of )?(?:{ENERGY}))*)(?= ?(?:$|[+,;&\[]|plus|and\b))"
)
_THREAT = r"1[1-9] ?- ?20"
_CRITICAL = re.compile(
    rf"(?:[/,;]|,? ?crit(?:ical)?:?) ?"
    rf"((?:{_THREAT}|20(?= ?/? ?x))(?: ?[/,]? ?x ?\d|/[234]\b)?|x ?\d)\b"
)
_PLAIN_WORDS = re.compile(rf"\b(?:{ENERGY}|dmg|each|hp|points?|lethal)\b")
_BETWEEN = (
    r"/(?!round|rd|turn|hd|level|day)|[,;]"
    rf"|(?:\band\b|&)(?= ?{DICE}(?![\d+-]* (?:{ENERGY})))|\band(?= [a-z ]+{DICE})"
)


class Damage(NamedTuple):
    pool: Pool
    # Dice of another kind, such as fire, which a d20 critical does not multiply.
    extra: Pool | None = None
    critical: Critical = PLAIN_CRITICAL


class ListedAttack(NamedTuple):
    """One place in a list such as `1d4 claw, 1d8 bite, petrifying gaze`."""

    typed: str
    damage: Damage | None
    # Words beside the dice that may name the attack.
    words: str
    riders: tuple[str, ...] = ()


def dice_of(typed: str) -> Pool:
    """Dice, or those that an old module means by a range: 2-8 is 2d4, and 2-7 is 1d6+1."""
    span = re.fullmatch(r"(\d{1,4}) ?- ?(\d{1,4})", typed)
    if span is None:
        return parse_dice(typed)
    low, high = int(span[1]), int(span[2])
    if high <= low:
        raise Refusal(f"the damage {typed} is not a range")
    counts = range(1, min(MOST_DICE, max(1, low)) + 1)
    even = [(count, (high - low) // count + 1) for count in counts if (high - low) % count == 0]
    fits = [(count, sides) for count, sides in even if sides <= MOST_SIDES]
    if not fits:
        raise Refusal(f"no dice span the damage {typed}. Write the dice.")

    def oddness(dice: tuple[int, int]) -> tuple[bool, bool, bool, int]:
        count, sides = dice
        common = sides in _COMMON_DICE
        return not (common and count == low), not common, sides != 3, count

    count, sides = min(fits, key=oddness)
    return parse_dice(f"{count}d{sides}{low - count:+}")


def entries_of(text: str) -> list[ListedAttack]:
    """Each damage of `1d4/1d4/2-8`, with `1d4 (x2)` counted twice."""
    if re.search(r"\d ?(?:\( ?[+-]\d+ ?\)|, ?[+-]\d+(?: for\b| str|$))", text):
        raise Refusal(f"is the last number of {quote(text)} damage? If so, write it like 1d8+2.")
    # A critical has slashes and commas too, so it is put in brackets before the list is cut.
    if re.search(r"d\d", text):
        text = _CRITICAL.sub(lambda found: f"[crit {re.sub(r'/(?=[234]$)', 'x', found[1])}]", text)
    # A comma lost in copying: `2d10 bite 1d8 claw`.
    text = re.sub(
        rf"(d\d+ (?!plus|and|or|for|with|then)[a-z]{{3,}}) ?(?={_DIE} [a-z])", r"\1, ", text
    )
    entries = []
    for part in split(_BETWEEN, text):
        times = re.search(rf"^(\d\d?) ?x ?(?={DICE})| ?\(x ?(\d\d?)\)", part)
        entry = _entry(part.replace(times[0], "", 1) if times else part)
        entries += [entry] * (int(times[1] or times[2]) if times else 1)
    return entries


def _entry(typed: str) -> ListedAttack:
    outside, insides = peel(typed)
    criticals = [inside.removeprefix("crit ") for inside in insides if inside.startswith("crit ")]
    insides = [inside for inside in insides if not inside.startswith("crit ")]
    # `7 (2d4+2)` gives an average first, and `bite (1d8)` a name.
    if re.fullmatch(r"\d*\D*", outside) and insides and re.match(DICE, insides[0]):
        inner = entries_of(insides[0])[0]
        words = re.sub(r"^\d+", "", outside).strip() or inner.words
        return inner._replace(words=words, riders=(*inner.riders, *insides[1:]))
    name = re.match(rf"(?:(?!save|\bif\b)[^\d+])*?(?={DICE})", outside)
    amount = _AMOUNT.match(outside, name.end() if name else 0)
    if amount is None or _NOT_DAMAGE.match(outside, amount.end()):
        return ListedAttack(typed, None, outside)
    damage, rest = _added_up(amount, outside)
    # In `2 claws 1d4` the 2 is no damage, and `1d6x10` is no dice of ours.
    miscounted = amount[0].isdigit() and re.match(rf" (?!plus|and)[a-z]+:? {DICE}", rest)
    if re.match(r" ?x ?\d\d", rest):
        raise Refusal(f"the damage {quote(typed)} multiplies its dice, which cannot be played")
    if miscounted or re.match(
        r" ?(?:x ?\d|[x+-] ?$|[\d.]*\d(?! [a-z])|- ?\d|[^\w\s+&.:-])|(?!hp)[a-z]{1,3}(?![a-z])",
        rest,
    ):
        raise Refusal(
            f"cannot read the damage {quote(typed)}. "
            "Write dice like 1d8+3, a critical like 1d8/x3, and two attacks like 1d4/1d4."
        )
    words, *rider = re.split(r"(?=\+|&|\b(?:plus|and|with|if|vs)\b|\d)", rest, maxsplit=1)
    riders = [*rider, *(each for each in insides if _PLAIN_WORDS.sub("", each).strip())]
    words = f"{name[0] if name else ''} {words}"
    # `1d6 (bow)` names its attack in brackets, and `1d6 + poison sting` after the rider.
    if not _PLAIN_WORDS.sub("", words).strip() and re.fullmatch(r"[a-z' -]+", " ".join(insides)):
        words, riders = " ".join(insides), rider
    if re.search(r"poison|paraly|drain|disease|nonlethal", words):
        riders.append(words)
    if criticals:
        damage = damage._replace(critical=parse_critical(criticals[0]))
    words = " ".join(_PLAIN_WORDS.sub("", words).split()).strip(":.")
    if damage.pool == parse_dice("0"):
        return ListedAttack(typed, None, words)
    return ListedAttack(typed, damage, words, tuple(riders))


def _added_up(amount: re.Match[str], text: str) -> tuple[Damage, str]:
    """The amount with all that is added to it, and the text that is left."""
    own, at = [str(dice_of(amount[0]))], amount.end()
    extra: list[str] = []
    while True:
        more, flat = _MORE.match(text, at), _FLAT.match(text, at)
        if more and (more["kind"] or (more["join"] != "and" and not more["dice"].isdigit())):
            is_extra = more["kind"] or more["join"] == "plus"
            (extra if is_extra else own).append(f"+{dice_of(more['dice'])}")
            at = more.end()
        elif flat and not (
            _NOT_DAMAGE.match(text, flat.end()) or "poison" in text[flat.end() :][:7]
        ):
            own.append(("-" if flat[1] == "-" else "+") + flat[2])
            at = flat.end()
        else:
            added = parse_dice("".join(extra)) if extra else None
            return Damage(parse_dice("".join(own)), added), text[at:]
