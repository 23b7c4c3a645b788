"""Where a report's figures came from, told so that a reader needs none of the asker's files."""

import re
import shlex
from collections.abc import Iterable

from arena.catalog.definitions import OwnContent, without_folders
from arena.catalog.shelves import tells_of_broken_entry
from arena.lab.question import FILE_KINDS, Bench, settings_text

# A shell gives these a meaning even between double quotes.
_LIVE = re.compile(r'[$`"\\!%]')


class Provenance:
    """Make it after the work is done, when the bench has read all that it will."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._own = OwnContent(bench.catalog.shelves)

    def name(self, kind: str, typed: str) -> str:
        """A name that is never a path."""
        return self._own.name(kind, typed)

    def value(self, key: str, typed: str) -> str:
        """A value of something that is varied, which may be a file."""
        return self.name(FILE_KINDS[key], typed) if key in FILE_KINDS else typed

    def method(self, *sentences: str) -> str:
        """How the figures were got, and what was changed for them."""
        question = self._bench.question
        tweaks = settings_text(question.switches + question.changes)
        return " ".join(filter(None, (*sentences, tweaks and f"With {tweaks}.")))

    def notes(self) -> tuple[str, ...]:
        """What the terminal said of how the input was read, such as what was left out."""
        catalog = self._bench.catalog
        notes = [
            without_folders(note, catalog.shelves, catalog.packs)
            for note in catalog.notes
            if not tells_of_broken_entry(note)
        ]
        return tuple(dict.fromkeys(notes))

    def command(self, name: str, *more: object, **options: object) -> str:
        """The command line that asks it again. An option that is a list repeats."""
        question = self._bench.question
        fighters = [self.name("fighters", each) for each in (question.a, question.b) if each]
        asked = {
            "rules": self._read("rulesets", question.rules),
            "edition": self._read("editions", question.edition),
            "set": [f"{switch}={value}" for switch, value in question.switches],
            "with": [f"{key}={value}" for key, value in question.changes],
            "first": None if question.first == "initiative" else question.first,
        }
        given = asked | options | {"define": self._own.definitions()}
        words = [word for option, value in given.items() for word in _option(option, value)]
        return " ".join(map(_quoted, ["arena", name, *fighters, *map(str, more), *words]))

    def _read(self, kind: str, typed: str | None) -> str | None:
        """None for a choice that a sweep overrode, so that it was never read."""
        read = any(key[:2] == (kind, typed) for key in self._bench.catalog.shelves.used)
        return self.name(kind, typed) if typed and read else None


def _option(name: str, value: object) -> Iterable[str]:
    flag = "-n" if name == "n" else f"--{name.replace('_', '-')}"
    if value is None or isinstance(value, bool):
        return [flag] if value else []
    values = value if isinstance(value, list) else [value]
    return [word for each in values for word in (flag, str(each))]


def _quoted(word: str) -> str:
    """Double quotes where they are safe, since Windows knows no others."""
    quoted = shlex.quote(word)
    return quoted if quoted == word or _LIVE.search(word) else f'"{word}"'
