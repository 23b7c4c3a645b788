"""A bout in play: a command goes in, the systems run, and a turn of events comes out."""

from collections.abc import Iterable

from arena.dice.rollers import OpenDice, SeededDice
from arena.engine.actions import ACTIONS
from arena.engine.actions.action import Bound
from arena.engine.commands import Command
from arena.engine.conditions import AIMING, AVENGING, TIRED
from arena.engine.events import Acted, Intended, Reading, Turn
from arena.engine.grid import Cell
from arena.engine.legality import objection
from arena.engine.live import LiveStage
from arena.engine.modifiers import reading_check
from arena.engine.stage import Stage
from arena.engine.systems import crowd, gifts, movement, nerve, turns
from arena.engine.systems.morale import check_morale
from arena.engine.systems.wishes import watch_for_the_wish
from arena.engine.world import World
from arena.errors import Refusal
from arena.rules.checks import roll_check


def take_turn(stage: Stage, who: int, command: Command) -> None:
    """All of a legal turn, played or rehearsed."""
    world = stage.world
    setup, conditions = world.setup, world.conditions
    action, stood_at = ACTIONS[command.verb], world.cell[who]
    troupe, foes = world.team["a"], world.team["b"]
    stage.emit(Acted(who, command))
    if command.cell:
        movement.step(stage, who, command.cell)
    if setup.largesse:
        gifts.gather(stage, who)
    target = who if command.target is None else command.target
    if command.aim and isinstance(action, Bound):
        action.unleash(stage, who, target, command.aim)
    else:
        action.perform(stage, who, target)
    if conditions[who] or not setup.as_written:
        if conditions[who] or world.cell[who] in world.hazards:
            turns.tick(stage, who)
        crowd.judge_turn(stage, who, action.spectacle, stood_at)
        if conditions[who]:
            turns.wear_off(stage, who)
        if 0 < setup.tiring <= world.round and world.in_fight(who):
            stage.gain(who, TIRED)
        if setup.avenges and len(world.team["a"]) < len(troupe):
            for each in world.team["a"]:
                stage.gain(each, AVENGING)
        if len(world.team["b"]) < len(foes):
            nerve.lose_heart(stage)


class Bout:
    """Plays on from any world: a fresh one, a resumed one or a moment in a replay."""

    def __init__(self, world: World, dice: OpenDice | None = None) -> None:
        self.world = world
        self._stage = LiveStage(world, dice or SeededDice(world.seed))

    def open(self) -> Turn:
        """Roll initiative and begin the first turn."""
        turns.open_bout(self._stage)
        gifts.toss(self._stage)
        return self._stage.take_events()

    def play(self, command: Command) -> Turn:
        """The actor's turn. An illegal command is refused with its reason, and costs nothing."""
        world = self.world
        if world.ending:
            raise Refusal("The bout is over.")
        if reason := objection(world, world.actor, command):
            raise Refusal(reason)
        return self.carry_out(command)

    def carry_out(self, command: Command) -> Turn:
        """The actor's turn, for a command that is known to be legal."""
        stage, world = self._stage, self.world
        who = world.actor
        stage.dice.begin_turn(world.round, who)
        take_turn(stage, who, command)
        if world.has_morale:
            check_morale(stage, who)
        if world.setup.wish:
            watch_for_the_wish(stage, world.setup.wish)
        turns.hand_over(stage, who)
        gifts.toss(stage)
        return stage.take_events()

    def prepare(self, who: int, command: Command) -> Turn:
        """An action that rolls nothing and only readies the next, done ahead of their turn."""
        assert command.target is not None
        ACTIONS[command.verb].perform(self._stage, who, command.target)
        return self._stage.take_events()

    def declare(
        self, who: int, command: Command, readers: Iterable[int], afresh: bool = False
    ) -> Turn:
        """A fighter settles on their next turn, and foes try to read it."""
        stage, action = self._stage, ACTIONS[command.verb]
        cells: tuple[Cell, ...] = ()
        if command.aim and isinstance(action, Bound):
            cells = action.path(self.world, who, command.aim)
            stage.gain(who, AIMING)
        readings = []
        for reader in readers:
            check = reading_check(self.world, reader, who)
            passed = roll_check(check, stage.dice) >= 0
            readings.append(Reading(reader, check, stage.dice.take_rolls(), passed))
        stage.emit(Intended(who, command, tuple(readings), cells, afresh))
        return stage.take_events()
