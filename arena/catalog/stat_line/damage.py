"""Damage as modules print it: dice or a range, a critical, and riders such as poison."""

import re
from typing import NamedTuple

from arena.catalog.fitting import parse_critical
from arena.catalog.stat_line.brackets import peel, split
from arena.catalog.stat_line.choices import alternatives, first_melee, keep_one
from arena.catalog.stat_line.fields import Fields
from arena.dice.notation import MOST_DICE, MOST_SIDES, Pool, parse_dice
from arena.errors import Refusal, quote
from arena.rules.gear import PLAIN_CRITICAL, Critical

_COMMON_DICE = (4, 6, 8, 10, 12, 20)

DICE = r"(?<![\w.])(?:\d*d\d+|\d+-\d+)"
# Numbers with these after them are not hit points lost to the blow.
_NOT_DAMAGE = (
    r" ?(?:points? (?:of )?)?(?:levels?|energy|str|dex|con|int|wis|cha|strength|dexterity"
    r"|constitution|wisdom|per|rounds?|turns?|days?|hours?|drain|bleed|poison|ongoing)\b"
    r"|/(?:round|rd|turn)\b|['’%]| ?f(?:ee)?t\b"
)
# Added dice count only if they are plainly more damage: `+ 1d6 fire`, but not `+ 2d6 hug`.
_MORE_DICE = r"\d*d\d+(?! ?(?!fire|cold|acid|electric|lightning|sonic|damage|plus)[a-z])"
_AMOUNT = re.compile(
    r"(?:(?P<low>\d{1,4}) ?- ?(?P<high>\d{1,4})|(?P<first>\d* ?d ?\d+|\d+))(?![\dd]|\.\d)"
    rf"(?P<added>(?: ?(?:[+-]|plus) ?(?:{_MORE_DICE}|\d+)(?![\dd]|-\d|\.\d"
    rf"|{_NOT_DAMAGE}))*)",
    re.IGNORECASE,
)
_THREAT = r"1[3-9] ?- ?20"
_CRITICAL = re.compile(
    rf"(?:[/,;]|,? ?crit(?:ical)?:?) ?"
    rf"(?P<critical>(?:{_THREAT}|20(?= ?/? ?x))(?: ?[/,]? ?x ?\d)?|x ?\d)\b",
    re.IGNORECASE,
)
_EACH = re.compile(r"\beach\b", re.IGNORECASE)
_PLAIN_WORDS = re.compile(
    r"\b(damage|dmg|each|hp|points?|slashing|piercing|bludgeoning|weapon|by)\b|\W", re.IGNORECASE
)


class Damage(NamedTuple):
    pool: Pool
    critical: Critical = PLAIN_CRITICAL
    # Words beside the dice that may name the attack: `1d6 bite`.
    words: str = ""


HARMLESS = Damage(Pool((), 0), words="harmless")


def has_number(text: str) -> bool:
    return re.search(r"\d", text) is not None


