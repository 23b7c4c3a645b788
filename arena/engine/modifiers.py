"""What position, condition and manner add to a roll. The dice and the odds both start here."""

from bisect import bisect
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from arena.engine.components import Exhaustion
from arena.engine.conditions import (
    BLOODIED,
    BRINK,
    CRAMPED,
    FLANKED,
    HELPLESS,
    NO_CONDITIONS,
    SCENTING,
    STALKING,
    Condition,
    Held,
    in_order,
)
from arena.engine.grid import Cell, behind, distance, opposite
from arena.engine.world import World
from arena.odds.tables import hit_chance
from arena.rules.afflictions import out_to_paralyse
from arena.rules.body import Body
from arena.rules.checks import Check, perception_check
from arena.rules.fighter import Fighter, Terms, knacks_of, terms
from arena.rules.gear import Weapon
from arena.rules.knacks import Knacks
from arena.rules.ruleset import Ruleset
from arena.rules.swing import Contest, Situation, Swing, size_up
from arena.value import Value

FLURRY = -3
PARRIED = -6
# A plain blow is never surer than this, so that an opening is always worth making. Every two
# points of attack bonus beyond it are a point of damage instead.
SUREST = 0.7
_MOST_FORCE = 5

_Telling = tuple[Condition, ...]


class Manner(Value, frozen=True):
    """A way of attacking."""

    id: str
    name: str
    to_hit: int = 0
    damage_times: int = 1
    # The attacker's knacks that add to hit, and to damage.
    attack_knack: str = ""
    damage_knack: str = ""
    # Of a fighter's several attacks it makes all, and not just the first.
    every_attack: bool = False
    # With the `flurry` knack it is made twice.
    flurries: bool = False
    # It does double damage to a foe who is coming on headlong.
    braced: bool = False
    at_a_run: bool = False
    # It can be turned by a foe who parries the flat-footed.
    parriable: bool = False
    past_armor: bool = False
    past_shield: bool = False
    past_guard: bool = False
    # The crowd pays for harm done this way.
    daring: bool = False
    # It is how anyone attacks who has nothing else in mind, so the log does not name it.
    ordinary: bool = False
    missile: Weapon | None = None
    # If it is not for harm, `damage_is` tells the log what any damage that it rolls is for.
    for_harm: bool = True
    damage_is: str = ""


class Posture(Value, frozen=True):
    """All of a fighter that a roll depends on. It may be how they stand, or only supposed."""

    fighter: Fighter
    held: Held = NO_CONDITIONS
    exhaustion: int = 0
    favour: int = 0

    @property
    def weariness(self) -> Terms:
        return terms((-self.exhaustion, "exhaustion"))


class Trial(Value, frozen=True):
    """A roll that is not an attack. `size_up` takes whoever rolls, then the other."""

    purpose: str
    size_up: Callable[[Posture, Posture, Ruleset], Check]
    # For the log.
    failed: str
    passed: str
    # The margin that does more than a bare pass, if one does.
    great: int = 0


def swings(world: World, attacker: int, defender: int, manner: Manner) -> tuple[Swing, ...]:
    """The swings of an attack made now."""
    mine, theirs = world.conditions[attacker], world.conditions[defender]
    exhaustion, standing = world[Exhaustion], world.body[defender].state == "standing"
    if not standing or (theirs and world.disabled(defender)):
        theirs |= {HELPLESS}
    if not world.as_written:
        if world.reach[attacker] > 1 and world.apart(attacker, defender) < world.reach[attacker]:
            mine |= {CRAMPED}
        if mood := temper(world, attacker, defender):
            mine |= mood
        if flanked(world, defender, attacker, world.cell[attacker]):
            theirs |= {FLANKED}
        elif on_the_brink(world, defender, world.cell[attacker]):
            theirs |= {BRINK}
    one, other = world.fighter[attacker], world.fighter[defender]
    if not (mine or theirs or exhaustion):
        return _plain_swings(one, other, manner, world.rules, world.as_written)
    return swings_between(
        Posture(one, mine, exhaustion.get(attacker, 0)),
        Posture(other, theirs, exhaustion.get(defender, 0)),
        manner,
        world.rules,
        world.as_written,
    )


