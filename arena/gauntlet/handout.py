"""The handout for one table: what the rules in force do to each member of its party."""

import re

from msgspec.structs import replace

from arena.catalog.catalog import Catalog
from arena.dice.rollers import ScriptedDice
from arena.gauntlet.smithy import Rate, smiths_rates
from arena.rules.armor import drzhp, fixed_soak, soak_die
from arena.rules.body import fresh_body
from arena.rules.falling import land
from arena.rules.fighter import Fighter
from arena.rules.gear import WEAR_PER_POINT, Piece
from arena.rules.ruleset import Ruleset
from arena.rules.strike import SURE, soak
from arena.rules.swing import size_up
from arena.view.handout.figures import DUMMY
from arena.view.handout.points import Section, ours, section
from arena.view.handout.whole import fight_sections
from arena.view.sheets.blow import blow_story
from arena.view.sheets.fighter import sheet_rows
from arena.view.wording import count

_OF_THE_ARENA = re.compile(r"arena|gladiator", re.IGNORECASE)
_ROWS = {"Defense": "defense", "Soak": "soak", "Pool": "pool", "DRZhp": "DRZhp"}
# The worked blow finds its victim with this much left.
_HP_LEFT = 3


def party_handout(party: list[Fighter], rules: Ruleset, catalog: Catalog) -> tuple[Section, ...]:
    general = [
        section(each.title, *[it for it in each.points if not _OF_THE_ARENA.search(it.text)])
        for each in fight_sections(rules)
    ]
    own = [
        section("Your party", *[_member(each, rules) for each in party]),
        _worked_blow(party, rules),
    ]
    pieces = dict.fromkeys(replace(it, wear=0) for each in party for it in each.pieces)
    if rules.wear and (rules.drzhp or rules.soaks):
        rates = smiths_rates(catalog)
        general += [_smiths(piece, rates) for piece in pieces if piece.durability]
    return (*own, *general)


def _member(fighter: Fighter, rules: Ruleset) -> str:
    rows = dict(sheet_rows(fighter, rules))
    told = [
        rows[label] if rows[label].startswith("AC") else f"{said} {rows[label]}"
        for label, said in _ROWS.items()
        if label in rows
    ]
    return f"{fighter.name}, {rows['Health']}, {rows['Wears']}: {'; '.join(told)}."


def _worked_blow(party: list[Fighter], rules: Ruleset) -> Section:
    """On the best armored, and hard enough to show what the armor does."""
    victim = max(
        party, key=lambda each: (drzhp(each, rules), each.armor.bonus if each.armor else 0)
    )
    whole = fresh_body(victim, rules)
    before = replace(whole, life=min(whole.life, _HP_LEFT), vigor=0, pool=0)
    face = (soak_die(victim, rules) + 1) // 2
    excess = (drzhp(victim, rules) + 1) // 2 if rules.drzhp else -1
    damage = max(1, before.life + excess + face + fixed_soak(victim, rules))
    force = size_up(DUMMY, victim, rules)[0].force
    blow = soak(force, SURE, damage, ScriptedDice(soak=[face]))
    outcome = land(blow, victim, before, rules)
    story = blow_story(victim, before, blow, face, outcome, rules)
    return section("A blow, worked through", *story)


def _smiths(piece: Piece, rates: tuple[Rate, ...]) -> Section:
    dented, broken = (replace(piece, wear=wear) for wear in (WEAR_PER_POINT, piece.durability))
    by_smith: dict[str, list[str]] = {}
    for rate in rates:
        quote = f"{rate.bill(dented)} or {rate.bill(broken)} in {count(rate.days, 'day')}"
        by_smith.setdefault(rate.smith, []).append(quote)
    return section(
        f"The smiths' rates: {piece.name}, worth {piece.price:,} gold",
        ours(f"Gold to mend {WEAR_PER_POINT} wear, or the piece when it is broken."),
        *[f"{smith}: {'; '.join(quotes)}." for smith, quotes in by_smith.items()],
    )
