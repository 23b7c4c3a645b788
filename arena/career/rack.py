"""Gear that nobody is wearing, and what putting a piece on does to a fighter."""

from typing import Literal, Self

from msgspec.structs import replace

from arena.rules.fighter import Fighter
from arena.rules.gear import FISTS, Armor, Gear, Helmet, Shield, Weapon
from arena.rules.ruleset import Ruleset
from arena.value import Value

Slot = Literal["weapon", "armor", "helmet", "shield"]
_SLOTS: dict[type, Slot] = {Armor: "armor", Helmet: "helmet", Shield: "shield", Weapon: "weapon"}


def slot_of(gear: Gear) -> Slot:
    return _SLOTS[type(gear)]


def is_dead_weight(gear: Gear, rules: Ruleset) -> bool:
    """Without DRZhp, a helmet only gets in the way of the eyes."""
    return isinstance(gear, Helmet) and not rules.drzhp and gear.perception <= 0


class Rack(Value, frozen=True):
    """The kinds are kept apart, so that a save need not say which each piece is."""

    armor: tuple[Armor, ...] = ()
    helmet: tuple[Helmet, ...] = ()
    shield: tuple[Shield, ...] = ()
    weapon: tuple[Weapon, ...] = ()

    @property
    def items(self) -> tuple[Gear, ...]:
        return (*self.armor, *self.helmet, *self.shield, *self.weapon)

    def plus(self, *added: Gear) -> Self:
        rack = self
        for gear in added:
            slot = slot_of(gear)
            rack = replace(rack, **{slot: (*getattr(rack, slot), gear)})
        return rack

    def minus(self, gear: Gear) -> Self:
        slot = slot_of(gear)
        kept = list(getattr(self, slot))
        kept.remove(gear)
        return replace(self, **{slot: tuple(kept)})


def worn_by(fighter: Fighter) -> Rack:
    held = (fighter.armor, fighter.helmet, fighter.shield, fighter.weapon)
    return Rack().plus(*[gear for gear in held if gear and gear != FISTS])


def with_gear(fighter: Fighter, gear: Gear) -> Fighter:
    """A two-handed weapon takes the shield off."""
    if isinstance(gear, Weapon) and gear.two_handed:
        fighter = replace(fighter, shield=None)
    return replace(fighter, **{slot_of(gear): gear})


def without_gear(fighter: Fighter, gear: Gear) -> Fighter:
    return replace(fighter, **{slot_of(gear): FISTS if isinstance(gear, Weapon) else None})


def stripped(fighter: Fighter) -> Fighter:
    return replace(fighter, armor=None, helmet=None, shield=None, weapon=FISTS)
