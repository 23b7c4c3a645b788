import shutil
from codecs import BOM_UTF8
from typing import get_args

import pytest

from arena.engine import events as ev
from arena.engine.apply import world_after
from arena.errors import Refusal
from arena.replay.recording import Newer, decode, encode
from arena.storage.replays import MOST_BYTES, example_replays, read_replay
from tests.recordings import FROZEN, at_random, awkwardly_named, played_on, unplayed

DATA = FROZEN.read_bytes().replace(b"\r\n", b"\n")


def test_version_1_still_plays_to_the_same_end():
    recording = read_replay(FROZEN)
    world = world_after(recording.setup, recording.turns)
    assert world.ending == ev.Ended("b", 26)
    assert [(body.hp, body.life, body.state) for body in world.body.values()] == [
        (0, 0, "out"), (0, 0, "out"), (12, 14, "standing"), (0, 12, "standing"),
    ]  # fmt: skip
    assert list(world.cell.values()) == [(4, 2), (3, 4), (5, 5), (5, 4)]


def test_no_field_of_version_1_is_lost_in_reading():
    assert encode(decode(DATA)) == DATA


def test_the_frozen_replay_holds_every_kind_of_event():
    kinds = {type(event) for turn in decode(DATA).turns for event in turn}
    assert kinds == set(get_args(ev.Event))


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
        decode(b'{"format":"arena-replay","version":2,"reels":[]}\n???')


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
    with pytest.raises(Refusal, match=r"huge\.arena: it is over the limit of 50 MB"):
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
