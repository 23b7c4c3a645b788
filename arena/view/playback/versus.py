"""Same fight, other rule: two bouts on the same dice, kept in step round by round."""

from collections import defaultdict
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from arena.engine.events import Turn
from arena.replay.recording import Recording
from arena.replay.rerun import rerun
from arena.rules.ruleset import Ruleset
from arena.view.playback.difference import difference
from arena.view.playback.reel import Reel


class Lockstep(NamedTuple):
    round: int
    # The position in each bout. One stands still while the other has more turns in the round.
    positions: tuple[int, int]


class Parting(NamedTuple):
    step: int
    round: int
    words: tuple[str, str]


class Versus:
    def __init__(self, recording: Recording, other_rules: Ruleset) -> None:
        original = Reel(recording)
        differ = partial(difference, cast=original.cast)
        # What has changed in the game since the recording must not be put down to the rule.
        control, relieved = rerun(recording, original.end.rules, differ)
        self.refought = any(map(differ, recording.turns, control.turns))
        if self.refought:
            original = Reel(control)
        other, self.relieved = rerun(original.recording, other_rules, differ)
        if self.refought:
            self.relieved |= {
                who: min(at, self.relieved.get(who, at)) for who, at in relieved.items()
            }
        self.reels = original, Reel(other)
        self.titles = _titles(original.end.rules, other_rules)
        self.steps = _in_step(*self.reels)
        self.last = len(self.steps) - 1
        self.parting = self._first_difference()

    def turns_at(self, step: int) -> list[Turn]:
        """What each bout does in this step: nothing, if it stands still."""
        now, before = self.steps[step].positions, self.steps[max(0, step - 1)].positions
        return [
            reel.turns[was] if position > was else ()
            for reel, position, was in zip(self.reels, now, before, strict=True)
        ]

    def _first_difference(self) -> Parting | None:
        for step, (round_, _) in enumerate(self.steps):
            one, other = self.turns_at(step)
            if words := difference(one, other, self.reels[0].cast):
                return Parting(step, max(1, round_), words)
        return None


def _in_step(one: Reel, other: Reel) -> list[Lockstep]:
    by_round: dict[int, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for which, reel in enumerate((one, other)):
        for position, round_ in enumerate(reel.rounds[:-1], 1):
            by_round[round_][which].append(position)
    steps = [Lockstep(0, (0, 0))]
    for round_, positions in sorted(by_round.items()):
        for mine, theirs in zip_longest(*positions):
            before = steps[-1].positions
            steps.append(Lockstep(round_, (mine or before[0], theirs or before[1])))
    return steps


def _titles(one: Ruleset, other: Ruleset) -> tuple[str, str]:
    """Two forms of one ruleset are told apart by a switch."""
    differ = one.switches_unlike(other)
    if (one.id, one.edition) != (other.id, other.edition) or not differ:
        return one.title, other.title
    first, second = (
        f"{one.title}, {differ[0]}={str(getattr(rules, differ[0])).lower()}"
        for rules in (one, other)
    )
    return first, second
