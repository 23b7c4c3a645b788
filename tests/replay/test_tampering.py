"""A replay that is good JSON and wrong inside is refused, or else is safe everywhere."""

import json
import random
from io import BytesIO

import pytest

from arena.errors import Refusal
from arena.export.replay import battle_report
from arena.replay.recording import decode
from arena.replay.takeover import take_over
from arena.view.bout.examine import describe
from arena.view.bout.scene import draw_scene
from arena.view.log.narration import tell
from arena.view.log.roll_card import roll_card
from arena.view.picture import width_of
from arena.view.playback.reel import Reel
from arena.view.playback.timeline import draw_timeline
from tests.recordings import FROZEN, at_random, played_on

LINES = FROZEN.read_text(encoding="utf-8").splitlines()
NUMBERS = (-(10**30), -1000, -1, 0, 1, 2, 3, 7, 18, 99, 1000, 10**6, 10**30)
WORDS = (
    "",
    " ",
    "a",
    "b",
    "x" * 1999,
    "a\nb",
    "\x1b[2J",
    "[/",
    "dead",
    "winding",
    "hazard",
    "step",
)


def places(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places(node[key])


def tampered(luck):
    """The frozen replay with one thing changed, and the position just after the change."""
    at = 0 if luck.random() < 0.25 else luck.randrange(len(LINES))
    entry = json.loads(LINES[at])
    node, key = luck.choice(list(places(entry)))
    value, way = node[key], luck.random()
    if way < 0.2:
        del node[key]
    elif way < 0.25:
        node[key] = None
    elif isinstance(value, bool):
        node[key] = not value
    elif isinstance(value, int | str):
        node[key] = luck.choice(NUMBERS if isinstance(value, int) else WORDS)
    elif isinstance(value, list):
        node[key] = value * luck.choice((0, 2, 60))
    kept = luck.choice((at + 1, len(LINES)))
    return "\n".join([*LINES[:at], json.dumps(entry), *LINES[at + 1 : kept]]).encode(), at


def use_every_way(recording, at):
    reel = Reel(recording)
    for position in {at, min(at + 1, reel.last), reel.last}:
        scene = reel.scene_at(position, draw_timeline(reel, position, 80))
        for beat in reel.beats_at(position):
            picture = draw_scene(scene._replace(beat=beat), 80, 24)
            assert [width_of(row) for row in picture] == [80] * 24
            assert all(text.isprintable() for row in picture for text, _, _ in row)
        for cell in scene.world.cell.values():
            assert describe(scene.world, cell, None)
        for turn in scene.turns[-1:]:
            for entry in tell(turn, reel.cast, scene.world.rules.edition):
                assert roll_card(entry, reel.cast, scene.world.rules.edition, 79)
    assert list(battle_report.write(reel, BytesIO())) == list(range(1, reel.last + 1))
    start = at - bool(reel.world_at(at).ending)
    taken = take_over(recording, start, (0,), reel.end.rules, 1)
    assert len(played_on(taken, at_random(at), start + 6).turns) > start


@pytest.mark.parametrize("seed", range(4))
def test_any_one_change_is_refused_plainly_or_plays_everywhere(seed):
    luck, played = random.Random(seed), 0
    for _ in range(60):
        data, at = tampered(luck)
        try:
            recording = decode(data)
        except Refusal as refusal:
            assert len(str(refusal)) < 200
        else:
            use_every_way(recording, at)
            played += 1
    assert 0 < played < 60


@pytest.mark.parametrize(
    ("written", "changed", "cause"),
    [
        ('"defender":', '"defender":9', "names a fighter who is not in the bout"),
        ('"moved","who":0,"cell":[', '"moved","who":0,"cell":[-', "a cell is outside the arena"),
        ('"layout":["#', '"layout":["', "not a walled 19x11"),
        ('["attack",20,', '["other",20,', "a swing has the wrong rolls"),
        ('["attack",20,', '["attack",20,9', "a face that it does not have"),
        ('"damage":[[8]', '"damage":[[100000]', "dice are beyond the limits"),
        ('"hp":21', '"hp":2100000', "a fighter is beyond the limits"),
        ('"max_life":21', '"max_life":0', "hit points are impossible"),
        ('"name":"Rodrick"', '"name":"\\u001b[2J"', "control character"),
        ('"seats":["person",', '"seats":[', "seats do not match"),
        ('"is":"began"', '"is":"danced"', "Invalid value 'danced'"),
    ],
)
def test_the_refusal_names_the_line_and_the_cause(written, changed, cause):
    number = next(at for at, line in enumerate(LINES, 1) if written in line)
    with pytest.raises(Refusal, match=f"damaged at line {number}: .*{cause}"):
        decode("\n".join(LINES).replace(written, changed, 1).encode())


def test_turns_out_of_order_are_refused():
    with pytest.raises(Refusal, match="line 2: the bout starts without initiative"):
        decode("\n".join([LINES[0], *LINES[2:]]).encode())
    with pytest.raises(Refusal, match="line 5: a fighter acts out of turn"):
        decode("\n".join([*LINES[:4], *LINES[5:]]).encode())
    with pytest.raises(Refusal, match="goes on after its end"):
        decode("\n".join([*LINES, LINES[-1]]).encode())
