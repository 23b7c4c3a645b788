"""The odds that a fighter is shown before acting. They use only what the fighter has perceived."""

from typing import NamedTuple

from arena.engine import edges
from arena.engine.commands import AT_A_FOE, AT_AN_ALLY, Command, Verb
from arena.engine.events import STANCES, Attack
from arena.engine.grid import Cell
from arena.engine.legality import legal_commands, objection
from arena.engine.reach import heavy_cells, in_reach, origin_of, pushed_to, threatened_cells
from arena.engine.world import World
from arena.odds.forecast import Forecast, forecast
from arena.odds.tables import check_chance, hit_chance, swing_table
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.swing import size_up
from arena.view.wording import percent

_ATTACK_OF: dict[Verb, Attack] = {
    "strike": "strike",
    "charge": "charge",
    "heavy": "release",
    "release": "release",
    "throw": "throw",
    "guard": "riposte",
}
# What doing this leaves a fighter as, when the foe answers.
_LEAVES = {"guard": "guarding", "charge": "charging", "heavy": "winding", "rise": "open"}
_ENDS = {"rise": "prone", "untangle": "netted"}


class Prospect(NamedTuple):
    how: Attack
    swings: int
    odds: Forecast


def seen_intent(world: World, viewer: int | None, who: int) -> Command | None:
    """A spectator, and an ally, see every intent."""
    if viewer is None or world.side[viewer] == world.side[who]:
        intent = world.intent.get(who)
        return intent.command if intent else None
    return world.read_intent(viewer, who)


def command_for(world: World, who: int, verb: Verb, target: int | None) -> Command:
    """A verb aimed at the chosen foe or, if it is for the fallen, at one it can be done to."""
    if verb in AT_AN_ALLY or verb == "finish":
        fallen = [other for other in world.side if world.body[other].state in ("out", "dying")]
        nearest = min(fallen, key=lambda other: world.apart(who, other), default=None)
        return next(iter(legal_commands(world, who, (verb,))), Command(verb, nearest))
    return Command(verb, target if verb in AT_A_FOE else None)


def prospect(world: World, who: int, foe: int, verb: Verb, answering: Verb = "wait") -> Prospect:
    """An attack by this verb, or else a strike, on a foe who has just done `answering`."""
    how = _ATTACK_OF.get(verb, "strike")
    mine, theirs = edges.facts(world, who, foe, origin_of(world, who, Command(verb, foe)))
    if verb == "guard":
        mine, theirs = _when_attacked(world, who, foe, mine, theirs)
    if answering == "crowd" and world.apart(who, foe) <= world.reach(who):
        theirs |= {"open"}
    if answering in _LEAVES:
        theirs |= {_LEAVES[answering]}
    if answering in _ENDS:
        theirs -= {_ENDS[answering]}
    swings = edges.swings_given(
        world.fighter[who], world.fighter[foe], world.rules, how, mine, theirs,
        world.exhaustion[who], world.exhaustion[foe],
    )  # fmt: skip
    return Prospect(
        how, len(swings), forecast(swings, world.fighter[foe], world.body[foe], world.rules)
    )


def _when_attacked(
    world: World, who: int, foe: int, mine: edges.Facts, theirs: edges.Facts
) -> tuple[edges.Facts, edges.Facts]:
    """The facts at the moment of a riposte, once the foe has come in."""
    charges = answer_to(world, who, foe, "guard") == "charge"
    theirs = theirs.difference(STANCES) | ({"charging"} if charges else set())
    return mine | {"cramped"} if world.reach(foe) < world.reach(who) else mine, theirs


def expected_verb(world: World, viewer: int | None, who: int) -> Verb:
    """Anyone can see a wind-up. Other than that, an unread foe is taken to strike."""
    if "winding" in world.conditions[who]:
        return "release"
    intent = seen_intent(world, viewer, who)
    return intent.verb if intent else "strike"


def answer_to(world: World, viewer: int | None, foe: int, aim: Verb) -> Verb:
    """A foe on guard answers the viewer's attack at once. One with room may charge."""
    if viewer is not None and aim in ("strike", "charge") and "guarding" in world.conditions[foe]:
        attack = Command(aim, foe)
        if not objection(world, viewer, attack) and in_reach(
            world, foe, origin_of(world, viewer, attack)
        ):
            return "guard"
    verb = expected_verb(world, viewer, foe)
    charges = viewer is not None and not objection(world, foe, Command("charge", viewer))
    return "charge" if charges and verb in ("strike", "step") else verb


def is_clear_of(world: World, viewer: int, foe: int) -> bool:
    """Whether the viewer knows that the foe's heavy blow will fall somewhere else."""
    cells = world.windup.get(foe)
    if cells is None or (world.cell[viewer] in cells and in_reach(world, foe, world.cell[viewer])):
        return False
    return bool(seen_intent(world, viewer, foe)) or world.apart(viewer, foe) > world.reach(foe)


def chance_of(world: World, who: int, command: Command) -> float | None:
    """The chance that a legal command hits or works, if it takes a roll."""
    verb, target = command.verb, command.target
    if objection(world, who, command):
        return None
    if verb == "yield" and not world.as_written:
        return check_chance(edges.mercy_check(world, who))
    if verb == "untangle":
        return check_chance(edges.untangle_check(world, who))
    if target is None:
        return None
    if verb in _ATTACK_OF:
        return prospect(world, who, target, verb).odds.hit
    if verb == "shove":
        return check_chance(edges.shove_check(world, who, target))
    if verb == "feint":
        return 1 - check_chance(edges.feint_check(world, who, target))
    if verb == "net" or verb == "sunder":
        (swing,) = edges.swings(world, who, target, verb)
        return hit_chance(swing.contest)
    return None


def first_swing_words(attacker: Fighter, defender: Fighter, rules: Ruleset) -> str:
    """One swing between fresh fighters, toe to toe."""
    swing = swing_table(size_up(attacker, defender, rules)[0])
    return (
        f"A swing hits {percent(swing.hit)} and harms {percent(swing.harm)} of the time,"
        f" for a mean of {swing.mean_damage:.2f}."
    )


def aimed_cells(world: World, who: int, target: int, verb: Verb) -> tuple[Cell, ...]:
    """Where a heavy blow would fall, a charge would run, or a shove would put the target."""
    if verb == "heavy":
        return heavy_cells(world, who, target)
    if verb == "shove":
        return (pushed_to(world, who, target),)
    return threatened_cells(world, who, Command(verb, target)) if verb in AT_A_FOE else ()
