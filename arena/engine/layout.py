"""The arena floor: an oval of sand with pillars and hazards, kept as rows of characters."""

from functools import lru_cache
from itertools import islice

from arena.dice.rollers import SeededDice
from arena.engine.grid import Cell, cell_at, distance, neighbours
from arena.rules.hazards import HAZARDS, Hazard

Layout = tuple[str, ...]

SAND, WALL, PILLAR = ".", "#", "O"
HAZARD_AT = {hazard.glyph: hazard for hazard in HAZARDS if hazard.glyph}
FEATURES = {"pillar": PILLAR} | {hazard.name: glyph for glyph, hazard in HAZARD_AT.items()}

BARE: Layout = (
    "###################",
    "#####.........#####",
    "###.............###",
    "##...............##",
    "#.................#",
    "#.................#",
    "#.................#",
    "##...............##",
    "###.............###",
    "#####.........#####",
    "###################",
)
WIDTH, HEIGHT = len(BARE[0]), len(BARE)
# Where the first of side a stands: four cells from the first foe and off their line, or toe to toe.
_APART, _TOE_TO_TOE = (7, 4), (9, 5)


@lru_cache(maxsize=2048)
def _floor_of_row(y: int, row: str) -> frozenset[Cell]:
    """Floors have most rows in common, and so share their cells."""
    return frozenset([cell_at(x, y) for x, it in enumerate(row) if it not in (WALL, PILLAR)])


_MIDDLE = (WIDTH // 2, HEIGHT // 2)
_FLOOR = [(x, y) for y, row in enumerate(BARE) for x, glyph in enumerate(row) if glyph == SAND]
# Clear of the wall and of the first ranks, so that nothing can be shut in.
# Each is mirrored in the east.
_SITES = [
    cell
    for cell in _FLOOR
    if cell < _MIDDLE
    and not (cell[0] == _APART[0] and distance(cell, _APART) <= 1)
    and all(BARE[y][x] == SAND for x, y in neighbours(cell))
]
_FROM_THE_MIDDLE = {cell: distance(cell, _MIDDLE) for cell in _SITES}
_LAYOUTS = 500


def glyph_at(layout: Layout, cell: Cell) -> str:
    """Beyond the layout there is only wall."""
    x, y = cell
    return layout[y][x] if 0 <= y < len(layout) and 0 <= x < len(layout[y]) else WALL


@lru_cache(maxsize=2 * _LAYOUTS)
def floor_of(layout: Layout) -> frozenset[Cell]:
    """Every cell that is not a wall or a pillar."""
    return frozenset().union(*map(_floor_of_row, range(len(layout)), layout))


@lru_cache(maxsize=2 * _LAYOUTS)
def hazards_on(layout: Layout) -> tuple[tuple[Cell, Hazard], ...]:
    rows = [(y, row) for y, row in enumerate(layout) if row.strip(SAND + WALL + PILLAR)]
    found = [(x, y, it) for y, row in rows for x, it in enumerate(row) if it in HAZARD_AT]
    return tuple([(cell_at(x, y), HAZARD_AT[glyph]) for x, y, glyph in found])


@lru_cache(maxsize=2 * _LAYOUTS)
def beside_hazards(layout: Layout) -> frozenset[Cell]:
    return frozenset([cell for site, _ in hazards_on(layout) for cell in neighbours(site)])


def generate_layout(seed: int, features: tuple[str, ...] = tuple(FEATURES)) -> Layout:
    """A floor that is the same seen from either side. `features` are drawn from at random."""
    return _generate(seed % _LAYOUTS, features) if features else BARE


@lru_cache(maxsize=2 * _LAYOUTS)
def _generate(number: int, features: tuple[str, ...]) -> Layout:
    dice = SeededDice(f"layout {number}")
    rows = [list(row) for row in BARE]
    free = _SITES
    for count in range(4 + dice.roll("count", 2)):
        # The first are where the fighters will meet, and the very first is a hazard if any is.
        sites = [cell for cell in free if _FROM_THE_MIDDLE[cell] <= 2 + count // 3] or free
        kinds = features if count else [name for name in features if FEATURES[name] != PILLAR]
        kinds = kinds or features
        if not sites:
            break
        x, y = sites[dice.roll("site", len(sites)) - 1]
        glyph = FEATURES[kinds[dice.roll("feature", len(kinds)) - 1]]
        second = ((x - 1, y), (x, y - 1), (x, y + 1), None, None, None)[dice.roll("lie", 6) - 1]
        patch = [(x, y), second] if glyph != PILLAR and second and second in free else [(x, y)]
        patch += map(_mirrored, tuple(patch))
        for x, y in patch:
            rows[y][x] = glyph
        crowded = set(patch).union(*map(neighbours, patch))
        free = [cell for cell in free if cell not in crowded]
    return tuple("".join(row) for row in rows)


def _mirrored(cell: Cell) -> Cell:
    return WIDTH - 1 - cell[0], HEIGHT - 1 - cell[1]


def starting_cells(layout: Layout, side: str, count: int, toe_to_toe: bool) -> list[Cell]:
    """Sand for a side, filled in a line abreast."""
    sand = (cell_at(x, y) for x, y in _ranks(side, toe_to_toe) if layout[y][x] == SAND)
    return list(islice(sand, count))


@lru_cache(maxsize=4)
def _ranks(side: str, toe_to_toe: bool) -> list[Cell]:
    first_x, first_y = _TOE_TO_TOE if toe_to_toe else _APART
    west = [cell for cell in _FLOOR if cell[0] <= first_x]
    west.sort(key=lambda cell: (4 * (first_x - cell[0]) + abs(cell[1] - first_y), cell))
    if side == "a":
        return west
    if toe_to_toe:
        return [cell for x, y in west if (cell := (2 * first_x + 1 - x, y)) in _FLOOR]
    return list(map(_mirrored, west))
