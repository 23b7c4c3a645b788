"""The turn that a person is putting together: where to step, whom to go for, and what to do."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import chain

from msgspec.structs import replace

from arena.engine.actions import ACTIONS, THROW, blow_at, cells_under
from arena.engine.actions.action import Action, standing_on
from arena.engine.commands import Command, step_or_stay
from arena.engine.footwork import blow_within_a_step, pursue
from arena.engine.grid import Cell, distance, shift
from arena.engine.intents import danger_cells
from arena.engine.legality import objection, or_forgone, remedy
from arena.engine.systems.lines import holds_back
from arena.engine.world import World
from arena.rules.recovery import share_left
from arena.tactics.paths import step_toward
from arena.tactics.perils import ends_on, held_under, perils_of
from arena.tactics.plain import close_in
from arena.tactics.vantage import Vantage, safest_of, vantages

# A step, a lunge and a long weapon.
_FARTHEST_BLOW = 4


class DraftTurn:
    """With no ghost, each action takes whatever step it needs. With one, it is made from there."""

    def __init__(self, world: World, last_target: int | None = None) -> None:
        self.world, self.who = world, world.actor
        self.home = world.cell[self.who]
        # One of the nine cells, which may be one that they cannot stand on.
        self.ghost: Cell | None = None
        # A ghost that only follows the mouse goes when the mouse does.
        self.pinned = False
        # The cell of a foe whom an arrow is passing over.
        self.leaning: Cell | None = None
        self._wanted = last_target
        self._insisted = False
        self.target = self._best_target()

    @property
    def step(self) -> Cell | None:
        return None if self.ghost == self.home else self.ghost

    @property
    def pose(self) -> Hashable:
        """All of it that shows."""
        return self.ghost, self.pinned, self.leaning, self.target

    @cached_property
    def vantages(self) -> dict[Cell, Vantage]:
        return vantages(self.world, self.who)

    def place(self, ghost: Cell | None, *, pinned: bool = True) -> None:
        self.ghost, self.pinned = ghost, pinned and ghost is not None
        self.leaning = None
        if not (self._insisted and self._can_get_at(self.target)):
            self.target = self._best_target()

    def pick(self, target: int) -> None:
        self.target = self._wanted = target
        self._insisted, self.leaning = True, None

    def pick_next(self, by: int) -> None:
        """From the nearest to the farthest. From a ghost's cell, only those that it can get at."""
        world, here = self.world, self.ghost or self.home
        foes = sorted(world.foes(self.who), key=lambda foe: distance(here, world.cell[foe]))
        if self.ghost:
            foes = [*filter(self._can_get_at, foes)] or foes
        place = foes.index(self.target) + by if self.target in foes else 0
        self.pick(foes[place % len(foes)])

    def push(self, direction: Cell, *, lean: bool = False) -> Command | None:
        """Move the ghost. Into a foe that is a strike, and out of the nine cells it is the step.

        With `lean`, a foe is first only pointed at, and can be passed over.
        """
        start, foes = self.ghost or self.home, self.world.foes(self.who)
        cell = shift(start, direction)
        if lean and self.leaning and cell != self.leaning:
            beyond = shift(self.leaning, direction)
            cell = beyond if distance(beyond, self.home) <= 1 else self.leaning
        elif self.leaning:
            lean = False
        if (foe := self.world.at.get(cell)) in foes:
            if not lean:
                return blow_at(foe, self.step)
            self.target, self.leaning = foe, cell
        elif distance(cell, self.home) > 1:
            return step_or_stay(self.ghost or cell)
        else:
            self.place(cell)
        return None

    def hover(self, cell: Cell | None) -> None:
        if not (self.pinned or self.leaning):
            near = cell and distance(cell, self.home) == 1 and self.world.free(cell)
            self.place(cell if near else None, pinned=False)

    def takes_a_click(self, cell: Cell, listed: int | None) -> bool:
        """Of those `listed` in the roster, only a foe does."""
        foes = self.world.foes(self.who)
        if listed is not None:
            return listed in foes
        return cell == self.home or self.world.free(cell) or self.world.at.get(cell) in foes

    def click(self, cell: Cell) -> Command | None:
        """A foe is targeted, and then attacked. Sand gets the ghost, and then the step."""
        there = self.world.at.get(cell)
        if there == self.target:
            return self.obvious()
        if there == self.who:
            self.place(None if self.ghost == cell else cell)
        elif there is not None:
            self.pick(there)
        else:
            near = distance(cell, self.home) == 1
            way = cell if near else step_toward(self.world, self.who, cell)
            if way and self.pinned and way == self.ghost:
                return step_or_stay(way)
            self.place(way)
        return None

    def obvious(self) -> Command:
        """What Enter does. It is illegal only if the ghost is where they cannot go."""
        world, who = self.world, self.who
        if self.ghost is None and self._in_the_rear():
            return or_forgone(world, who, self.command(THROW))
        if self.ghost is None:
            return close_in(world, who, self.target, or_anyone=False)
        if pressing := remedy(world.conditions[who], True):
            return replace(pressing, cell=self.step)
        blow = blow_at(self.target, self.step)
        return blow if self.allows(blow) else step_or_stay(self.step)

    def allows(self, command: Command) -> bool:
        return not objection(self.world, self.who, command)

    def comrades_caught(self, command: Command) -> list[int]:
        world, action = self.world, ACTIONS[command.verb]
        there = standing_on(world, cells_under(world, self.who, command)) if action.manners else []
        ours = [it for it in there if it != self.who and world.side[it] == world.side[self.who]]
        if not action.strikes_at_once:
            return ours
        return [comrade for comrade in ours if perils_of(world, command, comrade).each]

    def would_be_dodged(self, command: Command) -> bool:
        """Whether a blow that falls later would find its target gone, as far as can be seen."""
        world, who, foe = self.world, self.who, command.target
        if ACTIONS[command.verb].strikes_at_once or foe is None:
            return False
        # The planner is too slow to load for a bout's first picture.
        from arena.tactics.watching import would_dodge

        return would_dodge(world, who, foe, command)

    def ends_in_danger(self, command: Command) -> bool:
        """Whether it is legal, and leaves them where a blow will fall before they can move."""
        world, marked = self.world, danger_cells(self.world, self.who)
        if world.as_written or not self.allows(command):
            return False
        if marked and ends_on(world, command) in marked:
            return True
        return bool(held_under(world, command, self.who))

    def command(self, *actions: Action) -> Command:
        """The first legal one of these actions, which share a key, or else the first."""
        commands = [command for action in actions for command in self.commands(action)]
        return next(filter(self.allows, commands), commands[0])

    def commands(self, action: Action) -> list[Command]:
        """One for each comrade, or fallen foe, that it can be done to. Else one, legal or not."""
        world, who = self.world, self.who
        if action.idle:
            return [step_or_stay(self.step)]
        if action.at_a_foe or not action.aimed:
            return [self._aimed(action, self.target)]
        lying = [other for other in world.side if world.body[other].state in ("out", "dying")]
        others = world.side if action.at_an_ally else lying
        by_need = sorted(others, key=lambda other: share_left(world.body[other]))
        legal = filter(self.allows, [self._aimed(action, other) for other in by_need])
        nearest = min(others, key=lambda other: world.apart(who, other), default=None)
        return list(legal) or [Command(action.verb, nearest, self.step)]

    def other_target(self, command: Command) -> int | None:
        """A standing foe whom an illegal command could be aimed at instead."""
        action = ACTIONS[command.verb]
        foes = self.world.foes(self.who) if action.at_a_foe else []
        others = (foe for foe in foes if foe != command.target)
        return next((foe for foe in others if self.allows(self._aimed(action, foe))), None)

    def _can_get_at(self, foe: int) -> bool:
        """With an action that lands this turn."""
        actions = [it for it in ACTIONS.values() if it.at_a_foe and it.strikes_at_once]
        return any(self.allows(self._aimed(action, foe)) for action in actions)

    def _in_the_rear(self) -> bool:
        world = self.world
        return world.in_ranks and holds_back(world, self.who) and not world.engaged(self.who)

    def _aimed(self, action: Action, target: int) -> Command:
        command = Command(action.verb, target if action.aimed else None, self.step)
        if self.ghost is None:
            return pursue(self.world, self.who, action, target) or command
        return command

    def _best_target(self) -> int:
        """The last one, unless that means passing over an opening, or someone in reach."""
        world, who, wanted = self.world, self.who, self._wanted
        foes = sorted(world.foes(who), key=lambda foe: (foe != wanted, world.apart(who, foe)))
        here = self.ghost or self.home
        beside = (foe for foe in foes if world.in_ranks and distance(here, world.cell[foe]) == 1)
        near = [foe for foe in foes if world.in_ranks or world.apart(who, foe) <= _FARTHEST_BLOW]
        vantage = self.vantages.get(self.step) if self.step else None
        exposed = (foe for foe in near if vantage and foe in (vantage.brinks or vantage.flanks))
        from_here = (foe for foe in near if self.allows(blow_at(foe, self.step)))
        return next(chain(beside, exposed, from_here, self._a_step_away(near)), foes[0])

    def _a_step_away(self, foes: list[int]) -> Iterator[int]:
        """Leaving out any whom it would be far more dangerous to go for than another."""
        world, harms = self.world, {}
        for foe in () if self.ghost else foes:
            if blow := blow_within_a_step(world, self.who, foe):
                vantage = self.vantages.get(blow.cell or self.home)
                harms[foe] = vantage.harm if vantage else 0.0
        yield from safest_of(harms)
