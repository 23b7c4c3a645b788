from collections import Counter

import pytest
from msgspec.structs import replace

from arena.engine.apply import apply
from arena.engine.commands import WAIT, Command
from arena.engine.events import Intended, Struck
from arena.engine.legality import compelled
from arena.rules.hazards import SPIKES
from arena.rules.knacks import Knacks, Trait
from arena.tactics.perils import held_under, perils_before_next_turn, perils_of
from arena.tactics.resolve import kept
from arena.view.bout.turn_odds import outlook_of
from tests.engine.test_shown_odds import TWO_FACES, every_way, position
from tests.sand import Sand, events, fighter


def coming(sand, command=WAIT, viewer=None):
    return perils_before_next_turn(sand.world, command, viewer)


def mean_of(hazard):
    return sum((sides + 1) / 2 for sides in hazard.damage.dice)


def intend(sand, name, verb, target="a"):
    apply(sand.world, Intended(sand.id[name], sand.command(verb, target), ()))


def test_two_blows_that_cannot_fell_alone_can_fell_together():
    sand = Sand("aA .B", rules="classic", edition="bx")
    sand.hurt("a", 15)
    perils = coming(sand)
    assert [each.odds.fells for each in perils.each] == [0, 0]
    # Each does 1d8+2, and 21 of 64 pairs come to 15 or more.
    hits = perils.each[0].chance
    assert perils.together.fells == pytest.approx(hits**2 * 21 / 64)


def test_a_step_takes_a_fighter_out_of_reach():
    sand = Sand(".a.A")
    intend(sand, "A", "strike")
    assert [each.source.who for each in coming(sand).each] == [sand.id["A"]]
    assert coming(sand, sand.command("step", (-1, 0))).each == ()


def test_a_foe_who_is_after_a_comrade_is_no_peril():
    sand = Sand("aAb")
    intend(sand, "A", "strike", "b")
    assert coming(sand).each == ()


def test_a_shove_counts_the_hazard_behind_but_only_if_it_was_read():
    sand = Sand("^aA")
    intend(sand, "A", "shove")
    (shove,) = coming(sand).each
    assert shove.source.name == "shove"
    assert shove.odds.mean_damage == pytest.approx(shove.chance * mean_of(SPIKES))
    (guess,) = coming(sand, viewer=0).each
    assert (guess.source.name, guess.source.known) == ("strike", False)


def test_a_fighters_own_shove_counts_it_too():
    sand = Sand("aA^")
    (shove,) = perils_of(sand.world, Command("shove", 1), 1).each
    assert shove.odds.mean_damage == pytest.approx(shove.chance * mean_of(SPIKES))


def test_a_wind_up_counts_the_blow_that_falls_after_its_own():
    sand = Sand("aA", A=fighter(hp=200))
    intend(sand, "A", "heavy")
    assert coming(sand, sand.command("strike", "A")).each == ()
    (blow,) = coming(sand, sand.command("heavy", "A")).each
    assert blow.source == (sand.id["A"], "heavy blow", True, True)
    assert blow.odds.fells > 0


def test_that_blow_never_falls_if_the_fighters_own_fells_first():
    sand = Sand("aA")
    intend(sand, "A", "heavy")
    wind_up = sand.command("heavy", "A")
    sand.hurt("A", 1)
    (blow,) = coming(sand, wind_up).each
    sand.play("heavy", "A")
    sand.keep_word(wary=True)
    own = perils_of(sand.world, compelled(sand.world.conditions[0]), 1).together
    assert 0 < blow.chance < 1 - own.fells
    assert blow.odds.fells == pytest.approx(
        coming(sand, compelled(sand.world.conditions[0])).together.fells
    )


def test_a_hit_that_winds_up_a_blow_is_followed_for_one_who_cannot_move():
    sand = Sand("aA", A=replace(with_knack(relentless=1), hp=200))
    intend(sand, "A", "strike")
    wind_up = sand.command("heavy", "A")
    strike, blow = coming(sand, wind_up).each
    assert held_under(sand.world, wind_up, None) == [blow]
    assert 0 < blow.chance < strike.chance
    assert held_under(sand.world, WAIT, None) == []


