"""What each of a turn's nine cells has to offer, and what would come at the actor there."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from arena.engine.actions import ACTIONS, blow_at
from arena.engine.commands import Command, step_or_stay
from arena.engine.grid import Cell
from arena.engine.intents import danger_cells
from arena.engine.legality import objection
from arena.engine.modifiers import flanked, on_the_brink
from arena.engine.reach import can_move, in_reach
from arena.engine.world import World
from arena.tactics.perils import perils_before_next_turn

T = TypeVar("T")

_FIRST_AID = [action for action in ACTIONS.values() if action.at == "fallen ally"]
# Harm within this share of another's is much the same.
_MUCH_THE_SAME = 0.2
# So is a chance of falling that is higher by no more than this.
_NO_LIKELIER = 0.02


class Vantage(NamedTuple):
    # Foes in reach from it who would be flanked, and who would be on the brink.
    flanks: tuple[int, ...]
    brinks: tuple[int, ...]
    # Fallen comrades who could be helped from it.
    aids: tuple[int, ...]
    # Whoever would attack the actor there if they only stepped, and what it would all come to.
    assailants: frozenset[int]
    harm: float
    falls: float


def vantages(world: World, viewer: int | None) -> dict[Cell, Vantage]:
    """For the actor's own cell too. As written, one cell is as good as another."""
    who = world.actor
    if world.as_written or not can_move(world, who):
        return {}
    return {cell: _vantage(world, cell, viewer) for cell in (world.cell[who], *world.steps(who))}


def shelters(world: World, vantages: Mapping[Cell, Vantage]) -> set[Cell]:
    """Of the unmarked cells, those where the least harm would come, unless that is all of them."""
    marked = danger_cells(world, world.actor)
    harms = {cell: each.harm for cell, each in vantages.items() if cell not in marked}
    falls = {cell: vantages[cell].falls for cell in safest_of(harms)}
    least = min(falls.values(), default=0.0)
    safest = {cell for cell, chance in falls.items() if chance <= least + _NO_LIKELIER}
    return safest if len(safest) < len(harms) else set()


def safest_of(harms: Mapping[T, float]) -> list[T]:
    most = min(harms.values(), default=0.0) * (1 + _MUCH_THE_SAME)
    return [choice for choice, harm in harms.items() if harm <= most]


def _vantage(world: World, cell: Cell, viewer: int | None) -> Vantage:
    who = world.actor
    step = None if cell == world.cell[who] else cell
    near = [
        foe
        for foe in world.foes(who)
        if in_reach(world, who, world.cell[foe], cell)
        and not objection(world, who, blow_at(foe, step))
    ]
    fallen = [other for other, body in world.body.items() if body.state != "standing"]
    aids = [
        other
        for other in fallen
        if any(not objection(world, who, Command(aid.verb, other, step)) for aid in _FIRST_AID)
    ]
    perils = perils_before_next_turn(world, step_or_stay(step), viewer)
    return Vantage(
        tuple([foe for foe in near if flanked(world, foe, who, cell)]),
        tuple([foe for foe in near if on_the_brink(world, foe, cell)]),
        tuple(aids),
        frozenset([each.source.who for each in perils.each if each.source.who is not None]),
        perils.together.mean_damage if perils.together else 0.0,
        perils.together.fells if perils.together else 0.0,
    )
