"""What each cell of the sand shows: the ground, the fighters, and what is coming where."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rich.style import Style

from arena.engine.actions import cells_under
from arena.engine.commands import Command
from arena.engine.components import Blood, SpentMissile
from arena.engine.conditions import CONDITIONS, in_order
from arena.engine.grid import DIRECTIONS, Cell, heading
from arena.engine.intents import marked_cells, quarry
from arena.engine.layout import (
    FEATURES,
    HAZARD_AT,
    HEIGHT,
    PILLAR,
    SAND,
    WALL,
    WIDTH,
    Layout,
    glyph_at,
)
from arena.engine.reach import can_move
from arena.engine.systems.gifts import gifts_lying
from arena.engine.world import World
from arena.rules.hazards import Hazard
from arena.tactics.first_aid import can_be_hauled_up
from arena.tactics.perils import ends_on
from arena.tactics.vantage import Vantage, shelters
from arena.view.cast import ACTING, TARGETED, TOKEN, Cast
from arena.view.gifts import GIFT_MARKS, GIFT_NAMES, GIFT_STYLE
from arena.view.palette import BONE, GOLD, NIGHT, WHITE, ink


class Tile(NamedTuple):
    """Two characters. At a larger scale they fill the cell, or sit in it above `under`."""

    face: str
    style: Style
    fills: bool = False
    under: str = ""


class Spotlight(NamedTuple):
    """Whose eyes the bout is seen through, whose turn is on show, and what they have in mind."""

    viewer: int | None = None
    actor: int | None = None
    target: int | None = None
    aim: Command | None = None
    ghost: Cell | None = None
    cursor: Cell | None = None
    vantages: Mapping[Cell, Vantage] | None = None


ARROWS = dict(zip(DIRECTIONS, "→↘↓↙←↖↑↗", strict=True))

# The ground is dark, so that the only bright cells are the fighters and what is coming at them.
_SAND_COLOUR = "#7f6a40"
_DANGEROUS = ink("#dbe4ec", "#3d3422", bold=True)
GROUND = {
    **{glyph: Tile(2 * glyph, _DANGEROUS, fills=True) for glyph in HAZARD_AT},
    SAND: Tile(". ", ink("#a8925f", _SAND_COLOUR)),
    WALL: Tile("##", ink("#5c5348", "#3d372f"), fills=True),
    PILLAR: Tile("()", ink("#c9c2b4", "#4f4a42", bold=True), fills=True),
    "_": Tile("[]", ink("#8a7650", "#0b0805"), fills=True),
    "&": Tile("&&", ink("#ff9a2e", "#45210c", bold=True), fills=True),
}
MARKED = Tile("!!", ink("#5e1a05", "#f0b040", bold=True))
_AIMED = Tile("++", ink(WHITE, "#3f6fa8", bold=True))
_STEP = Tile("· ", ink("#f5e9c8", "#978050", bold=True))
# On a cell that can be stepped to: what it offers, and then whether it is among the safest.
FLANK, BRINK, AID, SHELTER = "\N{MULTIPLICATION SIGN}", "»", "+", "⌂"
OFFERING, SHELTERED = ink("#c8fff0", "#2f6f66", bold=True), ink("#e4ffc8", "#5a7a38", bold=True)
_REFUSED = Tile("✗ ", ink(NIGHT, "#c9c2b4", bold=True))
_GHOST = ink("#1f4f87", WHITE, bold=True)
_FAINT_GHOST = ink(WHITE, "#5f7286")
_BLOOD = (Tile(", ", ink("#7d1710", "#7d5436", bold=True)), Tile(";,", ink("#5e0d08", "#6e3a26")))
_POOL_OF_BLOOD = 8
_SPENT = Tile("- ", ink("#3b2f1c", _SAND_COLOUR, bold=True))
_FALLEN = {"a": ink(BONE, "#2a3a4f"), "b": ink(BONE, "#4f2018")}
_CAUGHT = ink(GOLD, "#2a3a4f", bold=True)
_UNHIDDEN = (*_FALLEN.values(), _CAUGHT, GIFT_STYLE)
_FALLEN_MARKS = {"standing": "~", "out": "_", "dying": ",", "dead": "%"}
_IN_DANGER = "!"

FIGHTER_STYLES = (*TOKEN.values(), ACTING, TARGETED)


def sand_key(layout: Layout) -> list[tuple[Tile, str]]:
    """What each thing on this sand means. A fighter's mark stands beside their letter."""
    return [
        *features_of(layout),
        (MARKED, "an attack will fall here, on anyone"),
        (Tile(_IN_DANGER, TOKEN["a"]), "standing where it will fall"),
        (Tile("→", TOKEN["b"]), "after someone that way"),
        (_BLOOD[-1], "blood"),
        (_SPENT, "a spent missile"),
        *[(Tile(GIFT_MARKS[kind], GIFT_STYLE), name) for kind, name in GIFT_NAMES.items()],
        *[(Tile(each.mark, TOKEN["a"]), each.name) for each in CONDITIONS.values() if each.mark],
        *[
            (Tile(mark, _FALLEN["a"]), state)
            for state, mark in _FALLEN_MARKS.items()
            if state != "standing"
        ],
    ]


