"""The best player that we have. It looks ahead with the real odds, and sees no die early.

A choice depends on the world alone, so a resumed bout plays on as it would have.
"""

from arena.engine.commands import AT_A_FOE, WAIT, Command, Verb
from arena.engine.legality import objection
from arena.engine.reach import JAVELIN_RANGE, can_move, heavy_cells
from arena.engine.systems.crowd import PATIENCE
from arena.engine.world import World
from arena.tactics import footwork, long_game, teamwork
from arena.tactics.exchange import Move, Stand
from arena.tactics.lookahead import Duel, Ranking, duel
from arena.tactics.marks import GUARDING, WINDING
from arena.tactics.plain import plain
from arena.tactics.styles import STYLES
from arena.tactics.threat import Threat, quick_to_weigh, threat
from arena.tactics.watching import (
    comes_for,
    fighting_began,
    intent_of,
    next_cell,
    repertoire,
    stand_of,
)

# Moves that leave it to the foe to come and fight.
_PASSIVE = frozenset(("wait", "guard", "retreat", "crowd"))
# How many turns it stands off from a foe who is standing off too.
_STAND_OFF = 2
_NEARLY_LOST = 0.04


def expert(world: World, who: int) -> Command:
    foes = world.foes(who)
    if not all(quick_to_weigh(world.fighter[each]) for each in (who, *foes)):
        return STYLES["chaser"].choose(world, who)
    foe = teamwork.choose_foe(world, who)
    if footwork.on_fire(world, who) and (escape := footwork.evade(world, who, foe)):
        return escape
    if len(world.side) > 2 and (aid := teamwork.first_aid(world, who)):
        return aid
    return _fight(world, who, foe) or plain(world, who)


def _fight(world: World, who: int, foe: int) -> Command | None:
    gap = world.apart(who, foe)
    if gap > JAVELIN_RANGE + world.knacks[who].stride and can_move(world, who):
        return footwork.advance(world, who, foe)
    me, them = threat(world, who, foe, merciful=True), threat(world, foe, who)
    plans = duel(me, them, repertoire(world.shown[foe], gap >= them.charges.stop - 1))
    stand, intent = stand_of(world, who, foe), intent_of(world, who, foe)
    ranking = plans.ranking(stand, intent)
    for move, chance in ranking.items():
        if _worth_trying(world, who, foe, move, stand) and (
            best := _command(world, who, foe, move)
        ):
            return (
                _give_up(world, who, them, chance)
                or _think_again(world, who, foe, move, stand)
                or _invest(world, who, foe, plans, ranking, chance)
                or _circle(world, who, foe, plans, stand, chance)
                or best
            )
    return None


def _worth_trying(world: World, who: int, foe: int, move: Move, stand: Stand) -> bool:
    """Rule out what the sketch cannot see: the crowd's patience, others, and the exact cells."""
    gap, _, theirs = stand
    if move == "heavy":
        cells = heavy_cells(world, who, foe)
        if gap <= world.reach(who):
            return world.cell[foe] in cells
        return world.stalling[who] <= PATIENCE and next_cell(world, foe) in cells
    if move not in _PASSIVE or theirs & WINDING:
        return True
    if world.as_written:
        return world.last_command.get(who) != WAIT
    patience = _STAND_OFF if world.stalling[foe] and gap > 1 else PATIENCE
    if world.stalling[who] >= patience:
        return False
    if move == "guard" and gap <= world.reach(foe):
        return comes_for(world, foe, who)
    return not fighting_began(world, who) or comes_for(world, foe, who)


def _command(world: World, who: int, foe: int, move: Move) -> Command | None:
    """The move on the real sand, if it can be made there."""
    if move == "advance":
        return footwork.advance(world, who, foe)
    if move in ("retreat", "sidestep"):
        return footwork.step_to_gap(world, who, foe, world.apart(who, foe) + (move == "retreat"))
    verb: Verb = move  # type: ignore[assignment]
    return _if_legal(world, who, Command(verb, foe if verb in AT_A_FOE else None))


def _if_legal(world: World, who: int, command: Command) -> Command | None:
    return None if objection(world, who, command) else command


def _give_up(world: World, who: int, them: Threat, chance: float) -> Command | None:
    """Yield only when the fight is nearly lost, and the next fall would probably be death."""
    if chance >= _NEARLY_LOST or len(world.team[world.side[who]]) > 1:
        return None
    falls, dies = long_game.peril(them, world.fighter[who], world.body[who])
    return _if_legal(world, who, Command("yield")) if falls > 0.2 and dies > 0.5 else None


def _think_again(world: World, who: int, foe: int, move: Move, stand: Stand) -> Command | None:
    if len(world.foes(who)) == 1 or stand[2] & WINDING or move in ("rise", "untangle"):
        return None
    return teamwork.against_several(world, who, foe)


def _invest(
    world: World, who: int, foe: int, plans: Duel, ranking: Ranking, best: float
) -> Command | None:
    """Spend the turn on a lasting gain, if that beats the best move."""
    idle = ranking["wait"]
    me, them = plans.sides
    body = world.body[who]
    if body.vigor < body.max_vigor:
        gain = long_game.breathe_gain(me, them, body)
        if plans.shifted(idle, gain) > best:
            return Command("breathe")
    if world.apart(who, foe) <= me.reach and not world.as_written:
        gain = long_game.sunder_gain(me, world.fighter[foe])
        if gain > 0 and plans.shifted(idle, gain) > best:
            return _if_legal(world, who, Command("sunder", foe))
    return None


def _circle(
    world: World, who: int, foe: int, plans: Duel, stand: Stand, best: float
) -> Command | None:
    """While a foe is on guard, work round until a hazard or the wall is behind them."""
    gap, _, theirs = stand
    if gap > 1 or not theirs & GUARDING or world.stalling[who] >= PATIENCE:
        return None
    step = footwork.step_to_gap(world, who, foe, 1)
    if step is None or step.cell is None:
        return None
    moved = stand_of(world, who, foe, step.cell)
    return step if plans.after("wait", moved) > best else None
