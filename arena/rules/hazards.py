"""Harm that comes from the arena itself, and which of it armor meets."""

from functools import lru_cache

from msgspec.structs import replace

from arena.dice.notation import Pool
from arena.rules.armor import fixed_soak, soak_die
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.swing import Contest, Force, Reasons, Swing, damage_dice
from arena.value import Value


class Hazard(Value, frozen=True):
    name: str
    damage: Pool
    soaked: bool
    drzhp: bool
    # What stands for it in a layout, if it lies on the sand.
    glyph: str = ""
    # Whoever goes into it must climb out.
    swallows: bool = False
    # It hurts again on each turn that ends in it.
    lingers: bool = False


SPIKES = Hazard("spikes", Pool((6, 6, 6), 0), soaked=True, drzhp=True, glyph="^")
PIT = Hazard("pit", Pool((6,), 0), soaked=False, drzhp=True, glyph="_", swallows=True)
FIRE = Hazard("fire", Pool((6, 6), 0), soaked=True, drzhp=False, glyph="&", lingers=True)
STONES = Hazard("stones", Pool((6,), 0), soaked=False, drzhp=True)
HAZARDS = (SPIKES, PIT, FIRE, STONES)


# A hazard rolls one more die for each this many hit points, so that it tells at any level.
_HP_PER_DIE = 30
_MOST_EXTRA_DICE = 3
MORE_DICE = f"a die more for every {_HP_PER_DIE} hp at full health, up to {_MOST_EXTRA_DICE} more"


@lru_cache(maxsize=256)
def hazard_swing(hazard: Hazard, fighter: Fighter, rules: Ruleset) -> Swing:
    """A swing that cannot miss. Land it under the rules that it carries."""
    rules = replace(rules, drzhp=rules.drzhp and hazard.drzhp)
    die = soak_die(fighter, rules) if hazard.soaked else 0
    fixed = fixed_soak(fighter, rules) if hazard.soaked else 0
    armor = fighter.armor.name if fighter.armor else ""
    extra = min(_MOST_EXTRA_DICE, fighter.hp // _HP_PER_DIE)
    dice = hazard.damage.dice + hazard.damage.dice[:1] * extra
    damage = damage_dice(Pool(dice, hazard.damage.bonus), rules)
    return Swing(
        Contest(0, 20, True, rules),
        Force(damage, 1, die, fixed, rules),
        Reasons(hazard.name, (), (), damage, (), armor=armor, soak_die=die, soak_fixed=fixed),
    )
