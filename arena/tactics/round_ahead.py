"""The turns that come before one fighter, the victim, can next move.

They are rehearsed in order, as far as one side has been able to read them, and every roll fails.
"""

from typing import NamedTuple

from arena.dice.rollers import Dice
from arena.engine.actions import ACTIONS, blow_at
from arena.engine.bout import take_turn
from arena.engine.commands import WAIT, Command
from arena.engine.events import Intended
from arena.engine.footwork import blow_within_a_step
from arena.engine.intents import marked_cells, quarry
from arena.engine.legality import compelled, objection, remedy
from arena.engine.modifiers import Manner, Trial
from arena.engine.reach import can_move
from arena.engine.rehearsal import Rehearsal, RehearsedDice
from arena.engine.systems.morale import check_morale
from arena.engine.systems.turns import begin_turn
from arena.engine.world import World
from arena.rules.hazards import Hazard
from arena.tactics.resolve import kept
from arena.tactics.roster import is_wary, style_of
from arena.tactics.styles import STYLES
from arena.tactics.table import attack_in_ranks, bowshot

# Each total of a roll such as healing is a run of its own.
MOST_TOTALS = 100


class Source(NamedTuple):
    # Nobody, if it is the arena itself.
    who: int | None
    name: str
    # False for a guess: their intent was not read, or they have declared none.
    known: bool = True
    # It comes after the victim's next turn, in which they cannot step.
    later: bool = False


def turn_order(world: World) -> tuple[int, ...]:
    """Before initiative, the order in which they came in."""
    return world.order or tuple(world.side)


def turns_after(world: World, who: int) -> tuple[int, ...]:
    """Everyone else, standing or not, from the next to the last."""
    order = turn_order(world)
    place = order.index(who)
    return order[place + 1 :] + order[:place]


def is_stuck(world: World, who: int) -> bool:
    """Whether their next turn allows no step."""
    held = world.conditions[who]
    return bool(compelled(held)) or not (can_move(world, who) or remedy(held, True))


def kept_in_character(world: World, who: int, intent: Command) -> Command:
    """As the fighter's own style would carry it out."""
    return kept(world, who, intent, is_wary(style_of(world.fighter[who])))


class RoundAhead(Rehearsal):
    def __init__(self, world: World, victim: int, dice: Dice | None = None) -> None:
        super().__init__(world, RehearsedDice(dice, MOST_TOTALS))
        self._victim = victim
        self._action = Source(None, "")
        self._later = False

    def play_round(self, command: Command | None, viewer: int | None) -> None:
        world, victim = self.world, self._victim
        if command:
            self.play(victim, command)
            if world.has_morale:
                check_morale(self, victim)
        turns = turns_after(world, victim)
        # Others matter only for where they stand when one of these acts, or if they pin the victim.
        last = max([place for place, who in enumerate(turns) if self._may_reach(who)], default=-1)
        for place, who in enumerate(turns):
            if place <= last or is_stuck(world, victim):
                self._take_turn(who, viewer)
        if world.in_fight(victim) and world.foes(victim) and is_stuck(world, victim):
            self._play_lost_round(viewer)

    def play(self, who: int, command: Command, *, known: bool = True) -> None:
        self._action = Source(who, ACTIONS[command.verb].name, known, self._later)
        take_turn(self, who, command)

    def _play_lost_round(self, viewer: int | None) -> None:
        """Of a round that nobody has declared yet, only blows already bound to cells are known."""
        world, victim = self.world, self._victim
        turns = turns_after(world, victim)
        if not any(world.cell[victim] in marked_cells(world, who) for who in turns):
            return
        self._later = True
        self._begin(victim)
        self.play(victim, compelled(world.conditions[victim]) or WAIT)
        for who in turns:
            if marked_cells(world, who):
                self._take_turn(who, viewer)

    def _take_turn(self, who: int, viewer: int | None) -> None:
        world, victim = self.world, self._victim
        if world.in_fight(victim) and world.in_fight(who) and world.foes(victim):
            self._begin(who)
            if meant := self._meant(who, viewer):
                read = compelled(world.conditions[who]) or world.seen_intent(viewer, who)
                self.play(who, meant, known=read is not None)

    def _begin(self, who: int) -> None:
        world, order = self.world, turn_order(self.world)
        comes_round = order.index(who) <= order.index(world.actor)
        begin_turn(self, who, world.round + 1 if comes_round else world.round)

    def _may_reach(self, who: int) -> bool:
        world, victim = self.world, self._victim
        if marked_cells(world, who) or not world.in_fight(who):
            return world.in_fight(who)
        after = quarry(world, who) if who in world[Intended] else victim
        catches = after == victim or (after is not None and world.knacks[who].sweep > 0)
        return catches and world.side[who] != world.side[victim]

    def _meant(self, who: int, viewer: int | None) -> Command | None:
        """Their turn, if it could bear on the victim."""
        world, victim, held = self.world, self._victim, self.world.conditions[who]
        intent = world[Intended].get(who)
        if marked_cells(world, who):
            command = compelled(held) or (intent and intent.command)
            return None if not command or objection(world, who, command) else command
        if world.side[who] == world.side[victim]:
            return None
        if forced := compelled(held):
            return None if objection(world, who, forced) else forced
        if intent is None:
            return self._guessed(who)
        read = world.seen_intent(viewer, who)
        if (prey := quarry(world, who)) in world.foes(who):
            return kept_in_character(world, who, read or blow_at(prey))
        return kept_in_character(world, who, read) if read and read.target is None else None

    def _guessed(self, who: int) -> Command | None:
        """The attack on the victim that is open to a foe who has declared nothing."""
        world, victim = self.world, self._victim
        style = STYLES.get(style_of(world.fighter[who]))
        if remedy(world.conditions[who], not (style and style.dodges)):
            return None
        if world.in_ranks:
            return attack_in_ranks(world, who, victim)
        if shot := bowshot(world, who):
            return shot if shot.target == victim else None
        nearest = min(world.apart(who, foe) for foe in world.foes(who))
        closest = world.apart(who, victim) <= max(nearest, world.reach[who])
        return blow_within_a_step(world, who, victim) if closest else None

    def check(self, who: int, other: int | None, trial: Trial) -> int:
        return -1 if who == self.world.actor else 0

    def suffer(self, who: int, hazard: Hazard) -> None:
        pass

    def _swing(self, who: int, target: int, manner: Manner) -> bool:
        return False
