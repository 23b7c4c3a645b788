"""The bouts on offer at each games, choosing who goes in, and signing."""

from itertools import combinations

from msgspec.structs import replace

from arena.career.clauses import with_clauses
from arena.career.days import on_the_day
from arena.career.member import LEAD
from arena.career.programme import Card
from arena.career.record import Career, Engagement, Offer, OfferKind, Squad
from arena.career.rivals import grudge_match
from arena.career.streak import stiffened
from arena.career.sword import after_the_parade, sword_bout
from arena.career.vanguard import with_vanguard
from arena.engine.layout import generate_layout
from arena.engine.setup import STARTING_FAVOUR, TIRING, Largesse, Setup, Wish, set_up
from arena.engine.systems.wishes import wishes_for
from arena.engine.world import World
from arena.errors import Refusal
from arena.tactics.match import PERSON, Seats, seats_for

# What the crowd remembers of the last bout.
_REPUTATION = {"won": 1, "yielded": -2}
# Laurels count so many times over at the last games, or it would pay to save one's strength.
EMPERORS_EYE = 2
# And so many times as written, where no wish, wreath or killing adds to them.
_WITH_NO_CROWD = 2
_MOST_SEEDS = 1_000_000_000


def draw_offers(career: Career) -> tuple[Offer, ...]:
    """One card of each rank that the troupe has not yet fought, then a champion or a rival."""
    venue, dice = career.venue, career.dice("offers")
    if career.games.bill == "sword":
        return (sword_bout(career),)
    fought = {result.title for result in career.results}
    fresh = [card for card in venue.cards if card.name not in fought] or venue.cards
    offers = [
        _offer(career, card)
        for rank in sorted({card.laurels for card in fresh})
        for card in dice.lots([card for card in fresh if card.laurels == rank])
    ]
    if career.games.bill == "champion":
        offers.append(_offer(career, venue.champion, "champion"))
    else:
        offers += grudge_match(career, offers[-1])
    offers = [stiffened(career, offer) for offer in with_clauses(career, offers)]
    times = EMPERORS_EYE if career.before_the_emperor else 1
    if career.as_written:
        times *= _WITH_NO_CROWD
    return tuple([replace(offer, laurels=offer.laurels * times) for offer in offers])


def squads(career: Career, offer: Offer) -> list[Squad]:
    """Every way to fill the places, then to leave some empty. The lead must fight for the sword."""
    numbers = [member.number for member in career.troupe]
    return [
        squad
        for size in range(min(offer.places, len(numbers)), 0, -1)
        for squad in combinations(numbers, size)
        if LEAD in squad or offer.kind != "sword"
    ]


def sign(career: Career, offer: Offer, squad: Squad, replay: str = "") -> Career:
    """The days pass, and the bout is set."""
    if offer not in career.offers:
        raise Refusal("That bout is not on offer.")
    if squad not in squads(career, offer):
        raise Refusal("They cannot be the ones to go in.")
    return replace(
        career,
        troupe=tuple([on_the_day(career, member) for member in career.troupe]),
        offers=(),
        engagement=Engagement(
            after_the_parade(career, offer, squad), setup_for(career, offer, squad), replay, squad
        ),
    )


def setup_for(career: Career, offer: Offer, squad: Squad) -> Setup:
    """The members enter first, with whatever wounds the days have not healed."""
    offer = after_the_parade(career, offer, squad)
    seed = career.dice("bout").roll("seed", _MOST_SEEDS)
    known_for = _REPUTATION.get(career.results[-1].outcome, 0) if career.results else 0
    members = [on_the_day(career, career.member(number)) for number in squad]
    setup = set_up(
        (*[member.fighter for member in members], *offer.allies),
        offer.foes,
        career.rules,
        seed,
        as_written=career.as_written,
        title=career.next_bout,
        layout=generate_layout(seed, career.venue.features),
        favour=(STARTING_FAVOUR + known_for, STARTING_FAVOUR),
    )
    ours = [
        replace(entrant, body=member.body(career.rules))
        for member, entrant in zip(members, setup.entrants, strict=False)
    ]
    entrants = (*ours, *setup.entrants[len(ours) :])
    no_quarter = offer.clause == "no quarter"
    foes_give_up = not (no_quarter or career.as_written)
    setup = replace(setup, entrants=entrants, no_quarter=no_quarter, foes_give_up=foes_give_up)
    if not career.as_written:
        largesse = Largesse(career.venue.purse, offer.kind != "sword")
        setup = replace(with_vanguard(setup), largesse=largesse, tiring=TIRING, avenges=True)
    return replace(setup, wish=_wish(career, offer, setup))


def _wish(career: Career, offer: Offer, setup: Setup) -> Wish | None:
    """A newcomer has enough to learn, and at the last a laurel is of no use."""
    if career.as_written or not career.results or offer.kind == "sword":
        return None
    return next(iter(career.dice("wish").lots([*wishes_for(World(setup))])), None)


def seats_in(bout: Engagement, *, player: str = PERSON, delegates: bool = False) -> Seats:
    """The player commands the members or, if they delegate, only the first."""
    commanded = 1 if delegates else len(bout.squad)
    return (player,) * commanded + seats_for(bout.setup, "none")[commanded:]


def _offer(career: Career, card: Card, kind: OfferKind | None = None) -> Offer:
    foes, allies = career.programme.fighters(card.foes), career.programme.fighters(card.allies)
    if kind is None:
        kind = "outnumbered" if len(foes) > 1 else "duel"
        if allies or card.places > 1:
            kind = "team"
        elif all(foe.beast for foe in foes):
            kind = "beast"
    purse = _purse(career, card.laurels)
    return Offer(card.name, kind, foes, allies, purse, card.laurels, card.places)


def _purse(career: Career, rank: int) -> int:
    """Half as much again for each rank above the first, give or take a tenth."""
    hundredths = 89 + career.dice(f"purse {rank}").roll("haggling", 21)
    return career.venue.purse * (rank + 1) * hundredths // 200
