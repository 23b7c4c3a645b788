"""Closing a bout: who lived, what it did to them, and what it paid."""

from collections.abc import Sequence

from msgspec.structs import replace

from arena.career import surgeon
from arena.career.aftermath import ALIVE, aftermath_of
from arena.career.armory import part_from
from arena.career.clauses import extra_laurels
from arena.career.member import LEAD, Member, with_trait
from arena.career.record import Career, Engagement
from arena.career.results import BoutOutcome, Fate, Result, Showing
from arena.career.rivals import rivals_after
from arena.career.tally import deeds_of, tally_of
from arena.career.trainer import CHAMPIONS_LESSON, EXPERIENCE, gain_experience, would_be_felt
from arena.engine.apply import world_after
from arena.engine.conditions import YIELDED
from arena.engine.events import Turn
from arena.engine.systems.gifts import coins, winnings
from arena.engine.systems.wishes import is_granted
from arena.engine.tally import FighterTally, tally_fighters
from arena.engine.world import World
from arena.errors import Refusal
from arena.rules.afflictions import recovered
from arena.rules.fighter import Terms, terms, total


def settle(career: Career, turns: Sequence[Turn]) -> Career:
    """Close the bout in progress, from its turns. Nothing is paid anywhere else."""
    bout = career.engagement
    world = world_after(bout.setup, turns) if bout else None
    if bout is None or world is None or world.ending is None:
        raise Refusal("There is no finished bout to settle.")
    outcome, tallies = _outcome(bout, world), tally_fighters(turns)
    foes = [who for who, side in world.side.items() if side == "b"]
    wait = surgeon.arrival(career, bout.offer, for_the_troupe=False)
    fates = {who: _fate(career, world, who, wait) for who in foes}
    after, showings, stitched = replace(career, engagement=None), [], 0
    for who in range(len(bout.squad)):
        member, showing = _come_off(career, bout, world, who, tallies[who])
        after = _bury(after, member) if showing.fate.dead else after.with_member(member)
        showings.append(showing)
        stitched += _lay_dying(tallies[who], showing.fate) and not showing.fate.dead
    result = Result(
        title=bout.offer.title,
        foes=tuple([foe.name for foe in bout.offer.foes]),
        outcome=outcome,
        rounds=world.ending.rounds,
        showings=tuple(showings),
        gold=_pay(career, bout, world, list(fates.values()), stitched),
        laurels=_laurels(career, bout, outcome, world),
        tally=tally_of(bout.setup, tallies, len(bout.squad)),
        replay=bout.replay,
    )
    if result.killed_the_lead:
        result = replace(result, gold=())
    return replace(
        after,
        gold=career.gold + total(result.gold),
        laurels=career.laurels + total(result.laurels),
        retainer=career.retainer and bout.setup.no_quarter,
        rivals=rivals_after(career, bout.offer, result, list(fates.values())),
        results=(*career.results, result),
        aftermath=aftermath_of(after, bout.offer, result, world, fates),
    )


def yielding_fine(career: Career) -> int:
    """For each of the troupe who yields."""
    return career.venue.purse // 2


def _yielders(bout: Engagement, world: World) -> int:
    return sum([YIELDED in world.conditions[who] for who in range(len(bout.squad))])


def _outcome(bout: Engagement, world: World) -> BoutOutcome:
    winner = world.ending.winner if world.ending else None
    yielders = _yielders(bout, world)
    if winner == "a" and yielders < len(bout.squad):
        return "won"
    return "yielded" if yielders else "lost" if winner else "drawn"


def _fate(career: Career, world: World, who: int, rounds: int) -> Fate:
    return surgeon.await_surgeon(career, who, world.fighter[who], world.body[who], rounds)


def _lay_dying(tally: FighterTally, fate: Fate) -> bool:
    bodies = [fate.body, *[struck.outcome.body for struck in tally.taken]]
    return any(body.state == "dying" for body in bodies)


def _come_off(
    career: Career, bout: Engagement, world: World, who: int, tally: FighterTally
) -> tuple[Member, Showing]:
    """A member as the bout leaves them: in worn armor, hurt, perhaps injured, and wiser."""
    # What poison took from a score is back before the next games.
    fighter = recovered(world.fighter[who], bout.setup.entrants[who].fighter)
    member = replace(career.member(bout.squad[who]), fighter=fighter)
    fate = _fate(career, world, who, surgeon.arrival(career, bout.offer))
    showing = Showing(member.number, fate, deeds_of(bout.setup, tally))
    if fate.dead:
        return member, showing
    member = replace(member, hurt=fate.last.max_life - max(1, fate.last.life))
    if _lay_dying(tally, fate):
        possible = would_be_felt(career, member.fighter, career.programme.injuries)
        for injury in career.dice(f"injury {who}").lots(possible):
            member = replace(member, fighter=with_trait(member.fighter, injury))
            showing = replace(showing, injury=injury)
    outcome = _outcome(bout, world)
    points = EXPERIENCE["yielded" if YIELDED in world.conditions[who] else outcome]
    if outcome == "won" and bout.offer.kind == "champion":
        points += CHAMPIONS_LESSON
    wiser = gain_experience(member, points)
    if wiser.fighter.level > member.fighter.level:
        showing = replace(showing, new_level=wiser.fighter.level)
    return wiser, showing


def _bury(career: Career, member: Member) -> Career:
    """The lead's death ends the career as it stands."""
    if member.number == LEAD:
        return career.with_member(member)
    return part_from(career, member, "buried")


def _pay(
    career: Career, bout: Engagement, world: World, foes: Sequence[Fate], stitched: int
) -> Terms:
    """A loser still gathers some coins, so that being broke is never a dead end."""
    outcome, purse = _outcome(bout, world), bout.offer.purse
    thrown = coins(career.venue.purse, world.favour["a"]), "thrown by the crowd"
    living = sum([not fate.dead for fate in foes])
    takings = {
        "won": [(purse, "purse"), (purse * living // (3 * len(foes)), ALIVE)],
        "yielded": [],
    }
    # The Emperor pays the victors' surgeon, so that a purse which was to free a comrade does.
    billed = 0 if outcome == "won" and bout.offer.kind == "sword" else stitched
    return terms(
        *takings.get(outcome, [thrown]),
        (sum([gift.gold for gift in winnings(world)]), "picked up"),
        (-yielding_fine(career) * _yielders(bout, world), "fine for yielding"),
        (-surgeon.bill(career) * billed, "surgeon's bill"),
    )


def _laurels(career: Career, bout: Engagement, outcome: BoutOutcome, world: World) -> Terms:
    if outcome == "yielded":
        return terms((-min(1, career.laurels), "for yielding"))
    if outcome != "won":
        return ()
    reason = "for the parade" if bout.offer.clause == "parade" else "for staying out"
    extra = extra_laurels(career, bout.offer, bout.squad)
    return terms(
        (bout.offer.laurels, "for the victory"),
        (extra, reason),
        (1 if is_granted(world) else 0, "for the crowd's wish"),
        (sum([gift.kind == "wreath" for gift in winnings(world)]), "for the wreath"),
    )
