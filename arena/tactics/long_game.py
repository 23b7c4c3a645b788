"""Turns that pay back over the rest of a fight, or give it up: sunder, breathe and yield."""

from functools import lru_cache
from math import log

from msgspec.structs import replace

from arena.engine.systems.manoeuvres import sundered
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


@lru_cache(maxsize=1024)
def sunder_gain(me: Threat, foe: Fighter) -> float:
    """What breaking the armor is worth, times how much of the way one sunder gets."""
    armor = foe.armor
    if armor is None or armor.wear >= armor.durability:
        return 0.0
    dealt = 0.0
    (swing,) = me.swings("sunder")
    for (damage, _), chance in swing_table(swing).harms:
        after = sundered(me.attacker, foe, damage, me.rules).armor or armor
        dealt += chance * (after.wear - armor.wear)
    stripped = replace(foe, armor=replace(armor, wear=armor.durability))
    then = Threat(me.attacker, stripped, me.body, me.rules, me.lasting, me.weary, me.worn_down)
    gain = _gain(me, then) * dealt / (armor.durability - armor.wear)
    return gain - _MERCY * me.pace() * (drzhp(foe, me.rules) > 0)


@lru_cache(maxsize=1024)
def breathe_gain(me: Threat, foe: Threat, body: Body) -> float:
    """Vigor regained, less the price of exhaustion."""

    def on_me(body: Body, weary: int) -> Threat:
        return Threat(foe.attacker, foe.defender, body, foe.rules, foe.lasting, foe.weary, weary)

    weary = me.weary + 1
    tired = Threat(me.attacker, me.defender, me.body, me.rules, me.lasting, weary, me.worn_down)
    return _gain(me, tired) - _gain(on_me(body, me.weary), on_me(catch_breath(body), weary))


def _gain(now: Threat, then: Threat) -> float:
    return log(then.pace() / now.pace())


@lru_cache(maxsize=1024)
def peril(foe: Threat, fighter: Fighter, body: Body) -> tuple[float, float]:
    """The chance that the foe's next swing fells, and that such a fall would end in death."""
    falls = dies = 0.0
    for (points, vital), chance in swing_table(foe.swings("strike")[0]).harms:
        outcome = land(Blow(True, points, vital=vital), fighter, body, foe.rules)
        if outcome.fell:
            falls += chance
            dies += chance * death_chance(fighter, outcome.body, foe.rules)
    return falls, falls and dies / falls
