"""A ruleset: the switches, and the edition that they sit on."""

from typing import Annotated, Literal

from msgspec import Meta

from arena.value import Value

State = Literal["standing", "out", "dying", "dead"]

_OLD_SCHOOL_STEPS = (4, 6, 9, 13, 16, 18)


class Edition(Value, frozen=True, forbid_unknown_fields=True):
    """How a game's edition treats scores, natural rolls and the fallen."""

    id: str
    name: str
    at_zero: Literal["out", "dying", "dead"]
    dead_at: Annotated[int, Meta(ge=-2000, le=0)] | Literal["con", "level", "half-hp", "max-hp"]
    dying: Literal["ten-percent", "con-check", "three-failures", "death-saves", "bleed"]
    natural_rolls: bool
    critical: Literal["confirmed", "maximum", "dice-twice", "none"]
    least_damage: Literal[0, 1]
    modifiers: Literal["d20", "old-school"]
    negative_hp: bool = True
    descending_from: Literal[19, 20] | None = None
    aliases: tuple[str, ...] = ()
    # The retroclone name that chose this edition, if one did.
    chosen_as: str = ""

    def modifier(self, score: int) -> int:
        if self.modifiers == "d20":
            return (score - 10) // 2
        return sum(score >= step for step in _OLD_SCHOOL_STEPS) - 3

    @property
    def caps_dex(self) -> bool:
        return self.modifiers == "d20"

    def show_ac(self, ascending: int) -> str:
        if self.descending_from is None:
            return str(ascending)
        return f"{self.descending_from - ascending} [{ascending}]"


class Ruleset(Value, frozen=True, forbid_unknown_fields=True):
    """The defaults are `classic`. Every field after `about` is a switch."""

    id: str
    name: str
    edition: Edition
    about: str = ""
    attack: Literal["armor-class", "contested"] = "armor-class"
    armor: Literal["deflects", "soak-dice", "soak-fixed", "split"] = "deflects"
    drzhp: bool = False
    wear: bool = True
    ties: Literal["defender", "attacker"] = "defender"
    defense_ability: Literal["best", "dex"] = "best"
    shields: Literal["graded", "flat"] = "graded"
    min_through: Literal[0, 1] = 0
    natural_20_ignores_armor: bool = False
    soak_grows_with_level: bool = False
    level_defense: bool = False
    vigor: bool = False

    @property
    def contested(self) -> bool:
        return self.attack == "contested"

    @property
    def title(self) -> str:
        return f"{self.name} ({self.edition.id})"


SWITCHES = Ruleset.__struct_fields__[Ruleset.__struct_fields__.index("about") + 1 :]
