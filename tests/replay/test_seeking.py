import pytest

from arena.engine.apply import world_after
from arena.storage.replays import read_replay
from arena.view.picture import width_of, words_of
from arena.view.playback.reel import Reel
from arena.view.playback.timeline import LEAD, column_of, draw_ruler, draw_timeline, position_at
from tests.recordings import FROZEN, unplayed, with_a_save


def test_any_position_is_the_world_that_playing_from_the_start_gives():
    recording = read_replay(FROZEN)
    reel = Reel(recording)
    for position in reversed(range(reel.last + 1)):
        played = world_after(recording.setup, recording.turns[:position])
        assert vars(reel.world_at(position).copy()) == vars(played.copy())


def test_an_armor_save_is_marked_on_the_row_of_the_side_that_fell():
    reel = Reel(with_a_save())
    rows = [words_of(row) for row in draw_timeline(reel, 0, 80)]
    loser = "ba".index(reel.end.ending.winner)
    assert reel.highlights[reel.last].kind == "save"
    assert rows[loser][LEAD + column_of(reel.last, reel.last, 80)] == "S"
    assert "S" not in rows[1 - loser]
    assert all(row.rstrip().endswith("21/21") for row in rows)


@pytest.mark.parametrize("last", [1, 7, 60])
def test_a_click_on_the_playhead_stays_where_it_is(last):
    for position in range(last + 1):
        assert position_at(LEAD + column_of(position, last, 80), last, 80) == position


@pytest.mark.parametrize("width", [80, 211])
def test_a_replay_with_no_turns_still_has_a_timeline(width):
    reel = Reel(unplayed())
    rows = draw_timeline(reel, 0, width)
    assert [width_of(row) for row in rows] == [width, width]
    assert width_of(draw_ruler(reel, width)) <= width