def test_an_unread_wind_up_is_not_given_away():
    sand = Sand("aA")
    intend(sand, "A", "heavy")
    assert held_under(sand.world, sand.command("heavy", "A"), 0) == []


def test_a_blow_at_a_comrade_counts_if_it_takes_in_a_fighter_who_cannot_move():
    sand = Sand("a. bA", A=fighter(hp=200))
    intend(sand, "A", "heavy", "b")
    assert held_under(sand.world, WAIT, None) == []
    sand.give("a", "netted")
    assert [each.source.name for each in held_under(sand.world, WAIT, None)] == ["heavy blow"]


def played_out(world, command, intent):
    """The chance of each way that the engine leaves each fighter, after a turn each."""
    fates = [Counter(), Counter()]

    def falls(turn, after):
        fallen = [each for each in events(turn, Struck) if each.outcome.fell]
        fell = tuple((it.defender, it.outcome.body.state, it.outcome.caught) for it in fallen)
        return fell, *[tuple(each.values()) for each in (after.body, after.cell, after.conditions)]

    def count(fell, chance, of):
        for who, state, caught in fell:
            if who in of:
                fates[who].update({state: chance, "caught": chance if caught else 0})

    for (fell, *_), chance, after in every_way(world, command, falls):
        count(fell, chance, of=(0, 1))
        if not after.ending:
            reply = compelled(after.conditions[1]) or kept(after, 1, intent, True)
            for (fell, *_), then, _ in every_way(after, reply, falls):
                count(fell, chance * then, of=(0,))
    return fates


def agrees(odds, fates):
    for figure in ("out", "dying", "dead", "caught"):
        assert getattr(odds, figure, 0) == pytest.approx(fates[figure], abs=1e-9)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "verb",
    [
        "strike",
        "charge",
        "net",
        "throw",
        "guard",
        "shove",
        "feint",
        "heavy",
        "crowd",
        "rise",
        "untangle",
        "wait",
    ],
)
def test_the_rows_on_screen_are_what_the_engine_does(verb, seed):
    world, command = position(verb, seed, hp=6)
    intent = Command("strike", 0)
    apply(world, Intended(1, intent, ()))
    shown = outlook_of(world, command, 1, None)
    mine, theirs = played_out(world, command, intent)
    agrees(shown.together.odds, mine)
    if verb not in ("guard", "heavy", "crowd", "rise", "untangle", "wait"):
        agrees(shown.own.odds, theirs)


def with_knack(**knacks):
    sheet = fighter(hp=7, weapon="dagger")
    weapon = replace(sheet.weapon, damage=TWO_FACES)
    return replace(sheet, weapon=weapon, traits=(Trait("it", "it", knacks=Knacks(**knacks)),))


@pytest.mark.parametrize(
    ("picture", "ours", "theirs", "verb"),
    [
        ("aA", {}, {"fury": 4}, "strike"),
        ("^aA", {}, {"poised": 1, "counter": 1}, "strike"),
        ("&aA", {}, {"poised": 1, "counter": 1}, "strike"),
        ("^aA", {}, {}, "shove"),
        ("aA", {}, {"poised": 1, "scent": 1}, "strike"),
    ],
)
def test_what_one_blow_leads_to_is_counted(picture, ours, theirs, verb):
    sand = Sand(picture, edition="bx", a=with_knack(**ours), A=with_knack(**theirs))
    command, intent = Command("strike", 1), Command(verb, 0)
    intend(sand, "A", verb)
    shown = outlook_of(sand.world, command, 1, None)
    mine, theirs = played_out(sand.world, command, intent)
    assert shown.together.odds.fells + shown.own.odds.fells > 0
    agrees(shown.together.odds, mine)
    agrees(shown.own.odds, theirs)
