"""Whether a replay's turns could follow one another. Dice and rules are never checked again."""

from arena.dice.rollers import faces
from arena.engine import events as ev
from arena.engine.apply import apply
from arena.engine.components import Quiver, WindUp
from arena.engine.conditions import WINDING
from arena.engine.setup import Setup
from arena.engine.systems.crowd import MOST_FAVOUR
from arena.engine.systems.turns import MOST_ROUNDS
from arena.engine.world import World
from arena.errors import Refusal
from arena.replay.soundness import Inspector, require


class Audit:
    """Refuses the first thing that the screens or the engine could not go on from."""

    def __init__(self, setup: Setup, seats: tuple[str, ...]) -> None:
        self._inspector = Inspector(setup)
        self._inspector.inspect(seats)
        require(len(seats) == len(setup.entrants), "the seats do not match the fighters")
        self._world = World(setup)
        self._check_world()

    def follow(self, turn: ev.Turn) -> None:
        require(turn, "a turn is empty")
        self._inspector.inspect(turn)
        for event in turn:
            self._check_event(event)
            apply(self._world, event)
        self._check_world()

    def _check_event(self, event: ev.Event) -> None:
        world = self._world
        require(not world.ending, "the bout goes on after its end")
        if isinstance(event, ev.TakenOver):
            require(len(event.bodies) == len(world.side), "a takeover leaves fighters out")
            require(len(event.fighters) in (0, len(world.side)), "a takeover leaves fighters out")
        elif isinstance(event, ev.Ordered):
            require(len(event.order) == len(world.side), "initiative leaves fighters out")
        elif not world.order:
            raise Refusal("the bout starts without initiative")
        elif isinstance(event, ev.Began):
            require(max(1, world.round) <= event.round <= MOST_ROUNDS, "rounds are out of order")
        elif isinstance(event, ev.Acted):
            require(event.who == world.actor, "a fighter acts out of turn")
        elif isinstance(event, ev.Struck) and event.attacker is not None:
            down = world.body[event.defender].state != "standing"
            sure = down or world.disabled(event.defender) or world.rules.attack == "always"
            require(sure or faces(event.rolls, "attack"), "a swing has the wrong rolls")
        elif isinstance(event, ev.Threw):
            require(
                event.missile < len(world[Quiver].get(event.who, ())), "a missile is not carried"
            )
        elif isinstance(event, ev.Moved):
            free = world.at.get(event.cell, event.who) == event.who
            require(free or event.how == "swapped", "two fighters share a cell")

    def _check_world(self) -> None:
        world = self._world
        require(all(0 <= each <= MOST_FAVOUR for each in world.favour.values()), "favour is wrong")
        require(len(world.at) == sum(map(len, world.team.values())), "two fighters share a cell")
        winding = {who for who, held in world.conditions.items() if WINDING in held}
        require(winding == world[WindUp].keys(), "a blow has no wind-up")
        if not world.ending:
            require(all(world.team.values()), "the bout goes on with a side beaten")
            require(bool(world.order) == bool(world.round), "no turn follows initiative")
            require(not world.round or world.in_fight(world.actor), "a fallen fighter is to act")
