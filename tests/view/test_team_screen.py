import pytest
from msgspec.structs import replace

from arena.engine.apply import apply
from arena.engine.components import Gift
from arena.engine.conditions import in_order
from arena.engine.events import Fared, Tossed
from arena.engine.setup import Largesse, set_up
from arena.engine.world import World
from arena.tactics.match import Match, seats_for
from arena.view.bout.moments import afterglow
from arena.view.bout.scene import Scene, draw_scene
from arena.view.cast import cast_of
from arena.view.log.narration import tell
from arena.view.picture import line, whole_clauses, width_of, words_of
from tests.sand import Sand, catalog, fighter

OURS = ["murmillo", "secutor", "retiarius", "thraex", "hoplomachus", "tiro", "tiro", "huntress"]
THEIRS = ["crupellarius", "lion", "dimachaerus", "boar", "wolf", "wolf", "bandit", "flamma"]


def moments(ours, theirs, rules="drzhp", seed=1, most=60, **options):
    rules = catalog().ruleset(rules)
    teams = [[catalog().fighter(name, rules) for name in team] for team in (ours, theirs)]
    setup = set_up(*teams, rules, seed, **options)
    match, turns = Match(World(setup), seats_for(setup, "none")), []
    for turn, _ in zip(match.run(), range(most), strict=False):
        turns.append(turn)
        yield Scene(match.world, turns, footer=[(), ()], news=min(len(turns), 4))


def drawn(scene, width=80, height=24):
    picture = draw_scene(scene, width, height)
    assert [width_of(row) for row in picture] == [width] * height
    return [words_of(row) for row in picture]


def entries(scene, width=80, height=24):
    """Each fighter's words in the roster, as they are on screen."""
    plan, rows = scene.plan(width, height), drawn(scene, width, height)
    found = dict.fromkeys(scene.world.side, "")
    for y, row in enumerate(rows):
        if (who := scene.fighter_at(plan, plan.panel.left, y)) is not None:
            found[who] += row[plan.panel.left :]
    return found


@pytest.mark.parametrize("rules", ["drzhp", "contested"])
@pytest.mark.parametrize(("ours", "theirs"), [(1, 1), (3, 3), (3, 4), (8, 8)])
def test_everyones_name_and_hp_can_be_read_whole_at_80x24(ours, theirs, rules):
    for scene in moments(OURS[:ours], THEIRS[:theirs], rules):
        world, cast = scene.world, cast_of(scene.world.setup)
        for who, words in entries(scene).items():
            assert cast.labels[who] in words and f" {world.body[who].life}" in words
            assert ("▶" in words) == (who == world.actor and not world.ending)
        assert "…" not in "".join(drawn(scene))


def test_with_room_every_state_is_spelled_out():
    for scene in moments(OURS[:3], THEIRS[:4]):
        for who, words in entries(scene, 140, 45).items():
            held = in_order(scene.world.conditions[who]) if scene.world.in_fight(who) else []
            assert all(each.name in words for each in held if each.id != "winding")


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 36), (140, 45), (200, 60), (90, 70)])
def test_forty_fighters_each_have_a_letter_and_are_all_listed(size):
    for scene in moments(OURS[:4], ["bandit"] * 36, most=50, as_written=True):
        cast = cast_of(scene.world.setup)
        panel = " ".join(row[scene.plan(*size).panel.left :] for row in drawn(scene, *size))
        assert len(set(cast.glyphs)) == 40
        assert all(f"{cast.glyphs[who]} " in panel for who in scene.world.at.values())
        assert all(name in panel for name in cast.labels[:4])


def test_a_long_name_loses_whole_words_and_a_twin_keeps_their_number():
    long = fighter(name="Marcus Attilius of the Seven Hills")
    few, many = (Sand(picture, A=long, B=long) for picture in ("aAB", "abcABCD"))
    words = entries(Scene(many.world, [], footer=[(), ()]))
    assert "Marcus  " in words[3] and "Marcus 2 " in words[4]
    assert "Marcus Attilius of the Seven " in entries(Scene(few.world, [], footer=[(), ()]))[1]


def test_a_fall_far_below_0_cuts_no_name():
    sand = Sand("abcABCD", A=fighter(name="Crupellarius"))
    apply(sand.world, Fared(3, "dying", replace(sand.body("A"), life=-123, state="dead")))
    assert "Crupellarius -123" in entries(Scene(sand.world, [], footer=[(), ()]))[3]


def test_a_beasts_rule_is_on_screen_in_full():
    scene = next(moments(OURS[:3], THEIRS[:4]))
    rules = [it.about for each in scene.world.fighter.values() for it in each.traits if it.innate]
    notes = " ".join(" ".join(row[:38] for row in drawn(scene)[12:15]).split())
    assert any(rule in notes for rule in rules)


def test_a_mortal_wound_says_how_long_is_left():
    sand = Sand("abA")
    event = Fared(1, "dying", replace(sand.body("b"), life=0, state="dying", rounds_left=3))
    apply(sand.world, event)
    (entry,) = tell((event,), cast_of(sand.world.setup), sand.world.rules.edition)
    assert "3 rounds left" in words_of(entry.lines[0])
    assert "3 rounds left" in entries(Scene(sand.world, [], footer=[(), ()]))[1]


def test_a_comrade_who_falls_dying_is_announced_while_the_fight_goes_on():
    sand = Sand("Aab", rules="classic")
    sand.hurt("a", 1)
    sand.play("wait"), sand.play("wait")
    turn = sand.play("strike", "a", attack=[15], damage=[2], dying=[5, 5])
    banner = afterglow([turn], sand.world, cast_of(sand.world.setup)).banner
    assert (banner.title, banner.grim) == ("RODRICK IS DYING", True)


@pytest.mark.parametrize(
    ("confirm", "damage", "words"),
    [(1, [4], "not confirmed: d20 1 "), (15, [4, 2], "Longsword 1d8 x2: 4+2 +6 STR = 12: each")],
)
def test_a_sunder_tells_its_critical(confirm, damage, words):
    sand = Sand("aA")
    turn = sand.play("sunder", "A", attack=[20], confirm=[confirm], damage=damage)
    told = tell(turn, cast_of(sand.world.setup), sand.world.rules.edition)
    assert words in " ".join(words_of(row) for entry in told for row in entry.lines)


def test_a_gift_under_a_blow_shows_the_danger_without_colour():
    sand = Sand("..... .aA.. .....")
    sand.on_terms(largesse=Largesse(100, True))
    apply(sand.world, Tossed(0, (2, 1), Gift("coins", 5, 3)))
    sand.play("wait")
    assert any("$" in row and "$!" not in row for row in drawn(Scene(sand.world, [])))
    sand.play("heavy", "a")
    assert any("$!" in row for row in drawn(Scene(sand.world, [])))


def test_a_prompt_that_is_too_long_loses_whole_clauses():
    prompt = line("Verus steps up, flanking A  ", "$ 7 gold")
    cut = [words_of(whole_clauses(prompt, width)) for width in (36, 30, 20)]
    assert cut == [words_of(prompt), "Verus steps up, flanking A", "Verus steps up"]
