"""Between two fights: rest, and healing by a fixed policy."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from arena.dice.rollers import SeededDice
from arena.engine.setup import Contender
from arena.gauntlet.plan import Rest, days_of
from arena.rules.afflictions import recovered
from arena.rules.body import Body
from arena.rules.book import RestGain
from arena.rules.fighter import Fighter
from arena.rules.recovery import (
    Remedy,
    healing_dice,
    needs_a_bed,
    points_missing,
    rest_dice,
    restored,
    share_left,
)
from arena.rules.ruleset import Edition

# With a fight to come, healing is spent on those with no more than this share of their hp.
HURT = 1 / 2
_KEYS: dict[Remedy, str] = {"spell": "healing", "potion": "potions"}


class Tending(NamedTuple):
    """Hit points given to a member: by another, or by rest."""

    who: int
    by: int | None
    how: str
    body: Body


def with_remedies(fighter: Fighter, spells: int, potions: int) -> Fighter:
    own = fighter.specials
    if (own.healing, own.potions) == (spells, potions):
        return fighter
    return replace(fighter, specials=replace(own, healing=spells, potions=potions))


class Camp:
    """Changes `party` in place. `whole` is each member as they set out."""

    def __init__(
        self, party: list[Contender], whole: Sequence[Contender], edition: Edition, seed: str
    ) -> None:
        self._party, self._whole, self._edition = party, whole, edition
        self._days = 0
        # A stream for each member, so that two rulesets meet the same luck.
        self._dice = [SeededDice(f"{seed} {who}") for who in range(len(party))]
        self.tendings: list[Tending] = []

    def stay(self, rest: Rest) -> None:
        """Whatever healing is left is used up before each sleep, since it comes back."""
        self._days, book = days_of(rest), self._edition.book
        for _ in range(1 if rest == "night" else self._days):
            before = list(self._party)
            self._heal_all(1)
            for who in range(len(self._party)):
                self._sleep(who, book.day_of_rest if self._days else book.night_of_rest)
            if self._party == before:
                break
        self._heal_all(HURT)

    def _sleep(self, who: int, gives: RestGain) -> None:
        fighter, body = self._party[who].fighter, self._party[who].body
        whole = self._whole[who].fighter
        if body.state == "dead":
            return
        if fighter is not whole:
            fighter = with_remedies(fighter, whole.specials.healing, whole.specials.potions)
            fighter = recovered(fighter, whole, 2 if self._days else 1)
        body = replace(body, vigor=body.max_vigor)
        self._party[who] = Contender(fighter, body)
        if self._can_mend(body):
            points = self._dice[who].total("rest", rest_dice(gives, fighter, body))
            self._give(who, None, "rest", points)

    def _heal_all(self, up_to: float) -> None:
        """The worst off first. Names settle ties, so that the order of the list does not."""
        party = self._party
        while remedy := self._next_remedy():
            needy = [
                (share_left(each.body), each.fighter.name, who)
                for who, each in enumerate(party)
                if self._can_mend(each.body) and share_left(each.body) <= up_to
            ]
            if not needy:
                return
            (kind, by), who = remedy, min(needy)[-1]
            healer, own = party[by].fighter, party[by].fighter.specials
            left = replace(own, **{_KEYS[kind]: getattr(own, _KEYS[kind]) - 1})
            party[by] = Contender(replace(healer, specials=left), party[by].body)
            pool = healing_dice(kind, healer, party[who].body, self._edition)
            self._give(who, by, kind, max(1, self._dice[who].total("healing", pool)))

    def _next_remedy(self) -> tuple[Remedy, int] | None:
        """A spell from anyone who stands, or else a potion from anyone's pack."""
        for remedy, key in _KEYS.items():
            holders = [
                (each.fighter.name, who)
                for who, each in enumerate(self._party)
                if getattr(each.fighter.specials, key)
                and (remedy == "potion" or each.body.state == "standing")
            ]
            if holders:
                return remedy, min(holders)[1]
        return None

    def _can_mend(self, body: Body) -> bool:
        abed = needs_a_bed(body, self._edition) and self._days < self._edition.book.convalescence
        return body.state != "dead" and points_missing(body) > 0 and not abed

    def _give(self, who: int, by: int | None, how: str, points: int) -> None:
        if points > 0:
            member = self._party[who]
            body = restored(member.body, points, self._edition)
            self._party[who] = Contender(member.fighter, body)
            self.tendings.append(Tending(who, by, how, body))
