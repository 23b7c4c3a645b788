"""Finding an entry by its id in the built-in content and the packs laid over it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from arena.catalog.entry import Entry, noun
from arena.catalog.folders import is_folder
from arena.catalog.shelf import BuiltInShelf, Shelf
from arena.catalog.spelling import shown, slug, squeeze, usual_edition
from arena.errors import Refusal, quote, suggest
from arena.paths import content_folder, own_pack_folder

HERE = Path()

_MOST_CANDIDATES = 6
_MOST_FAULTS_TOLD = 3
_BROKEN = "left out until it is mended"
_MORE_BROKEN = "more entries are broken: `arena check` on their folder lists them all"


@cache
def _built_in(kind: str) -> Shelf:
    """Shared by every catalog, so that a script which makes many reads it once."""
    return BuiltInShelf.in_pack(content_folder(), kind)


@cache
def book_gear() -> "Shelves":
    """The built-in content, with the gear that only the editions' books have."""
    return Shelves([content_folder() / "book-gear"])


def _stands_in(kind: str, name: str, entry: Entry) -> bool:
    """Whether the name would have led to a built-in entry, and one that differs."""
    if entry is _built_in(kind).find(entry.id):
        return False
    shipped = book_gear()
    ids = [slug(name)] if any(shipped.versions(kind, slug(name))) else shipped.ids_named(kind, name)
    usual = [each.whole().table for id_ in ids for each in shipped.versions(kind, id_)]
    return bool(usual) and entry.whole().table not in usual


def _place_of(path: Path) -> str:
    """A file as its owner knows it, in words that can go into a report."""
    if path.is_relative_to(own_pack_folder()):
        return f"{shown(path.relative_to(own_pack_folder().parent).as_posix())} in the saves folder"
    return shown("/".join(path.parts[-2:]))


def tells_of_broken_entry(note: str) -> bool:
    return note.startswith((_BROKEN, _MORE_BROKEN))


class Shelves:
    """The built-in content, then packs in order: an entry replaces any with its id.

    `warn` hears of each entry that is used in place of a built-in one, and of broken ones.
    """

    def __init__(
        self, packs: Iterable[Path], warn: Callable[[str], None] = lambda warning: None
    ) -> None:
        self._packs = tuple(packs)
        self._warn = warn
        self._faults_told: set[str] = set()
        self._kinds: dict[str, list[Shelf]] = {}
        self._names: dict[str, dict[str, list[str]]] = {}
        # All that was asked for and found: by kind, name and the folder that a path starts from.
        self.used: dict[tuple[str, str, Path], Entry] = {}

    def lay_over(self, kind: str, shelf: Shelf) -> None:
        self._shelves(kind).append(shelf)
        self._names.pop(kind, None)

    def ids(self, kind: str) -> list[str]:
        return list(dict.fromkeys(_built_in(kind).ids()) | self.laid_over(kind))

    def laid_over(self, kind: str) -> dict[str, None]:
        """The ids of the entries that users wrote, in order."""
        ids: dict[str, None] = {}
        for shelf in self._shelves(kind)[1:]:
            try:
                ids |= dict.fromkeys(shelf.ids())
            except Refusal as refusal:
                self.leave_out([str(refusal)])
        return ids

    def announce_replacements(self, kind: str) -> None:
        for id_ in sorted(self.laid_over(kind).keys() & _built_in(kind).ids()):
            try:
                self.by_id(kind, id_)
            except Refusal as refusal:
                self.leave_out([str(refusal)])

    def readable(self, kind: str) -> Iterator[Entry]:
        """The entries in force that are sound as TOML, for a search that may use none of them."""
        for id_ in self.ids(kind):
            with suppress(Refusal):
                yield next(self.versions(kind, id_))

    def versions(self, kind: str, id_: str) -> Iterator[Entry]:
        """The entry in force, then each that it replaced."""
        return filter(None, (shelf.find(id_) for shelf in reversed(self._shelves(kind))))

    def by_id(self, kind: str, name: str) -> Entry | None:
        found = next(self.versions(kind, slug(name)), None)
        self._tell_faults(kind)
        if found:
            self.used[kind, name, HERE] = found
        return found and self.announced(kind, name, found)

    def announced(self, kind: str, name: str, entry: Entry) -> Entry:
        """The entry that `name` has led to, with a warning if that name is a built-in entry's."""
        if _stands_in(kind, name, entry):
            place = _place_of(entry.path)
            self._warn(f"your {noun(kind)} {entry.id} ({place}) stands in for the built-in one")
        return entry

    def leave_out(self, faults: list[str]) -> None:
        for fault in faults[:_MOST_FAULTS_TOLD]:
            self._warn(f"{_BROKEN}: {fault}")
        if len(faults) > _MOST_FAULTS_TOLD:
            self._warn(_MORE_BROKEN)

    def find(self, kind: str, name: str) -> Entry | None:
        """The entry with this id or, failing that, this name or alias."""
        if found := self.by_id(kind, name):
            return found
        ids = self.ids_named(kind, name)
        if len(ids) > 1:
            raise _ambiguous(kind, name, ids)
        return self.by_id(kind, ids[0]) if ids else None

    def ids_named(self, kind: str, name: str) -> list[str]:
        ids = self._by_name(kind).get(squeeze(name), [])
        if kind == "editions" and not ids:
            return self._by_name(kind).get(usual_edition(name), [])
        return ids

    def get(self, kind: str, name: str) -> Entry:
        if found := self.find(kind, name):
            return found
        raise self.unknown(kind, name)

    def unknown(self, kind: str, name: str) -> Refusal:
        ids = self.ids(kind)
        words = set(slug(name).split("-")) - {"mail", "armor"}
        near = [id_ for id_ in ids if words and words <= set(id_.split("-"))]
        if 1 < len(near) <= _MOST_CANDIDATES:
            return _ambiguous(kind, name, near)
        advice = f" Did you mean {near[0]}?" if len(near) == 1 else suggest(slug(name), ids)
        return Refusal(f"unknown {noun(kind)} {quote(name)}.{advice}")

    def _tell_faults(self, kind: str) -> None:
        if kind not in self._faults_told:
            self._faults_told.add(kind)
            for shelf in self._shelves(kind)[1:]:
                # A file that cannot even be opened is refused by whatever needs it.
                with suppress(Refusal):
                    self.leave_out(shelf.faults())

    def _shelves(self, kind: str) -> list[Shelf]:
        if kind not in self._kinds:
            laid_over = [Shelf.in_pack(pack, kind) for pack in self._packs if is_folder(pack)]
            self._kinds[kind] = [_built_in(kind), *laid_over]
        return self._kinds[kind]

    def _by_name(self, kind: str) -> dict[str, list[str]]:
        """A replaced entry's names still lead to its id, so a pack need not repeat them."""
        if kind not in self._names:
            index: dict[str, list[str]] = {}
            for id_ in self.ids(kind):
                names = {id_}
                for shelf in self._shelves(kind):
                    # A broken entry is refused when it is asked for, not when its neighbour is.
                    with suppress(Refusal):
                        if entry := shelf.find(id_):
                            known = (entry.name, *entry.aliases)
                            names.update(each for each in known if isinstance(each, str))
                for name in {squeeze(name) for name in names}:
                    index.setdefault(name, []).append(id_)
            self._names[kind] = index
        return self._names[kind]


def _ambiguous(kind: str, name: str, ids: list[str]) -> Refusal:
    choices = " or ".join(ids[:_MOST_CANDIDATES])
    return Refusal(f"the {noun(kind)} {quote(name)} could be {choices}. Say which.")
