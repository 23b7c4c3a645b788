"""A bout as it runs on screen: its turns, their saving, and the beats still to be shown."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from arena.engine.apply import apply
from arena.engine.commands import Command
from arena.engine.events import Turn
from arena.errors import Refusal
from arena.replay.recording import Recording
from arena.replay.takeover import handover
from arena.rules.ruleset import Ruleset
from arena.storage.journal import Journal
from arena.tactics.match import PERSON, Match
from arena.tactics.standing_orders import StandingOrders
from arena.view.bout.moments import Beat, afterglow, beats_of
from arena.view.cast import cast_of

# How long a turn is shown to someone who is only watching, with no animation.
WATCHING_PACE = 0.3


class Running:
    def __init__(
        self,
        match: Match,
        turns: Iterable[Turn],
        journal: Journal | None,
        animated: Callable[[], bool],
    ) -> None:
        self.match, self.world = match, match.world
        self.cast = cast_of(self.world.setup)
        self.turns = list(turns)
        self.people = [who for who, seat in enumerate(match.seats) if seat == PERSON]
        self.orders = StandingOrders()
        # Why the last turns are not on disk, if they are not.
        self.unsaved: Refusal | None = None
        self._journal, self._animated = journal, animated
        self._saved = self._seen = len(self.turns)
        self._beats: deque[Beat] = deque()

    @property
    def only_watching(self) -> bool:
        return not (self.world.ending or any(map(self.world.in_fight, self.people)))

    @property
    def unattended(self) -> bool:
        """Whether the bout would go on with no word from anyone."""
        commanded = (who for who in self.people if who not in self.orders.given)
        return not (self.world.ending or any(map(self.world.in_fight, commanded)))

    @property
    def under_orders(self) -> list[int]:
        return list(filter(self.world.in_fight, self.orders.given))

    @property
    def news(self) -> int:
        """How many turns have passed since a person last chose."""
        return len(self.turns) - self._seen if self.people else 0

    @property
    def recording(self) -> Recording:
        return Recording(self.world.setup, self.match.seats, tuple(self.turns))

    def play(self, command: Command) -> None:
        self._seen, standing = len(self.turns), list(self.world.at.values())
        turn = self.match.play(command)
        self.orders.note_falls(self.match, standing)
        self._note(turn)

    def change_rules(self, rules: Ruleset, seed: int) -> None:
        """Take the bout over where it stands, in the same seats and the same recording."""
        event = handover(self.world, rules, seed)
        apply(self.world, event)
        self.match = Match(self.world, self.match.seats)
        self.turns.append((event,))

    def next_beat(self, *, skip: bool = False) -> Beat | None:
        """Play the computer's turns as they are needed. None once there is only waiting to do."""
        computer = self.orders.run(self.match)
        while (skip or not self._beats) and (turn := next(computer, None)):
            self._note(turn)
        self.save()
        if skip:
            self._beats.clear()
        return self._beats.popleft() if self._beats else None

    def copy(self) -> "Running":
        """One that can be played on, unseen and unsaved."""
        twin = Running(Match(self.world.copy(), self.match.seats), self.turns, None, lambda: False)
        twin.orders.given, twin._seen = self.orders.given.copy(), self._seen
        return twin

    def play_others(self) -> Iterator[Turn]:
        """One at a time, the turns until a person's next. At most a round."""
        for turn in islice(self.orders.run(self.match), len(self.match.seats)):
            self._note(turn)
            yield turn

    def afterglow(self) -> Beat:
        since = self.turns[-1:] if self.world.ending else self.turns[self._seen :]
        return afterglow(since, self.world, self.cast)

    def save(self) -> bool:
        try:
            if self._journal and self._saved < len(self.turns):
                self._journal.add(self.turns[self._saved :])
        except Refusal as refusal:
            self.unsaved = refusal
            return False
        self._saved, self.unsaved = len(self.turns), None
        return True

    def _note(self, turn: Turn) -> None:
        if self.unattended:
            self._seen = len(self.turns)
        self.turns.append(turn)
        if self._animated():
            self._beats.extend(beats_of(turn, self.world, self.cast))
        elif self.unattended:
            self._beats.append(Beat(WATCHING_PACE, {}))
