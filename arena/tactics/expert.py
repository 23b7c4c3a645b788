"""The best player that we have. It looks ahead with the real odds, and sees no die early.

`lookahead` ranks the moves against one foe. This file brings them back to the real sand, with
its cells, crowd and other fighters. A choice depends on the world alone, so a resumed bout plays
on as it would have.
"""

from arena.engine.commands import WAIT, Command
from arena.engine.legality import if_legal
from arena.engine.reach import JAVELIN_RANGE, can_move, heavy_cells
from arena.engine.systems.crowd import PATIENCE
from arena.engine.world import World
from arena.tactics import footwork, long_game, teamwork, watching
from arena.tactics.exchange import Move
from arena.tactics.lookahead import duel
from arena.tactics.plain import plain
from arena.tactics.styles import STYLES
from arena.tactics.threat import quick_to_weigh, threat

# Moves that leave it to the foe to come and fight.
_PASSIVE = frozenset(("wait", "guard", "retreat", "crowd"))
# How many turns it stands off from a foe who is standing off too.
_STAND_OFF = 2
# It yields below the first chance of winning, if the next swing is likely enough to fell it and
# that fall would probably be death.
_NEARLY_LOST = 0.04
_LIKELY_FALL = 0.2
_PROBABLE = 0.5


def expert(world: World, who: int) -> Command:
    if not all(quick_to_weigh(world.fighter[each]) for each in (who, *world.foes(who))):
        return STYLES["chaser"].choose(world, who)
    foe = teamwork.choose_foe(world, who)
    if world.on_fire(who) and (escape := footwork.evade(world, who, foe)):
        return escape
    if len(world.side) > 2 and (aid := teamwork.first_aid(world, who)):
        return aid
    if world.apart(who, foe) > JAVELIN_RANGE + world.knacks[who].stride and can_move(world, who):
        return footwork.advance(world, who, foe) or WAIT
    return _Decision(world, who, foe).best() or plain(world, who)


class _Decision:
    """One turn's choice against one foe."""

    def __init__(self, world: World, who: int, foe: int) -> None:
        self.world, self.who, self.foe = world, who, foe
        self.gap = world.apart(who, foe)
        self.me, self.them = threat(world, who, foe, merciful=True), threat(world, foe, who)
        repertoire = watching.repertoire(world, who, foe, self.them.charges)
        self.duel = duel(self.me, self.them, repertoire)
        self.ranking = self.duel.ranking(
            watching.stand_of(world, who, foe), watching.intent_of(world, who, foe)
        )

    def best(self) -> Command | None:
        for move, chance in self.ranking.items():
            if self._suits(move) and (command := self._command(move)):
                return (
                    self._give_up(chance)
                    or teamwork.against_several(self.world, self.who, self.foe)
                    or self._invest(chance)
                    or self._circle(chance)
                    or command
                )
        return None

    def _suits(self, move: Move) -> bool:
        """Rule out what the sketch cannot see: the exact cells, the crowd and other fighters."""
        world, who, foe = self.world, self.who, self.foe
        if move == "heavy":
            if watching.too_slippery(world, who, foe):
                return False
            cells = heavy_cells(world, who, foe)
            if self.gap <= self.me.reach:
                return world.cell[foe] in cells
            return world.stalling[who] <= PATIENCE and watching.next_cell(world, foe) in cells
        if move == "charge" and len(world.foes(who)) > 1 and world.stalling[who] < _STAND_OFF:
            # Not alone into a whole rank, while it is still coming on.
            return watching.fighting_began(world, who)
        if move not in _PASSIVE:
            return True
        if foe in world.windup and world.actor == who and move in ("retreat", "wait"):
            return move == "wait" or self.gap <= self.them.reach
        if world.as_written:
            return world.last_command.get(who) != WAIT
        patience = _STAND_OFF if world.stalling[foe] and self.gap > 1 else PATIENCE
        if world.stalling[who] >= patience:
            return False
        at_close_quarters = self.gap <= self.them.reach or watching.fighting_began(world, who)
        return not at_close_quarters or watching.comes_for(world, foe, who)

    def _command(self, move: Move) -> Command | None:
        """The move on the real sand, if it can be made there."""
        world, who, foe = self.world, self.who, self.foe
        match move:
            case "advance":
                return footwork.advance(world, who, foe)
            case "retreat":
                return footwork.step_to_gap(world, who, foe, self.gap + 1)
            case "sidestep":
                return footwork.step_to_gap(world, who, foe, self.gap)
            case _:
                return if_legal(world, who, move, foe)

    def _give_up(self, chance: float) -> Command | None:
        world, who = self.world, self.who
        if chance >= _NEARLY_LOST or len(world.team[world.side[who]]) > 1:
            return None
        falls, dies = long_game.peril(self.them, world.fighter[who], world.body[who])
        return self._command("yield") if falls > _LIKELY_FALL and dies > _PROBABLE else None

    def _invest(self, to_beat: float) -> Command | None:
        """Spend the turn on a lasting gain, if that beats the best move."""
        world, idle = self.world, self.ranking["wait"]
        body = world.body[self.who]
        if body.vigor < body.max_vigor:
            gain = long_game.breathe_gain(self.me, self.them, body)
            if gain > 0 and self.duel.shifted(idle, gain) > to_beat:
                return self._command("breathe")
        if self.gap <= self.me.reach and not world.as_written:
            gain = long_game.sunder_gain(self.me, world.fighter[self.foe])
            if gain > 0 and self.duel.shifted(idle, gain) > to_beat:
                return self._command("sunder")
        return None

    def _circle(self, to_beat: float) -> Command | None:
        """While a foe is on guard, work round until a hazard or the wall is behind them."""
        world, who, foe = self.world, self.who, self.foe
        if self.gap > 1 or "guarding" not in world.conditions[foe] or not self._suits("wait"):
            return None
        step = self._command("sidestep")
        if (
            step
            and self.duel.after("wait", watching.stand_of(world, who, foe, step.cell)) > to_beat
        ):
            return step
        return None
