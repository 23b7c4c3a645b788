"""Editions: built in, under a retroclone's name, or a user's own file."""

import re
from pathlib import Path
from typing import Any

from arena.catalog.fitting import fit, fit_keys
from arena.catalog.lookup import HERE, lineage, locate
from arena.catalog.shelves import Entry, Shelves
from arena.catalog.spelling import Table, slug, squeeze, usual_edition
from arena.errors import Refusal
from arena.rules.ruleset import Edition


def find_edition(shelves: Shelves, name: str, beside: Path = HERE) -> Edition:
    entry = locate(shelves, "editions", name, beside)
    return read_edition(shelves, entry, asked_as=name)


def read_edition(shelves: Shelves, entry: Entry, asked_as: str = "") -> Edition:
    table: Table = {}
    for link in reversed(lineage(shelves, "editions", entry)):
        own = {key: value for key, value in link.table.items() if key != "extends"}
        if "dead_at" in own:
            own["dead_at"] = _without_minus(own["dead_at"])
        # An edition built on ACKS still reads stat lines as ACKS prints them.
        if retroclone := _alias(table.get("aliases", ()), str(link.table.get("extends", ""))):
            table["chosen_as"] = retroclone
        table |= {"id": link.id, "name": link.name, "aliases": _aliases(shelves, link)}
        table |= fit_keys(Edition, own, link.source)
    if retroclone := _alias(table["aliases"], asked_as):
        table["chosen_as"] = retroclone
    edition = fit(table, Edition, entry.source)
    _check_death(edition, entry.source)
    return edition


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
    by_saves = edition.dying in ("death-saves", "three-failures") or edition.at_zero == "dead"
    if not (edition.negative_hp or by_saves):
        raise Refusal(
            f'{source}: dying = "{edition.dying}" counts hp below 0. Set negative_hp = true.'
        )
