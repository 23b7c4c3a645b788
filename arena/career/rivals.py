"""Foes who come back: one who lived through a duel, and one who killed a comrade."""

from collections.abc import Sequence

from msgspec.structs import replace

from arena.career.record import Career, Offer, Rival
from arena.career.results import Fate, Result
from arena.career.trainer import at_level
from arena.rules.fighter import Fighter

# Games that a rival stays away for.
_REST = 2


def rivals_after(
    career: Career, offer: Offer, result: Result, fates: Sequence[Fate]
) -> tuple[Rival, ...]:
    """`fates` are those of the offer's foes."""
    killers = {each.deeds.felled_by: each.fate.name for each in result.dead}
    won = result.outcome == "won"
    names = {foe.name for foe in offer.foes}
    # Beaten again, a rival has had enough.
    known = {each.fighter.name: each for each in career.rivals if each.fighter.name not in names}
    for foe, fate in zip(offer.foes, fates, strict=True):
        duelled = offer.kind in ("duel", "champion")
        unbeaten = offer.kind == "rival" and foe == offer.foes[0] and not won
        if (duelled or unbeaten or foe.name in killers) and not (fate.dead or foe.beast):
            known[foe.name] = Rival(foe, career.fought + 1, not won, killers.get(foe.name, ""))
    return tuple(known.values())


def grudge_match(career: Career, hardest: Offer) -> list[Offer]:
    """The hardest bout on the bill, made harder by a rival in place of its least foe."""
    billed = {foe.name for foe in hardest.foes}
    rested = [
        rival
        for rival in career.rivals
        if career.fought - rival.met_in >= _REST and rival.fighter.name not in billed
    ]
    killers = [rival for rival in rested if rival.slew]
    victors = [rival for rival in rested if rival.beat_you]
    _, *others = sorted(hardest.foes, key=lambda foe: foe.hp)
    return [
        replace(
            hardest,
            title=_title(rival),
            kind="rival",
            foes=(_hardened(rival.fighter, hardest.leader), *others),
            purse=hardest.purse * 5 // 4,
            laurels=hardest.laurels + 1,
        )
        for rival in career.dice("rival").lots(killers or victors or rested)
    ]


def _title(rival: Rival) -> str:
    if rival.slew:
        return f"Vengeance for {rival.slew}"
    return f"{'Revenge on' if rival.beat_you else 'The return of'} {rival.fighter.name}"


def _hardened(rival: Fighter, leader: Fighter) -> Fighter:
    """At least a match for the best of those beside them."""
    grown = at_level(rival, max(rival.level, leader.level) + 1)
    return replace(grown, hp=max(grown.hp, leader.hp))
