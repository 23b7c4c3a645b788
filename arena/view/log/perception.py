"""The rolls to read a foe's intent. The log leaves them to the list of rolls and to exports."""

from arena.engine.events import Intended, Reading, Turn
from arena.view.cast import Cast
from arena.view.log.narration import LogEntry
from arena.view.log.roll_words import check_roll
from arena.view.palette import QUIET
from arena.view.picture import Line, line, words_of


def perception_sentences(turn: Turn, cast: Cast) -> list[str]:
    return [words_of(entry.lines[0]) for entry in perception_entries(turn, cast)]


def perception_entries(turn: Turn, cast: Cast) -> list[LogEntry]:
    entries = []
    for event, reading in _readings(turn):
        reader, foe = cast.labels[reading.reader], cast.labels[event.who]
        reads = "reads" if reading.passed else "cannot read"
        words = f"{reader} {reads} {foe}'s intent: {check_roll(reading)}."
        entries.append(LogEntry(event, (line((words, QUIET)),)))
    return entries


def _readings(turn: Turn) -> list[tuple[Intended, Reading]]:
    return [(it, reading) for it in turn if isinstance(it, Intended) for reading in it.readings]


def perception_line(turn: Turn, cast: Cast) -> Line:
    """`perception: @ 14✓ a 3✗`, which has room for a whole side in 80 columns."""
    parts = []
    for _, reading in _readings(turn):
        dice = "/".join(str(face) for _, _, face in reading.rolls)
        mark = "✓" if reading.passed else "✗"
        parts.append(line(" ", (f"{cast.glyphs[reading.reader]} {dice}{mark}", QUIET)))
    return line(("perception:", QUIET), *parts) if parts else ()
