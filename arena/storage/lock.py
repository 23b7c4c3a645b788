"""A lock on a file. The system holds it, so it goes when the file is closed or its process ends."""

import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    from msvcrt import LK_NBLCK, locking
else:
    from fcntl import LOCK_EX, LOCK_NB, flock


def locked(path: Path) -> BinaryIO | None:
    """The open file, or None if another has it locked."""
    file = path.open("ab")
    try:
        if sys.platform == "win32":
            locking(file.fileno(), LK_NBLCK, 1)
        else:
            flock(file, LOCK_EX | LOCK_NB)
    except OSError as error:
        file.close()
        if isinstance(error, BlockingIOError | PermissionError):
            return None
        raise
    return file
