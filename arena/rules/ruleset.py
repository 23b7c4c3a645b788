"""A ruleset: the switches, and the edition that they sit on."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from arena.dice.notation import MOST_DICE, Pool
from arena.rules.book import ARENA_BOOK, Book
from arena.value import Value

State = Literal["standing", "out", "dying", "dead"]

D20 = Pool((20,), 0)
# The sizes that a soak die steps down through.
SOAK_DICE = (2, 3, 4, 6, 8, 10, 12)

_ANY_SOAK_DIE = frozenset(Pool((sides,), 0) for sides in range(SOAK_DICE[0], SOAK_DICE[-1] + 1))
# The odds of a contest walk every pair of totals.
_MOST_TOTALS = 100
_OLD_SCHOOL_STEPS = (4, 6, 9, 13, 16, 18)
# No armor is AC 10, or better, whichever way a book counts.
BASE_AC = 10
_USUAL_SCALE = 20

DeathLine = Literal["con", "level", "half-hp", "max-hp", "never"]
Dying = Literal[
    "ten-percent", "con-check", "three-failures", "death-saves", "bleed",
    "stable", "harder-saves", "mortal-wounds",
]  # fmt: skip


class Edition(Value, frozen=True, forbid_unknown_fields=True):
    """How a game's edition treats scores, natural rolls and the fallen."""

    id: str
    name: str
    at_zero: Literal["out", "dying", "dead"]
    dead_at: Annotated[int, Meta(ge=-2000, le=0)] | DeathLine
    dying: Dying
    natural_rolls: bool
    critical: Literal["confirmed", "maximum", "dice-twice", "none"]
    least_damage: Literal[0, 1]
    modifiers: Literal["d20", "old-school"]
    negative_hp: bool = True
    descending_from: Literal[19, 20] | None = None
    aliases: tuple[str, ...] = ()
    # The other game that is played as this edition, if one was asked for.
    chosen_as: str = ""
    # Under `three-failures`, a 20 wakes the fighter with a quarter of their hp.
    surge_on_20: bool = False
    blows_kill_the_fallen: bool = False
    book: Book = ARENA_BOOK

    def modifier(self, score: int) -> int:
        if self.modifiers == "d20":
            return (score - 10) // 2
        return sum(score >= step for step in _OLD_SCHOOL_STEPS) - 3

    @property
    def caps_dex(self) -> bool:
        return self.modifiers == "d20"

    def show_ac(self, ascending: int) -> str:
        if self.book.ac_from_zero:
            return f"{ascending - BASE_AC} [{ascending}]"
        if self.descending_from is None:
            return str(ascending)
        return f"{self.descending_from - ascending} [{ascending}]"

    def read_ac(self, printed: int, *, beside_thac0: bool = False) -> int:
        """A lone AC as ascending. One above 10 is taken to be so already."""
        if printed > BASE_AC:
            return printed
        if self.book.ac_from_zero and not beside_thac0:
            return BASE_AC + printed
        if self.descending_from is None and not beside_thac0:
            return printed
        return (self.descending_from or _USUAL_SCALE) - printed

    def read_thac0(self, thac0: int) -> int:
        """As an attack bonus."""
        return (self.descending_from or _USUAL_SCALE) - thac0


class Ruleset(Value, frozen=True, forbid_unknown_fields=True):
    """The defaults are `classic`. Every field after `about` is a switch."""

    id: str
    name: str
    edition: Edition
    about: str = ""
    attack: Literal["armor-class", "contested", "always"] = "armor-class"
    armor: Literal["deflects", "soak-dice", "soak-fixed", "split", "pool"] = "deflects"
    drzhp: bool = False
    wear: bool = True
    ties: Literal["defender", "attacker"] = "defender"
    defense_ability: Literal["best", "dex"] = "best"
    shields: Literal["graded", "flat"] = "graded"
    min_through: Literal[0, 1] = 0
    natural_20_ignores_armor: bool = False
    soak_grows_with_level: bool = False
    natural_armor_soaks: bool = False
    level_defense: bool = False
    vigor: bool = False
    pool_per_bonus: Annotated[int, Meta(ge=0, le=20)] = 2
    splinter: bool = False
    exploding: bool = False
    attack_roll: Pool = D20
    defense_roll: Pool = D20
    drzhp_bonus: Annotated[int, Meta(ge=-100, le=100)] = 0
    soak_light: Pool = Pool((4,), 0)
    soak_medium: Pool = Pool((6,), 0)
    soak_heavy: Pool = Pool((8,), 0)
    wear_per_point: Annotated[int, Meta(ge=0, le=100)] = 10

    def __post_init__(self) -> None:
        for switch in ("attack_roll", "defense_roll"):
            roll = getattr(self, switch)
            if roll is not D20 and not _fit_to_roll(roll):
                raise ValueError(f"{switch} must be dice with 2 to {_MOST_TOTALS} totals, like 3d6")
        for switch in ("soak_light", "soak_medium", "soak_heavy"):
            if getattr(self, switch) not in _ANY_SOAK_DIE:
                raise ValueError(f"{switch} must be one die, from d2 to d12")

    @property
    def soaks(self) -> bool:
        return self.armor not in ("deflects", "pool")

    @property
    def criticals(self) -> str:
        """The edition's kind, where the attack rule allows any."""
        return self.edition.critical if self.attack == "armor-class" else "none"

    @property
    def contested(self) -> bool:
        return self.attack == "contested"

    @property
    def title(self) -> str:
        return f"{self.name} ({self.edition.id})"

    def switches_unlike(self, other: "Ruleset") -> list[str]:
        return [each for each in SWITCHES if getattr(self, each) != getattr(other, each)]


SWITCHES = Ruleset.__struct_fields__[Ruleset.__struct_fields__.index("about") + 1 :]


def setting(value: Any) -> Any:
    """A switch's value as a file holds it."""
    return value.brief if isinstance(value, Pool) else value


def _fit_to_roll(roll: Pool) -> bool:
    sound = roll.count <= MOST_DICE and all(each.sides >= 1 for each in roll.handfuls)
    return sound and 0 < roll.highest - roll.lowest < _MOST_TOTALS