@lru_cache(maxsize=2048)
def _plain_swings(
    attacker: Fighter, defender: Fighter, manner: Manner, rules: Ruleset, as_written: bool
) -> tuple[Swing, ...]:
    """Most swings of most bouts, found with no postures to build."""
    return swings_between(Posture(attacker), Posture(defender), manner, rules, as_written)


def check_of(world: World, trial: Trial, who: int, other: int | None = None) -> Check:
    """The roll that this fighter would make now."""
    mine = _posture(world, who)
    return trial.size_up(mine, mine if other is None else _posture(world, other), world.rules)


def _posture(world: World, who: int) -> Posture:
    exhaustion, favour = world[Exhaustion].get(who, 0), world.favour[world.side[who]]
    return Posture(world.fighter[who], world.conditions[who], exhaustion, favour)


def reading_check(world: World, reader: int, foe: int) -> Check:
    """The roll to make out what a foe means to do next."""
    check = perception_check(world.fighter[reader], world.fighter[foe])
    return Check(check.purpose, check.bonus + _posture(world, reader).weariness, check.against)


def temper(world: World, who: int, foe: int) -> Held:
    """What this fighter's nature makes of their own wounds, and of the foe's plight."""
    knacks, held = world.knacks[who], NO_CONDITIONS
    if knacks.fury and is_bloodied(world.fighter[who], knacks, world.body[who]):
        held |= {BLOODIED}
    if knacks.scent > 0 and 2 * world.body[foe].hp <= world.fighter[foe].hp:
        held |= {SCENTING}
    if knacks.stalk > 0 and not any(world.apart(foe, other) == 1 for other in world.foes(who)):
        held |= {STALKING}
    return held


def is_parried(knacks: Knacks, attackers: Held) -> bool:
    """Whether a defender with these knacks turns the blow of an attacker in this state."""
    return knacks.parry > 0 and not any(each.eludes for each in attackers)


def is_flanked_by(world: World, defender: int, attacker: int) -> bool:
    supposed = FLANKED in world.conditions[defender]
    return supposed or flanked(world, defender, attacker, world.cell[attacker])


def is_bloodied(fighter: Fighter, knacks: Knacks, body: Body) -> bool:
    """Whether this fighter has fury, and is hurt enough to feel it."""
    return bool(knacks.fury) and 2 * body.hp <= fighter.hp


def on_the_brink(world: World, defender: int, origin: Cell) -> bool:
    """Whether a hazard is straight behind the defender, as seen from this cell, to push them in."""
    beyond = behind(world.cell[defender], origin)
    return beyond in world.hazards and world.knacks[defender].immovable <= 0


def flanked(
    world: World, defender: int, attacker: int, origin: Cell, at: Cell | None = None
) -> bool:
    """Whether another foe has the defender in reach from the far side, where they are or `at`."""
    foes = world.foes(defender)
    if len(foes) < 2 or world.knacks[defender].wary > 0:
        return False
    centre = at or world.cell[defender]
    return any(
        foe != attacker
        and distance(world.cell[foe], centre) <= world.reach[foe]
        and opposite(centre, origin, world.cell[foe])
        for foe in foes
    )


