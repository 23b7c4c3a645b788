"""The one rule for a file that the user names: what is there already is replaced only by leave."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from arena.errors import Refusal
from arena.storage.files import drafting, writing


class FileTaken(Refusal):
    """The file exists, and nobody has said that it may be replaced."""


class Output(NamedTuple):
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
