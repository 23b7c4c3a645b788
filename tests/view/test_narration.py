import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from arena.dice.rollers import ScriptedDice
from arena.engine.apply import apply
from arena.engine.bout import Bout
from arena.engine.commands import Command
from arena.engine.events import Struck
from arena.engine.setup import set_up
from arena.engine.world import World
from arena.rules.fighter import terms, total
from arena.tactics.match import Match
from arena.view.bout.moments import afterglow, beats_of
from arena.view.bout.scene import Scene, draw_scene
from arena.view.cast import cast_of
from arena.view.log.narration import tell
from arena.view.log.roll_card import roll_card
from arena.view.log.roll_words import totals
from arena.view.picture import width_of, words_of
from arena.view.wording import percent
from tests.sand import Sand, fighter
from tests.strategies import fighters, rulesets


def told(catalog, rules, edition, **script):
    rules = catalog.ruleset(rules, edition)
    rodrick = catalog.fighter("rodrick", rules)
    setup = set_up([rodrick], [replace(rodrick, hp=90)], rules, 1, as_written=True)
    first, second = setup.entrants
    setup = replace(setup, entrants=(replace(first, cell=(8, 5)), replace(second, cell=(9, 5))))
    bout = Bout(World(setup), ScriptedDice(initiative=[20, 1], **script))
    bout.open()
    entries = tell(bout.play(Command("strike", 1)), cast_of(setup), rules.edition)
    return " ".join(words_of(row).strip() for entry in entries for row in entry.lines)


@pytest.mark.parametrize(
    ("rules", "edition", "script", "words"),
    [
        (
            "classic",
            "3.5",
            {"attack": [9], "damage": [4]},
            "Longsword 1d8: 4 +3 STR = 7. Rodrick 2 has 83 hp left.",
        ),
        (
            "classic",
            "3.5",
            {"attack": [19], "confirm": [9], "damage": [4, 2]},
            "1d8 x2: 4+2 +6 STR = 12.",
        ),
        (
            "classic",
            "3.5",
            {"attack": [19], "confirm": [8], "damage": [4]},
            "Critical not confirmed: d20 8",
        ),
        ("classic", "4e", {"attack": [20]}, "1d8 at maximum: 8 +3 STR = 11."),
        ("classic", "5e", {"attack": [20], "damage": [4, 2]}, "1d8, dice twice: 4+2 +3 STR = 9."),
        ("classic", "bx", {"attack": [2]}, "d20 2 +2 STR = 4 against AC 5 [14]."),
        ("contested", "3.5", {"attack": [9], "defense": [10]}, "= 15. The defender wins ties."),
        (
            "contested",
            "3.5",
            {"attack": [9], "defense": [1], "damage": [1], "soak": [6]},
            "Chain d6: 6, soaks it all. No harm.",
        ),
        ("thyatis", "3.5", {"attack": [9], "damage": [1]}, "Chain soaks 3: 1 always gets through."),
        (
            "wounds-vigor",
            "bx",
            {"attack": [18], "damage": [8]},
            "Straight to wounds. Rodrick 2 has 90 vigor, 10 wounds left.",
        ),
    ],
)
def test_the_log_shows_the_working(catalog, rules, edition, script, words):
    assert words in told(catalog, rules, edition, **script)


@pytest.mark.parametrize(
    ("chance", "words"), [(0, "0%"), (0.004, "<1%"), (0.5, "50%"), (0.996, ">99%"), (1, "100%")]
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, words):
    assert percent(chance) == words


@given(
    st.lists(fighters(), min_size=2, max_size=4),
    rulesets(),
    st.integers(0, 999),
    st.sampled_from([(80, 24), (113, 31), (140, 45)]),
)
def test_every_turn_of_any_bout_draws_at_exactly_the_size_asked_for(team, rules, seed, size):
    setup = set_up(team[:1], team[1:], rules, seed)
    world, turns, cast = World(setup), [], cast_of(setup)
    for turn, _ in zip(Match(World(setup), ("expert",) * len(team)).run(), range(30), strict=False):
        turns.append(turn)
        for event in turn:
            apply(world, event)
        for beat in (beats_of(turn, world, cast)[0], afterglow([turn], world, cast)):
            picture = draw_scene(Scene(world, turns, beat=beat, footer=[(), ()]), *size)
            assert [width_of(row) for row in picture] == [size[0]] * size[1]
        assert all(
            roll_card(each, cast, rules.edition, 80) for each in tell(turn, cast, rules.edition)
        )


def test_in_brief_a_natural_1_that_ties_the_ac_is_not_shown_as_a_tie():
    sand = Sand("aA")
    (swing,) = [it for it in sand.play("strike", "A", attack=[1]) if isinstance(it, Struck)]
    tied = replace(swing.reasons, attack=terms((total(swing.reasons.defense) - 1, "skill")))
    assert totals(replace(swing, reasons=tied), sand.world.rules.edition) == "a natural 1"


@pytest.mark.parametrize(("hp", "said"), [(9, False), (8, True), (5, True), (4, False)])
def test_the_log_says_when_only_the_soak_keeps_someone_up(hp, said):
    sand = Sand("aA", "contested")
    sand.hurt("A", hp)
    turn = sand.play("strike", "A", attack=[15], defense=[2], damage=[5], soak=[4], dying=[5])
    struck = next(event for event in turn if isinstance(event, Struck))
    assert (struck.blow.damage, struck.blow.soaked) == (8, 4)
    entries = tell(turn, cast_of(sand.world.setup), sand.world.rules.edition)
    words = " ".join(words_of(row) for entry in entries for row in entry.lines)
    assert ("Only the soak keeps" in words) == said


def test_a_cure_is_told_with_its_dice_and_what_is_added():
    sand = Sand("aA", edition="5e", a=fighter(potions=1))
    sand.hurt("a", 3)
    turn = sand.play("heal", "a", healing=[1, 4])
    entries = tell(turn, cast_of(sand.world.setup), sand.world.rules.edition)
    words = " ".join(words_of(row) for entry in entries for row in entry.lines)
    assert "is healed. d4 1, d4 4 +2: 10 hp" in words
