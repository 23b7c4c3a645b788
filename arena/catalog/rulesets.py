"""House rules: a file of switches that may extend another, with overrides on top."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, get_args

from msgspec.structs import fields

from arena.catalog.editions import find_edition, read_edition
from arena.catalog.entry import Entry
from arena.catalog.fitting import LONGEST_NAME, fit, fit_key
from arena.catalog.lookup import lineage
from arena.catalog.problems import attempt_all
from arena.catalog.shelves import Shelves
from arena.catalog.spelling import Table, plain_keys
from arena.errors import Refusal, quote, suggest
from arena.rules.ruleset import SOAK_DICE, SWITCHES, Edition, Ruleset

DEFAULT_RULES = "drzhp"
DEFAULT_EDITION = "3.5"

_CHANGED = ", changed"
_ROLLS = ("d20", "3d6", "2d10", "2d20kh1", "2d20kl1")
_SOAKS = tuple(f"d{sides}" for sides in SOAK_DICE)
_USUAL_VALUES: dict[str, Iterable[object]] = {
    "pool_per_bonus": range(1, 7),
    "attack_roll": _ROLLS,
    "defense_roll": _ROLLS,
    "drzhp_bonus": range(-5, 11),
    "soak_light": _SOAKS,
    "soak_medium": _SOAKS,
    "soak_heavy": _SOAKS,
    "wear_per_point": (0, 1, 2, 5, 10, 15, 20),
}


def switch_values(switch: str) -> tuple[Any, ...]:
    """The values that a switch is offered with, `classic`'s first. Numbers and dice take more."""
    field = next(each for each in fields(Ruleset) if each.name == switch)
    values: Iterable[Any] = get_args(field.type) or (False, True)
    if switch in _USUAL_VALUES:
        values = [fit_key(Ruleset, switch, value, switch) for value in _USUAL_VALUES[switch]]
    return tuple(sorted(values, key=lambda value: value != field.default))


def is_choice(switch: str) -> bool:
    """Whether `switch_values` lists all that it takes."""
    return switch not in _USUAL_VALUES


def read_ruleset(
    shelves: Shelves, entry: Entry, edition: Edition | None, overrides: Mapping[str, Any]
) -> Ruleset:
    chain = lineage(shelves, "rulesets", entry)
    if not chain[-1].table:
        raise Refusal(f"{chain[-1].source}: it is empty. Set a switch, such as drzhp = true.")
    switches: Table = {}
    for link in reversed(chain):
        described = ("extends", "edition", "name", "about", "aliases")
        own = {key: value for key, value in link.table.items() if key not in described}
        switches |= _switches(own, link.source, also=described)
    named = _naming_an_edition(chain)
    own_edition = _edition_of(shelves, named) if named else None
    table = {
        "id": entry.id,
        "name": entry.name,
        "about": entry.table.get("about", ""),
        "edition": edition or own_edition or find_edition(shelves, DEFAULT_EDITION),
    }
    flipped = _switches(plain_keys(overrides, "--set"), "--set")
    written = fit(table | switches, Ruleset, entry.source)
    if all(getattr(written, switch) == value for switch, value in flipped.items()):
        return written
    # The name and the description were written for the switches as they stood.
    name = written.name.removesuffix(_CHANGED)[: LONGEST_NAME - len(_CHANGED)] + _CHANGED
    return fit(table | switches | flipped | {"name": name, "about": ""}, Ruleset, "--set")


def amended_edition(shelves: Shelves, entry: Entry) -> Edition | None:
    """The edition that a house rule changes under its own `[edition]` heading, if it does."""
    named = _naming_an_edition(lineage(shelves, "rulesets", entry))
    if not (named and isinstance(named.table["edition"], dict)):
        return None
    parents = lineage(shelves, "editions", _spelt_out(named))[1:]
    return read_edition(shelves, parents[0]) if parents else None


def _naming_an_edition(chain: list[Entry]) -> Entry | None:
    return next((link for link in chain if "edition" in link.table), None)


def _spelt_out(entry: Entry) -> Entry:
    where = f"{entry.source}: edition"
    return Entry("house", plain_keys(entry.table["edition"], where), where, entry.path)


def _switches(table: Table, source: str, also: tuple[str, ...] = ()) -> Table:
    def switch(key: str) -> tuple[str, Any]:
        if key not in SWITCHES:
            advice = " Use --edition." if key == "edition" else suggest(key, SWITCHES + also)
            raise Refusal(f"{source}: unknown switch {quote(key)}.{advice}")
        return key, fit_key(Ruleset, key, table[key], source)

    return dict(attempt_all(partial(switch, key) for key in table))


def _edition_of(shelves: Shelves, entry: Entry) -> Edition:
    """A house rule names its edition, or spells it out in an `[edition]` table."""
    edition, where = entry.table["edition"], f"{entry.source}: edition"
    if isinstance(edition, dict):
        return read_edition(shelves, _spelt_out(entry))
    name = fit_key(Edition, "id", edition, where)
    try:
        return find_edition(shelves, name, entry.path.parent)
    except Refusal as refusal:
        raise Refusal(f"{where}: {refusal}") from None
