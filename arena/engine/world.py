"""The component store. An entity is a number: first the fighters, then what lies on the sand."""

from collections import defaultdict
from typing import Any, Self, TypeVar

from arena.engine.commands import Command
from arena.engine.components import UNTRIED, Quiver, Remedies, Reputation, Stalling
from arena.engine.conditions import DISABLING, NO_CONDITIONS, WITHDRAWN
from arena.engine.events import Ended, Intended
from arena.engine.grid import Cell, distance, neighbours, within
from arena.engine.layout import floor_of, hazards_on
from arena.engine.setup import RIVAL_SIDE, SIDES, Setup, Side
from arena.rules.fighter import knacks_of
from arena.rules.hazards import Hazard
from arena.rules.knacks import NO_KNACKS, reach_of

C = TypeVar("C")


class World:
    """The state of a bout. Only `apply` changes it, and every component is immutable.

    Each kind of component is a dict by entity. Those that every fighter has are attributes, and
    any other is `world[Kind]`.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.seed = setup.seed
        self.layout = setup.layout
        self.as_written = setup.as_written
        self.in_ranks = setup.in_ranks
        self.round = 0
        self.actor = 0
        self.record_bytes = 0
        self.order: tuple[int, ...] = ()
        self.ending: Ended | None = None
        self.favour: dict[Side, int] = dict(zip(SIDES, setup.favour, strict=True))

        entrants = list(enumerate(setup.entrants))
        self.fighter = {who: each.fighter for who, each in entrants}
        self.side = {who: each.side for who, each in entrants}
        self.cell = {who: each.cell for who, each in entrants}
        self.body = {who: each.body for who, each in entrants}
        self.conditions = dict.fromkeys(self.side, NO_CONDITIONS)
        self.knacks = {
            who: NO_KNACKS if setup.as_written else knacks_of(each.fighter)
            for who, each in entrants
        }
        self.has_morale = any(each.specials.morale is not None for each in self.fighter.values())
        self.reach = {who: reach_of(knacks) for who, knacks in self.knacks.items()}
        self._stores: defaultdict[type, dict[int, Any]] = defaultdict(dict)
        self._floor = floor_of(setup.layout)
        # An index, since every step asks.
        self.hazards: dict[Cell, Hazard] = {}
        self._lying: dict[tuple[Cell, type], int] = {}
        for who, fighter in self.fighter.items():
            if fighter.missiles:
                self[Quiver][who] = Quiver([each.ammunition for each in fighter.missiles])
        for cell, hazard in hazards_on(setup.layout):
            self.put(cell, hazard)
        self.muster()

    def __getitem__(self, kind: type[C]) -> dict[int, C]:
        return self._stores[kind]

    def put(self, cell: Cell, component: object) -> None:
        """Lay something on the sand. A cell holds one entity of each kind."""
        entity = self._lying.setdefault((cell, type(component)), len(self.cell))
        self.cell[entity] = cell
        self._stores[type(component)][entity] = component
        if type(component) is Hazard:
            self.hazards[cell] = component

    def lift(self, cell: Cell, kind: type) -> None:
        self._stores[kind].pop(self._lying.get((cell, kind), -1), None)
        if kind is Hazard:
            self.hazards.pop(cell, None)

    def on(self, cell: Cell, kind: type[C]) -> C | None:
        entity = self._lying.get((cell, kind))
        return None if entity is None else self._stores[kind].get(entity)

    def muster(self) -> None:
        """Index those who are still in the fight. The rest can be stepped over."""
        self.at: dict[Cell, int] = {}
        self.team: dict[Side, list[int]] = {"a": [], "b": []}
        for who, body in self.body.items():
            if body.state == "standing" and WITHDRAWN.isdisjoint(self.conditions[who]):
                self.at[self.cell[who]] = who
                self.team[self.side[who]].append(who)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {
            name: part.copy() if type(part) is dict else part for name, part in vars(self).items()
        }
        twin._stores = defaultdict(dict, {k: s.copy() for k, s in self._stores.items() if s})
        return twin

    def in_fight(self, who: int) -> bool:
        return self.body[who].state == "standing" and WITHDRAWN.isdisjoint(self.conditions[who])

    def withdrew(self, who: int) -> bool:
        """Whether this fighter left the bout without falling."""
        return not WITHDRAWN.isdisjoint(self.conditions[who])

    def disabled(self, who: int) -> bool:
        return not DISABLING.isdisjoint(self.conditions[who])

    def foes(self, who: int) -> list[int]:
        """Those of the other side who are still in the fight."""
        return self.team[RIVAL_SIDE[self.side[who]]]

    def apart(self, who: int, other: int) -> int:
        return distance(self.cell[who], self.cell[other])

    def reputation(self, who: int) -> Reputation:
        return self[Reputation].get(who, UNTRIED)

    def remedies(self, who: int) -> Remedies:
        own = self.fighter[who].specials
        return self[Remedies].get(who) or Remedies(own.healing, own.potions)

    def stalled(self, who: int) -> int:
        return self[Stalling].get(who, 0)

    def free(self, cell: Cell) -> bool:
        """Whether a fighter would step here."""
        return cell in self._floor and cell not in self.at and cell not in self.hazards

    def steps(self, who: int) -> list[Cell]:
        """The free cells around a fighter."""
        floor, at, hazards = self._floor, self.at, self.hazards
        cells = neighbours(self.cell[who])
        return [cell for cell in cells if cell in floor and cell not in at and cell not in hazards]

    def solid(self, cell: Cell) -> bool:
        """Whether a wall, a pillar or a fighter is in the way here."""
        return cell in self.at or cell not in self._floor

    def engaged(self, who: int) -> bool:
        """Whether a foe has this fighter within reach."""
        here = self.cell[who]
        return any(here in within(self.cell[foe], self.reach[foe]) for foe in self.foes(who))

    def stepped(self, who: int, cell: Cell | None) -> "_Stepped":
        """For the length of a `with`, the world as it would be after a step to a free cell."""
        return _Stepped(self, who, cell or self.cell[who])

    def seen_intent(self, viewer: int | None, who: int) -> Command | None:
        """Spectators and allies see it. A foe does if anyone on their side has made it out."""
        intent = self[Intended].get(who)
        if intent is None:
            return None
        sees = viewer is None or self.side[viewer] == self.side[who]
        return intent.command if sees or any(it.passed for it in intent.readings) else None


class _Stepped:
    def __init__(self, world: World, who: int, cell: Cell) -> None:
        self._world, self._who, self._elsewhere = world, who, cell

    def _change_places(self, *_: object) -> None:
        world, who, cell = self._world, self._who, self._elsewhere
        self._elsewhere = world.cell[who]
        world.at[cell] = world.at.pop(self._elsewhere)
        world.cell[who] = cell

    __enter__ = __exit__ = _change_places