def features_of(layout: Layout) -> list[tuple[Tile, str]]:
    present = set("".join(layout))
    names = {glyph: name for name, glyph in FEATURES.items()}
    names |= {glyph: f"{hazard.name} {hazard.damage}+" for glyph, hazard in HAZARD_AT.items()}
    return [(GROUND[glyph], name) for glyph, name in reversed(names.items()) if glyph in present]


def tiles_of(world: World, cast: Cast, spotlight: Spotlight) -> dict[Cell, Tile]:
    """Every cell that is not bare ground. Later kinds cover earlier ones."""
    glyphs, who, aim = cast.glyphs, spotlight.viewer, spotlight.aim
    tiles = {world.cell[it]: _BLOOD[spilt >= _POOL_OF_BLOOD] for it, spilt in world[Blood].items()}
    tiles |= {world.cell[it]: _SPENT for it in world[SpentMissile]}
    if who is not None and aim and can_move(world, who):
        tiles |= dict.fromkeys(world.steps(who), _STEP)
        vantages = spotlight.vantages or {}
        tiles |= _vantage_tiles(vantages, shelters(world, vantages))
    for cell, gift in gifts_lying(world).items():
        step = tiles.get(cell, _STEP)
        besides = step.face[0] if step.style in (OFFERING, SHELTERED) else " "
        tiles[cell] = Tile(GIFT_MARKS[gift.kind] + besides, GIFT_STYLE)
    tiles |= {world.cell[it]: GROUND[hazard.glyph] for it, hazard in world[Hazard].items()}
    # Side A comes last, so that a fallen comrade is never under a foe.
    for other, body in reversed(world.body.items()):
        if not world.in_fight(other):
            face, style = glyphs[other] + _FALLEN_MARKS[body.state], _FALLEN[world.side[other]]
            # A body must not pass a hazard off as a cell to stand on.
            if hazard := world.on(world.cell[other], Hazard):
                ground = GROUND[hazard.glyph]
                face, style = glyphs[other] + ground.face[-1], ground.style
            elif (under := tiles.get(world.cell[other])) and under.style == OFFERING:
                face, style = glyphs[other] + under.face[0], OFFERING
            if world.side[other] == "a" and can_be_hauled_up(world, other):
                style = _CAUGHT
            tiles[world.cell[other]] = Tile(face, style)
    marked = {cell for other in world.at.values() for cell in marked_cells(world, other)}
    if who is not None and aim:
        _tint(tiles, world, cells_under(world, who, aim), _AIMED)
    _tint(tiles, world, () if world.ending else marked, MARKED)
    for cell, other in world.at.items():
        style = TARGETED if other == spotlight.target else TOKEN[world.side[other]]
        mark = _IN_DANGER if cell in marked and not world.ending else _mark(world, other)
        face, health = glyphs[other] + mark, str(world.body[other].life)
        tiles[cell] = Tile(face, ACTING if other == spotlight.actor else style, under=health)
    if who is not None and aim:
        _mark_the_end(tiles, world, aim, marked)
        _place_ghost(tiles, world, who, spotlight.ghost, aim, marked)
    if cursor := spotlight.cursor:
        under = tiles.get(cursor) or GROUND[glyph_at(world.layout, cursor)]
        tiles[cursor] = under._replace(style=ink(NIGHT, GOLD, bold=True))
    return tiles


