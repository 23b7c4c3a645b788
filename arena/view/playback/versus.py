"""Same fight, other rule: two bouts on the same dice, kept in step round by round."""

from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from arena.engine import events as ev
from arena.engine.actions import ACTIONS
from arena.engine.events import Turn
from arena.replay.recording import Recording
from arena.replay.rerun import rerun
from arena.rules.ruleset import Ruleset
from arena.view.cast import Cast
from arena.view.log.narration import verdict
from arena.view.playback.reel import Reel, by_round
from arena.view.wording import fall_words, life_words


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
        differ = partial(_difference, cast=original.cast)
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
            if words := _difference(one, other, self.reels[0].cast):
                return Parting(step, max(1, round_), words)
        return None


def _in_step(one: Reel, other: Reel) -> list[Lockstep]:
    steps = [Lockstep(0, (0, 0))]
    for round_, positions in by_round((one, other)):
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


def _difference(one: ev.Turn, other: ev.Turn, cast: Cast) -> tuple[str, str] | None:
    """The first thing that came out differently, as it went in each. The working may differ."""
    pairs = zip_longest(
        _results(one, cast), _results(other, cast), fillvalue=(None, "nothing more")
    )
    return next(((mine[1], theirs[1]) for mine, theirs in pairs if mine[0] != theirs[0]), None)


def _results(turn: ev.Turn, cast: Cast) -> list[tuple[object, str]]:
    return [result for event in turn if (result := _result(event, cast))]


def _result(event: ev.Event, cast: Cast) -> tuple[object, str] | None:
    """What to compare, and the words for it."""
    names = cast.labels
    match event:
        case ev.Struck(attacker=by, defender=who, blow=blow, outcome=outcome):
            body, name = outcome.body, "the arena" if by is None else names[by]
            if not blow.harm:
                does = "hits, but does no harm" if blow.hit else "misses"
                return (by, who, blow.hit), f"{name} {does}"
            standing = body.state == "standing"
            left = f"has {life_words(body)}" if standing else f"is at {fall_words(body)}"
            words = f"{name} hits for {blow.harm}, and {names[who]} {left}"
            return (by, who, blow.harm, body.hp, body.state), words
        case ev.Tried(attacker=who, how=how, hit=hit):
            return (who, how, hit), f"{names[who]}'s {how} {'hits' if hit else 'misses'}"
        case ev.Checked(who=who, check=check, passed=passed):
            words = f"{names[who]} {'passes' if passed else 'fails'} the {check.purpose} roll"
            return (who, check.purpose, passed), words
        case ev.Fared(who=who, body=body):
            return (who, body.hp, body.state), f"{names[who]} is at {fall_words(body)}"
        case ev.Ordered(order=order):
            return order, f"the order is {', '.join(names[who] for who in order)}"
        case ev.Acted(who=who, command=command):
            return event, f"{names[who]} chooses to {ACTIONS[command.verb].name}"
        case ev.Worn(who=who):
            return event, f"{names[who]}'s armor is worn by {event.armor + event.helmet}"
        case ev.Ended():
            return event, verdict(event, cast)
    return None
