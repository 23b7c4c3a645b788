"""What a block says is worn or wielded, looked up in the edition's tables."""

import re

from arena.catalog.catalog import Catalog
from arena.catalog.spelling import Table
from arena.catalog.stat_block.abilities import is_missile
from arena.catalog.stat_block.fields import Fields
from arena.catalog.stat_block.routine import Routine
from arena.errors import quote
from arena.rules.ruleset import Edition

_KINDS = {"armor": "armor", "helmet": "helmets", "shield": "shields"}
_BETWEEN_ITEMS = r"[,;&]|\band\b|\bwith\b|\+(?!\d)"
_QUALITY = (
    r"\(.*?\)|[+-]\d+|\b(?:mwk|masterwork|mithral|adamantine|other gear|in|wearing|wears|an?)\b"
)
_ARMOR_WORD = r"armou?r|mail|plate|\b(?:hide|splint|lamellar|brigandine|cuirass|barding)\b"
_NOT_WORN = r"natural|mage|bracers|thick|tough|scaly|unarmo|without"


def with_weapon_dice(
    routine: Routine, fields: Fields, catalog: Catalog, edition: Edition
) -> Routine:
    """`by weapon (longsword)` does the dice of that weapon, if the table has it."""
    by_weapon = re.fullmatch(r"(?:by|as|per) weapon(?: type)?(?: ?\(([^\d()]+)\))?", routine.damage)
    if by_weapon is None:
        return routine
    wielded = re.sub(r"^\d+(?: ?x\b)?|weapon|[()]", "", by_weapon[1] or routine.described)
    name, *others = sorted(map(str.strip, wielded.split(" or ")), key=is_missile)
    weapon = catalog.find_gear("weapons", name, edition) if name else None
    if weapon is None:
        return routine
    for other in others:
        fields.leave_out(other)
    fields.notes.append(f"damage by weapon is the table's {weapon.name}, {weapon.damage}")
    return routine._replace(damage=str(weapon.damage))


def read_worn(fields: Fields, catalog: Catalog, edition: Edition) -> Table:
    """The armor, helmet, shield and natural armor of a fighter file."""
    worn: Table = {slot: name for slot in _KINDS if (name := fields.head(slot))}
    remarks = _remarks_on_ac(fields)
    carried = [item for gear in fields.all("gear") for item in _items(gear)]
    stated = [*remarks, *map(str.lower, fields.strays)]
    items = stated + carried
    # `+2 shield` gives a bonus, and no name.
    names = [_bare(item) for item in items if not re.fullmatch(r"\+\d+ (?:shield|armou?r)", item)]
    for slot in _KINDS:
        named = filter(None, (_piece(slot, name, catalog, edition) for name in names))
        if found := worn.get(slot) or next(named, _with_bonus(slot, stated, catalog, edition)):
            worn[slot] = found
    fields.understood += [
        name
        for name in dict.fromkeys(names)
        if any(_piece(slot, name, catalog, edition) for slot in _KINDS)
    ]
    if natural := re.search(r"\+(\d\d?) natural", " ".join(remarks)):
        worn["natural_armor"] = int(natural[1])
    if "armor" in worn:
        fields.take_strays(_ARMOR_WORD)
    else:
        fields.notes.append(_no_armor(items, has_helmet="helmet" in worn))
    return worn


def _remarks_on_ac(fields: Fields) -> list[str]:
    """Each item in brackets after the AC, or after the touch and flat-footed ACs beside it."""
    beside = [value for value in fields.all("d20") if re.match(r"\d+\s*\(\s*[+-]", value)]
    values = " ".join((fields.whole("AC"), fields.whole("AAC"), *beside))
    insides = re.findall(r"\(((?:[^()]|\([^()]*\))*)\)", values)
    return [item for inside in insides if not inside[:1].isdigit() for item in _items(inside)]


def _items(text: str) -> list[str]:
    return [" ".join(item.split()) for item in re.split(_BETWEEN_ITEMS, text.lower())]


def _bare(item: str) -> str:
    return " ".join(re.sub(_QUALITY, "", item).split())


def _piece(slot: str, name: str, catalog: Catalog, edition: Edition) -> str | None:
    # Alone, a ring is likelier one of protection than ring mail, and `light` is no shield.
    no_shield = slot == "shield" and not re.search("shield|buckler", name)
    if name in ("", "ring", "armor") or no_shield:
        return None
    if slot == "helmet":
        helmet = catalog.shelves.find("helmets", name)
        return helmet.id if helmet else None
    piece = catalog.find_gear(_KINDS[slot], name, edition)
    return str(piece.id) if piece else None


def _with_bonus(slot: str, remarks: list[str], catalog: Catalog, edition: Edition) -> str | None:
    """For `+5 armor`, the first in the table with that bonus."""
    found = re.search(rf"\+(\d\d?) {slot}(?:,|$)", ", ".join(remarks).replace("armour", "armor"))
    if found is None or slot == "helmet":
        return None
    for id_ in catalog.gear_ids(_KINDS[slot]):
        piece = catalog.find_gear(_KINDS[slot], id_, edition)
        if int(found[1]) == (piece.ac if slot == "shield" else piece.bonus):
            return id_
    return None


def _no_armor(items: list[str], *, has_helmet: bool) -> str:
    lacks = "no soak, and DRZhp from the helmet alone" if has_helmet else "no DRZhp and no soak"
    for item in items:
        if re.search(_ARMOR_WORD, item) and not re.search(_NOT_WORN, item):
            return (
                f"no armor named: {lacks}. {quote(item)} is not one armor of the table; "
                "add one that is, like `; armor half-plate`"
            )
    return f"no armor named: {lacks}"
