"""The exact table of one swing, and the chance of one check."""

from functools import lru_cache, partial

from arena.odds.walk import chances, chances_and_dice
from arena.rules.checks import Check, roll_check, roll_for_order
from arena.rules.strike import Aim, roll_damage, roll_to_hit
from arena.rules.swing import Contest, Force, Swing
from arena.value import Value

# Harm after soak, and whether it goes straight to wounds.
Harm = tuple[int, bool]
Harms = tuple[tuple[Harm, float], ...]


class SwingTable(Value, frozen=True):
    hit: float
    critical: float
    harm: float
    mean_damage: float
    mean_soaked: float
    # How many dice the swing takes at the table, on both sides.
    mean_dice: float
    # Every result with its chance, from the least. A miss is harm 0.
    harms: Harms


def swing_table(swing: Swing) -> SwingTable:
    return _swing_table(swing.contest, swing.force)


@lru_cache(maxsize=2048)
def _swing_table(contest: Contest, force: Force) -> SwingTable:
    harms: dict[Harm, float] = {}
    hit = critical = soaked = 0.0
    aims, dice = _aim_table(contest)
    for aim, aim_chance in aims.items():
        hit += aim_chance * aim.hit
        critical += aim_chance * aim.critical
        after_aim, mean_soaked, mean_dice = _damage_table(force, aim)
        soaked += aim_chance * mean_soaked
        dice += aim_chance * mean_dice
        for harm, chance in after_aim.items():
            harms[harm] = harms.get(harm, 0.0) + aim_chance * chance
    harmful = [(points, chance) for (points, _), chance in harms.items() if points]
    return SwingTable(
        hit=min(1.0, hit),
        critical=critical,
        harm=min(1.0, sum((chance for _, chance in harmful), 0.0)),
        mean_damage=sum((points * chance for points, chance in harmful), 0.0),
        mean_soaked=soaked,
        mean_dice=dice,
        harms=tuple(sorted(harms.items())),
    )


def hit_chance(contest: Contest) -> float:
    """Without the cost of a damage table."""
    return sum([chance for aim, chance in _aim_table(contest)[0].items() if aim.hit], 0.0)


@lru_cache(maxsize=2048)
def _aim_table(contest: Contest) -> tuple[dict[Aim, float], float]:
    return chances_and_dice(partial(roll_to_hit, contest))


@lru_cache(maxsize=2048)
def _damage_table(force: Force, aim: Aim) -> tuple[dict[Harm, float], float, float]:
    harms: dict[Harm, float] = {}
    soaked = 0.0
    blows, dice = chances_and_dice(partial(roll_damage, force, aim))
    for blow, chance in blows.items():
        points = blow.harm
        harm = (points, blow.vital and points > 0)
        harms[harm] = harms.get(harm, 0.0) + chance
        soaked += blow.soaked * chance
    return harms, soaked, dice


@lru_cache(maxsize=2048)
def check_chance(check: Check, margin: int = 0) -> float:
    """The chance of passing by at least `margin`."""
    return chances(lambda dice: roll_check(check, dice) >= margin).get(True, 0.0)


@lru_cache(maxsize=256)
def first_chance(bonus: int, rival_bonus: int) -> float:
    """The chance of winning initiative, with ties rolled again."""
    if bonus == rival_bonus:
        return 0.5
    leaders = chances(lambda dice: tuple(roll_for_order((bonus, rival_bonus), dice)[0]))
    wins, loses = leaders.get((0,), 0.0), leaders.get((1,), 0.0)
    return wins / (wins + loses)
