"""Looking in users' folders, where any name may turn up."""

import os
import re
from contextlib import suppress
from pathlib import Path
from stat import S_ISDIR

from arena.catalog.spelling import shown, slug
from arena.errors import Refusal

# Windows keeps these for devices, whatever follows the dot.
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_LONGEST_STEM_IN_BYTES = 120


def toml_names(folder: Path) -> list[str]:
    return [name for name in folder_names(folder) if name.lower().endswith(".toml")]


def folder_names(folder: Path) -> list[str]:
    """What a folder holds, without the hidden files that editors and archives leave."""
    try:
        names = os.listdir(folder)  # noqa: PTH208  (a Path for each name takes ten times as long)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise Refusal(f"{shown(folder)}: {error.strerror}") from None
    return sorted(name for name in names if not name.startswith((".", "__MACOSX")))


def is_file(path: Path) -> bool:
    """Pipes count. A name that the system cannot even look up is no file."""
    with suppress(OSError, ValueError):
        return not S_ISDIR(path.stat().st_mode)
    return False


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (it never raises)


def file_stem(name: str, blank: str, mark: str) -> str:
    """Letters, digits and hyphens, so that no name can lead out of its folder."""
    words = "-".join(re.findall(r"[^\W_]+", slug(name)))
    stem = words.encode()[:_LONGEST_STEM_IN_BYTES].decode(errors="ignore")
    return f"{stem}-{mark}" if _DEVICES.fullmatch(stem) else stem or blank
