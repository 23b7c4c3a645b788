"""What every action says about itself."""

from collections.abc import Iterable
from functools import cached_property
from itertools import takewhile
from typing import Literal

from arena.engine.conditions import Condition
from arena.engine.grid import Cell, line_past
from arena.engine.layout import floor_of
from arena.engine.modifiers import Manner, Trial
from arena.engine.reach import in_reach
from arena.engine.stage import Stage
from arena.engine.systems.crowd import Spectacle
from arena.engine.world import World

# `any foe` and `any ally` may stand or lie. An ally who stands may be the fighter.
TargetKind = Literal[
    "nobody", "cell", "foe", "any foe", "fallen foe", "ally", "any ally", "fallen ally"
]
Catch = Literal["none", "first", "all"]


class Action:
    """One thing to do with a turn. Legality, play, the odds, `expert` and help all ask it."""

    verb: str
    name: str
    # Actions that share a key are never legal together. One with no key is not offered.
    key = ""
    about = ""
    # For the log: as it is done, and for the body that it changes.
    told = ""
    fared = ""
    # What the screen asks first, and the words for yes and no.
    question: tuple[str, str, str] | None = None
    # Under the bout, whenever it can be done: by its name, with its chance too, or not at all.
    hint: Literal["name", "chance", "none"] = "chance"

    at: TargetKind = "nobody"
    # As-written mode has no manoeuvres, a beast no hands, and a pinned fighter no feet.
    manoeuvre = True
    needs_hands = False
    needs_feet = False
    # A condition without which it cannot be done, and the objection then.
    needs: tuple[Condition, str] | None = None
    # Nothing is done but to move or to stand.
    idle = False
    # Where the target has their back matters to it.
    pushes = False
    # It takes the attacks of the foes in reach off comrades.
    draws = False
    # It falls on whoever is in its cells, friend or foe: on all of them, or only on the first.
    catches: Catch = "none"
    spectacle: Spectacle = "stalling"

    # The attacks and the roll that it can make. The first manner is its own.
    manners: tuple[Manner, ...] = ()
    # If not, its attack waits on the turns after.
    strikes_at_once = True
    trial: Trial | None = None
    # What it ends. If `urgent`, nobody fights on without doing so.
    cures: Condition | None = None
    urgent = False

    def objection(self, world: World, who: int) -> str | None:
        """Why it cannot be done now, whatever the target."""
        return None

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        """Why it cannot be done to one of the right kind."""
        return out_of_reach(world, who, target)

    def perform(self, stage: Stage, who: int, target: int) -> None:
        """With nobody to aim at, the target is the fighter."""

    def cells(self, world: World, who: int, target: int) -> tuple[Cell, ...]:
        """The cells that it would come through or fall on."""
        return ()

    def ends_at(self, world: World, who: int, target: int) -> Cell:
        """Where it would leave the fighter, if it is itself a move."""
        return world.cell[who]

    def farthest(self, world: World, who: int) -> int:
        """How many cells it carries, if it is made with a missile."""
        return 0

    def widest_gap(self, world: World, who: int) -> int:
        """A step to a cell further than this from its target is not worth trying."""
        return world.reach[who] + 1

    def label(self, world: World, who: int) -> str:
        return self.name

    @cached_property
    def at_a_foe(self) -> bool:
        """Whether it is done to the foe whom the fighter is after."""
        return self.at in ("foe", "any foe")

    @cached_property
    def at_an_ally(self) -> bool:
        """Whether it can be done to one of the fighter's side who stands."""
        return self.at in ("ally", "any ally")

    @cached_property
    def harms(self) -> bool:
        return bool(self.manners) and self.manners[0].for_harm and not self.pushes

    @cached_property
    def ordinary(self) -> bool:
        return bool(self.manners) and self.manners[0].ordinary

    @cached_property
    def aimed(self) -> bool:
        return self.at not in ("nobody", "cell")


class Bound(Action):
    """An attack that goes to cells, and falls on whoever is there, friend or foe."""

    at: TargetKind = "foe"
    spectacle: Spectacle = "fighting"
    catches: Catch = "all"

    def path(self, world: World, who: int, aim: Cell) -> tuple[Cell, ...]:
        raise NotImplementedError

    def unleash(self, stage: Stage, who: int, target: int, aim: Cell) -> None:
        """The target is who it was meant for. They may be long gone."""
        raise NotImplementedError

    def cells(self, world: World, who: int, target: int) -> tuple[Cell, ...]:
        return self.path(world, who, world.cell[target])

    def perform(self, stage: Stage, who: int, target: int) -> None:
        self.unleash(stage, who, target, stage.world.cell[target])


def line_through(world: World, who: int, aim: Cell, beyond: int) -> tuple[Cell, ...]:
    """From a fighter to a cell and some way past it, as far as the first wall or pillar."""
    line = line_past(world.cell[who], aim, beyond)
    return tuple(takewhile(floor_of(world.layout).__contains__, line))


def standing_on(world: World, cells: Iterable[Cell]) -> list[int]:
    return [world.at[cell] for cell in cells if cell in world.at]


def out_of_reach(world: World, who: int, target: int) -> str | None:
    return None if in_reach(world, who, world.cell[target]) else "Out of reach."


def not_adjacent(world: World, who: int, target: int) -> str | None:
    return None if world.apart(who, target) <= 1 else "You must stand next to them."
