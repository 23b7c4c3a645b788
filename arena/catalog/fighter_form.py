"""A fighter's table with one line of text for each thing, as a form needs it, and back."""

import re

from arena.catalog.catalog import Catalog
from arena.catalog.spelling import Table
from arena.catalog.writing import fighter_to_table
from arena.errors import Refusal, quote
from arena.rules.fighter import MONSTER, Fighter

# `bite +5 1d6+2/19-20 x2 plus 1d4`. With no bonus the book gives one, and `(+2)` adds to that.
_ATTACK = re.compile(
    r"(?:(?P<name>.*?)\s+)??(?:(?P<attack>[+-]\d+)\s+)?(?:\((?P<plus>[+-]\d+)\)\s+)?"
    r"(?P<damage>(?:\d|d\d)[^/a-ce-z]*?)(?:/(?P<critical>.+?))?(?:\s+plus\s+(?P<extra>.+))?",
    re.IGNORECASE,
)
_LONGEST_ATTACK = 200


def fighter_to_form(fighter: Fighter, catalog: Catalog) -> Table:
    form = fighter_to_table(fighter, catalog)
    form.setdefault("class", MONSTER if "hit_dice" in form else "fighter")
    if "percentile" in form:
        form["str"] = f"18/{form.pop('percentile') % 100:02}"
    if "aac" in form:
        form["ac"] = f"{form.get('ac', '')} [{form.pop('aac')}]".strip()
    if "attacks" in form:
        form["attacks"] = "; ".join(map(_attack_text, form["attacks"]))
    elif "attack_count" in form:
        form["attacks"] = form.pop("attack_count")
    return form


def form_to_table(form: Table) -> Table:
    attacks = str(form.get("attacks", ""))
    if not attacks or re.fullmatch(r"[\d/]+", attacks):
        return form
    listed = [each.strip() for each in attacks.split(";") if each.strip()]
    return form | {"attacks": list(map(_attack, listed))}


def _attack_text(attack: Table) -> str:
    forms = {
        "name": "{}",
        "attack": " {:+}",
        "plus": " ({:+})",
        "damage": " {}",
        "critical": "/{}",
        "extra": " plus {}",
    }
    return "".join(form.format(attack[key]) for key, form in forms.items() if key in attack).strip()


def _attack(text: str) -> Table:
    found = _ATTACK.fullmatch(text) if len(text) <= _LONGEST_ATTACK else None
    if found is None:
        raise Refusal(f"Write the attack {quote(text)} as bite +5 1d6+2, or +5 1d8/19-20 x2.")
    return {key: value for key, value in found.groupdict().items() if value}
