"""What a stat line says is worn."""

import re

from arena.catalog.shelves import Shelves
from arena.catalog.spelling import Table
from arena.catalog.stat_line.brackets import peel
from arena.catalog.stat_line.fields import Fields
from arena.errors import quote

NO_ARMOR = "no armor named: no DRZhp and no soak"


def read_worn(fields: Fields, shelves: Shelves) -> Table:
    """The armor, helmet and shield keys of a fighter file."""
    worn = {slot: name for slot in ("armor", "helmet", "shield") if (name := fields.head(slot))}
    if "armor" in worn:
        return worn
    remarks = _remarks_on_ac(fields)
    for remark in (*remarks, *fields.strays):
        if armor := _armor_in(remark.lower(), shelves):
            fields.strays = [stray for stray in fields.strays if stray != remark]
            return worn | {"armor": armor}
    if "helmet" in worn:
        fields.notes.append("no armor named: no soak, and DRZhp from the helmet alone")
    elif unclear := [r for r in remarks if re.search(r"mail|plate|^\+\d+ armou?r", r)]:
        fields.notes.append(
            f"{NO_ARMOR}. {quote(unclear[0])} is not one armor of the table; "
            "add one that is, like `; armor half-plate`"
        )
    else:
        fields.notes.append(NO_ARMOR)
    return worn


def _remarks_on_ac(fields: Fields) -> list[str]:
    """Each item in brackets after the AC, or after the touch and flat-footed ACs beside it."""
    beside = [value for value in fields.all("d20") if re.match(r"\d+\s*\(\s*[+-]", value)]
    insides = [inside for value in (fields.text("ac"), *beside) for inside in peel(value)[1]]
    items = [re.split(r",|;|&|\band\b|\bwith\b|\+(?!\d)", inside.lower()) for inside in insides]
    return [" ".join(item.split()) for each in items for item in each]


def _armor_in(remark: str, shelves: Shelves) -> str | None:
    if by_bonus := re.fullmatch(r"\+(\d{1,3}) armou?r", remark):
        for id_ in shelves.ids("armor"):
            if str(shelves.get("armor", id_).table.get("bonus")) == by_bonus[1]:
                return id_
        return None
    name = re.sub(r"[+-]\d+|\b(mwk|masterwork|in|wearing)\b", "", remark).strip()
    found = shelves.find("armor", name) if name else None
    return found.id if found else None
