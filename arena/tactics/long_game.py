"""Turns that pay back over the rest of a fight, or give it up: sunder, breathe and yield."""

from collections.abc import Iterator
from functools import lru_cache
from math import log

from msgspec.structs import replace

from arena.engine.actions import SUNDER
from arena.engine.actions.attacks import STROKE
from arena.engine.commands import Command
from arena.engine.legality import if_legal
from arena.engine.world import World
from arena.odds.dying import death_chance
from arena.odds.tables import swing_table
from arena.rules.armor import drzhp
from arena.rules.body import Body
from arena.rules.falling import catch_breath, land
from arena.rules.fighter import Fighter
from arena.rules.strike import Blow
from arena.tactics.threat import Threat

# In turns: what it costs to break the armor that would have caught the foe's fall.
_MERCY = 0.4
# It yields to a foe who is winning this many times faster, if the next swing is likely enough to
# fell it and that fall would probably be death.
_OUTPACED = 5
_LIKELY_FALL = 0.2
_PROBABLE = 0.5

# These are weighed here, since a few turns of looking ahead would show only their price.
VERBS = (SUNDER.verb, "breathe", "yield")


def gains(
    world: World, who: int, foe: int, gap: int, me: Threat, them: Threat
) -> Iterator[tuple[str, float]]:
    """Each verb that might pay back, and the share of the fight that it would gain."""
    body = world.body[who]
    if body.vigor < body.max_vigor:
        yield "breathe", _breathe_gain(me, them, body)
    if gap <= me.reach and not world.as_written:
        yield SUNDER.verb, _sunder_gain(me, world.fighter[foe])


def give_up(world: World, who: int, me: Threat, foe: Threat) -> Command | None:
    if len(world.team[world.side[who]]) > 1 or foe.close_pace < _OUTPACED * me.close_pace:
        return None
    falls, dies = _peril(foe, world.fighter[who], world.body[who])
    return if_legal(world, who, "yield", who) if falls > _LIKELY_FALL and dies > _PROBABLE else None


@lru_cache(maxsize=256)
def _sunder_gain(me: Threat, foe: Fighter) -> float:
    """What breaking the armor is worth, times how much of the way one sunder gets."""
    armor = foe.armor
    if not (armor and foe.has_armor_left):
        return 0.0
    dealt = 0.0
    matchup, rules = me.matchup, me.matchup.rules
    (swing,) = me.swings(SUNDER.manners[0], me.up_close)
    for (damage, _), chance in swing_table(swing).harms:
        after = SUNDER.leaves(matchup.attacker.fighter, foe, damage, rules).armor or armor
        dealt += chance * (after.wear - armor.wear)
    stripped = replace(foe, armor=replace(armor, wear=armor.durability))
    then = _supposing(me, defender=replace(matchup.defender, fighter=stripped))
    gain = _gain(me, then) * dealt / armor.durability_left
    return gain - _MERCY * me.close_pace if drzhp(foe, rules) else gain


@lru_cache(maxsize=256)
def _breathe_gain(me: Threat, foe: Threat, body: Body) -> float:
    """Vigor regained, less the price of exhaustion."""
    weary = me.matchup.attacker.exhaustion + 1
    tired = _supposing(me, attacker=replace(me.matchup.attacker, exhaustion=weary))
    rested = _supposing(
        foe, body=catch_breath(body), defender=replace(foe.matchup.defender, exhaustion=weary)
    )
    return _gain(me, tired) - _gain(_supposing(foe, body=body), rested)


def _supposing(threat: Threat, **changes: object) -> Threat:
    return Threat(replace(threat.matchup, merciful=False, **changes))


def _gain(now: Threat, then: Threat) -> float:
    return log(then.close_pace / now.close_pace)


@lru_cache(maxsize=256)
def _peril(foe: Threat, fighter: Fighter, body: Body) -> tuple[float, float]:
    """The chance that the foe's next swing fells, and that such a fall would end in death."""
    falls = dies = 0.0
    for (points, vital), chance in swing_table(foe.swings(STROKE, foe.up_close)[0]).harms:
        outcome = land(Blow(True, points, vital=vital), fighter, body, foe.matchup.rules)
        if outcome.fell:
            falls += chance
            dies += chance * death_chance(fighter, outcome.body, foe.matchup.rules)
    return falls, falls and dies / falls