def dice_spanning(low: int, high: int) -> Pool:
    """The dice that an old module means by a range: 2-8 is 2d4, and 2-7 is 1d6+1."""
    span = high - low
    if span <= 0:
        raise Refusal(f"the damage {low}-{high} is not a range")
    counts = range(1, min(MOST_DICE, max(1, low)) + 1)
    even = [(count, span // count + 1) for count in counts if span % count == 0]
    fits = [(count, sides) for count, sides in even if sides <= MOST_SIDES]
    if not fits:
        raise Refusal(f"no dice span the damage {low}-{high}. Write the dice.")

    def oddness(dice: tuple[int, int]) -> tuple[bool, bool, bool, int]:
        count, sides = dice
        common = sides in _COMMON_DICE
        return not (common and count == low), not common, sides != 3, count

    count, sides = min(fits, key=oddness)
    return Pool((sides,) * count, low - count)


def read_damages(text: str, fields: Fields, *, keep_places: bool = False) -> list[Damage]:
    """One damage for each attack in `1d4/1d4/2-8`.

    With `keep_places`, the second attack of `1d4/special` is there too, as HARMLESS.
    """
    choices = alternatives(re.sub(r"(?<=\d) to (?=\d)", "-", text))
    numbered = [choice for choice in choices if has_number(choice)]
    if not numbered:
        return []
    chosen = keep_one(numbered, first_melee(numbered, map(has_number, numbered)), fields)
    if re.search(r"\d ?(?:\( ?[+-]\d+ ?\)|, ?[+-]\d+(?: for\b| str|$))", chosen, re.IGNORECASE):
        raise Refusal(f"is the last number of {quote(chosen)} damage? If so, write it like 1d8+2.")
    # A critical has slashes and commas too, so it is put in brackets before the list is cut.
    if re.search(r"d\d", chosen, re.IGNORECASE):
        chosen = _CRITICAL.sub(lambda found: f"[crit {found['critical']}]", chosen)
    damages: list[Damage] = []
    for part in split(
        rf"/(?!round|rd|turn)|(?:,|\band\b|&)(?=[a-z ]*{DICE}| ?\d+ ?(?:,|$))", chosen
    ):
        found = _damage(part, fields)
        if not found and (damages or "/" in chosen):
            fields.leave_out(part)
            found = [HARMLESS] * keep_places
        damages += found
    return damages


def _damage(text: str, fields: Fields) -> list[Damage]:
    outside, insides = peel(text)
    criticals = [inside[len("crit ") :] for inside in insides if inside.startswith("crit ")]
    insides = [inside for inside in insides if not inside.startswith("crit ")]
    times = re.fullmatch(r"(\d{1,2}) ?x ?(.+)", outside)
    outside = times[2] if times else outside
    named = re.match(rf"[^\d+]*?(?={DICE})", outside, re.IGNORECASE)
    amount = _AMOUNT.match(outside, named.end() if named else 0)
    # `7 (2d4+2)` gives an average first, and `by weapon (1d8)` gives no number at all.
    if re.fullmatch(r"\d*\D*", outside) and insides and re.match(DICE, insides[0], re.IGNORECASE):
        for other in insides[1:]:
            fields.pass_over(other)
        return read_damages(insides[0], fields)
    if amount is None or re.match(_NOT_DAMAGE, outside[amount.end() :], re.IGNORECASE):
        return []
    rest = outside[amount.end() :]
    repeats = [inside for inside in insides if re.fullmatch(r"x ?\d{1,2}", inside)]
    # In `2 claws 1d4`, the 2 is no damage.
    miscounted = amount[0].isdigit() and re.match(rf" (?!plus|and)[a-z]+:? {DICE}", rest)
    if miscounted or re.match(r" ?(x ?\d|[x+-] ?$|[\d.]*\d(?! [a-z])|-\d)", rest, re.IGNORECASE):
        raise Refusal(
            f"cannot read the damage {quote(text)}. "
            "Write dice like 1d8+3, a critical like 1d8/x3, and two attacks like 1d4/1d4."
        )
    rider = re.search(r"\+|&|\b(plus|and|with|if)\b|\d(?! [a-z]+$)", rest, re.IGNORECASE)
    if rider:
        fields.leave_out(rest[rider.start() :])
    for inside in insides:
        if inside not in repeats and _PLAIN_WORDS.sub("", inside):
            fields.notes.append(f"passed over: {quote(inside)}")
    words = f"{named[0] if named else ''} {rest[: rider.start()] if rider else rest}"
    critical = parse_critical(criticals[0]) if criticals else PLAIN_CRITICAL
    count = int(times[1]) if times else int(repeats[0][1:]) if repeats else 1
    return [Damage(_pool(amount), critical, _EACH.sub("", words).strip(" ,;:."))] * count


def _pool(amount: re.Match[str]) -> Pool:
    first = amount["first"] or dice_spanning(int(amount["low"]), int(amount["high"]))
    return parse_dice(f"{first}{amount['added'].lower().replace('plus', '+')}")
