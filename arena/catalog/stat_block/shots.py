"""A block's missile attack, for when its owner has no foe in reach."""

from contextlib import suppress

from arena.catalog.catalog import Catalog
from arena.catalog.stat_block.abilities import is_missile
from arena.catalog.stat_block.attacks import PrintedAttack, listed_strikes
from arena.catalog.stat_block.damage import Damage
from arena.catalog.stat_block.fields import Fields
from arena.catalog.stat_block.routine import Routine
from arena.errors import Refusal
from arena.rules.ruleset import Edition

_MOST_TRIED = 8


def listed_shots(fields: Fields, catalog: Catalog, edition: Edition) -> list[PrintedAttack]:
    """The first of the alternatives that were passed over which is a missile with dice."""
    offered = [" ".join(each.lower().split()) for each in fields.all("ranged")]
    offered += [each.lower() for each in fields.left_out if is_missile(each.lower())]
    for text in offered[:_MOST_TRIED]:
        for routine in (Routine(text, "", ""), Routine("", "", text)):
            with suppress(Refusal):
                return listed_strikes(routine, Fields(""))
        weapon = catalog.find_gear("weapons", text, edition)
        if weapon and weapon.range:
            return [PrintedAttack(weapon.name, None, Damage(weapon.damage))]
    return []
