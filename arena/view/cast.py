"""How the fighters of a bout are named and lettered, so that no two are confused."""

import unicodedata
from functools import lru_cache
from itertools import count
from string import ascii_uppercase

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from arena.engine.setup import Setup
from arena.rules.fighter import MONSTER
from arena.view.palette import NIGHT, SIDE_COLOUR, WHITE, ink
from arena.view.picture import Line, clip, line
from arena.view.wording import singular

TOKEN = {"a": ink(NIGHT, "#86b6ee", bold=True), "b": ink(WHITE, "#8c1a10", bold=True)}
ACTING = ink(NIGHT, WHITE, bold=True)
TARGETED = ink(WHITE, "#e0301e", bold=True) + Style(underline=True)

AND_ALLIES = "'s side"

# For a side that has used up the alphabet.
_SPARE_LETTERS = "ΓΔΘΛΞΠΣΦΨΩБДЖИЯЮ"


class Cast:
    """Side a is `@` and small letters. Side b is capitals."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        # As they came in.
        self.fighters = [each.fighter for each in setup.entrants]
        monsters = [each.name for each in self.fighters if each.class_name == MONSTER]
        self._names = names = [
            singular(it.name) if monsters.count(it.name) > 1 else it.name for it in self.fighters
        ]
        self.labels: list[str] = []
        for name in names:
            numbered = (f"{name} {number}" for number in count(2))
            unused = (each for each in numbered if each not in (*names, *self.labels))
            self.labels.append(next(unused) if name in self.labels else name)
        self.glyphs: list[str] = []
        for each in setup.entrants:
            letters = unicodedata.normalize("NFKD", each.fighter.name).upper() + ascii_uppercase
            free = [c for c in letters if c in ascii_uppercase] + list(_SPARE_LETTERS)
            wanted = ["@", *map(str.lower, free)] if each.side == "a" else free
            self.glyphs.append(next(c for c in wanted if c not in self.glyphs))

    def name(self, who: int, width: int = 0) -> Line:
        """In the side's colour."""
        label = self.short_label(who, width) if width else self.labels[who]
        return line((label, ink(SIDE_COLOUR[self.setup.entrants[who].side], bold=True)))

    def short_label(self, who: int, width: int) -> str:
        """A long name loses whole words first, and a twin keeps their number."""
        name = self._names[who]
        number = self.labels[who].removeprefix(name)
        room = width - len(number)
        if cell_len(name) <= room:
            return self.labels[who]
        words = name.split()
        while words[1:] and (cell_len(" ".join(words)) > room or words[-1].islower()):
            words.pop()
        return clip(" ".join(words).rstrip(","), room) + number

    def token(self, who: int) -> Line:
        return (Segment(self.glyphs[who], TOKEN[self.setup.entrants[who].side]),)

    def team_name(self, side: str) -> str:
        members = self.setup.members(side)
        return self.labels[members[0]] + (AND_ALLIES if members[1:] else "")


@lru_cache(maxsize=16)
def cast_of(setup: Setup) -> Cast:
    return Cast(setup)
