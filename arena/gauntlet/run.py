"""One run of a gauntlet, whether the computer plays it or a person."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from arena.dice.rollers import draw
from arena.engine import events as ev
from arena.engine.setup import Contender, set_up_ranks
from arena.engine.tally import tally_fighters
from arena.engine.world import World
from arena.gauntlet.camp import Camp, Tending, with_remedies
from arena.gauntlet.course import Course, Fight
from arena.gauntlet.plan import days_of
from arena.gauntlet.smithy import Rate, in_time
from arena.odds.upkeep import damage_to_kit
from arena.replay.recording import Recording, recording_of
from arena.rules.armor import armor_pool
from arena.rules.falling import finish, heal
from arena.rules.fighter import Fighter
from arena.rules.gear import Piece
from arena.tactics.match import PERSON, Match
from arena.tactics.table import BY_TARGETS

MendedSlot = Literal["armor", "helmet"]
SLOTS: tuple[MendedSlot, ...] = ("armor", "helmet")

_SEEDS = 2**48
_ROLLED = frozenset((ev.Struck, ev.Fared, ev.Checked, ev.Wavered, ev.Gripped, ev.Sapped))


class FightResult(NamedTuple):
    """What a fight cost the party. Members are given by their place in it."""

    won: bool
    wiped: bool
    # Once for each fall.
    fell: list[int]
    died: list[int]
    saves: int
    rounds: int
    dice: int
    repair: int


class Run:
    """For each fight in turn: `make_camp`, any `mend`, play the `match`, and `settle` it."""

    def __init__(self, course: Course, seed: int, label: str = "") -> None:
        self.course, self.seed, self._label = course, seed, label
        self.party = list(course.party)
        self.results: list[FightResult] = []
        self.paid = 0
        # Each member's gear as it was when it was last paid for.
        self._paid_up = [each.fighter for each in course.party]

    @property
    def over(self) -> bool:
        results = self.results
        return len(results) == len(self.course.fights) or bool(results and not results[-1].won)

    @property
    def fight(self) -> Fight:
        """The next."""
        return self.course.fights[len(self.results)]

    @property
    def bill(self) -> int:
        """What the smiths were paid, and what the wear that is left would cost."""
        pairs = zip(self._paid_up, self.party, strict=True)
        return self.paid + sum([_bill(was, now.fighter) for was, now in pairs])

    def make_camp(self) -> list[Tending]:
        if not self.results:
            return []
        seed = f"{self.seed} camp {len(self.results)}"
        camp = Camp(self.party, self.course.party, self.course.rules.edition, seed)
        camp.stay(self.fight.rest)
        if days_of(self.fight.rest):
            for who, whole in enumerate(self.course.party):
                if whole.fighter.shield and not self.party[who].fighter.shield:
                    self._refit(who, replace(self.party[who].fighter, shield=whole.fighter.shield))
        return camp.tendings

    def rates(self) -> list[Rate]:
        """Those of the smiths who can finish before the next fight, from the cheapest."""
        return in_time(self.course.rates, days_of(self.fight.rest))

    def damaged(self) -> list[tuple[int, MendedSlot, Piece]]:
        """What the living wear that needs a smith."""
        return [
            (who, slot, piece)
            for who, member in enumerate(self.party)
            for slot in SLOTS
            if member.body.state != "dead"
            and (piece := getattr(member.fighter, slot))
            and piece.wear
        ]

    def mend(self, who: int, slot: MendedSlot, rate: Rate) -> None:
        fighter = self.party[who].fighter
        piece: Piece = getattr(fighter, slot)
        self.paid += rate.bill(piece)
        sound = {slot: replace(piece, wear=0)}
        self._refit(who, replace(fighter, **sound))
        self._paid_up[who] = replace(self._paid_up[who], **sound)

    def match(self, *, by_hand: bool = False) -> Match:
        course, fight, number = self.course, self.fight, len(self.results) + 1
        party = [self.party[who] for who in self._standing()]
        seed = draw(_SEEDS, f"{self.seed} fight {number}")
        title = f"{course.name}{self._label}, fight {number}"
        setup = set_up_ranks(party, fight.foes, course.rules, seed, title)
        seats = (PERSON if by_hand else BY_TARGETS[course.targets],) * len(party)
        return Match(World(setup), seats + (BY_TARGETS[fight.targets],) * len(fight.foes))

    def settle(self, world: World, turns: Sequence[ev.Turn]) -> FightResult:
        """Carry a finished fight's wounds and wear over to the party."""
        members, tallies = self._standing(), tally_fighters(turns)
        fell = [who for place, who in enumerate(members) for _ in range(tallies[place].falls)]
        saves = sum([tallies[place].saves for place in range(len(members))])
        rolled: list[Any] = [it for turn in turns for it in turn if type(it) in _ROLLED]
        dice = sum([len(event.rolls) for event in rolled])
        wiped = all(world.body[place].state != "standing" for place in range(len(members)))
        alive = [who for who, each in enumerate(self.party) if each.body.state != "dead"]
        repair = 0
        for place, who in enumerate(members):
            repair += _bill(self.party[who].fighter, world.fighter[place])
            self.party[who] = self._after_fight(world, place)
        if wiped:
            self.party = [Contender(each.fighter, finish(each.body)) for each in self.party]
        died = [who for who in alive if self.party[who].body.state == "dead"]
        assert world.ending
        won, rounds = world.ending.winner == "a", world.ending.rounds
        self.results.append(FightResult(won, wiped, fell, died, saves, rounds, dice, repair))
        return self.results[-1]

    def play_out(self) -> Iterator[Recording]:
        """The computer plays each fight that is left, and has the cheapest smith mend all."""
        while not self.over:
            self.make_camp()
            if self.course.rates and (rates := self.rates()):
                for who, slot, _ in self.damaged():
                    self.mend(who, slot, rates[0])
            match = self.match()
            turns = tuple(match.run())
            self.settle(match.world, turns)
            yield recording_of(match, turns)

    def _standing(self) -> list[int]:
        return [who for who, each in enumerate(self.party) if each.body.state == "standing"]

    def _refit(self, who: int, fighter: Fighter) -> None:
        body = replace(self.party[who].body, pool=armor_pool(fighter, self.course.rules))
        self.party[who] = Contender(fighter, body)

    def _after_fight(self, world: World, place: int) -> Contender:
        """The dying are bound, and a pool of armor fills again."""
        fighter, body = world.fighter[place], world.body[place]
        if fighter.specials.heals:
            left = world.remedies(place)
            fighter = with_remedies(fighter, left.spells, left.potions)
        if body.state == "dying" or body.failures:
            body = heal(body, 0)
        if world.rules.armor == "pool":
            body = replace(body, pool=armor_pool(fighter, world.rules))
        return Contender(fighter, body)


def _bill(before: Fighter, after: Fighter) -> int:
    return 0 if before is after else int(damage_to_kit(before, after).repair)
