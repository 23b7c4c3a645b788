"""The pictures over the career's screens."""

from functools import lru_cache
from itertools import zip_longest

from arena.view.palette import BLOOD, BONE, FADED, FAINT, GOLD, LAUREL, STEEL, ink
from arena.view.picture import Line, Picture, fit, line, wrap
from arena.view.title import tier_of_seats

_WIDTH = 21

# Each is a colour and four rows.
_SIGNS = {
    "games": (GOLD, r"""
  _.-=======-._
 |n n n n n n n|
 |n n n n n n n|
 |n_n_n_/\_n_n_|
"""),
    "smithy": (STEEL, r"""
    * . []===
 ___\|/_______
 `--.       .-'
   _/_______\_
"""),
    "market": (GOLD, r"""
  /\/\/\/\/\/\/\
  \/\/\/\/\/\/\/
  | [T] (+) -|-|
  |============|
"""),
    "chest": (FADED, r"""
    ___________
   /__________/|
   |====[]====||
   |__________|/
"""),
    "surgeon": (LAUREL, r"""
      (_|_
       _|_)
      (_|_    ____
        | )   \__/
"""),
    "trainer": (BONE, r"""
     o       _
    /|\--+-- | |
    / \      | |
  ~~~~~~~~~~~|_|~
"""),
    "won": (GOLD, r"""
    \\       //
    \\  \o/  //
     \\  |  //
      `\/ \/'
"""),
    "lost": (BLOOD, r"""
     o       o
    /|\_>-o_/|\
     |=======|
    / \     / \
"""),
    "freed": (GOLD, r"""

     |___________
 O===|___________>
     |
"""),
    "died": (FADED, r"""
      .-----.
      | D M |
      | ~~~ |
   _,,|_____|,,_
"""),
    "unfreed": (FADED, r"""
   .-=-=-=-=-=-.
   | | | o | | |
   | | |/|\| | |
   |_|_|/_\|_|_|
"""),
}  # fmt: skip


@lru_cache(maxsize=4)
def stands(width: int) -> Picture:
    return [*[tier_of_seats(tier, width) for tier in range(2)], line(("▀" * width, FAINT))]


def signboard(sign: str, paragraphs: list[Line], width: int) -> Picture:
    """A picture with words beside it."""
    colour, drawing = _SIGNS[sign]
    art = [line((row, ink(colour))) for row in drawing.split("\n")[1:-1]]
    words = [row for each in paragraphs for row in wrap(each, width - _WIDTH)]
    if len(words) < len(art):
        words.insert(0, ())
    return [line(fit(left, _WIDTH), right) for left, right in zip_longest(art, words, fillvalue=())]
