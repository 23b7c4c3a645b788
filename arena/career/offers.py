"""The bouts on offer at each games, and signing for one."""

from msgspec.structs import replace

from arena.career.lots import draw
from arena.career.programme import Card, Finale
from arena.career.record import Career, Engagement, Kind, Offer
from arena.career.smithy import on_games_day
from arena.career.trainer import at_level
from arena.engine.layout import generate_layout
from arena.engine.setup import STARTING_FAVOUR, Setup, set_up
from arena.errors import Refusal
from arena.rules.fighter import Fighter

# Games that a rival stays away for, and the levels that they come back ahead by.
_RIVAL_REST = 3
_RIVAL_LEAD = 4
_RIVAL_LAURELS = 2
# What the crowd remembers of the last bout.
_REPUTATION = {"won": 1, "yielded": -2}
_MOST_SEEDS = 1_000_000_000


def draw_offers(career: Career) -> tuple[Offer, ...]:
    """One card of each rank that the player has not yet fought, then a champion or a rival."""
    venue, dice = career.venue, career.dice("offers")
    if career.games.bill == "sword":
        return (sword_bout(career, finale(career)),)
    fought = {result.title for result in career.results}
    fresh = [card for card in venue.cards if card.name not in fought] or venue.cards
    offers = [
        _offer(career, card)
        for rank in sorted({card.laurels for card in fresh})
        for card in draw(dice, [card for card in fresh if card.laurels == rank])
    ]
    if career.games.bill == "champion":
        return (*offers, _offer(career, venue.champion, "champion"))
    return (*offers, *_return_of_a_rival(career))


def finale(career: Career) -> Finale:
    """The terms of the bout for the wooden sword that the player's laurels have earned."""
    finales = career.programme.finales
    return next((each for each in finales if career.laurels >= each.needs), finales[-1])


def sword_bout(career: Career, terms: Finale) -> Offer:
    programme = career.programme
    foes, allies = programme.fighters(terms.foes), programme.fighters(terms.allies)
    return Offer(terms.name, "sword", foes, allies, programme.venues[-1].purse, 0)


def next_finale(career: Career) -> Finale | None:
    """The next better terms, if there are any."""
    better = [each for each in career.programme.finales if each.needs > finale(career).needs]
    return better[-1] if better else None


def sign(career: Career, offer: Offer, replay: str = "") -> Career:
    """The days pass, finished repairs come home, and the bout is set."""
    if offer not in career.offers:
        raise Refusal("That bout is not on offer.")
    career = on_games_day(career)
    return replace(
        career, offers=(), engagement=Engagement(offer, setup_for(career, offer), replay)
    )


def setup_for(career: Career, offer: Offer) -> Setup:
    seed = career.dice("bout").roll("seed", _MOST_SEEDS)
    known_for = _REPUTATION.get(career.results[-1].outcome, 0) if career.results else 0
    return set_up(
        (career.fighter, *offer.allies),
        offer.foes,
        career.rules,
        seed,
        as_written=career.as_written,
        title=career.next_bout,
        layout=generate_layout(seed, career.venue.features),
        favour=(STARTING_FAVOUR + known_for, STARTING_FAVOUR),
    )


def _offer(career: Career, card: Card, kind: Kind | None = None) -> Offer:
    foes, allies = career.programme.fighters(card.foes), career.programme.fighters(card.allies)
    if kind is None:
        kind = "team" if allies else "outnumbered" if len(foes) > 1 else "duel"
        if not allies and all(foe.beast for foe in foes):
            kind = "beast"
    return Offer(card.name, kind, foes, allies, _purse(career, card.laurels), card.laurels)


def _purse(career: Career, rank: int) -> int:
    """Half as much again for each rank above the first, give or take a tenth."""
    hundredths = 89 + career.dice(f"purse {rank}").roll("haggling", 21)
    return career.venue.purse * (rank + 1) * hundredths // 200


def _hardened(rival: Fighter, level: int) -> Fighter:
    """With half the combat bonus that the levels would give, so that armor still turns blows."""
    gained = max(0, level - rival.level)
    grown = at_level(rival, rival.level + gained)
    return replace(grown, combat_bonus=rival.combat_bonus + gained // 2)


def _return_of_a_rival(career: Career) -> list[Offer]:
    """One who beat the player comes first. They have trained hard, and a grudge fills seats."""
    rested = [rival for rival in career.rivals if career.fought - rival.met_in >= _RIVAL_REST]
    victors = [rival for rival in rested if rival.beat_you]
    return [
        Offer(
            f"{'Revenge on' if rival.beat_you else 'The return of'} {rival.fighter.name}",
            "rival",
            (_hardened(rival.fighter, career.fighter.level + _RIVAL_LEAD),),
            (),
            _purse(career, _RIVAL_LAURELS + 1),
            _RIVAL_LAURELS,
        )
        for rival in draw(career.dice("rival"), victors or rested)
    ]
