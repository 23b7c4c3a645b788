"""After a bout: the verdict on the beaten, the spoils, and the way on.

The living pay a ransom, the dead leave their gear, and the crowd's laurels go with its call.
"""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from arena.career.armory import stow
from arena.career.calendar import open_games
from arena.career.freedom import free_the_rest
from arena.career.market import is_of_use, off_the_dead
from arena.career.rack import Rack, worn_by
from arena.career.record import Aftermath, Career, Ending, Offer
from arena.career.results import Fate, Result
from arena.engine.world import World
from arena.errors import Refusal
from arena.rules.fighter import Fighter, terms, total
from arena.rules.gear import Gear, Piece, Weapon

# The laurels for a killing that the crowd called for. They weigh about as much as the ransom.
_BLOOD_PRICE = 2

ALIVE = "for foes left alive"
_MOST_SPOILS = 3


def aftermath_of(
    career: Career, offer: Offer, result: Result, world: World, fates: Mapping[int, Fate]
) -> Aftermath:
    """`fates` are the foes', by entity."""
    victorious = result.outcome == "won" and not result.killed_the_lead
    beaten = fates if victorious and offer.kind != "sword" else {}
    arms = _gear_of(career, offer, [world.fighter[who] for who in beaten])
    spoils = _gear_of(career, offer, [world.fighter[who] for who in beaten if beaten[who].dead])
    aftermath = Aftermath(offer, tuple(fates.values()), None, arms, spoils)
    if all(beaten[who].dead or world.fighter[who].beast for who in beaten):
        return aftermath
    pitied = career.as_written or career.dice("mercy").roll("mercy", 3) == 1
    return replace(aftermath, call="mercy" if pitied else "death")


def spare(career: Career) -> Career:
    aftermath = _awaiting_verdict(career)
    result = replace(career.results[-1], pardoned=aftermath.call == "death")
    results = (*career.results[:-1], result)
    return replace(career, results=results, aftermath=replace(aftermath, call=None))


def finish(career: Career) -> Career:
    """Kill the beaten. Their gear is forfeit, and so is the pay for leaving them alive."""
    aftermath, result = _awaiting_verdict(career), career.results[-1]
    gold = terms((-pay_for_the_living(result), "for the killing"))
    laurels = terms((laurels_for_finishing(career), "from the crowd"))
    result = replace(
        result, gold=result.gold + gold, laurels=result.laurels + laurels, finished=True
    )
    return replace(
        career,
        gold=career.gold + total(gold),
        laurels=career.laurels + total(laurels),
        rivals=tuple([rival for rival in career.rivals if rival.met_in != career.fought]),
        results=(*career.results[:-1], result),
        aftermath=replace(aftermath, call=None, spoils=aftermath.arms),
    )


def pay_for_the_living(result: Result) -> int:
    return sum([term.amount for term in result.gold if term.reason == ALIVE])


def laurels_for_finishing(career: Career) -> int:
    if career.as_written:
        return 0
    return _BLOOD_PRICE if _awaiting_verdict(career).call == "death" else -min(1, career.laurels)


def move_on(career: Career, spoil: Gear | None = None) -> Career:
    """Leave the sand with at most one piece of the spoils: to the next games, or to the end."""
    aftermath = career.aftermath
    if aftermath is None or aftermath.call:
        raise Refusal("The crowd is waiting for your verdict." if aftermath else "No bout is over.")
    if spoil:
        if spoil not in aftermath.spoils.items:
            raise Refusal(f"The {spoil.name} is not yours to take.")
        career = stow(career, spoil)
    career = replace(career, ending=ending_due(career), aftermath=None)
    if career.ending == "freed":
        return free_the_rest(career)
    return career if career.ending else open_games(career)


def ending_due(career: Career) -> Ending | None:
    """How the last result ends the career, if it does."""
    last = career.results[-1]
    if last.killed_the_lead:
        return "died"
    if last.outcome == "won" and career.calendar[career.fought - 1].bill == "sword":
        return "freed"
    return "unfreed" if career.fought == len(career.calendar) else None


def _awaiting_verdict(career: Career) -> Aftermath:
    if career.aftermath is None or career.aftermath.call is None:
        raise Refusal("Nobody is waiting for your verdict.")
    return career.aftermath


def _gear_of(career: Career, offer: Offer, fighters: Iterable[Fighter]) -> Rack:
    """The few dearest pieces that the troupe could use. Only single combat wins a weapon."""
    gear = [off_the_dead(career, each) for fighter in fighters for each in worn_by(fighter).items]
    if offer.places > 1 or len(offer.foes) > 1:
        gear = [each for each in gear if not isinstance(each, Weapon)]
    useful = {each.id: each for each in gear if is_of_use(career, each)}.values()
    armor_first = sorted(useful, key=lambda each: (isinstance(each, Piece), each.price))
    return Rack().plus(*reversed(armor_first[-_MOST_SPOILS:]))
