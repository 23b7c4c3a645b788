"""Writing a file so that a crash or a full disk leaves the old one whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from arena.errors import Refusal
from arena.storage.allowance import BLOCK, check_room


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's complaint into a refusal that names the file."""
    try:
        yield
    except OSError as error:
        raise Refusal(f"cannot write {path}: {error.strerror}") from None


@contextmanager
def drafting(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    with writing(path):
        if path.exists() and not path.is_file():
            raise Refusal(f"cannot write {path}: it is not an ordinary file")
        path = Path(os.path.realpath(path))
        draft = path.with_name(f".{path.name[:60]}.{os.getpid()}.part")
        if not path.exists():
            check_room(path, BLOCK)
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            freed = 0
            if path.exists():
                draft.chmod(path.stat().st_mode)
                freed = BLOCK + path.stat().st_size
            check_room(path, -freed)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def write_whole(path: Path, data: bytes) -> None:
    with drafting(path) as file:
        file.write(data)


class FileTaken(Refusal):
    """The file exists, and nobody has said that it may be replaced."""


class Output(NamedTuple):
    """A file that the user names. What is there already is replaced only by leave."""

    path: Path
    may_replace: bool = False

    def check(self) -> None:
        """Call it before the work, so that the work is not wasted."""
        with writing(self.path):
            nearest = self.path.absolute()
            while not nearest.exists():
                nearest = nearest.parent
            taken = self.path.exists()
            if taken and not self.path.is_file():
                kind = "a folder" if self.path.is_dir() else "not an ordinary file"
                raise Refusal(f"cannot write {self.path}: it is {kind}")
            if not taken and not nearest.is_dir():
                raise Refusal(f"cannot write {self.path}: {nearest.name} is not a folder")
            if not os.access(nearest, os.W_OK):
                raise Refusal(f"cannot write {self.path}: {nearest.name} is read-only")
        if taken and not self.may_replace:
            raise FileTaken(f"{self.path} is there already.")

    @contextmanager
    def drafting(self) -> Iterator[BinaryIO]:
        """Stopped part way, it leaves the old file as it was, and no new one."""
        self.check()
        with drafting(self.path) as file:
            yield file
            # Another program may have taken the name during long work.
            self.check()

    def write(self, data: bytes) -> None:
        with self.drafting() as file:
            file.write(data)
