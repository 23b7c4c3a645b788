"""What position, condition and manoeuvre add to a roll. The dice and the odds both start here."""

from functools import lru_cache

from arena.dice.notation import Pool
from arena.engine.events import Attack
from arena.engine.grid import Cell, distance, opposite
from arena.engine.world import World
from arena.rules.armor import dex_modifier
from arena.rules.checks import Check, perception_check
from arena.rules.fighter import Fighter, Terms, knacks_of, terms
from arena.rules.gear import JAVELIN, Weapon
from arena.rules.ruleset import Ruleset
from arena.rules.swing import Situation, Swing, size_up

CHARGE = 2
GUARD = 4
FLANK = 2
OPEN = 4
PRONE = 4
NETTED = 2
CRAMPED = 2
FOOLED = 4
ROUSED = 2
HEAVY = 2
WINDING = 2
SWEEP = 2
FLURRY = 3
SUNDER = 4
SHOVE = 2
OFF_BALANCE = 4
FEINT_AT_GUARD = 4
FEINT_AGAIN = 4
UNTANGLE = 10
MERCY = 12

_THROWN = {"throw": JAVELIN, "net": Weapon("net", "net", 0, Pool((), 0))}
# Of a fighter's several attacks, the rest use only the first.
_WITH_EVERY_ATTACK = ("strike", "riposte", "release")

# A fighter's conditions, and what is true of them for this one attack.
Facts = frozenset[str]


def swings(
    world: World, attacker: int, defender: int, how: Attack, origin: Cell | None = None
) -> tuple[Swing, ...]:
    """The swings of an attack made now, from the attacker's cell or from `origin`."""
    mine, theirs = facts(world, attacker, defender, origin)
    return swings_given(
        world.fighter[attacker], world.fighter[defender], world.rules, how, mine, theirs,
        world.exhaustion[attacker], world.exhaustion[defender],
    )  # fmt: skip


def facts(
    world: World, attacker: int, defender: int, origin: Cell | None = None
) -> tuple[Facts, Facts]:
    mine: Facts = world.conditions[attacker]
    theirs: Facts = world.conditions[defender]
    if world.body[defender].state != "standing":
        theirs |= {"down"}
    if world.as_written:
        return mine | {"as-written"}, theirs
    origin = origin or world.cell[attacker]
    reach = world.reach(attacker)
    if reach > 1 and distance(origin, world.cell[defender]) < reach:
        mine |= {"cramped"}
    if bloodied(world, attacker):
        mine |= {"bloodied"}
    if flanked(world, defender, attacker, origin):
        theirs |= {"flanked"}
    return mine, theirs


def bloodied(world: World, who: int) -> bool:
    """Whether this fighter has fury, and is hurt enough to feel it."""
    return bool(world.knacks[who].fury) and 2 * world.body[who].hp <= world.fighter[who].hp


def flanked(world: World, defender: int, attacker: int, origin: Cell) -> bool:
    """Whether another foe has the defender in reach from the far side."""
    foes = world.foes(defender)
    if len(foes) < 2 or world.knacks[defender].wary > 0:
        return False
    centre = world.cell[defender]
    return any(
        foe != attacker
        and distance(world.cell[foe], centre) <= world.reach(foe)
        and opposite(centre, origin, world.cell[foe])
        for foe in foes
    )


@lru_cache(maxsize=2048)
def swings_given(
    attacker: Fighter,
    defender: Fighter,
    rules: Ruleset,
    how: Attack,
    mine: Facts,
    theirs: Facts,
    my_exhaustion: int = 0,
    their_exhaustion: int = 0,
) -> tuple[Swing, ...]:
    """The same for facts that may only be supposed."""
    weary = terms((-my_exhaustion, "exhaustion"))
    # AC is not a roll, so exhaustion leaves it alone.
    worn_down = terms((-their_exhaustion * rules.contested, "exhaustion"))
    if "as-written" in mine:
        situation = Situation(weary, worn_down, weary, helpless="down" in theirs)
        return size_up(attacker, defender, rules, situation)

    knacks = knacks_of(attacker)
    in_hand = how not in _THROWN
    back_turned = "retreating" in theirs and knacks_of(defender).nimble <= 0
    flank = in_hand and "flanked" in theirs
    distracted = flank or back_turned or "open" in theirs or "netted" in theirs
    tangled = "netted" in theirs or "prone" in theirs
    # Under contested rolls the price of distraction is the combat bonus, not an edge to hit.
    opening = terms(
        (FLANK * (flank and not rules.contested), "flank"),
        (FLANK * (back_turned and not rules.contested), "back turned"),
        ((OPEN - FLANK * rules.contested) * ("open" in theirs), "opening"),
    )
    situation = Situation(
        attack=_attack_edge(attacker, how, mine) + opening + weary,
        defense=_defense_edge(defender, how, theirs) + worn_down,
        damage=_damage_edge(attacker, how, mine, distracted) + weary,
        damage_times=2 if how == "release" or (how == "riposte" and "charging" in theirs) else 1,
        attacker_dex=-NETTED * ("netted" in mine),
        defender_dex=-NETTED * ("netted" in theirs),
        distracted=distracted,
        helpless="down" in theirs,
        past_armor=how in ("net", "sunder") or (in_hand and tangled and knacks.gaps > 0),
        past_shield=how == "net" or (in_hand and knacks.hook > 0),
        thrown=_THROWN.get(how),
    )
    every = size_up(attacker, defender, rules, situation)
    if how not in _WITH_EVERY_ATTACK:
        return every[:1]
    return every * 2 if _flurries(attacker, how) else every


