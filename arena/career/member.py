"""One gladiator of the troupe."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from arena.rules.body import Body, fresh_body
from arena.rules.fighter import Fighter
from arena.rules.knacks import Trait
from arena.rules.ruleset import Ruleset
from arena.value import Value

# The number of the gladiator whose career it is.
LEAD = 0

# How the days before the next games are spent.
Regimen = Literal["rest", "surgeon", "trainer"]


class Member(Value, frozen=True):
    # In the order of joining. No number is used twice.
    number: int
    fighter: Fighter
    # The name of their gladiator type.
    school: str
    experience: int = 0
    talents_due: int = 0
    # Hit points still to heal or, under `vigor`, wounds.
    hurt: Annotated[int, Meta(ge=0)] = 0
    regimen: Regimen = "rest"
    # The bouts that the troupe had fought before they came.
    joined: int = 0
    # And before they were bought free, if they were.
    left: int = 0

    @property
    def name(self) -> str:
        return self.fighter.name

    def body(self, rules: Ruleset) -> Body:
        """Nobody is too hurt to be sent in."""
        whole = fresh_body(self.fighter, rules)
        return replace(whole, life=max(1, whole.life - self.hurt))


def with_trait(fighter: Fighter, trait: Trait) -> Fighter:
    return replace(fighter, traits=(*fighter.traits, trait))


def without_trait(fighter: Fighter, trait: Trait) -> Fighter:
    return replace(fighter, traits=tuple([each for each in fighter.traits if each != trait]))
