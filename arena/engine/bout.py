"""A bout in play: a command goes in, the systems run, and a turn of events comes out."""

from collections.abc import Callable, Iterable

from arena.dice.rollers import OpenDice, SeededDice
from arena.engine.commands import Command, Verb
from arena.engine.edges import reading_check
from arena.engine.events import Acted, Intended, Reading, Turn
from arena.engine.legality import objection
from arena.engine.stage import Stage
from arena.engine.systems import attack, care, crowd, manoeuvres, movement, turns
from arena.engine.world import World
from arena.errors import Refusal
from arena.rules.checks import roll_check

_AT_A_TARGET: dict[Verb, Callable[[Stage, int, int], None]] = {
    "strike": attack.strike_at,
    "charge": attack.charge,
    "heavy": attack.wind_up,
    "throw": attack.throw_javelin,
    "net": manoeuvres.cast_net,
    "shove": manoeuvres.shove,
    "feint": manoeuvres.feint,
    "sunder": manoeuvres.sunder,
    "finish": care.finish_off,
    "bind": care.bind,
    "revive": care.revive,
}
_ALONE: dict[Verb, Callable[[Stage, int], None]] = {
    "release": attack.release,
    "guard": manoeuvres.guard,
    "rise": movement.rise,
    "untangle": movement.untangle,
    "breathe": care.breathe,
    "crowd": crowd.play_to,
    "yield": crowd.appeal,
}


class Bout:
    """Plays on from any world: a fresh one, a resumed one or a moment in a replay."""

    def __init__(self, world: World, dice: OpenDice | None = None) -> None:
        self.world = world
        self._stage = Stage(world, dice or SeededDice(world.seed))

    def open(self) -> Turn:
        """Roll initiative and begin the first turn."""
        turns.open_bout(self._stage)
        return self._stage.take_events()

    def play(self, command: Command) -> Turn:
        """The actor's turn. An illegal command is refused with its reason, and costs nothing."""
        stage, world = self._stage, self.world
        who, verb = world.actor, command.verb
        if reason := "The bout is over." if world.ending else objection(world, who, command):
            raise Refusal(reason)
        stage.dice.begin_turn(world.round, who)
        stood_at = world.cell[who]
        stage.emit(Acted(who, command))
        if verb in _AT_A_TARGET and command.target is not None:
            _AT_A_TARGET[verb](stage, who, command.target)
        elif verb == "step" and command.cell:
            movement.step(stage, who, command.cell)
        elif verb in _ALONE:
            _ALONE[verb](stage, who)
        movement.burn(stage, who)
        crowd.judge_turn(stage, who, verb, stood_at)
        turns.end_turn(stage, who)
        return stage.take_events()

    def declare(self, who: int, command: Command, readers: Iterable[int]) -> Turn:
        """Straight after their turn, a fighter settles on the next and foes try to read it."""
        dice = self._stage.dice
        readings = []
        for reader in readers:
            check = reading_check(self.world, reader, who)
            passed = roll_check(check, dice) >= 0
            readings.append(Reading(reader, check, dice.take_rolls(), passed))
        self._stage.emit(Intended(who, command, tuple(readings)))
        return self._stage.take_events()
