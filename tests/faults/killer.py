"""`kill -9` at random moments of careers played in a real terminal.

A long run: `uv run python -m tests.faults.killer KILLS`.
"""

import os
import random
import sys
import tempfile
import time
from collections import Counter

from arena.career.aftermath import finish, spare
from arena.career.start import STARTING_GOLD
from arena.engine.apply import world_after
from arena.engine.events import Acted
from arena.rules.fighter import total
from arena.storage.career_file import list_careers
from arena.storage.careers import replay_path
from arena.storage.replays import read_replay
from arena.tactics.match import Match
from tests.terminal import ARENA, Terminal

# It does nothing, and makes the next Enter a fresh press.
IDLE_KEY = "\x02"


def play_until_killed(chance):
    with Terminal([*ARENA, "--no-animation", "--seed", str(chance.randrange(999))]) as terminal:
        terminal.until("New career")
        for _ in range(chance.randrange(1, 20)):
            terminal.press(IDLE_KEY, "enter")
            terminal.listen(0.5)
            terminal.until_quiet(0.01)
            if "does it anyway" in terminal.text:
                terminal.press("enter")
                terminal.listen(0.5)
        terminal.press(IDLE_KEY, "enter")
        time.sleep(chance.random() * 0.01)


def check_dice(recording):
    """Played in one sitting, the same commands give the same turns."""
    match = Match(world_after(recording.setup, ()), recording.seats)
    for turn in recording.turns:
        by_person = match.awaits_person and isinstance(turn[0], Acted)
        assert turn == (match.play(turn[0].command) if by_person else next(match.run()))


def check(career, earlier):
    """Gives the kind of moment that the career was left at, and the turns of its bout."""
    was, turns_before = earlier or (career, ())
    # A verdict on the beaten is the one thing that may amend a result.
    undecided = was.aftermath and was.aftermath.call
    amended = (spare(was), finish(was)) if undecided else ()
    assert career.results[: was.fought] in [each.results for each in (was, *amended)]
    assert len({result.replay for result in career.results}) == career.fought
    assert career.gold == STARTING_GOLD + sum(total(result.gold) for result in career.results)
    assert sum(result.killed_the_lead for result in career.results) <= 1
    for result in career.results[was.fought :]:
        check_dice(read_replay(replay_path(result.replay)))
    if not career.engagement:
        return "after a bout" if career.aftermath else "between bouts", ()
    path = replay_path(career.engagement.replay)
    turns = read_replay(path).turns if path.exists() else ()
    if career.engagement == was.engagement:
        assert turns[: len(turns_before)] == turns_before
    ended = world_after(career.engagement.setup, turns).ending
    return "between the last blow and the payout" if ended else "in a bout", turns


def kill_often(kills, seed=0):
    chance, known, moments = random.Random(seed), {}, Counter()
    for _ in range(kills):
        play_until_killed(chance)
        saves = list_careers()
        assert known.keys() <= {save.path for save in saves}
        for place, save in enumerate(saves):
            assert save.career, save.fault
            moment, turns = check(save.career, known.get(save.path))
            known[save.path] = save.career, turns
            moments[moment] += place == 0
    return moments, [career for career, _ in known.values()]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ARENA_SAVES"] = folder
        moments, careers = kill_often(int(sys.argv[1]))
    print("Nothing lost or counted twice.", dict(moments))
    print("Careers:", dict(Counter(career.ending or "going" for career in careers)))
