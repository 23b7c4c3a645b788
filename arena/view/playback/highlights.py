"""The moments of a bout that are worth jumping to: armor saves, falls and criticals."""

from typing import Literal, NamedTuple

from arena.engine import events as ev
from arena.engine.conditions import CONDITIONS
from arena.rules.afflictions import POISON
from arena.view.cast import Cast
from arena.view.wording import outcome_words

HighlightKind = Literal["save", "fall", "critical", "takeover"]

# The first of these wins where several share a turn, or a column of the timeline.
MARKS: dict[HighlightKind, str] = {"save": "S", "fall": "X", "critical": "!", "takeover": "T"}
NAMES: dict[HighlightKind, str] = {
    "save": "armor save",
    "fall": "fall",
    "critical": "critical hit",
    "takeover": "takeover",
}
MEANINGS: dict[HighlightKind, str] = {
    "save": "armor save: DRZhp caught the blow that felled them",
    "fall": "any other fall, kill or yield",
    "critical": "critical hit",
    "takeover": "taken over here, with fresh dice",
}


class Highlight(NamedTuple):
    kind: HighlightKind
    # Who it happened to.
    who: int | None
    words: str

    @property
    def rank(self) -> int:
        return list(MARKS).index(self.kind)


def highlight_of(turn: ev.Turn, cast: Cast) -> Highlight | None:
    found = [each for event in turn if (each := _highlight(event, cast))]
    return min(found, key=lambda each: each.rank, default=None)


def _highlight(event: ev.Event, cast: Cast) -> Highlight | None:
    match event:
        case ev.Struck(defender=who, outcome=outcome) if outcome.fell:
            words = outcome_words(cast.labels[who], cast.fighters[who], outcome)
            return Highlight("save" if outcome.caught else "fall", who, " ".join(words))
        case ev.Struck(attacker=int(by), defender=who, blow=blow) if blow.critical:
            words = [cast.labels[by], "lands a critical hit on", cast.labels[who]]
            return Highlight("critical", who, f"{' '.join(words)}, for {blow.harm}.")
        case ev.Fared(by=int(by), who=who, body=body) if body.state == "dead":
            return Highlight("fall", who, f"{cast.labels[by]} kills {cast.labels[who]}.")
        case ev.Fared(why=why, who=who) if why == POISON:
            return Highlight("fall", who, f"{cast.labels[who]} dies of poison.")
        case ev.Changed(who=who, gained=(first, *_)) if CONDITIONS[first].withdraws:
            return Highlight("fall", who, cast.labels[who] + CONDITIONS[first].gained)
        case ev.TakenOver():
            return Highlight("takeover", None, f"Taken over, under {event.rules.title}.")
    return None