def offer_mark(vantage: Vantage) -> str:
    return AID if vantage.aids else BRINK if vantage.brinks else FLANK if vantage.flanks else ""


def _vantage_tiles(vantages: Mapping[Cell, Vantage], safest: set[Cell]) -> dict[Cell, Tile]:
    tiles = {}
    for cell, vantage in vantages.items():
        mark = offer_mark(vantage)
        if face := mark + (SHELTER if cell in safest else ""):
            tiles[cell] = Tile(face.ljust(2), OFFERING if mark else SHELTERED)
    return tiles


def _mark(world: World, who: int) -> str:
    """Their most pressing condition, or else the way to whom they are after."""
    marks = "".join([each.mark for each in in_order(world.conditions[who])])
    prey = None if world.ending else quarry(world, who)
    if marks or prey is None or world.cell[prey] == world.cell[who]:
        return marks[:1] or " "
    return ARROWS[heading(world.cell[who], world.cell[prey])]


def _tint(tiles: dict[Cell, Tile], world: World, cells: Iterable[Cell], tint: Tile) -> None:
    """A hazard, a gift or someone who has fallen still shows through."""
    for x, y in cells:
        ground = glyph_at(world.layout, (x, y))
        if 0 <= x < WIDTH and 0 <= y < HEIGHT and ground not in (WALL, PILLAR):
            under = tiles.get((x, y))
            if under and under.style == GIFT_STYLE:
                # Colour alone must not be what tells a prize from a trap.
                under = under._replace(face=under.face[0] + tint.face[0])
            shows = under and (ground != SAND or under.style in _UNHIDDEN)
            tiles[x, y] = under._replace(style=tint.style) if under and shows else tint


def _mark_the_end(tiles: dict[Cell, Tile], world: World, aim: Command, marked: set[Cell]) -> None:
    """Where an action that moves its maker, such as a run, would leave them."""
    if aim.target is not None and (end := ends_on(world, aim)) != aim.cell and end not in world.at:
        tiles[end] = _suggestion(end in marked)


def _suggestion(in_danger: bool) -> Tile:
    return Tile("◦" + _IN_DANGER, MARKED.style) if in_danger else Tile("◦ ", _FAINT_GHOST)


def _place_ghost(
    tiles: dict[Cell, Tile],
    world: World,
    who: int,
    ghost: Cell | None,
    aim: Command,
    marked: set[Cell],
) -> None:
    here, cell = world.cell[who], ghost or aim.cell
    if cell is None or cell == here:
        return
    if cell != aim.cell:
        tiles[cell] = _REFUSED
        return
    standing = tiles[here]
    glyph, arrow = standing.face[0], ARROWS[heading(here, cell)]
    danger = _IN_DANGER if cell in marked else " "
    if ghost is None:
        # The step is only what Enter would take.
        tiles[here] = standing._replace(face=glyph + arrow)
        under = tiles.get(cell, _STEP)
        tiles[cell] = _suggestion(cell in marked)
        if under.style in (OFFERING, SHELTERED):
            tiles[cell] = under._replace(face=("◦" + under.face.strip())[-2:])
        elif under.style == GIFT_STYLE:
            tiles[cell] = under._replace(face="◦" + under.face[0])
    else:
        tiles[here] = Tile(glyph + arrow, _FAINT_GHOST)
        tiles[cell] = Tile(glyph + danger, _GHOST, under=standing.under)
