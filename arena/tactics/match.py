"""A bout with someone in every seat: a person, or a computer player by name."""

from collections.abc import Iterator, Sequence

from arena.dice.rollers import OpenDice
from arena.engine.actions import ACTIONS
from arena.engine.bout import Bout
from arena.engine.commands import Command
from arena.engine.events import Intended, Turn
from arena.engine.legality import compelled
from arena.engine.setup import SIDES, Setup
from arena.engine.world import World
from arena.errors import Refusal
from arena.tactics.resolve import declared, in_time, kept
from arena.tactics.roster import THINKERS, is_wary, own_tactic, tactic_named
from arena.tactics.styles import STYLES
from arena.tactics.table import BY_TARGETS, second_nature

PERSON = "person"

# One for each entrant: PERSON or the name of a tactic.
Seats = tuple[str, ...]


def tactics_by_side(typed: str | Sequence[str]) -> tuple[str, str]:
    """One tactic for both sides, or one for each: `expert,plain`."""
    listed = typed.split(",") if isinstance(typed, str) else typed
    names = [name.strip().lower() for name in listed]
    if len(names) not in (1, 2):
        raise Refusal("name one tactic for both sides, or one for each, such as expert,plain")
    for name in names:
        tactic_named(name)
    return names[0], names[-1]


def seats_for(setup: Setup, control: str = "a", tactics: Sequence[str] = ()) -> Seats:
    """People play the `control` side (a, b, both or none), or with `lead` only the first of a.

    `tactics` names the computer's for each side. Without it, fighters keep their own styles.
    """
    by_side = dict(zip(SIDES, tactics, strict=False))
    return tuple(
        PERSON
        if control in (each.side, "both") or (control == "lead" and who == 0)
        else by_side.get(each.side) or own_tactic(each.fighter)
        for who, each in enumerate(setup.entrants)
    )


class Match:
    """Plays on from any world. A fresh one is `Match(World(setup), seats)`."""

    def __init__(self, world: World, seats: Seats, dice: OpenDice | None = None) -> None:
        self.world = world
        self.seats = seats
        self._bout = Bout(world, dice)
        self._tactics = {
            who: tactic_named(seat) for who, seat in enumerate(seats) if seat != PERSON
        }
        self._gifted = {
            who
            for who, each in world.fighter.items()
            if each.specials.heals or (each.missiles and not world.in_ranks)
        }
        self._declaring = [] if world.as_written else list(filter(self._declares, self._tactics))

    @property
    def awaits_person(self) -> bool:
        world = self.world
        who = world.actor
        return (
            who not in self._tactics
            and world.round > 0
            and not (world.ending or compelled(world.conditions[who]))
        )

    def play(self, command: Command) -> Turn:
        """One turn for the actor. An illegal command raises a Refusal and changes nothing."""
        who = self.world.actor
        turn = self._bout.play(command)
        return turn + self._declare(just_acted=who) if self._declaring else turn

    def run(self) -> Iterator[Turn]:
        """Each turn that needs no person, until one does or the bout ends."""
        world = self.world
        if world.round == 0:
            yield self._bout.open() + self._declare()
        simple = BY_TARGETS.values() if world.in_ranks else ("plain", *THINKERS)
        if not self._declaring and all(seat in simple for seat in self.seats):
            # They choose only among legal commands, and the lab plays millions of their turns.
            while not world.ending:
                yield self._bout.carry_out(self._choose(world.actor))
        while not (world.ending or self.awaits_person):
            yield self.play(self._next_command(world.actor))

    def _choose(self, who: int) -> Command:
        world = self.world
        held = world.conditions[who]
        return (
            (held and compelled(held))
            or (who in self._gifted and second_nature(world, who))
            or self._tactics[who](world, who)
        )

    def _next_command(self, who: int) -> Command:
        world = self.world
        if who not in self._declaring or compelled(world.conditions[who]):
            return self._choose(who)
        intent = world[Intended].get(who)
        command = intent.command if intent else declared(world, who, self._choose(who))
        return kept(world, who, command, is_wary(self.seats[who]))

    def _declare(self, just_acted: int | None = None) -> Turn:
        """Whoever has no intent settles on one: after their turn, or when theirs has been lost."""
        world = self.world
        events: Turn = ()
        for who in () if world.ending else self._declaring:
            if who not in world[Intended] and world.in_fight(who):
                choice = self._choose(who)
                afresh = just_acted not in (who, None) and not compelled(world.conditions[who])
                if self._starts_at_once(who, choice):
                    events += self._bout.prepare(who, choice)
                    # The wind-up says enough.
                    choice, afresh = self._choose(who), False
                command = declared(world, who, choice)
                events += self._bout.declare(who, command, self._readers(who, command), afresh)
        return events

    def _starts_at_once(self, who: int, choice: Command) -> bool:
        """A foe of habit shows a heavy blow by winding it up, so that it falls on their turn."""
        slow = not ACTIONS[choice.verb].strikes_at_once
        return slow and self.seats[who] in STYLES and in_time(self.world, who, choice)

    def _declares(self, who: int) -> bool:
        """A foe of habit always keeps to its word. Any other tactic gives it only to a person."""
        world = self.world
        rivals = [
            seat for other, seat in enumerate(self.seats) if world.side[other] != world.side[who]
        ]
        seat = self.seats[who]
        by_habit = seat in STYLES or (seat == world.fighter[who].style and seat not in THINKERS)
        return by_habit or PERSON in rivals

    def _readers(self, who: int, command: Command) -> list[int]:
        """One rolls for the side: whoever it is meant for, or else the nearest."""
        world = self.world
        able = [foe for foe in world.foes(who) if self.seats[foe] in (PERSON, *THINKERS)]
        able.sort(key=lambda foe: (foe != command.target, world.apart(who, foe)))
        return able[:1]
