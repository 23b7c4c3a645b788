"""The exact table of one swing, and the chance of one check."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import product, zip_longest

from arena.odds.memory import remembered, remembered_blows
from arena.odds.walk import Walked, chances, chances_and_dice, merged
from arena.rules.checks import Check, roll_check, roll_for_order
from arena.rules.fighter import total
from arena.rules.ruleset import Ruleset
from arena.rules.strike import (
    Aim,
    Blow,
    Clash,
    clash_of,
    judge_clash,
    roll_attack,
    roll_damage,
    roll_defense,
    roll_to_hit,
)
from arena.rules.swing import Contest, Force, Swing
from arena.value import Value

# Harm after soak, and whether it goes straight to wounds.
Harm = tuple[int, bool]
Harms = tuple[tuple[Harm, float], ...]

_SAMPLED = 200
# What a float in a tuple, and a small record with its chance, take in memory.
_FLOAT_BYTES = 32
_RECORD_BYTES = 180


class SwingTable(Value, frozen=True):
    contest: Contest
    force: Force
    hit: float
    critical: float
    harm: float
    mean_damage: float
    mean_soaked: float
    # How many dice the swing takes at the table, on both sides.
    mean_dice: float
    # The chance of 0, 1, 2... harm of each kind. A miss is ordinary harm of 0.
    ordinary: tuple[float, ...]
    vital: tuple[float, ...]
    # Every blow that it can be or, of very many, an even spread.
    sample: tuple[Blow, ...]

    @property
    def hardest(self) -> int:
        return max(len(self.ordinary), len(self.vital)) - 1

    @property
    def harms(self) -> Harms:
        """Every result with its chance, from the least."""
        return _harms(self)

    @property
    def blows(self) -> dict[Blow, float]:
        """Every blow, as `strike` gives it, with its chance."""
        return _blows(self.contest, self.force)

    def each_blow(self) -> Iterator[tuple[Blow, float]]:
        """The same with none kept, so that one may come twice."""
        return _each_blow(self.contest, self.force)


def swing_table(swing: Swing) -> SwingTable:
    return _swing_table(swing.contest, swing.force)


def _table_bytes(table: SwingTable) -> int:
    floats = len(table.ordinary) + len(table.vital)
    return floats * _FLOAT_BYTES + len(table.sample) * _RECORD_BYTES // 2


@remembered(_table_bytes)
def _swing_table(contest: Contest, force: Force) -> SwingTable:
    ordinary, vital = [0.0], [0.0]
    sample: list[Blow] = []
    hit = critical = soaked = 0.0
    aims, dice = _aim_table(contest)
    for aim, aim_chance in aims.items():
        hit += aim_chance if aim.hit else 0.0
        critical += aim_chance if aim.critical else 0.0
        blows, mean_dice = _damage_table(force, aim)
        dice += aim_chance * mean_dice
        sample += list(blows)[:: -(1 + len(blows) // _SAMPLED)]
        for blow, chance in blows.items():
            points = blow.harm
            harms = vital if blow.vital and points else ordinary
            if points >= len(harms):
                harms += [0.0] * (points + 1 - len(harms))
            harms[points] += aim_chance * chance
            soaked += aim_chance * chance * blow.soaked
    return SwingTable(
        contest,
        force,
        hit=min(1.0, hit),
        critical=critical,
        harm=min(1.0, sum(ordinary[1:]) + sum(vital)),
        mean_damage=_mean(ordinary) + _mean(vital),
        mean_soaked=soaked,
        mean_dice=dice,
        ordinary=tuple(ordinary),
        vital=tuple(vital),
        sample=tuple(dict.fromkeys(sample)),
    )


def _mean(harms: list[float]) -> float:
    return sum([points * chance for points, chance in enumerate(harms)])


@remembered(lambda harms: len(harms) * _RECORD_BYTES)
def _harms(table: SwingTable) -> Harms:
    kinds = enumerate(zip_longest(table.ordinary, table.vital))
    return tuple(
        ((points, is_vital), chance)
        for points, (ordinary, vital) in kinds
        for is_vital, chance in ((False, ordinary), (True, vital))
        if chance
    )


@remembered_blows(lambda blows: len(blows) * _RECORD_BYTES)
def _blows(contest: Contest, force: Force) -> dict[Blow, float]:
    return merged(_each_blow(contest, force))


def _each_blow(contest: Contest, force: Force) -> Iterator[tuple[Blow, float]]:
    for aim, aim_chance in _aim_table(contest).chances.items():
        for blow, chance in _damage_table(force, aim).chances.items():
            yield blow, aim_chance * chance


def hit_chance(contest: Contest) -> float:
    """Without the cost of a damage table."""
    return sum(hits(contest).values(), 0.0)


@lru_cache(maxsize=512)
def hits(contest: Contest) -> dict[Aim, float]:
    """Each kind of hit, with its chance."""
    return {aim: chance for aim, chance in _aim_table(contest).chances.items() if aim.hit}


@remembered(lambda harms: len(harms) * _RECORD_BYTES)
def harms_of_hit(force: Force, aim: Aim) -> Harms:
    """What a hit of this kind can do, whatever the chance of it."""
    blows = _damage_table(force, aim).chances.items()
    return tuple(merged(((blow.harm, blow.vital), chance) for blow, chance in blows).items())


@lru_cache(maxsize=2048)
def _aim_table(contest: Contest) -> Walked[Aim]:
    if contest.helpless or not contest.rules.contested:
        return chances_and_dice(partial(roll_to_hit, contest))
    # Two dice fall in hundreds of ways, and in the same ways for every edge.
    clashes, mean_dice = _clash_table(contest.rules)
    aims = merged((judge_clash(contest, clash), chance) for clash, chance in clashes.items())
    return Walked(aims, mean_dice)


@lru_cache(maxsize=32)
def _clash_table(rules: Ruleset) -> Walked[Clash]:
    attacks, attack_dice = chances_and_dice(partial(roll_attack, rules))
    defenses, defense_dice = chances_and_dice(partial(roll_defense, rules))
    pairs = product(attacks.items(), defenses.items())
    clashes = merged((clash_of(attack, defense), p * q) for (attack, p), (defense, q) in pairs)
    return Walked(clashes, attack_dice + defense_dice)


@remembered_blows(lambda rolled: len(rolled.chances) * _RECORD_BYTES)
def _damage_table(force: Force, aim: Aim) -> Walked[Blow]:
    return chances_and_dice(partial(roll_damage, force, aim))


@lru_cache(maxsize=2048)
def check_chance(check: Check, margin: int = 0) -> float:
    """The chance of passing by at least `margin`."""
    needed = margin - total(check.bonus) + total(check.against)
    return sum([chance for bare, chance in _bare_margins(check.opposed) if bare >= needed], 0.0)


@cache
def _bare_margins(opposed: bool) -> list[tuple[int, float]]:
    return list(chances(partial(roll_check, Check("", (), (), opposed))).items())


@lru_cache(maxsize=256)
def first_chance(bonus: int, rival_bonus: int) -> float:
    """The chance of winning initiative, with ties rolled again."""
    if bonus == rival_bonus:
        return 0.5
    leaders = chances(lambda dice: tuple(roll_for_order((bonus, rival_bonus), dice)[0]))
    wins, loses = leaders.get((0,), 0.0), leaders.get((1,), 0.0)
    return wins / (wins + loses)
