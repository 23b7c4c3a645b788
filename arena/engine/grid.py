"""Geometry on an eight-way grid."""

from functools import lru_cache

Cell = tuple[int, int]

# Clockwise from the east.
DIRECTIONS: tuple[Cell, ...] = (
    (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1),
)  # fmt: skip


def distance(a: Cell, b: Cell) -> int:
    """Steps between two cells on open sand."""
    (x, y), (to_x, to_y) = a, b
    # The planner asks so often that `abs` and `max` would show.
    across, down = x - to_x if x > to_x else to_x - x, y - to_y if y > to_y else to_y - y
    return across if across > down else down


@lru_cache(maxsize=4096)
def cell_at(x: int, y: int) -> Cell:
    """Always the same tuple, which a set finds with no comparing."""
    return x, y


def shift(cell: Cell, direction: Cell) -> Cell:
    return cell_at(cell[0] + direction[0], cell[1] + direction[1])


@lru_cache(maxsize=512)
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    return tuple(shift(cell, direction) for direction in DIRECTIONS)


@lru_cache(maxsize=1024)
def within(cell: Cell, steps: int = 1) -> frozenset[Cell]:
    """The cell itself too. To look in this is quicker than to take a `distance`."""
    span = range(-steps, steps + 1)
    return frozenset([shift(cell, (across, down)) for across in span for down in span])


@lru_cache(maxsize=16384)
def between(start: Cell, end: Cell) -> tuple[Cell, ...]:
    """The straight line from one cell to another, without either of them."""
    steps = distance(start, end)
    across, down = end[0] - start[0], end[1] - start[1]
    return tuple(
        shift(start, (round(across * step / steps), round(down * step / steps)))
        for step in range(1, steps)
    )


def heading(start: Cell, end: Cell) -> Cell:
    """The direction of the first step from one cell toward another."""
    first = (*between(start, end), end)[0]
    return first[0] - start[0], first[1] - start[1]


@lru_cache(maxsize=4096)
def behind(cell: Cell, seen_from: Cell) -> Cell:
    """The next cell on, away from another."""
    across, down = heading(cell, seen_from)
    return shift(cell, (-across, -down))


@lru_cache(maxsize=4096)
def line_past(start: Cell, aim: Cell, beyond: int) -> tuple[Cell, ...]:
    """The straight line to a cell, and so many cells on."""
    line = [*between(start, aim), aim]
    for _ in range(beyond):
        line.append(behind(line[-1], start))
    return tuple(line)


@lru_cache(maxsize=4096)
def arc(centre: Cell, direction: Cell, spread: int) -> tuple[Cell, ...]:
    """The neighbour in one direction, and `spread` more to each side of it."""
    middle = DIRECTIONS.index(direction)
    return tuple(neighbours(centre)[(middle + turn) % 8] for turn in range(-spread, spread + 1))


def opposite(centre: Cell, a: Cell, b: Cell) -> bool:
    """Whether two cells are on opposite sides of a third."""
    return (a[0] - centre[0]) * (b[0] - centre[0]) + (a[1] - centre[1]) * (b[1] - centre[1]) < 0
