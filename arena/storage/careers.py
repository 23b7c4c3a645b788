"""An open career: held by one process, and written whole after every action."""

import glob
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple, Self

from msgspec.structs import replace

from arena.career.offers import seats_in, sign
from arena.career.record import Career, Offer, Squad
from arena.engine.apply import world_after
from arena.engine.events import Turn
from arena.engine.setup import Setup
from arena.errors import Refusal
from arena.replay.recording import Recording
from arena.storage import journal
from arena.storage.allowance import BLOCK, check_room
from arena.storage.career_file import encode, read_career
from arena.storage.career_folder import PREVIOUS, SUFFIX, careers_folder, morgue_path
from arena.storage.files import write_whole, writing
from arena.storage.lock import locked
from arena.tactics.match import Match


class BoutInProgress(NamedTuple):
    match: Match
    turns: tuple[Turn, ...]
    journal: journal.Journal
    # Its replay was damaged, so it has gone back to its start.
    restarted: bool = False


class CareerSave:
    """`career` is always what the file holds: it changes only once a write has succeeded."""

    def __init__(self, path: Path, career: Career, lock: BinaryIO) -> None:
        self.path = path
        self.career = career
        self._lock = lock

    @classmethod
    def create(cls, career: Career) -> Self:
        path, data = _new_path(), encode(career)
        # Before the lock, whose file would stay behind.
        check_room(path, 2 * BLOCK + len(data))
        lock = _lock(path)
        try:
            write_whole(path, data)
        except Refusal:
            lock.close()
            raise
        return cls(path, career, lock)

    @classmethod
    def open(cls, path: Path) -> Self:
        lock = _lock(path)
        try:
            career = read_career(path)
        except Refusal as fault:
            lock.close()
            raise Refusal(f"{path.name} {fault}.") from None
        # A process that was killed while writing leaves its draft behind.
        for draft in path.parent.glob(f".{glob.escape(path.stem)}.*.part"):
            with suppress(OSError):
                draft.unlink()
        return cls(path, career, lock)

    @classmethod
    def recover(cls, damaged: Path) -> Self:
        """Carry on from the previous save, under a new name. The damaged file is left as it is."""
        path = _new_path()
        with writing(path):
            damaged.with_suffix(PREVIOUS).rename(path)
        return cls.open(path)

    def close(self) -> None:
        self._lock.close()

    def commit(self, career: Career) -> None:
        """The save is written last, so a failure or a kill leaves the action wholly undone."""
        if career.ending:
            from arena.view.career.morgue import morgue_text

            write_whole(morgue_path(self.path), morgue_text(career).encode())
        write_whole(self.path.with_suffix(PREVIOUS), encode(self.career))
        write_whole(self.path, encode(career))
        self.career = career

    def sign(self, offer: Offer, squad: Squad) -> None:
        self.commit(sign(self.career, offer, squad, journal.new_replay_path().stem))

    def resume_bout(self) -> BoutInProgress:
        """At the last whole turn of its replay. With no replay, it starts on the same dice."""
        bout = self.career.engagement
        if bout is None:
            raise Refusal("No bout has been signed for.")
        path = replay_path(bout.replay)
        turns = _turns_so_far(path, bout.setup)
        if turns is None:
            path = journal.new_replay_path()
            self.commit(replace(self.career, engagement=replace(bout, replay=path.stem)))
        seats = seats_in(bout, delegates=self.career.delegates)
        recording = Recording(bout.setup, seats, turns or ())
        match = Match(world_after(bout.setup, recording.turns), recording.seats)
        opened = journal.Journal.begin(path, recording)
        return BoutInProgress(match, recording.turns, opened, restarted=turns is None)

    def delete(self) -> None:
        """The morgue file and the replays stay."""
        try:
            with writing(self.path):
                self.path.unlink()
                self.path.with_suffix(PREVIOUS).unlink(missing_ok=True)
        finally:
            self.close()


def replay_path(replay: str) -> Path:
    return journal.replays_folder() / f"{replay}{journal.SUFFIX}"


def _turns_so_far(path: Path, setup: Setup) -> tuple[Turn, ...] | None:
    """None if there is a file that cannot be played on from, and so must not be written over."""
    from arena.storage.replays import read_replay

    with writing(path):
        if not path.exists():
            return ()
    try:
        recording = read_replay(path)
    except Refusal:
        return None
    return recording.turns if recording.setup == setup else None


def _new_path() -> Path:
    """Named by the moment, like a replay: a gladiator's name is never part of a path."""
    return careers_folder() / f"{journal.new_replay_path().stem}{SUFFIX}"


def _lock(path: Path) -> BinaryIO:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if lock := locked(path.with_suffix(".lock")):
            return lock
    raise Refusal("This career is open in another window. Close it there first.")
