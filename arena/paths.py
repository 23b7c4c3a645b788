"""Where the built-in content and the user's files are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
_INSTALLED = (_PACKAGE / "_content").is_dir()
_CONTENT = _PACKAGE / "_content" if _INSTALLED else _PACKAGE.parent / "content"


def content_folder() -> Path:
    return _CONTENT


def saves_folder() -> Path:
    """Careers, replays and settings. Whoever writes first creates it."""
    if chosen := os.environ.get("ARENA_SAVES"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (it never raises)
    if not _INSTALLED:
        return _PACKAGE.parent / "saves"
    from platformdirs import user_data_path

    return user_data_path("arena", appauthor=False)


def own_pack_folder() -> Path:
    """The user's own fighters and house rules: a pack that is always loaded."""
    return saves_folder() / "content"
