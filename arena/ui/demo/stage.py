"""One moment of the demo as a picture: the rule, the sand, a diagram and a caption."""

from collections.abc import Sequence
from typing import NamedTuple

from arena.engine.world import World
from arena.rules.armor import drzhp, soak_die
from arena.rules.swing import armor_class
from arena.ui.demo.script import FOE, HERO
from arena.view.bout.banner import draw_banner
from arena.view.bout.moments import STILL, Beat
from arena.view.bout.sand import ACROSS, DOWN, draw_sand
from arena.view.bout.scene import Scene
from arena.view.cast import cast_of
from arena.view.palette import BAD, BONE, GOLD, LAUREL, QUIET, SHADE, STEEL, ink
from arena.view.picture import Line, Picture, bar, box, centre, fit, line, overlay, wrap
from arena.view.playback.side_by_side import crop

WIDTH = 78

_LEAST_SAND = 5
_CAPTION_ROWS = 3
_CARD, _GAUGE = 16, 8
_BANNER_WIDTH = 30

# Rows of cells. A row whose first cell is empty heads the columns.
WordTable = list[list[str]]


class Rule(NamedTuple):
    name: str
    words: str


DRZHP = Rule(
    "Rule 1, DRZhp",
    "on the one blow that would take you below 0 hp, your armor absorbs the excess, up to its"
    " bonus. At 0 hp you are out, but alive.",
)
CONTESTED = Rule(
    "Rule 2, contested rolls",
    "attacker and defender each roll d20, and the higher total wins. On a hit, armor rolls a die"
    " and takes that off the damage.",
)


class Slide(NamedTuple):
    diagram: Picture
    caption: Line = ()
    # Stays at the top through its chapter.
    rule: Rule | None = None
    world: World | None = None
    beat: Beat = STILL
    # What the diagram says, for a page.
    in_words: Sequence[WordTable] = ()
    # The bout's own screen, in place of the sand and the diagram.
    scene: Scene | None = None


def draw_slide(slide: Slide, width: int, height: int) -> Picture:
    top = _headline(slide.rule, width) if slide.rule else []
    caption = wrap(line(" ", slide.caption), WIDTH - 1, 1)
    caption = box(caption, WIDTH, _CAPTION_ROWS if slide.caption else 0)
    below = [centre(fit(row, WIDTH), width) for row in (*slide.diagram, (), *caption)]
    room = height - len(top) - len(below)
    sand = [*_sand(slide.world, slide.beat, width, room - 2), ()] if slide.world else []
    margin: Picture = [()] * max(1 if top else 0, (room - len(sand)) // 2)
    return box([*top, *margin, *sand, *below], width, height)


def captioned_scene(slide: Slide, scene: Scene, width: int, height: int) -> Scene:
    """With the caption under its log."""
    room = scene.plan(width, height).log.width
    caption = wrap(line(" ", slide.caption), room - 1, 1)
    return scene._replace(beat=slide.beat, tip=[(), *caption])


def _headline(rule: Rule, width: int) -> Picture:
    paper = ink(BONE, SHADE)
    words = line((f"{rule.name}: ", ink(GOLD, SHADE, bold=True)), (rule.words, paper))
    return [centre(fit(row, WIDTH - 2, paper), width, paper) for row in wrap(words, WIDTH - 2)]


def _sand(world: World, beat: Beat, width: int, room: int) -> Picture:
    scale = 2 if room >= 2 * DOWN - 2 and width >= 4 * ACROSS + 2 * _CARD + 2 else 1
    across, tall = 2 * ACROSS * scale, max(_LEAST_SAND, min(room, DOWN * scale))
    sand = draw_sand(world, cast_of(world.setup), scale, beat)
    sand = crop(sand, across, tall)
    if beat.banner:
        banner = draw_banner(beat.banner._replace(lines=()), _BANNER_WIDTH)
        sand = overlay(sand, banner, (across - _BANNER_WIDTH) // 2, tall // 2 - 2 * scale)
    above: Picture = [()] * ((tall - _LEAST_SAND) // 2)
    left, right = (box(above + _card(world, who), _CARD, tall) for who in (HERO, FOE))
    return [
        centre(line(" ", mine, middle, " ", theirs), width)
        for mine, middle, theirs in zip(left, sand, right, strict=True)
    ]


def _card(world: World, who: int) -> Picture:
    """Gear is shown as it met the blow. Its wear has a slide of its own."""
    cast, body = cast_of(world.setup), world.body[who]
    rules, fighter = world.rules, cast.fighters[who]
    health = line(bar(body.life, body.max_life, _GAUGE, ink(LAUREL)), f" {body.life} hp")
    if body.state != "standing":
        health = line((f"{body.life} hp, {body.state}", BAD))
    rows = [line(cast.token(who), " ", cast.name(who)), health]
    if who == FOE:
        return [*rows, line((f"{fighter.weapon.name} {fighter.weapon.damage}", QUIET))]
    rows += [line((piece.name, QUIET)) for piece in fighter.pieces]
    if rules.contested:
        return [*rows, line((f"soak die d{soak_die(fighter, rules)}", ink(STEEL)))]
    extra = f"  DRZhp {drzhp(fighter, rules)}" if rules.drzhp else ""
    return [*rows, line(f"AC {armor_class(fighter, rules)}", (extra, ink(STEEL)))]
