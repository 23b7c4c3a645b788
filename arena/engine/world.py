"""The component store. An entity is a number, and each kind of component is a dict by entity."""

from typing import NamedTuple, Self

from arena.engine.commands import Command
from arena.engine.events import Condition, Ended, Intended
from arena.engine.grid import Cell, distance
from arena.engine.layout import HAZARD_AT, SAND
from arena.engine.setup import RIVAL_SIDE, SIDES, Setup, Side
from arena.rules.fighter import knacks_of
from arena.rules.hazards import FIRE
from arena.rules.knacks import NO_KNACKS, reach_of


class Kit(NamedTuple):
    javelins: int
    nets: int


class World:
    """The state of a bout. Only `apply` changes it, and every component is immutable."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.seed = setup.seed
        self.layout = setup.layout
        self.as_written = setup.as_written
        self.round = 0
        self.actor = 0
        self.order: tuple[int, ...] = ()
        self.ending: Ended | None = None
        self.favour: dict[Side, int] = dict(zip(SIDES, setup.favour, strict=True))
        self.blood: dict[Cell, int] = {}

        entrants = list(enumerate(setup.entrants))
        self.fighter = {who: each.fighter for who, each in entrants}
        self.side = {who: each.side for who, each in entrants}
        self.cell = {who: each.cell for who, each in entrants}
        self.body = {who: each.body for who, each in entrants}
        self.kit = {who: Kit(each.fighter.javelins, each.fighter.nets) for who, each in entrants}
        self.knacks = {
            who: NO_KNACKS if setup.as_written else knacks_of(each.fighter)
            for who, each in entrants
        }
        self._reach = {who: reach_of(knacks) for who, knacks in self.knacks.items()}
        self.conditions: dict[int, frozenset[Condition]] = dict.fromkeys(self.side, frozenset())
        self.exhaustion = dict.fromkeys(self.side, 0)
        self.stalling = dict.fromkeys(self.side, 0)
        self.soaked = dict.fromkeys(self.side, 0)
        self.windup: dict[int, tuple[Cell, ...]] = {}
        self.intent: dict[int, Intended] = {}
        self.last_command: dict[int, Command] = {}
        self.command_before: dict[int, Command] = {}
        # Each verb that the stands have seen a fighter use, and "dodge" for leaving a wind-up.
        self.shown: dict[int, frozenset[str]] = dict.fromkeys(self.side, frozenset())
        # Heavy blows that have fallen on bare sand.
        self.whiffs = dict.fromkeys(self.side, 0)
        self.feinted: frozenset[int] = frozenset()
        self.muster()

    def muster(self) -> None:
        """Index those who are still in the fight. The rest can be stepped over."""
        active = [who for who in self.side if self.in_fight(who)]
        self.at = {self.cell[who]: who for who in active}
        self.team = {side: [who for who in active if self.side[who] == side] for side in SIDES}

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {
            name: part.copy() if type(part) is dict else part for name, part in vars(self).items()
        }
        return twin

    def in_fight(self, who: int) -> bool:
        return self.body[who].state == "standing" and "yielded" not in self.conditions[who]

    def foes(self, who: int) -> list[int]:
        """Those of the other side who are still in the fight."""
        return self.team[RIVAL_SIDE[self.side[who]]]

    def apart(self, who: int, other: int) -> int:
        return distance(self.cell[who], self.cell[other])

    def reach(self, who: int) -> int:
        return self._reach[who]

    def ground(self, cell: Cell) -> str:
        return self.layout[cell[1]][cell[0]]

    def on_fire(self, who: int) -> bool:
        x, y = self.cell[who]
        return HAZARD_AT.get(self.layout[y][x]) is FIRE

    def free(self, cell: Cell) -> bool:
        """Whether a fighter would step here."""
        return self.layout[cell[1]][cell[0]] == SAND and cell not in self.at

    def solid(self, cell: Cell) -> bool:
        """Whether a wall, a pillar or a fighter is in the way here."""
        ground = self.layout[cell[1]][cell[0]]
        return cell in self.at or (ground != SAND and ground not in HAZARD_AT)

    def under_windup(self, who: int) -> bool:
        """Whether a foe's heavy blow would fall where this fighter stands."""
        return any(self.cell[who] in self.windup.get(foe, ()) for foe in self.foes(who))

    def reads_windup(self, who: int, cell: Cell | None) -> bool:
        """Whether this fighter has read a wind-up that will fall on this cell."""
        return any(
            cell in cells and self.read_intent(who, foe) for foe, cells in self.windup.items()
        )

    def read_intent(self, reader: int, foe: int) -> Command | None:
        """What the foe means to do next, if this reader has made it out."""
        intent = self.intent.get(foe)
        if intent and any(each.passed and each.reader == reader for each in intent.readings):
            return intent.command
        return None