@lru_cache(maxsize=2048)
def swings_between(
    attacker: Posture, defender: Posture, manner: Manner, rules: Ruleset, as_written: bool
) -> tuple[Swing, ...]:
    weary, helpless = attacker.weariness, HELPLESS in defender.held
    if not helpless:
        attacker = replace(attacker, fighter=out_to_paralyse(attacker.fighter, defender.fighter))
    # AC is not a roll, so exhaustion leaves it alone.
    worn_down = defender.weariness if rules.contested else ()
    if as_written:
        situation = Situation(weary, worn_down, weary, helpless=helpless, thrown=manner.missile)
        return size_up(attacker.fighter, defender.fighter, rules, situation)

    knacks, in_hand = knacks_of(attacker.fighter), manner.missile is None
    mine, theirs = _telling(attacker.held, in_hand), _telling(defender.held, in_hand)
    flurry = manner.flurries and knacks.flurry > 0
    distracted = any(each.distracts for each in theirs)
    bared = knacks.gaps > 0 and any(each.bares for each in theirs)
    impaled = manner.braced and any(each.headlong for each in theirs)
    openings = terms(*[each.term(each.opening[rules.contested]) for each in theirs])
    exposure = terms(*[each.term(each.exposure) for each in theirs])
    trades = in_hand and manner.for_harm
    surplus = _surplus(attacker.fighter, defender.fighter, rules) if trades else 0
    parried = manner.parriable and is_parried(knacks_of(defender.fighter), attacker.held)
    held_back = terms((-surplus, "traded for damage"), (PARRIED if parried else 0, "flat-footed"))
    force = terms((min(_MOST_FORCE, surplus // 2), "force"))
    situation = Situation(
        attack=_to_hit(attacker.fighter, mine, manner, flurry) + held_back + openings + weary,
        defense=_to_defense(defender.fighter, theirs, manner) + worn_down,
        damage=_to_damage(attacker.fighter, mine, manner, distracted) + exposure + force + weary,
        damage_times=2 if impaled else manner.damage_times,
        attacker_dex=sum(each.dex for each in mine),
        defender_dex=sum(each.dex for each in theirs),
        distracted=distracted,
        helpless=helpless,
        past_armor=manner.past_armor or (in_hand and bared),
        past_shield=manner.past_shield or (in_hand and knacks.hook > 0),
        thrown=manner.missile,
    )
    every = size_up(attacker.fighter, defender.fighter, rules, situation)
    if not (manner.every_attack or (manner.at_a_run and knacks.pounce > 0)):
        return every[:1]
    return every * 2 if flurry else every


def _surplus(attacker: Fighter, defender: Fighter, rules: Ruleset) -> int:
    surest, edge = _surest_edge(rules), size_up(attacker, defender, rules)[0].contest.edge
    return 0 if surest is None else max(0, edge - surest)


@lru_cache(maxsize=64)
def _surest_edge(rules: Ruleset) -> int | None:
    """The greatest edge that hits no more often than `SUREST`, if the rules have one."""
    edges = range(-32, 32)
    place = bisect(
        edges, SUREST + 1e-9, key=lambda edge: hit_chance(Contest(edge, 20, False, rules))
    )
    return edges[place - 1] if place else None


@lru_cache(maxsize=512)
def _telling(held: Held, in_hand: bool) -> _Telling:
    """The conditions that count in this attack."""
    return tuple(each for each in in_order(held) if in_hand or not each.melee_only)


@lru_cache(maxsize=512)
def _to_hit(fighter: Fighter, held: _Telling, manner: Manner, flurry: bool) -> Terms:
    own = [(manner.to_hit, manner.name), (FLURRY if flurry else 0, "two swings")]
    by_condition = [each.term(each.attack) for each in held]
    return terms(*own, *by_condition) + _by_knack(fighter, manner.attack_knack)


@lru_cache(maxsize=512)
def _to_defense(fighter: Fighter, held: _Telling, manner: Manner) -> Terms:
    held = tuple(each for each in held if not (each.guards and manner.past_guard))
    by_condition = terms(*[each.term(each.defense) for each in held])
    return by_condition + _by_knack(fighter, *[each.defense_knack for each in held])


@lru_cache(maxsize=512)
def _to_damage(fighter: Fighter, held: _Telling, manner: Manner, distracted: bool) -> Terms:
    knacks = [manner.damage_knack, "opportunist" if distracted else ""]
    knacks += [each.damage_knack for each in held]
    return terms(*[each.term(each.damage) for each in held]) + _by_knack(fighter, *knacks)


def _by_knack(fighter: Fighter, *knacks: str) -> Terms:
    return tuple([term for knack in knacks if knack for term in fighter.knack_terms(knack)])
