"""How a slide plays: what is shown in turn, and for how long."""

from collections.abc import Sequence
from typing import NamedTuple

from arena.ui.demo.diagrams import (
    ThrownDie,
    dice_in_words,
    dice_stages,
    sharing_in_words,
    sharing_stages,
)
from arena.ui.demo.rescue import Snapshot
from arena.ui.demo.script import Exchange
from arena.ui.demo.stage import DRZHP, Slide
from arena.view.bout.banner import save_banner
from arena.view.bout.moments import STILL, Beat, afterglow, beats_of
from arena.view.bout.scene import Scene
from arena.view.cast import cast_of
from arena.view.picture import Line, words_of
from arena.view.wording import fall_words

_WORDS_A_SECOND = 4.5


class Shot(NamedTuple):
    seconds: float
    slide: Slide
    # False while the diagram is still being built up.
    whole: bool = True


def held(slide: Slide, already_shown: float = 0) -> list[Shot]:
    """Left up for long enough to read."""
    reading = len(words_of(slide.caption).split()) / _WORDS_A_SECOND
    return [Shot(max(4, reading + 2 - already_shown), slide)]


def on_the_sand(moment: Snapshot, caption: Line) -> Slide:
    world, turns = moment
    scene = Scene(world, turns, news=1, scrolls=False)
    cast = cast_of(world.setup)
    bodies = [[cast.labels[who], fall_words(body)] for who, body in world.body.items()]
    return Slide([], caption, DRZHP, in_words=[bodies], scene=scene)


def played(moment: Snapshot, caption: Line, seconds: float) -> list[Shot]:
    """The last turn as it happens, and then at rest."""
    slide, cast = on_the_sand(moment, caption), cast_of(moment.world.setup)
    beats = beats_of(moment.turns[-1], moment.world, cast)
    rest = afterglow(moment.turns[-1:], moment.world, cast)
    # The foe's armor is not what the story is about.
    moving = beats[:1] if moment.world.ending else beats
    shots = [Shot(beat.seconds, slide._replace(beat=beat)) for beat in moving]
    return [*shots, Shot(seconds, slide._replace(beat=rest))]


def built_up(
    slide: Slide, throws: list[ThrownDie], upshot: Line, lands: Exchange | None = None
) -> list[Shot]:
    slide = slide._replace(in_words=[dice_in_words(throws, upshot)])
    stages = dice_stages(throws, upshot)
    *shots, last = [Shot(seconds, slide._replace(diagram=rows), False) for seconds, rows in stages]
    return _concluded(shots, last.slide, lands)


def shared_out(cases: Sequence[tuple[str, Exchange]], caption: Line) -> list[Shot]:
    *shots, last = [
        Shot(seconds, Slide(rows, caption, DRZHP, world), False)
        for seconds, rows, world in sharing_stages(cases)
    ]
    return _concluded(shots, last.slide._replace(in_words=[sharing_in_words(cases)]), cases[-1][1])


def _concluded(shots: list[Shot], slide: Slide, lands: Exchange | None) -> list[Shot]:
    """Once the diagram is whole, the blow lands on the sand."""
    if lands:
        turn, world, cast = lands.turn, lands.after, cast_of(lands.after.setup)
        slide = slide._replace(world=world)
        shots += [
            Shot(beat.seconds, slide._replace(beat=beat)) for beat in beats_of(turn, world, cast)
        ]
        banner = save_banner(turn, world, cast)
        slide = slide._replace(beat=Beat(0, {}, "roar", banner) if banner else STILL)
    return shots + held(slide, sum(shot.seconds for shot in shots))
