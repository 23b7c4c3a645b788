"""What the turns to come would bring on one fighter: each danger alone, and all together."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import astuple

from arena.dice.rollers import Dice
from arena.engine.actions import presumed
from arena.engine.commands import Command
from arena.engine.grid import Cell
from arena.engine.world import World
from arena.odds.forecast import Forecast
from arena.odds.harm_so_far import HarmSoFar
from arena.odds.walk import chances
from arena.tactics.noting import Noting
from arena.tactics.round_ahead import RoundAhead, Source, is_stuck


class Peril(NamedTuple):
    source: Source
    swings: int
    # That it hits, or that a manoeuvre works.
    chance: float
    # None if it can do no harm.
    odds: Forecast | None
    # What it may put them in.
    hazard: str = ""


class Perils(NamedTuple):
    each: tuple[Peril, ...]
    # Of all of them, one after another.
    together: Forecast | None


def perils_before_next_turn(world: World, command: Command | None, viewer: int | None) -> Perils:
    """For the actor, if they gave this legal command. A turn with no step is not their next."""
    return _perils(world, world.actor, lambda stage: stage.play_round(command, viewer))


def perils_of(world: World, command: Command, target: int) -> Perils:
    """For the target of the actor's legal command."""
    return _perils(world, target, lambda stage: stage.play(world.actor, command))


def ends_on(world: World, command: Command) -> Cell:
    """Where the actor's legal command leaves them, if no blow moves anyone."""
    return _after(world, command).cell[world.actor]


def held_under(world: World, command: Command, viewer: int | None) -> list[Peril]:
    """The blows that would fall on the actor while their legal command keeps them from moving."""
    others = [who for who in world.at.values() if who != world.actor]
    if not any(_may_wind_up(world, who, viewer) for who in others):
        return []
    if not is_stuck(_after(world, command), world.actor):
        return []
    perils = perils_before_next_turn(world, command, viewer)
    return [each for each in perils.each if each.source.later and each.source.who is not None]


def _may_wind_up(world: World, who: int, viewer: int | None) -> bool:
    action = presumed(world.seen_intent(viewer, who))
    return world.knacks[who].relentless > 0 or (action.at_a_foe and not action.strikes_at_once)


def _after(world: World, command: Command) -> World:
    stage = RoundAhead(world, world.actor)
    stage.play(world.actor, command)
    return stage.world


def _perils(world: World, victim: int, script: Callable[[Noting], None]) -> Perils:
    def run(dice: Dice) -> Noting:
        stage = Noting(world, victim, dice)
        script(stage)
        return stage

    runs = {stage: even_chance * stage.weight for stage, even_chance in chances(run).items()}
    each = []
    for source in dict.fromkeys([source for stage in runs for source in stage.noted]):
        noted = [(it.noted[source], chance) for it, chance in runs.items() if source in it.noted]
        each.append(
            Peril(
                source,
                max(it.swings for it, _ in noted),
                sum([it.chance * chance for it, chance in noted]),
                _mean([(it.harm, chance) for it, chance in noted]),
                max(it.hazard for it, _ in noted),
            )
        )
    return Perils(tuple(each), _mean([(it.together, chance) for it, chance in runs.items()]))


def _mean(runs: list[tuple[HarmSoFar | None, float]]) -> Forecast | None:
    parts = [[chance * part for part in astuple(harm.odds())] for harm, chance in runs if harm]
    return Forecast(*map(sum, zip(*parts, strict=True))) if parts else None
