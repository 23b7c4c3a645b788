"""The answer in one plain sentence, worked out from the figures."""

from collections.abc import Sequence
from math import isclose
from typing import NamedTuple

from arena.lab.reports.wording import number
from arena.lab.statistics.results import FATES, Bouts, Simulation
from arena.odds.figures import Odds
from arena.view.wording import capital, listed, percent

# Chances closer than these are the same, and too close to be worth a mention.
SAME = 1e-9
SLIGHT = 0.005


class Rivals(NamedTuple):
    """What the two sides are called. Only in a mirror match is "the loser" either of them."""

    a: str
    b: str
    mirror: bool

    @property
    def names(self) -> tuple[str, str]:
        return self.a, self.b

    @property
    def key(self) -> str:
        return f"A is {self.a}, and B is {self.b}."

    @property
    def caveat(self) -> str:
        return "A mirror match cannot show whom a rule favors." if self.mirror else ""


class Risk(NamedTuple):
    """Someone's chance of dying with no help, in each of several duels. None where nobody loses."""

    who: str
    chances: list[float | None]


def symmetric(odds: Odds) -> bool:
    """Whether the two fighters fare exactly alike."""
    return all(isclose(getattr(odds.a, f), getattr(odds.b, f), abs_tol=SAME) for f in FATES)


def length(odds: Odds) -> float | None:
    """The mean rounds at the table. None if the fight most often goes on until it is called off."""
    if odds.rounds is None or odds.draw >= 0.5:
        return None
    return odds.fighting_rounds if isinstance(odds, Bouts) else odds.rounds


def risks(odds: Sequence[Odds], rivals: Rivals) -> list[Risk]:
    if rivals.mirror:
        losers = [None if length(each) is None else each.loser("dies_unaided") for each in odds]
        return [Risk("the loser", losers)]
    return [
        Risk(rivals.a, [each.a.dies_unaided for each in odds]),
        Risk(rivals.b, [each.b.dies_unaided for each in odds]),
    ]


def verdict(odds: Odds, rivals: Rivals) -> str:
    """Who wins, how soon, and at what risk to whom."""
    if odds.rounds is None and isinstance(odds, Bouts):
        return "No swing did any harm, and every bout was a draw."
    if odds.rounds is None:
        return "Neither side can harm the other, so the fight never ends: it is a draw."
    if odds.a.wins + odds.b.wins < SAME:
        return "The fight is a draw: nobody wins before the rounds run out."
    if length(odds) is None:
        a, b = percent(odds.a.wins), percent(odds.b.wins)
        return (
            f"The fight outlasts the rounds {percent(odds.draw)} of the time, and is a draw; "
            f"{rivals.a} wins {a} and {rivals.b} {b}."
        )
    if abs(odds.a.wins - odds.b.wins) < _noise(odds):
        lead = "The odds are even" if _noise(odds) == SLIGHT else "It is too close to call"
    else:
        winner = rivals.a if odds.a.wins > odds.b.wins else rivals.b
        lead = f"{winner} wins {percent(max(odds.a.wins, odds.b.wins))} of the time"
    lasts = f"{_rounds(odds)} rounds"
    if odds.draw >= SLIGHT:
        lead, lasts = f"{lead}, and {percent(odds.draw)} are draws", f"at least {lasts}"
    fights = "the fighting averages" if isinstance(odds, Bouts) else "fights average"
    return f"{lead}; {fights} {lasts}, and {_peril(odds, rivals)}."


def _noise(odds: Odds) -> float:
    """How far apart the two sides' wins may be by luck alone."""
    if not isinstance(odds, Simulation):
        return SLIGHT
    least = max(odds.intervals[side]["wins"][0] for side in "ab")
    return float(max(SLIGHT, 2 * (max(odds.a.wins, odds.b.wins) - least)))


