"""What the screen and the planner expect, against the engine played for each way the dice fall."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import astuple, replace

from arena.dice.rollers import OpenDice
from arena.engine.actions import ACTIONS, offered
from arena.engine.apply import apply
from arena.engine.bout import Bout
from arena.engine.commands import Command
from arena.engine.events import Checked, Intended, Struck, Tried
from arena.engine.foresight import chance_of
from arena.engine.grid import shift
from arena.engine.legality import compelled, objection
from arena.odds.walk import chances
from arena.tactics import long_game, marks
from arena.tactics.resolve import kept
from arena.tactics.sequels import venture
from arena.tactics.sketch import sketch
from arena.tactics.threat import threat
from arena.tactics.watching import WatchedFoe
from arena.view.bout.turn_odds import outlook_of
from tests.sand import Sand, catalog, events, fighter

PICTURES = ["..aA..", "..aA^.", "..aA_.", "..aA&.", "...aA", ".a.A..", "a..A..", "a...A."]
WEAPONS = ["dagger", "dagger", "sica", "spear", "warhammer", "spatha", "flail"]
# One rests on the crowd, which the planner leaves out, and one has too many branches to walk.
UNSHOWN = ("favourite", "shield-bash")
TALENTS = [[], [], *[[each] for each in catalog().ids("talents") if each not in UNSHOWN]]
MINE = [(), (), ("roused",), ("fooled",), ("open",), ("netted",), ("prone",)]
THEIRS = [*MINE, ("guarding",), ("guarding", "roused"), ("retreating",), ("charging",)]
VERBS = [each.verb for each in offered(False) if each.at_a_foe or not each.aimed]


class Handed(OpenDice):
    """Lends the engine the dice that take every branch."""

    def __init__(self, dice):
        super().__init__()
        self._dice = dice

    def roll(self, purpose, sides):
        return self._dice.roll(purpose, sides)

    def total(self, purpose, pool):
        return self._dice.total(purpose, pool)


def every_way(world, command, read):
    """The chance of each thing that `read` finds in the turn, and the world that it left."""
    worlds = {}

    def play(dice):
        after = world.copy()
        found = read(Bout(after, Handed(dice)).play(command), after)
        worlds.setdefault(found, after)
        return found

    return [(found, chance, worlds[found]) for found, chance in chances(play).items()]


def position(verb, seed, hp, stepping=True):
    """A random one in which the verb is legal. Weapons do little, to keep the branches few."""
    luck = Random(f"{verb} {seed}")
    rules = "wounds-vigor" if verb == "breathe" else luck.choice(["drzhp", "armor-as-dr"])
    for _ in range(1000):
        pair = [
            fighter(weapon=luck.choice(WEAPONS), javelins=1, nets=1, hp=hp, talents=talents)
            for talents in luck.choices(TALENTS, k=2)
        ]
        a, b = (replace(it, weapon=replace(it.weapon, damage=TWO_FACES)) for it in pair)
        sand = Sand(luck.choice(PICTURES), rules, "bx", a=a, A=b)
        sand.give("a", *luck.choice(MINE))
        sand.give("A", *luck.choice(THEIRS))
        world = sand.world
        world.body[0] = replace(world.body[0], vigor=world.body[0].vigor // 2)
        command = Command(verb, 1 if ACTIONS[verb].aimed else None)
        if stepping and luck.random() < 0.5:
            command = replace(command, cell=shift(world.cell[0], (luck.choice([-1, 1]), 0)))
        if not objection(world, 0, command):
            return world, command
    pytest.fail(f"{verb} is legal in none of these positions: give the fighters what it needs")


TWO_FACES = replace(fighter().weapon.damage, dice=(2,))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("verb", VERBS)
def test_the_chance_beside_an_action_is_that_of_its_roll(verb, seed):
    world, command = position(verb, seed, hp=8)

    def works(turn, after):
        for event in turn:
            if isinstance(event, Checked):
                return event.passed == (event.who == 0)
            if isinstance(event, Struck | Tried) and event.attacker == 0:
                return event.hit
        return None

    played = {found: chance for found, chance, _ in every_way(world, command, works)}
    expected = None if None in played else pytest.approx(played.get(True, 0))
    assert chance_of(world, 0, command) == expected


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("verb", [verb for verb in VERBS if verb != "yield"])
def test_the_foes_chance_to_hit_is_what_the_engine_does_after_each_action(verb, seed):
    world, command = position(verb, seed, hp=60)
    intent = Command("strike", 0)
    apply(world, Intended(1, intent, ()))

    def hit(turn, after):
        return any(each.hit for each in events(turn, Struck) if each.defender == 0)

    def state(turn, after):
        return hit(turn, after), after.cell[0], after.cell[1], *after.conditions.values()

    played = 0.0
    for (riposted, *_), chance, after in every_way(world, command, state):
        reply = compelled(after.conditions[1]) or kept(after, 1, intent, True)
        ways = [(True, 1, after)] if riposted else every_way(after, reply, hit)
        played += chance * sum(then for was_hit, then, _ in ways if was_hit)
    assert (outlook_of(world, command, 1, None).together.chance or 0) == pytest.approx(played)


@pytest.mark.parametrize(("hp", "healer"), [(3, {"potions": 1}), (2, {"healing": 1})])
def test_the_chance_of_a_fall_after_healing_counts_every_roll_of_the_cure(hp, healer):
    sand = Sand("..aA..", a=fighter(**healer))
    sand.hurt("a", hp)
    world, blow, cure = sand.world, Command("strike", 0), Command("heal", 0)
    apply(world, Intended(1, blow, ()))
    played = sum(
        chance * then
        for _, chance, after in every_way(world, cure, lambda _, after: after.body[0])
        for stands, then, _ in every_way(after, blow, lambda _, after: after.in_fight(0))
        if not stands
    )
    assert outlook_of(world, cure, 1, None).together.odds.fells == pytest.approx(played)


def test_a_charge_is_answered_where_it_ends():
    sand = Sand("a..A", A=fighter(hp=99))
    shown = outlook_of(sand.world, sand.command("charge", "A"), 1, 0)
    assert shown.own.chance == pytest.approx(0.7)
    assert [row.chance for row in shown.coming] == [pytest.approx(0.7)]


@pytest.mark.parametrize("die", [1, 20])
@pytest.mark.parametrize(("step", "clear"), [((0, -1), True), ((1, 0), False)])
def test_where_an_aimed_attack_falls_is_known_read_or_not(die, step, clear):
    sand = Sand("..... .a..A .....", A=fighter(javelins=1))
    sand.declare("A", "throw", "a", "a", die)
    coming = outlook_of(sand.world, sand.command("step", step), 1, 0).coming
    name = "attack?" if die == 1 else "javelin"
    assert [row[1] for row in coming] == ([] if clear else [name])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("verb", [verb for verb in VERBS if verb not in long_game.VERBS])
def test_the_planner_expects_what_the_engine_does(verb, seed):
    world, command = position(verb, seed, hp=500, stepping=False)
    me, foe = threat(world, 0, 1), threat(world, 1, 0)
    # The engine has begun the other's turn, and so ended their stance.
    seen = marks.CONDITION & ~marks.PLACE
    expected, hits = Counter(), Counter()
    _, (start, _), *_ = next(WatchedFoe(world, 0, 1).sights({world.cell[0]: 0}))
    move = venture(sketch(me.build, foe.build, world.rules), verb, start, False)
    for sequel in move.sequels(me, foe):
        branch, chance, dealt, taken = astuple(sequel)
        gap, theirs, mine = move.stands[branch]
        expected[gap, theirs & seen & ~marks.STANCE, mine & seen] += chance
        hits.update({1: dealt.hit * chance, 0: taken.hit * chance})

    def stand(turn, after):
        hit = frozenset(each.defender for each in events(turn, Struck) if each.hit)
        return (after.apart(0, 1), *[marks.marks_of(after.conditions[who]) for who in (1, 0)]), hit

    played, played_hits = Counter(), Counter()
    for (then, hit), chance, _ in every_way(world, command, stand):
        played[then] += chance
        played_hits.update(dict.fromkeys(hit, chance))
    assert dict(expected) == pytest.approx(dict(played))
    assert [hits[0], hits[1]] == pytest.approx([played_hits[0], played_hits[1]])
