"""Editions: built in, under another game's name, or a user's own file."""

import re
from pathlib import Path
from typing import Any

import msgspec

from arena.catalog.books import BOOK_KEYS, read_book
from arena.catalog.entry import Entry, is_built_in
from arena.catalog.fitting import fields_of, fit, fit_keys
from arena.catalog.gear_names import gear_id
from arena.catalog.lookup import lineage, locate
from arena.catalog.shelves import HERE, Shelves
from arena.catalog.spelling import Table, slug, squeeze, usual_edition
from arena.errors import Refusal, quote, suggest
from arena.rules.book import Book
from arena.rules.ruleset import Edition

EDITION_KEYS = (*(key for key in fields_of(Edition) if key != "book"), *BOOK_KEYS, "extends")

_PATHFINDER_2 = r"(?:pf|pathfinder|p)(?:rpg)?(?:2|ii|remaster).*"
# Ways of dying that an edition which sets its own `at_zero` does not inherit.
_OWN_WAYS = ("stable", "harder-saves", "mortal-wounds")

# Reading a book takes a few milliseconds, and those that are built in never change.
_built_in_books: dict[Path, Book] = {}


def find_edition(shelves: Shelves, name: str, beside: Path = HERE) -> Edition:
    try:
        entry = locate(shelves, "editions", name, beside)
    except Refusal:
        if re.fullmatch(_PATHFINDER_2, usual_edition(name)) and not name.lower().endswith(".toml"):
            raise Refusal(
                f"unknown edition {quote(name)}. Arena does not play Pathfinder's second edition: "
                "nothing here has its three actions or its degrees of success."
            ) from None
        raise
    return read_edition(shelves, entry, asked_as=name)


def read_edition(shelves: Shelves, entry: Entry, asked_as: str = "") -> Edition:
    links = lineage(shelves, "editions", entry)[::-1]
    table: Table = {}
    for link in links:
        own = {key: value for key, value in link.table.items() if key not in BOOK_KEYS}
        parent = str(own.pop("extends", ""))
        if unknown := next((key for key in own if key not in EDITION_KEYS), None):
            advice = suggest(unknown, EDITION_KEYS)
            raise Refusal(f"{link.source}: unknown key {quote(unknown)}.{advice}")
        if "dead_at" in own:
            own["dead_at"] = _without_minus(own["dead_at"])
        if not is_built_in(link):
            own = fit_keys(Edition, own, link.source)
        if parent and (other_game := _alias(table.get("aliases", ()), parent)):
            table["chosen_as"] = other_game
        if table.get("dying") in _OWN_WAYS and "at_zero" in own:
            table |= {"dying": "bleed", "negative_hp": True}
        table |= {"id": link.id, "name": link.name, "aliases": _aliases(shelves, link)} | own
    if asked_as != entry.id and (other_game := _alias(table["aliases"], asked_as)):
        table["chosen_as"] = other_game
    table["book"] = _book(shelves, links)
    if all(map(is_built_in, links)):
        # Nothing in them is spelt loosely, so there is nothing to fit.
        return msgspec.convert(table, Edition)
    edition = fit(table, Edition, entry.source)
    _check_death(edition, entry.source)
    return edition


def _book(shelves: Shelves, links: list[Entry]) -> Book:
    def id_of(heading: str, name: str) -> str:
        return slug(name) if heading == "classes" else gear_id(shelves, heading, name)

    if not all(map(is_built_in, links)):
        return read_book(links, id_of)
    path = links[-1].path
    if path not in _built_in_books:
        _built_in_books[path] = read_book(links, lambda _, id_: id_)
    return _built_in_books[path]


def _aliases(shelves: Shelves, entry: Entry) -> list[str]:
    """A pack's edition answers to the names of the one that it replaces."""
    versions = list(shelves.versions("editions", entry.id))
    named = versions[versions.index(entry) :] if entry in versions else [entry]
    return list(dict.fromkeys(alias for each in named for alias in each.aliases))


def _alias(aliases: list[str], name: str) -> str:
    spellings = squeeze(name), usual_edition(name)
    return next((slug(alias) for alias in aliases if squeeze(alias) in spellings), "")


def _without_minus(dead_at: Any) -> Any:
    """`-level` and `minus level` are `level`: death is always below 0."""
    if isinstance(dead_at, str):
        return re.sub(r"^\s*(minus|[-−–])[\s_-]*(?=[a-z])", "", dead_at, flags=re.IGNORECASE)
    return dead_at


def _check_death(edition: Edition, source: str) -> None:
    """Refuse keys that contradict each other, since one of them would be ignored."""
    if edition.at_zero == "dead" and edition.dead_at != 0:
        raise Refusal(
            f'{source}: dead_at is never reached while at_zero is "dead". '
            'Set at_zero to "dying" or "out".'
        )
    if edition.at_zero != "dead" and edition.dead_at == 0:
        raise Refusal(
            f'{source}: at_zero is "{edition.at_zero}", but dead_at is 0. '
            'Set dead_at below 0, or at_zero to "dead".'
        )
    if edition.dead_at == "never" and edition.dying in ("bleed", "ten-percent", "con-check"):
        raise Refusal(f'{source}: dying = "{edition.dying}" needs a dead_at to bleed down to.')
    saves = ("death-saves", "three-failures", "harder-saves")
    by_saves = edition.dying in saves or edition.at_zero == "dead"
    if not (edition.negative_hp or by_saves):
        raise Refusal(
            f'{source}: dying = "{edition.dying}" counts hp below 0. Set negative_hp = true.'
        )
