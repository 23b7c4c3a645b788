"""What a fighter means to do, as far as the viewer can tell, and the state that they are in."""

from typing import NamedTuple

from rich.cells import cell_len

from arena.engine.actions import ACTIONS
from arena.engine.actions.action import standing_on
from arena.engine.components import Exhaustion
from arena.engine.conditions import Condition, in_order
from arena.engine.events import Intended
from arena.engine.intents import marked_cells, quarry
from arena.engine.legality import compelled
from arena.engine.world import World
from arena.rules.body import Body
from arena.tactics.first_aid import can_be_hauled_up
from arena.view.bout.tiles import MARKED
from arena.view.cast import Cast
from arena.view.palette import BAD, GOLD, PLAIN, QUIET, ink
from arena.view.picture import Line, line, shorten, words_of
from arena.view.wording import count

UNREAD = "unread"
_MORE = "+"
# Of those who stand on the cells that an attack is bound to.
_MOST_NAMED = 3


class Status(NamedTuple):
    # What they will do, and to whom or where.
    intent: Line
    states: tuple[Line, ...]
    # One for each state, as the sand marks it, for where words have no room.
    marks: str = ""

    @property
    def parts(self) -> tuple[Line, ...]:
        return (self.intent, *self.states) if self.intent else self.states

    @property
    def in_full(self) -> Line:
        return line(*[line(part, ", ") for part in self.parts])[:-1]

    def terse(self, width: int) -> Line:
        """As many whole parts as fit. A state with no room leaves its mark, or else a `+`."""
        for shown in range(len(self.parts), 0, -1):
            states_shown = shown - 1 if self.intent else shown
            left_out = self.marks[states_shown : len(self.states)]
            rest = line(("".join(dict.fromkeys(left_out)), PLAIN))
            words = line(*[line(part, " ") for part in self.parts[:shown]], rest)
            if cell_len(words_of(words).rstrip()) <= width:
                return words
        return shorten(self.in_full, width)


def status(
    world: World, cast: Cast, viewer: int | None, who: int, *, by_name: bool = True
) -> Status:
    """Whom they are after is given `by_name`, or else by their letter alone."""
    body = world.body[who]
    if world.side[who] == "a" and can_be_hauled_up(world, who):
        return Status((), (line(("can be hauled up", ink(GOLD))),))
    if body.state != "standing":
        return Status((), tuple([line((words, BAD)) for words in _fallen_words(body)]))
    held = [each for each in in_order(world.conditions[who]) if each.name and not _is_a_blow(each)]
    states = [each.name for each in held]
    if who in world[Exhaustion]:
        states.append(f"exhausted -{world[Exhaustion][who]}")
    intent = () if world.ending else _intent(world, cast, viewer, who, by_name)
    marks = "".join([each.mark or _MORE for each in held]).ljust(len(states), _MORE)
    return Status(intent, tuple([line((state, PLAIN)) for state in states]), marks)


def _is_a_blow(condition: Condition) -> bool:
    """One that is told as the attack that it compels."""
    return bool(condition.compels and ACTIONS[condition.compels].manners)


def _fallen_words(body: Body) -> list[str]:
    if body.state == "dying" and body.rounds_left:
        return [body.state, f"{count(body.rounds_left, 'round')} left"]
    return [body.state, "alive"] if body.state == "out" else [body.state]


def _intent(world: World, cast: Cast, viewer: int | None, who: int, by_name: bool) -> Line:
    what = _what(world, viewer, who)
    if not what:
        return ()
    does = line((what, QUIET if what == UNREAD else ink(GOLD)))
    if cells := marked_cells(world, who):
        there = [cast.token(other) for other in standing_on(world, cells)[:_MOST_NAMED]]
        return line(does, (" → ", QUIET), (MARKED.face, MARKED.style), *there)
    if (target := quarry(world, who)) is None:
        return does
    return line(does, (" → ", QUIET), cast.name(target) if by_name else cast.token(target))


def _what(world: World, viewer: int | None, who: int) -> str:
    if bound := compelled(world.conditions[who]):
        action = ACTIONS[bound.verb]
        return action.manners[0].name if action.manners else ""
    if command := world.seen_intent(viewer, who):
        # What is left in the quiver is on their line of arms.
        return ACTIONS[command.verb].label(world, who).partition(" (")[0]
    return UNREAD if who in world[Intended] else ""
