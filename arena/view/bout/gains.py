"""What an action does to a foe besides harming them, found by rehearsing it as if it worked."""

from typing import NamedTuple

from arena.engine.actions import ACTIONS
from arena.engine.actions.attacks import drawn_by
from arena.engine.actions.melee import SWEEP
from arena.engine.commands import Command
from arena.engine.conditions import in_order, meaning
from arena.engine.events import Moved
from arena.engine.foresight import Foresight
from arena.engine.grid import Cell
from arena.engine.intents import danger_cells, quarry
from arena.engine.systems.nerve import would_break
from arena.engine.world import World
from arena.tactics.perils import perils_of
from arena.view.cast import cast_of

_WORTH_TELLING = 0.1


class Gains(NamedTuple):
    # The weightiest first: `into pit`, `stops aiming`, `prone`.
    words: tuple[str, ...] = ()
    # Whether the first is owed to where the foe stands, or to what they are about.
    timely: bool = False
    # What the last means, if it is a condition.
    meaning: str = ""


def gains_of(world: World, command: Command) -> Gains:
    """For the actor's legal command."""
    foe, action = command.target, ACTIONS[command.verb]
    if action.draws:
        return _drawing(world, command.cell or world.cell[world.actor])
    if foe is None or world.as_written or not action.at_a_foe:
        return Gains()
    stage = Foresight(world, world.actor, command)
    after = stage.world
    was, now = world.conditions[foe], after.conditions[foe]
    moved = after.cell[foe] != world.cell[foe]
    words = [f"into {hazard.name}" for who, hazard in stage.suffered if who == foe]
    if moved and after.cell[foe] in danger_cells(after, foe):
        words.append("under a blow")
    stopped = [each for each in in_order(was - now) if "spoiled" in each.until]
    words += [f"stops {each.reason or each.name}" for each in stopped]
    if any(isinstance(it, Moved) and it.how == "follow" for it in stage.events):
        words.append("a second step")
    timely = bool(words)
    glyphs = cast_of(world.setup).glyphs
    words += [f"sweeps on to {glyphs[who]}" for who, manner in stage.swung if manner is SWEEP]
    # One that never ends is a record of what happened, and one that compels is the hazard's own.
    gained = [it for it in in_order(now - was) if it.name and it.until and not it.compels]
    words += [each.name for each in gained]
    timely = timely or (bool(words) and action.pushes)
    if moved and not words:
        swapped = after.cell[world.actor] == world.cell[foe]
        words.append("trades places" if swapped else "drives them back")
    breaks, last = would_break(world, foe), world.foes(world.actor) == [foe]
    own_side = world.setup.members(world.side[world.actor])
    dying = any(world.body[who].state == "dying" for who in own_side)
    if action.harms and (breaks or (last and dying)) and _may_fell(world, command, foe):
        ending = "wins with a comrade unbound" if dying else "the rest give up if this fells"
        words.insert(0, ending)
        timely = timely or dying
    if world.setup.largesse and action.manners and action.manners[0].daring:
        words.append("favour")
    return Gains(tuple(words), timely, meaning(gained[-1]) if gained else "")


def _drawing(world: World, cell: Cell) -> Gains:
    foes, glyphs = drawn_by(world, world.actor, cell), cast_of(world.setup).glyphs
    spared = {quarry(world, foe) for foe in foes}
    drawn = " ".join([glyphs[foe] for foe in foes])
    off = " ".join([glyph for who, glyph in enumerate(glyphs) if who in spared])
    return Gains((f"draws {drawn} off {off}",), timely=True) if foes else Gains()


def _may_fell(world: World, command: Command, foe: int) -> bool:
    odds = perils_of(world, command, foe).together
    return odds is not None and odds.fells >= _WORTH_TELLING
