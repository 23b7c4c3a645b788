"""The words for rolls and their results, wherever they are told."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from arena.rules.body import Body
from arena.rules.falling import Outcome
from arena.rules.fighter import MONSTER, Fighter, Terms, one_by_one
from arena.rules.gear import Piece
from arena.rules.specials import Resistance
from arena.rules.strike import Blow

_RULINGS = {
    "natural-20": "A natural 20 ignores armor",
    "min-through": "1 always gets through",
    "best-against-worst": "the best damage always beats the worst soak",
}
_MOST_HEADS = 40
# The first that fits is used.
_PLURALS = (
    (r"(ss|us|is|ops)$", r"\1"),
    (r"(zomb|pix|nix|brown|faer|gen|kelp)ies$", r"\1ie"),
    (r"ies$", "y"),
    (r"(l|ar|thie)ves$", r"\1f"),
    (r"(ch|sh|x|ss)es$", r"\1"),
    (r"(m)en$", r"\1an"),
    (r"(?<=\w\w)s$", ""),
)


def percent(chance: float, digits: int = 0) -> str:
    """Never 0% or 100% unless it is so."""
    # Without the noise of float sums, one chance rounds one way however it was worked out.
    points, least = round(chance * 100, 10), 10.0**-digits
    if not 0 < points < 100:
        return "100%" if points > 0 else "0%"
    if points < least:
        return f"<{least:.{digits}f}%"
    if points > 100 - least:
        return f">{100 - least:.{digits}f}%"
    return f"{points:.{digits}f}%"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(phrases[:-1]), *phrases[-1:])))


def singular(name: str) -> str:
    """One of a module's `Goblins (6)`. A name that goes on, as `Men of Gor` does, is left alone."""
    endings = () if re.search(r"(?i) (?:of|at|the|with|in) ", name) else _PLURALS
    for plural, one in endings:
        if found := re.search(plural, name, re.IGNORECASE):
            ending = found.expand(one)
            return name[: found.start()] + (ending.upper() if name.isupper() else ending)
    return name


def so_many(number: int, fighter: Fighter) -> str:
    """`Ogre`, or `2 x Wolf`. Only a monster's name is taken for a plural."""
    one = singular(fighter.name) if fighter.class_name == MONSTER else fighter.name
    return f"{number} x {one}" if number > 1 else fighter.name


def others_hp(group: Fighter) -> list[int]:
    """Of those who follow the first, if any differs. A long list is cut."""
    heads = [each.hp for each in one_by_one([replace(group, count=min(group.count, _MOST_HEADS))])]
    return heads[1:] if len(set(heads)) > 1 else []


def terms_words(modifiers: Terms) -> str:
    """` +3 combat +2 STR`"""
    merged: Counter[str] = Counter()
    for amount, reason in modifiers:
        merged[reason] += amount
    return "".join([f" {amount:+} {reason}" for reason, amount in merged.items()])


def soak_words(blow: Blow, armor: str, die: int, face: int) -> str:
    """What armor took off a hit, as a sentence. Empty if there was no soak."""
    if blow.ruling == "natural-20":
        return f"{_RULINGS[blow.ruling]}."
    if not (blow.soaked or die or blow.ruling):
        return ""
    stops = f"{capital(armor)} d{die}: {face}, soaks" if die else f"{capital(armor)} soaks"
    if blow.ruling:
        return f"{stops} {blow.soaked}: {_RULINGS[blow.ruling]}."
    return f"{stops} {blow.soaked}." if blow.soaked < blow.damage else f"{stops} it all."


def resistance_words(blow: Blow, resistance: Resistance | None, *, by_a_foe: bool = True) -> str:
    """What the body itself took off a hit, as a sentence."""
    if not (resistance and blow.resisted):
        return ""
    if not by_a_foe:
        return f"The save halves it, to {blow.harm}."
    if resistance.kind == "immune":
        return "Only magic can harm them."
    how = "Resistance" if resistance.kind == "half" else "Damage reduction"
    return f"{how} takes off {blow.resisted}: the weapon is not magical."


def life_words(body: Body) -> str:
    """`4 hp`, or `9 vigor, 12 wounds`."""
    if not body.max_vigor:
        return f"{body.life} hp"
    wounds = count(body.life, "wound")
    return f"{body.vigor} vigor, {wounds}" if body.state == "standing" else wounds


def life_out_of(body: Body) -> str:
    """`4/12 hp`, or vigor and wounds as `life_words` has them."""
    return life_words(body) if body.max_vigor else f"{body.life}/{body.max_life} hp"


def wear_figure(piece: Piece) -> str:
    """`38/50`"""
    return f"{piece.durability_left}/{piece.durability}"


def fall_words(body: Body) -> str:
    """`-4 hp, dying`"""
    return f"{life_words(body)}, {body.state}"


def absorber(fighter: Fighter) -> str:
    """What gives this fighter their DRZhp, as the subject of a sentence."""
    pieces = [piece.name for piece in fighter.pieces]
    return capital(pieces[0]) if len(pieces) == 1 else "Armor"


def outcome_words(name: str, fighter: Fighter, outcome: Outcome) -> list[str]:
    """The sentences for how a blow left a fighter."""
    body, bare = outcome.body, outcome.without_drzhp
    pool = f", and {body.pool} in the armor's pool" if body.pool else ""
    if outcome.splintered:
        shield = fighter.shield.name if fighter.shield else "shield"
        return [
            f"It would fell {name}, but the {shield} splinters instead.",
            f"{name} still has {life_words(body)}{pool}.",
        ]
    if body.state == "standing":
        return [f"{name} has {life_words(body)} left{pool}."]
    if not outcome.fell:
        saves = f", with {count(body.failures, 'failed save')}" if body.failures else ""
        return [f"{name} lies at {fall_words(body)}{saves}."]
    if bare is None:
        return [f"{name} falls at {fall_words(body)}."]
    does = f"absorbs {outcome.absorbed}" if outcome.absorbed else "holds"
    fate = f"{life_words(body)}, alive" if outcome.caught else fall_words(body)
    return [
        f"{absorber(fighter)} {does}.",
        f"{name} falls at {fate}.",
        f"Without DRZhp: {bare.life}, {bare.state}.",
    ]
