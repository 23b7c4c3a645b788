"""A gauntlet as its file has it: fighters by name or table, in no edition yet."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import asdict, fields, replace

from arena.catalog.entry import Entry
from arena.catalog.fitting import fit
from arena.catalog.lookup import locate
from arena.catalog.problems import attempt_all
from arena.catalog.shelves import HERE, Shelves
from arena.catalog.spelling import Table, plain_keys
from arena.engine.setup import MOST_FIGHTERS
from arena.errors import Refusal
from arena.value import Value
from arena.visitors import visiting

MOST_FIGHTS = 100
MOST_DAYS = 365

Targets = Literal["random", "weakest"]
Rest = Literal["none", "night"] | Annotated[int, Meta(ge=0, le=MOST_DAYS)]
# An id, a file or a stat block; or a fighter's table, which may start from one of those.
Listed = str | Table

_DAYS = re.compile(r"\s*([0-9]{1,6})\s*days?\s*", re.IGNORECASE)


class PlannedFight(Value, frozen=True):
    """`rest` comes before it, and `targets` is how its foes choose."""

    foes: tuple[Listed, ...] = ()
    name: str = ""
    rest: Rest = "none"
    targets: Targets = "random"


class _WrittenPlan(Value, frozen=True):
    name: str
    party: tuple[Listed, ...] = ()
    fights: tuple[PlannedFight, ...] = ()
    edition: str = ""
    targets: Targets = "random"
    about: str = ""


GAUNTLET_KEYS = _WrittenPlan.__struct_fields__


class Plan(_WrittenPlan, frozen=True):
    # For messages, and the folder that its files are in.
    source: str = "the gauntlet"
    folder: Path = HERE


def find_plan(shelves: Shelves, name: str, *, party_alone: bool = False) -> Plan:
    """By id or file. With `party_alone`, any fights are passed over."""
    return read_plan(locate(shelves, "gauntlets", name), party_alone=party_alone)


def read_plan(entry: Entry, *, party_alone: bool = False) -> Plan:
    source, table = entry.source, entry.named_table
    table.pop("aliases", None)
    if "hp" in table and "party" not in table:
        raise Refusal(f"{source}: this is one fighter. A gauntlet has a party and [[fights]].")
    party, fights = table.pop("party", None), table.pop("fights", None)
    plan = Plan(**asdict(fit(table, _WrittenPlan, source)), source=source)
    fights = () if party_alone else _fights(fights, source)
    # What a visitor wrote in a browser is never a path.
    folder = HERE if visiting() else entry.path.parent
    return replace(plan, party=_listed(party, f"{source}: party"), fights=fights, folder=folder)


def plan_to_table(plan: Plan) -> Table:
    """Defaults are left out."""
    fights = [_stated(fight, PlannedFight) | {"foes": list(fight.foes)} for fight in plan.fights]
    return _stated(plan, _WrittenPlan) | {"party": list(plan.party), "fights": fights}


def days_of(rest: Rest) -> int:
    return rest if isinstance(rest, int) else 0


def _stated(record: Value, written: type[Value]) -> Table:
    values = asdict(record)
    return {it.name: values[it.name] for it in fields(written) if values[it.name] != it.default}


def _fights(written: Any, source: str) -> tuple[PlannedFight, ...]:
    fights = [written] if isinstance(written, dict) else written
    if not (fights and isinstance(fights, list) and all(isinstance(it, dict) for it in fights)):
        raise Refusal(f"{source}: fights is missing. Write [[fights]], and under it foes = [...].")
    if len(fights) > MOST_FIGHTS:
        raise Refusal(f"{source}: it has {len(fights):,} fights, over the limit of {MOST_FIGHTS}")
    read = [partial(_fight, each, f"{source}: fight {n}") for n, each in enumerate(fights, 1)]
    return tuple(attempt_all(read))


def _fight(table: Mapping[str, Any], source: str) -> PlannedFight:
    table = plain_keys(table, source)
    if stray := next((key for key in ("party", "edition") if key in table), None):
        raise Refusal(f"{source}: {stray} must come before the first [[fights]]")
    if days := _DAYS.fullmatch(str(table.get("rest"))):
        table["rest"] = int(days[1])
    foes = table.pop("foes", None)
    fight = fit(table, PlannedFight, source)
    return replace(fight, foes=_listed(foes, f"{source}: foes"), rest=fight.rest or "none")


def _listed(value: Any, where: str) -> tuple[Listed, ...]:
    if value is None or value == []:
        raise Refusal(f'{where} is missing or empty. List them, as in ["rodrick", "2 x wolf"].')
    entries = value if isinstance(value, list) else [value]
    if len(entries) >= MOST_FIGHTERS:
        raise Refusal(f"{where} lists {len(entries):,}, and a fight holds {MOST_FIGHTERS} in all")
    for number, entry in enumerate(entries, 1):
        if not (isinstance(entry, dict) or (isinstance(entry, str) and entry.strip(" -\n"))):
            raise Refusal(f"{where} #{number} must be an id, a file, a stat block or a table")
    return tuple(entries)
