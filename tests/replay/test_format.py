import json
import re
import shutil
from codecs import BOM_UTF8
from typing import get_args

import pytest

from arena.engine import events as ev
from arena.engine.actions.missiles import ammunition
from arena.engine.apply import world_after
from arena.engine.systems.gifts import winnings
from arena.engine.systems.wishes import is_granted
from arena.errors import Refusal
from arena.replay.recording import Newer, Recording, decode, encode
from arena.storage.replays import MOST_BYTES, example_replays, read_replay
from tests.bouts import match_of
from tests.recordings import FROZEN, FROZEN_2, at_random, awkwardly_named, played_on, unplayed
from tests.sand import catalog

FROZEN_WISH = FROZEN.with_name("wish-v2.arena")
FROZEN_GIFTS = FROZEN.with_name("gifts-v2.arena")
FROZEN_TIRING = FROZEN.with_name("tiring-v2.arena")
DATA = FROZEN.read_bytes().replace(b"\r\n", b"\n")


def test_version_1_still_plays_to_the_same_end():
    recording = read_replay(FROZEN)
    world = world_after(recording.setup, recording.turns)
    assert world.ending == ev.Ended("b", 26)
    assert [(body.hp, body.life, body.state) for body in world.body.values()] == [
        (0, 0, "out"), (0, 0, "out"), (12, 14, "standing"), (0, 12, "standing"),
    ]  # fmt: skip
    assert [world.cell[who] for who in world.side] == [(4, 2), (3, 4), (5, 5), (5, 4)]


def test_version_2_still_plays_to_the_same_end():
    recording = read_replay(FROZEN_2)
    world = world_after(recording.setup, recording.turns)
    assert world.ending == ev.Ended("a", 10)
    assert [(body.life, body.state) for body in world.body.values()] == [
        (26, "standing"), (23, "standing"), (21, "standing"), (0, "out"),
    ]  # fmt: skip
    assert [world.cell[who] for who in world.side] == [(9, 3), (6, 4), (9, 4), (8, 3)]


def test_version_2_keeps_the_crowds_wish_and_those_who_gave_up():
    recording = read_replay(FROZEN_WISH)
    world = world_after(recording.setup, recording.turns)
    assert (world.ending, recording.setup.wish.deed) == (ev.Ended("a", 2), "humbled")
    assert is_granted(world)
    assert [who for who in world.side if world.withdrew(who)] == [3, 4]


def test_version_2_keeps_the_crowds_gifts():
    recording = read_replay(FROZEN_GIFTS)
    world = world_after(recording.setup, recording.turns)
    assert {gift.kind for gift in winnings(world)} == {"coins", "wine", "wreath"}


def test_version_2_keeps_tiring_and_avenging():
    recording = read_replay(FROZEN_TIRING)
    changes = [it for turn in recording.turns for it in turn if type(it) is ev.Changed]
    assert (recording.setup.tiring, recording.setup.avenges) == (6, True)
    assert {"tired", "avenging"} <= {each for it in changes for each in it.gained}


@pytest.mark.parametrize(
    ("sound", "flawed"), [(b'"gold":', b'"gold":-'), (b'"purse":', b'"purse":-')]
)
def test_gifts_that_no_crowd_could_throw_are_refused(sound, flawed):
    with pytest.raises(Refusal, match=r"impossible|below 0"):
        decode(FROZEN_GIFTS.read_bytes().replace(sound, flawed))


def test_the_frozen_replays_of_version_2_hold_every_kind_of_event():
    turns = [it for path in (FROZEN_2, FROZEN_WISH, FROZEN_GIFTS) for it in read_replay(path).turns]
    assert {type(event) for turn in turns for event in turn} == set(get_args(ev.Event))


