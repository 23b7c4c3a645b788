"""The end of a team fight, on the bout's own screen. Only the dice and the orders are scripted."""

from typing import NamedTuple

from arena.dice.rollers import ScriptedDice
from arena.engine.actions import REVIVE, blow_at
from arena.engine.apply import apply
from arena.engine.commands import Command
from arena.engine.events import Began, Turn
from arena.engine.layout import BARE, HEIGHT, WIDTH
from arena.engine.setup import set_up
from arena.engine.world import World
from arena.ui.demo.script import HARD, HIT, HP_LEFT, Placing, Script, staged

HERO, COMRADE, FOE = range(3)

_PLACINGS = Placing(-1, 0, HP_LEFT), Placing(-1, -2, 3), Placing(0, 0, 9)
_ROUND = 6
_HEALING, _LAST_HIT, _LAST_DAMAGE = 4, 12, 7


class Snapshot(NamedTuple):
    """The bout after the last of these turns."""

    world: World
    turns: tuple[Turn, ...]


class Rescue(NamedTuple):
    before: Snapshot
    caught: Snapshot
    hauled_up: Snapshot
    won: Snapshot


def rescue(script: Script) -> Rescue:
    rules = script.drzhp
    comrade = script.catalog.fighter("murmillo", rules)
    setup = set_up([script.hero, comrade], [script.foe], rules, 0, title="Demo", layout=BARE)
    dice = ScriptedDice(
        initiative=[3, 11, 18], attack=[HIT, _LAST_HIT], damage=[HARD, _LAST_DAMAGE],
        healing=[_HEALING],
    )  # fmt: skip
    bout = staged(setup, _PLACINGS, dice)
    world, x, y = bout.world, WIDTH // 2, HEIGHT // 2
    apply(world, Began(_ROUND, FOE))
    turns: list[Turn] = []
    moments = [Snapshot(world.copy(), tuple(turns))]
    for command in (
        blow_at(HERO),
        Command(REVIVE.verb, HERO, (x, y - 1)),
        blow_at(FOE, (x, y + 1)),
    ):
        turns.append(bout.play(command))
        moments.append(Snapshot(world.copy(), tuple(turns)))
    return Rescue(*moments)
