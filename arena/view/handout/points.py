"""What a handout is made of, and the posts in which the two house rules were published."""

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


class Post(Value, frozen=True):
    rule: str
    title: str
    url: str


POSTS = (
    Post(
        "Damage reduction at zero hit points",
        "Armor optional rule for D&D and OSR games",
        "https://d20d12.blogspot.com/2017/08/armor-optional-rule-for-d-and-osr-games.html",
    ),
    Post(
        "Contested rolls with armor dice",
        "Randomized Armor",
        "http://d20dialectic.blogspot.com/2012/05/randomized-armor.html",
    ),
)
POSTS_HEADING = "Where the house rules come from"