def holds(new, old):
    """Whether everything in the old JSON is in the new, in order."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], part) for key, part in old.items())
    if isinstance(old, list):
        rest = iter(new)
        return all(any(holds(each, part) for each in rest) for part in old)
    return new == old


def test_no_field_of_version_1_is_lost_in_reading():
    renamed = re.sub(rb',"(javelins|nets|version)":\d+', b"", DATA)
    renamed = re.sub(rb'(\],"how":)"charge"', rb'\1"run"', renamed)
    old, new = ([*map(json.loads, data.splitlines())] for data in (renamed, encode(decode(DATA))))
    assert len(new) == len(old)
    assert holds(new, old)


def test_no_field_of_version_2_is_lost_in_reading():
    data = FROZEN_2.read_bytes()
    old, new = ([*map(json.loads, each.splitlines())] for each in (data, encode(decode(data))))
    assert len(new) == len(old)
    assert holds(new, old)


def test_the_javelins_and_nets_of_version_1_are_missiles_that_run_out():
    recording = decode(DATA)
    world = world_after(recording.setup, recording.turns)
    header, *turns = map(json.loads, DATA.splitlines())
    kits = {who: each["fighter"] for who, each in enumerate(header["setup"]["entrants"])}
    kits |= {it["who"]: it for turn in turns for it in turn if it["is"] == "threw"}
    for who, kit in kits.items():
        left = {missile.id: count for missile, count in ammunition(world, who) if count}
        assert left == {id_: kit[f"{id_}s"] for id_ in ("javelin", "net") if kit.get(f"{id_}s")}


def test_the_frozen_replay_holds_every_kind_of_event():
    kinds = {type(event) for turn in decode(DATA).turns for event in turn}
    since_version_1 = {
        ev.Dosed,
        ev.Gripped,
        ev.Sapped,
        ev.Wavered,
        ev.Granted,
        ev.Tossed,
        ev.Gathered,
        ev.Drawn,
    }
    assert kinds == set(get_args(ev.Event)) - since_version_1


@pytest.mark.parametrize("rules", ["drzhp", "contested", "wounds-vigor"])
@pytest.mark.parametrize("edition", ["3.5", "4e", "5e", "bx"])
def test_whatever_the_engine_records_reads_back_the_same(rules, edition):
    a, b = ["retiarius", "thraex", "secutor"], ["hoplomachus", "dimachaerus", "lion"]
    start = unplayed(a, b, rules, edition, as_written=False, control="a", tactics=())
    recording = played_on(start, at_random(edition), 250)
    assert decode(encode(recording)) == recording


@pytest.mark.parametrize(
    "mailed",
    [
        lambda data: BOM_UTF8 + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\r"),
        lambda data: data.rstrip(),
        lambda data: b"\n" + data.replace(b"\n", b" \n\n"),
        lambda data: data + bytes(100),
    ],
)
def test_being_mailed_about_changes_nothing(mailed):
    assert decode(mailed(DATA)) == decode(DATA)


@pytest.mark.parametrize("added_by_an_editor", [b"", b"\r\n"])
def test_a_file_cut_at_any_byte_plays_up_to_the_cut(added_by_an_editor):
    whole = decode(DATA)
    start = DATA.index(b"\n", DATA.index(b'"is":"struck"') - 1500)
    for cut in range(start, start + 2500, 3):
        whole_lines = DATA[: cut + 1].count(b"\n")
        assert decode(DATA[:cut] + added_by_an_editor).turns == whole.turns[: whole_lines - 1]


def test_a_file_cut_in_its_header_says_so():
    data = encode(awkwardly_named())
    for cut in range(1, data.index(b"\n")):
        with pytest.raises(Refusal, match="cut short"):
            decode(data[:cut])


def test_a_line_cut_in_the_middle_of_the_file_is_damage():
    lines = DATA.split(b"\n")
    lines[4] = lines[4][:20]
    with pytest.raises(Refusal, match="damaged at line 5"):
        decode(b"\n".join(lines))


def test_a_newer_file_says_so_whatever_else_it_holds():
    with pytest.raises(Newer, match="newer version of Arena"):
        decode(b'{"format":"arena-replay","version":3,"reels":[]}\n???')


@pytest.mark.parametrize(
    "data", [b"hello", b"\x89PNG\r\n\xff", b"[" * 100_000, b'{"format":"other","version":9}', b"7"]
)
def test_any_other_file_is_not_a_replay(data):
    with pytest.raises(Refusal, match="not an Arena replay"):
        decode(data)


def test_a_file_over_the_limit_is_refused_by_name(tmp_path):
    path = tmp_path / "huge.arena"
    with path.open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(Refusal, match=r"huge\.arena: the file is over the limit of 50 MB"):
        read_replay(path)


def test_a_replay_plays_the_same_once_its_pack_rules_and_fighters_are_gone(arena, tmp_path):
    pack, replay = tmp_path / "pack", tmp_path / "bout.arena"
    pack.mkdir()
    (pack / "weapons.toml").write_text('[oar]\nprice = 1\ndamage = "2d4"')
    (pack / "rower.toml").write_text('hp = 15\nweapon = "oar"\narmor = "scale"')
    (pack / "house.toml").write_text('extends = "hybrid"\nties = "attacker"')
    status, fought, _ = arena(
        "fight", pack / "rower.toml", "rodrick", "--pack", pack, "--rules", pack / "house.toml",
        "--auto", "--seed", 2, "--record", replay,
    )  # fmt: skip
    shutil.rmtree(pack)
    assert status == 0
    assert arena("replay", replay, "--text") == (0, fought, "")


def test_every_example_plays_to_an_end():
    recordings = [read_replay(path) for path in example_replays().values()]
    assert len(recordings) >= 3
    assert all(world_after(each.setup, each.turns).ending for each in recordings)


def test_the_longest_bout_that_can_be_fought_is_within_the_limit_of_a_replay():
    attacks = [{"name": "n" * 60, "attack": 5, "damage": "50d2-100"}] * 12
    table = {"name": "Titan", "hp": 2000, "attacks": attacks, "armor": "full-plate"}
    rules = catalog().ruleset("contested", "5e")
    titans = [catalog().fighter_from(table, "titan", rules.edition)] * 8
    match = match_of(titans, titans, rules, 1, ("plain", "plain"), as_written=True)
    data = encode(Recording(match.world.setup, match.seats, tuple(match.run())))
    assert match.world.ending.winner is None
    assert len(data) < MOST_BYTES // 2
