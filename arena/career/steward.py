"""A computer player for whole careers. It decides through the same functions as the screens."""

from typing import NamedTuple

from arena.career import aftermath, days, freedom, market, recruits, surgeon, trainer
from arena.career.clauses import extra_laurels
from arena.career.member import LEAD, Member, with_trait
from arena.career.mortality import mortal_risk
from arena.career.offers import seats_in, sign, squads
from arena.career.outfitting import Outfitter, clear_chest, dress, worth
from arena.career.prospects import best_prospect, peril, prospect
from arena.career.record import Career, Offer, Squad
from arena.career.settlement import settle
from arena.engine.world import World
from arena.rules.gear import Gear, Piece
from arena.tactics.match import Match

# How far below a good player's, in log odds, any tactic but `expert` reckons its chances.
_HANDICAP = 1.5
# In laurels: what a defeat costs for each who is in it, and what it costs to send someone in at
# their last hit point.
_DEFEAT, _RASHNESS = 0.3, 1.2
# In laurels: the armor that a fall ruins, where armor catches it.
_RUIN = 2.5
# In laurels: what a bout teaches each who is in it.
_PRACTICE = 0.6
# In laurels: the death of the lead, and of a comrade.
_OWN_LIFE, _COMRADES_LIFE = 16, 4
# At a last try for the sword with odds as long as this, gold is better spent on a comrade.
_HOPELESS = 0.1
# The share of hit points below which the surgeon is worth his fee.
_FRAIL = 0.75


class Steward(NamedTuple):
    """`tactic` fights the bouts, and `late`, if given, the last third of them."""

    tactic: str
    repairs: bool = True
    smith: str | None = None
    speed: str | None = None
    late: str | None = None

    def play(self, career: Career) -> Career:
        while not career.ending:
            career = self.leave_the_sand(self.fight(self.sign(self.prepare(career))))
        return career

    def prepare(self, career: Career) -> Career:
        """The most pressing use of gold comes first."""
        outfitter = Outfitter(self.repairs, self.smith, self.speed)
        career = _release(career) if _is_hopeless(career) else _hire(career)
        career = _learn(career)
        everyone = tuple([member.number for member in career.troupe])
        career = dress(outfitter.mend(dress(career, everyone)), everyone)
        career = outfitter.shop(_retain(_train(_nurse(career))))
        return clear_chest(_learn(career))

    def sign(self, career: Career) -> Career:
        """The best of the bouts and squads, in the best of the armor."""
        choices = [(each, squad) for each in career.offers for squad in squads(career, each)]
        dressed = {squad: dress(career, squad) for squad in {squad for _, squad in choices}}
        offer, squad = max(choices, key=lambda choice: self._promise(dressed[choice[1]], *choice))
        return sign(dressed[squad], offer, squad)

    def fight(self, career: Career) -> Career:
        bout = career.engagement
        assert bout
        seats = seats_in(bout, player=self._tactic(career))
        return settle(career, tuple(Match(World(bout.setup), seats).run()))

    def leave_the_sand(self, career: Career) -> Career:
        """It does as the crowd asks, and takes the best piece of the spoils."""
        if career.aftermath and (call := career.aftermath.call):
            career = aftermath.finish(career) if call == "death" else aftermath.spare(career)
        spoils = career.aftermath.spoils.items if career.aftermath else ()
        return aftermath.move_on(career, max(spoils, key=self._prize, default=None))

    def _prize(self, gear: Gear) -> float:
        if self.repairs and isinstance(gear, Piece):
            return 2 * gear.price
        return market.asking_price(gear)

    def _tactic(self, career: Career) -> str:
        is_late = 3 * career.fought >= 2 * career.length
        return self.late if self.late and is_late else self.tactic

    def _promise(self, career: Career, offer: Offer, squad: Squad) -> float:
        handicap = 0.0 if self._tactic(career) == "expert" else _HANDICAP
        wins = prospect(career, offer, squad, handicap)
        if offer.kind == "sword":
            return wins + len(squad) / 100
        frailty = sum([(1 - _health(career, career.member(each))) ** 2 for each in squad])
        mourning = sum(
            mortal_risk(career, offer, squad, each)
            * (_OWN_LIFE if each == LEAD else _COMRADES_LIFE)
            for each in squad
        )
        prize = offer.laurels + extra_laurels(career, offer, squad) + len(squad) * _PRACTICE
        ruin = _RUIN * peril(career, offer, squad) if career.rules.drzhp else 0.0
        cost = (1 - wins) * _DEFEAT * len(squad) + mourning + ruin + _RASHNESS * frailty
        return wins * prize - cost


def _health(career: Career, member: Member) -> float:
    body = days.on_the_day(career, member).body(career.rules)
    return body.life / body.max_life


def _learn(career: Career) -> Career:
    while member := trainer.pupil(career):
        talents = trainer.talents_offered(career, member)
        gains = {each: worth(career, with_trait(member.fighter, each)) for each in talents}
        career = trainer.learn(career, member.number, max(gains, key=gains.__getitem__))
    return career


def _hire(career: Career) -> Career:
    while (waiting := recruits.recruits(career)) and recruits.recruit_price(career) <= career.gold:
        gains = {each: worth(career, each.fighter) for each in waiting}
        career = recruits.hire(career, max(gains, key=gains.__getitem__))
    return career


def _is_hopeless(career: Career) -> bool:
    last_try = career.games_after is None
    return last_try and best_prospect(career, career.offers[0]) < _HOPELESS


def _release(career: Career) -> Career:
    for member in freedom.would_free(career):
        career = freedom.release(career, member.number)
    return career


def _affordable(career: Career, member: Member, payee: str) -> list[days.Appointment]:
    appointments = days.appointments(career, member)
    return [each for each in appointments if each.payee == payee and each.cost <= career.gold]


def _nurse(career: Career) -> Career:
    frail = 1.0 if career.games.bill == "sword" else _FRAIL
    for member in career.troupe:
        appointments = _affordable(career, member, "surgeon")
        if appointments and (appointments[-1].cures or _health(career, member) < frail):
            career = days.book(career, appointments[-1])
    return career


def _train(career: Career) -> Career:
    """Whoever it would leave the least hurt, if that is not much."""
    appointments = [
        each for member in career.troupe for each in _affordable(career, member, "trainer")
    ]
    health = {appointment: _health(career, appointment.member) for appointment in appointments}
    best = max(health, key=health.__getitem__, default=None)
    return days.book(career, best) if best and health[best] >= _FRAIL else career


def _retain(career: Career) -> Career:
    """When there is gold to spare."""
    affordable = 2 * surgeon.retainer_price(career) <= career.gold
    if affordable and surgeon.is_worth_retaining(career) and not career.retainer:
        return surgeon.retain(career)
    return career
