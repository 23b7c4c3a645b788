"""The whole log, as the page sets it: every turn of every round, and every roll."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.segment import Segment

from arena.engine.events import Moved
from arena.view import palette
from arena.view.log.narration import tell
from arena.view.log.perception import perception_sentences
from arena.view.picture import Line
from arena.view.playback.reel import Reel, by_round

# The class of each colour that the log uses. Print has other colours for them.
_CLASSES = {
    palette.FADED: "quiet",
    palette.GOLD: "gold",
    **{colour: side for side, colour in palette.SIDE_COLOUR.items()},
}


class StyledRun(NamedTuple):
    text: str
    colour: str = ""
    bold: bool = False


class Paragraph(NamedTuple):
    runs: list[StyledRun]
    # The class: `detail` for a later line of an entry, `aside` for perception, `move` for a step.
    kind: str = ""


class ToldTurn(NamedTuple):
    position: int
    paragraphs: list[Paragraph]


def rounds_of(reels: Sequence[Reel]) -> Iterator[tuple[int, list[list[ToldTurn]]]]:
    """Each round's number, and its turns in each bout."""
    for round_, of_each in by_round(reels):
        bouts = zip(reels, of_each, strict=True)
        yield round_, [[_told(reel, at) for at in turns] for reel, turns in bouts]


def _told(reel: Reel, position: int) -> ToldTurn:
    turn, cast = reel.turns[position - 1], reel.cast
    entries = [
        Paragraph(_runs(row), "detail" if place else "")
        for entry in tell(turn, cast, reel.world_at(position).rules.edition)
        for place, row in enumerate(entry.lines)
    ]
    # The log passes over a step, but the player has something to say at every turn.
    moves = [
        Paragraph([*_runs(cast.name(event.who)), StyledRun(" moves.")], "move")
        for event in turn
        if isinstance(event, Moved)
    ]
    asides = [Paragraph([StyledRun(words)], "aside") for words in perception_sentences(turn, cast)]
    return ToldTurn(position, (entries or moves) + asides)


def _runs(row: Line) -> list[StyledRun]:
    return [
        StyledRun(text, _CLASSES.get(style.color.name, ""), bool(style.bold))
        for text, style, _ in Segment.simplify(row)
        if text and style and style.color
    ]
