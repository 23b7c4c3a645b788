"""A bout as a Markdown battle report: who fought, how it ended, and every roll."""

from collections.abc import Iterator
from typing import BinaryIO

from arena.engine.events import Struck
from arena.engine.tally import tally_fighters
from arena.export.markdown import fenced, plain, table
from arena.export.replay.film import COLUMNS
from arena.rules.swing import arms_of
from arena.view.bout.sand import draw_sand
from arena.view.bout.status import status
from arena.view.log.narration import tell
from arena.view.log.perception import perception_sentences
from arena.view.picture import Line, printable, words_of
from arena.view.playback.captions import occasion_of, result_of, title_of
from arena.view.playback.highlights import MARKS, NAMES
from arena.view.playback.reel import Reel
from arena.view.playback.timeline import draw_timeline
from arena.view.wording import fall_words, life_words


def write(reel: Reel, file: BinaryIO) -> Iterator[int]:
    file.write(("\n\n".join(_opening(reel)) + "\n").encode())
    heading = 0
    for position, turn in enumerate(reel.turns, 1):
        entries = tell(turn, reel.cast, reel.world_at(position).rules.edition)
        round_ = reel.round_of(position)
        readings = perception_sentences(turn, reel.cast)
        if (entries or readings) and round_ != heading:
            heading = round_
            file.write(f"\n### Round {round_}\n\n".encode())
        for entry in entries:
            words = " ".join(map(words_of, entry.lines))
            fell = isinstance(entry.event, Struck) and entry.event.outcome.fell
            file.write((f"- **{plain(words)}**\n" if fell else f"- {plain(words)}\n").encode())
        file.writelines(f"- *{_text(sentence)}*\n".encode() for sentence in readings)
        yield position


def _opening(reel: Reel) -> Iterator[str]:
    world = reel.end
    yield f"# {_text(title_of(reel))}"
    yield f"**{_text(result_of(reel))}**"
    yield _text(f"{occasion_of(reel)} {world.rules.about}")
    yield "## The fighters"
    yield table([("Fighter", "Side", "Arms", "At the start", "At the end"), *_fighters(reel)])
    yield "## The dice"
    columns = ("Fighter", "Swings", "Hits", "Criticals", "Harm done", "Soaked", "Absorbed")
    yield table([columns, *_tallies(reel)], labels=1)
    if reel.highlights:
        yield "## Highlights"
        yield "\n".join(
            f"- Round {reel.round_of(position)}: {_text(each.words)}"
            for position, each in reel.highlights.items()
        )
    yield "## The sand at the end, and each side's hit points from the start"
    rows: list[Line] = [
        *draw_sand(world, reel.cast),
        (),
        *draw_timeline(reel, reel.last, COLUMNS),
    ]
    yield fenced("\n".join(words_of(row).rstrip() for row in rows))
    yield _text("; ".join(f"{MARKS[kind]} {name}" for kind, name in NAMES.items()) + ".")
    yield "## Blow by blow"


def _fighters(reel: Reel) -> Iterator[tuple[str, ...]]:
    world, cast = reel.end, reel.cast
    for who, entrant in enumerate(reel.recording.setup.entrants):
        fighter = entrant.fighter
        arms = [f"{arm.name} {arm.damage}" for arm in arms_of(fighter)]
        arms += [piece.name for piece in (fighter.armor, fighter.helmet, fighter.shield) if piece]
        gave_up = world.body[who].state == "standing" and not world.in_fight(who)
        state = status(world, cast, None, who).in_full
        yield (
            printable(f"{cast.labels[who]} ({cast.glyphs[who]})"),
            entrant.side.upper(),
            printable(", ".join(arms)),
            life_words(entrant.body),
            fall_words(world.body[who]) + (f", {words_of(state)}" if gave_up else ""),
        )


def _tallies(reel: Reel) -> Iterator[tuple[str, ...]]:
    """Soaked and absorbed are by the fighter's own armor."""
    tallies = tally_fighters(reel.turns)
    for who, name in enumerate(reel.cast.labels):
        blows = [swing.blow for swing in tallies[who].dealt]
        hits, criticals = sum(it.hit for it in blows), sum(it.critical for it in blows)
        dealt = len(blows), hits, criticals, sum(it.harm for it in blows)
        yield printable(name), *map(str, (*dealt, tallies[who].soaked, tallies[who].absorbed))


def _text(words: str) -> str:
    return plain(printable(" ".join(words.split())))
