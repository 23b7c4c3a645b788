"""What a handout is made of."""

from arena.value import Value


class Point(Value, frozen=True):
    text: str
    # Arena's own decision, where a rule's author or the edition is silent.
    ruling: bool = False


class Section(Value, frozen=True):
    title: str
    points: tuple[Point, ...]


def ours(text: str) -> Point:
    return Point(text, ruling=True)


def section(title: str, *points: Point | str | bool) -> Section:
    """A false point does not apply under these rules, and is dropped."""
    kept = [point for point in points if not isinstance(point, bool)]
    return Section(title, tuple(Point(p) if isinstance(p, str) else p for p in kept))
