"""Morale: when foes check it, and the roll."""

from functools import lru_cache

from arena.dice.notation import Pool
from arena.dice.rollers import Dice
from arena.rules.book import Alarm, Book
from arena.value import Value

_2D6, _2D10, _D100 = Pool((6, 6), 0), Pool((10, 10), 0), Pool((100,), 0)
# Where a rating is added to 2d6: below this total foes withdraw, and from this rating they never
# check. No book with scores has one so low that it could be taken for a rating.
_HOLDS_FROM = 6
_BEST_RATING = 4
_LEAST_SCORE = 2


class MoraleRoll(Value, frozen=True):
    """The dice hold at or under `limit` or, if `rated`, at or over it."""

    dice: Pool
    limit: int
    rated: bool = False

    @property
    def fearless(self) -> bool:
        return self.dice.bonus >= _BEST_RATING if self.rated else self.limit >= self.dice.highest

    @property
    def craven(self) -> bool:
        """They never fight."""
        return self.dice.highest <= self.limit if self.rated else self.limit <= _LEAST_SCORE

    def holds(self, dice: Dice) -> bool:
        roll = dice.total("morale", self.dice)
        return not self.craven and (roll >= self.limit if self.rated else roll <= self.limit)


@lru_cache(maxsize=64)
def morale_roll(score: int, book: Book) -> MoraleRoll:
    """A score that the edition's dice cannot mean is taken to be from another book."""
    if score < _LEAST_SCORE or (book.morale_roll == "rating" and score <= _BEST_RATING):
        return MoraleRoll(_2D6.plus(score), _HOLDS_FROM, rated=True)
    scales = (_2D10, _D100) if book.morale_roll == "2d10" else (_2D6, _2D10, _D100)
    return MoraleRoll(next((dice for dice in scales if score <= dice.highest), _D100), score)


def alarms(book: Book, side: int, dead: int, gone: int, *, half_hp: bool) -> list[Alarm]:
    """The book's reasons to check that now hold, for a side that began `side` strong."""
    holds: dict[Alarm, bool] = {
        "first-blow": True,
        "first-death": dead > 0,
        "half-down": 2 * gone >= side,
        "half-hp": half_hp,
    }
    return [alarm for alarm in book.morale_when if holds[alarm]]
