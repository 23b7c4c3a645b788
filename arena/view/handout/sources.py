"""The posts in which the two house rules were published."""

from arena.value import Value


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