def _flurries(attacker: Fighter, how: Attack) -> bool:
    return how == "strike" and knacks_of(attacker).flurry > 0


def _attack_edge(attacker: Fighter, how: Attack, mine: Facts) -> Terms:
    edge = terms(
        (CHARGE * (how == "charge"), "charge"),
        (HEAVY * (how == "release"), "heavy blow"),
        (-SWEEP * (how == "sweep"), "sweep"),
        (-FLURRY * _flurries(attacker, how), "two swings"),
        (SUNDER * (how == "sunder"), "sunder"),
        (ROUSED * ("roused" in mine), "roused"),
        (-PRONE * ("prone" in mine), "prone"),
        (-NETTED * ("netted" in mine), "netted"),
        (-FOOLED * ("fooled" in mine), "fooled"),
        (-CRAMPED * ("cramped" in mine and how not in _THROWN), "too close"),
    )
    if how in _THROWN:
        return edge + attacker.knack_terms("throw")
    return edge + attacker.knack_terms("riposte") if how == "riposte" else edge


def _defense_edge(defender: Fighter, how: Attack, theirs: Facts) -> Terms:
    edge = terms(
        (-CHARGE * ("charging" in theirs), "charged"),
        (-WINDING * ("winding" in theirs), "winding up"),
        (-PRONE * ("prone" in theirs), "prone"),
    )
    if "guarding" in theirs and how != "release":
        edge += terms((GUARD, "guard")) + defender.knack_terms("guard")
    return edge


def _damage_edge(attacker: Fighter, how: Attack, mine: Facts, distracted: bool) -> Terms:
    edge = terms((ROUSED * ("roused" in mine), "roused"))
    applies = {
        "charge": how == "charge",
        "heavy": how == "release",
        "opportunist": distracted,
        "fury": "bloodied" in mine,
    }
    for knack, applied in applies.items():
        if applied:
            edge += attacker.knack_terms(knack)
    return edge


def shove_check(world: World, who: int, target: int) -> Check:
    return shove_given(
        world.fighter[who], world.fighter[target], world.rules, world.conditions[target],
        world.exhaustion[who], world.exhaustion[target],
    )  # fmt: skip


@lru_cache(maxsize=1024)
def shove_given(
    shover: Fighter, target: Fighter, rules: Ruleset, theirs: Facts, weary: int, worn_down: int
) -> Check:
    bonus = terms(
        (SHOVE, "shove"),
        (rules.edition.modifier(shover.strength), "STR"),
        (shover.shield.ac if shover.shield else 0, "shield"),
        (-weary, "exhaustion"),
    )
    against = terms(
        _strength_or_dex(target, rules),
        (-OFF_BALANCE * bool(theirs & {"winding", "charging", "netted"}), "off balance"),
        (-worn_down, "exhaustion"),
    )
    return Check(
        "shove", bonus + shover.knack_terms("shove"), against + target.knack_terms("footing"), True
    )


def untangle_check(world: World, who: int) -> Check:
    return untangle_given(world.fighter[who], world.rules, world.exhaustion[who])


def untangle_given(fighter: Fighter, rules: Ruleset, weary: int) -> Check:
    bonus = terms(_strength_or_dex(fighter, rules), (-weary, "exhaustion"))
    return Check("untangle", bonus, terms((UNTANGLE, "net")))


def _strength_or_dex(fighter: Fighter, rules: Ruleset) -> tuple[int, str]:
    strength = rules.edition.modifier(fighter.strength)
    return max((strength, "STR"), (dex_modifier(fighter, rules), "DEX"))


def reading_check(world: World, reader: int, foe: int) -> Check:
    """The roll to make out what a foe means to do next."""
    check = perception_check(world.fighter[reader], world.fighter[foe])
    weary = terms((-world.exhaustion[reader], "exhaustion"))
    return Check(check.purpose, check.bonus + weary, check.against) if weary else check


def feint_check(world: World, who: int, target: int) -> Check:
    """The target's roll to see through it."""
    return feint_given(
        world.fighter[who], world.fighter[target], world.conditions[target],
        world.exhaustion[target], who in world.feinted,
    )  # fmt: skip


def feint_given(
    feinter: Fighter, target: Fighter, theirs: Facts, worn_down: int, again: bool
) -> Check:
    check = perception_check(target, feinter, "feint")
    hindrance = terms(
        (FEINT_AGAIN * again, "seen it before"),
        (-FEINT_AT_GUARD * ("guarding" in theirs), "watching the blade"),
        (-worn_down, "exhaustion"),
    )
    return Check("feint", check.bonus + hindrance, check.against + feinter.knack_terms("feint"))


def mercy_check(world: World, who: int) -> Check:
    return Check("mercy", terms((world.favour[world.side[who]], "favour")), terms((MERCY, "base")))
