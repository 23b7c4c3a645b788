"""The odds that the player is shown between bouts: toe to toe, with no manoeuvres."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from arena.career.offers import finale
from arena.career.record import Career, Offer
from arena.career.smithy import on_games_day
from arena.odds.duel import solve
from arena.odds.figures import Odds, square_off
from arena.odds.tables import Harm, swing_table
from arena.rules.body import drain, fresh_body
from arena.rules.checks import initiative_bonus
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.swing import size_up

MELEES = 400
_LONGEST_MELEE = 60
_BATCH = 512


class Prospect(NamedTuple):
    wins: float
    # A duel is solved; a melee is rolled `MELEES` times.
    exact: bool


@lru_cache(maxsize=512)
def duel(fighter: Fighter, foe: Fighter, rules: Ruleset) -> Odds:
    return solve(square_off(fighter, foe, rules), spreads=False)


def prospect(career: Career, offer: Offer) -> Prospect:
    """In the gear that the player will have on the day."""
    fighter = on_games_day(career).fighter
    if len(offer.foes) == 1 and not offer.allies:
        return Prospect(duel(fighter, offer.foes[0], career.rules).a.wins, exact=True)
    return Prospect(_melee((fighter, *offer.allies), offer.foes, career.rules), exact=False)


def yardstick(career: Career) -> Fighter:
    """The foe that gear and talents are measured against: the champion who lies ahead."""
    card = finale(career) if career.games.bill == "sword" else career.venue.champion
    return career.programme.fighters(card.foes)[0]


def appraise(career: Career, fighter: Fighter) -> Odds:
    """How the player would fare against the yardstick, if they were this fighter."""
    return duel(fighter, yardstick(career), career.rules)


@lru_cache(maxsize=64)
def _melee(ours: tuple[Fighter, ...], theirs: tuple[Fighter, ...], rules: Ruleset) -> float:
    """Everyone strikes the weakest foe left, with results drawn from the exact swing tables."""
    luck = Random(0)
    fighters = [*ours, *theirs]
    sides = [int(who >= len(ours)) for who in range(len(fighters))]
    bodies = [fresh_body(fighter, rules) for fighter in fighters]
    weakest_first = sorted(range(len(fighters)), key=lambda who: fighters[who].hp)
    bonuses = [initiative_bonus(fighter, rules) for fighter in fighters]
    swings = {
        (who, foe): [
            _drawn(swing_table(swing).harms, luck)
            for swing in size_up(fighters[who], fighters[foe], rules)
        ]
        for who in weakest_first
        for foe in weakest_first
        if sides[who] != sides[foe]
    }

    def won() -> bool:
        left = [(body.vigor, body.life) for body in bodies]
        targets = [[who for who in weakest_first if sides[who] != side] for side in (0, 1)]
        order = sorted(weakest_first, key=lambda who: -bonuses[who] - 20 * luck.random())
        for who in order * _LONGEST_MELEE:
            if left[who][1] > 0:
                foes = targets[sides[who]]
                for swing in swings[who, foes[0]]:
                    left[foes[0]] = drain(*left[foes[0]], *next(swing))
                if left[foes[0]][1] <= 0:
                    del foes[0]
                    if not foes:
                        return sides[who] == 0
        return False

    return sum([won() for _ in range(MELEES)]) / MELEES


def _drawn(table: Sequence[tuple[Harm, float]], luck: Random) -> Iterator[Harm]:
    harms, chances = zip(*table, strict=True)
    running = list(accumulate(chances))
    while True:
        yield from luck.choices(harms, cum_weights=running, k=_BATCH)
