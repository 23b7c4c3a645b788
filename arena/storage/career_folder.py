"""Where careers are kept. The menu asks this at start-up, so it loads nothing of the game."""

from pathlib import Path

import msgspec

from arena.paths import saves_folder

SUFFIX = ".career"
PREVIOUS = ".previous"
_LONGEST_HEADER = 200


def careers_folder() -> Path:
    return saves_folder() / "careers"


def morgue_path(save: Path) -> Path:
    return saves_folder() / "morgue" / f"{save.stem}.txt"


def career_paths() -> list[Path]:
    """The last played first."""
    try:
        return sorted(careers_folder().glob(f"*{SUFFIX}"), key=_played_at, reverse=True)
    except OSError:
        return []


def latest_in_progress() -> Path | None:
    return next(filter(_in_progress, career_paths()), None)


def _played_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def _in_progress(path: Path) -> bool:
    """By its header alone. A save with none counts if there is a previous one to offer."""
    for each in (path, path.with_suffix(PREVIOUS)):
        try:
            with each.open("rb") as file:
                return msgspec.json.decode(file.readline(_LONGEST_HEADER))["over"] is False
        except (OSError, ValueError, msgspec.DecodeError, LookupError, TypeError):
            continue
    return False