def _peril(odds: Odds, rivals: Rivals) -> str:
    (a, b), a_dies, b_dies = rivals.names, odds.a.dies_unaided, odds.b.dies_unaided
    if isinstance(odds, Bouts) and odds.in_teams:
        a_dies, b_dies = (side.any_death for side in odds.sides.values())
        sides = zip(rivals.names, odds.sides.values(), strict=True)
        a, b = (f"someone on {name}" if side.size > 1 else name for name, side in sides)
        b += " dies"
    if not a_dies + b_dies:
        return "nobody was seen to die" if isinstance(odds, Simulation) else "nobody dies"
    if rivals.mirror:
        return f"with no help the loser dies {percent(odds.loser('dies_unaided'))} of the time"
    return f"with no help {a} dies {percent(a_dies)} of the time and {b} {percent(b_dies)}"


def effect(rule: str, odds: Odds, control: Odds, rivals: Rivals) -> str:
    """What a rule changes, against the same duel without it."""
    now, was = length(odds), length(control)
    if odds.rounds is None:
        return f"Under {rule} neither side can harm the other, so the fight never ends."
    if now is None:
        return f"Under {rule} the fight outlasts the rounds {percent(odds.draw)} of the time."
    if was is None:
        return f"{rule} lets the fight end: {rivals.a} wins {percent(odds.a.wins)} of the time."
    changes = [
        _shift(f"{who}'s chance of dying", before, after)
        for who, (before, after) in risks((control, odds), rivals)
        if before is not None and after is not None and abs(before - after) >= SLIGHT
    ]
    if _rounds(odds) != _rounds(control):
        verb = "lengthens" if now > was else "shortens"
        changes.append(f"{verb} the fight from {_rounds(control)} to {_rounds(odds)} rounds")
    rest = listed(changes) or "leaves the fight as long and as deadly as it was"
    gap = abs(odds.a.wins - control.a.wins)
    if gap >= SLIGHT:
        lead = _shift(f"{rivals.a}'s chance of winning", control.a.wins, odds.a.wins)
    elif rivals.mirror:
        return f"{rule} {rest}."
    else:
        lead = f"{'does not change' if gap < SAME else 'barely changes'} who wins"
    return f"{rule} {lead}; it {rest}."


def _shift(what: str, was: float, now: float) -> str:
    digits = 1 if percent(was) == percent(now) else 0
    verb = "raises" if now > was else "cuts"
    return f"{verb} {what} from {percent(was, digits)} to {percent(now, digits)}"


def _rounds(odds: Odds) -> str:
    rounds = length(odds)
    return f"{rounds:.1f}" if rounds and rounds < 100 else number(rounds)


def wins_across(odds: Sequence[Odds], places: Sequence[str], name: str) -> str:
    return _extremes(f"{name}'s chance of winning", [each.a.wins for each in odds], places)


def fates_across(odds: Sequence[Odds], places: Sequence[str], rivals: Rivals) -> str:
    wins = wins_across(odds, places, rivals.a)
    if all(length(each) is None for each in odds):
        return f"{wins}: the fight is most often a draw."
    deaths = listed(
        [_extremes(f"{who}'s chance of dying", of, places) for who, of in risks(odds, rivals)]
    )
    if rivals.mirror and all(map(symmetric, odds)):
        return f"{capital(deaths)}."
    return f"{wins}. With no help, {deaths}."


def _extremes(what: str, chances: Sequence[float | None], places: Sequence[str]) -> str:
    """`the risk runs from 3% (Hybrid) to 50% (Classic)`, or that it does not move."""
    known = {place: each for place, each in zip(places, chances, strict=True) if each is not None}
    low, high = min(known.values()), max(known.values())
    if percent(low) == percent(high):
        return f"{what} stays at {percent(low)}"

    def end(chance: float) -> str:
        place = next(place for place, each in known.items() if abs(each - chance) < SAME)
        return f"{percent(chance)} ({place})"

    return f"{what} runs from {end(low)} to {end(high)}"
