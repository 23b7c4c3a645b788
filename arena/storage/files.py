"""Writing a file so that a crash or a full disk leaves the old one whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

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
