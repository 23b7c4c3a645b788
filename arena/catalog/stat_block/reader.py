"""A stat block as the table of a fighter file."""

import re
from contextlib import suppress

from arena.catalog.catalog import Catalog
from arena.catalog.fighters import MOST_ATTACKS
from arena.catalog.fitting import LONGEST_NAME
from arena.catalog.spelling import Table, refuse_controls
from arena.catalog.stat_block import numbers
from arena.catalog.stat_block.abilities import is_missile, left_out, passed_over
from arena.catalog.stat_block.attacks import PrintedAttack, listed_strikes
from arena.catalog.stat_block.bestiary import blocks_in
from arena.catalog.stat_block.damage import Damage
from arena.catalog.stat_block.fields import Fields
from arena.catalog.stat_block.gear import read_worn, with_weapon_dice
from arena.catalog.stat_block.layouts import read_fields
from arena.catalog.stat_block.levels import attacks_as, class_level
from arena.catalog.stat_block.names import hints_at_several, named
from arena.catalog.stat_block.pasting import plain_lines
from arena.catalog.stat_block.routine import Routine, routine_of
from arena.catalog.stat_block.sentences import sentence_shots, sentence_strikes
from arena.catalog.stat_block.specials import read_specials
from arena.errors import Refusal, quote
from arena.rules.gear import PLAIN_CRITICAL
from arena.rules.ruleset import Edition

LONGEST_BLOCK = 40_000
_MOST_SHOTS_TRIED = 8


def only_block(pasted: str) -> str:
    """The plain text of the one block that a paste or a file must hold."""
    if len(pasted) > LONGEST_BLOCK:
        raise Refusal(
            f"it is over the limit of {LONGEST_BLOCK:,} characters. "
            "`arena import` reads a file of many blocks."
        )
    refuse_controls(pasted.replace("\r", "\n").replace("\f", "\n"), "it")
    lines = list(plain_lines(pasted))
    if not lines:
        raise Refusal("it is empty")
    blocks = list(blocks_in(lines))
    if len(blocks) > 1:
        first, second = (quote(named(block).name, 25) for block in blocks[:2])
        raise Refusal(
            f"it holds {len(blocks)} creatures, beginning with {first} and {second}. "
            "Give one at a time, or make a pack of them with `arena import`."
        )
    return blocks[0] if blocks else "\n".join(line.text for line in lines)


def read_block(block: str, edition: Edition, catalog: Catalog) -> tuple[Table, list[str]]:
    """The table, and notes on how it was read."""
    block = block[:LONGEST_BLOCK]
    refuse_controls(block, "it")
    name, head_count, body, description = named(block)
    fields = read_fields(body)
    ac = numbers.read_armor_class(fields, edition)
    hit_dice = numbers.read_hit_dice(fields)
    table: Table = {"name": name, "class": "monster", "aac": ac.ascending}
    table["hp"] = numbers.read_hp(fields, hit_dice)
    table |= _group(name, head_count, fields) | numbers.read_scores(fields)
    stated = numbers.read_attack_bonus(fields, ac)
    table |= _prowess(name, hit_dice, stated, fields)
    if fields.has_sentences:
        strikes = sentence_strikes(fields)
    else:
        if any("multiattack" in stray.lower() for stray in fields.strays):
            raise Refusal("cannot read the multiattack. Count attacks like Atk 2 swords +5 (1d8).")
        routine = with_weapon_dice(routine_of(fields), fields, catalog, edition)
        strikes = [
            _without_magic(strike, fields, is_old_school=ac.printed_descending, table=table)
            for strike in listed_strikes(routine, fields)
        ]
    if not table.keys() & {"hit_dice", "level", "combat_bonus"}:
        if any(strike.bonus is None for strike in strikes):
            raise Refusal("no attack bonus, THAC0 or HD is given. Add one, such as HD 2.")
        table["level"] = max(0, strikes[0].bonus or 0)
    table["attacks"] = [_attack(strike, stated) for strike in strikes]
    table |= _ranged(strikes, stated, fields, catalog, edition)
    table |= read_specials(fields, [attack["name"] for attack in table["attacks"]], edition)
    table |= read_worn(fields, catalog, edition)
    abilities = {"played": sorted(set(fields.played)), "left_out": left_out(fields, description)}
    table |= {key: words for key, words in abilities.items() if words}
    return table, list(dict.fromkeys(fields.notes + passed_over(fields)))


def _ranged(
    strikes: list[PrintedAttack],
    stated: int | None,
    fields: Fields,
    catalog: Catalog,
    edition: Edition,
) -> Table:
    """The missile attack, for when its owner has no foe in reach."""
    shots = [strike for strike in strikes if strike.is_missile]
    if shots:
        fields.played.append("ranged")
        fields.notes.append("its ranged attack is made at arm's length too")
    elif fields.has_sentences:
        shots = sentence_shots(fields)
    else:
        shots = _listed_shots(fields, catalog, edition)
    if not shots or shots[0].plus or shots[0].damage.extra:
        return {}
    fields.keyed.append("ranged")
    times = min(MOST_ATTACKS, shots.count(shots[0]))
    return {"ranged": [_attack(shots[0], stated) | ({"shots": times} if times > 1 else {})]}


def _group(name: str, head_count: str, fields: Fields) -> Table:
    """How many there are, and the hit points of each."""
    keys: Table = {"count": int(head_count)} if head_count.isdigit() else {}
    each = numbers.read_hp_list(fields, keys.get("count"))
    if each and not keys and re.search(r"\bhead(?:s|ed)\b", name, re.IGNORECASE):
        fields.notes.append("the hp of its heads are added up")
        return {"hp": sum(each)}
    if each:
        if not keys:
            fields.notes.append(f"its {len(each)} figures for hp are taken as a head count")
        others = {"others_hp": each[1:]} if len(set(each)) > 1 else {}
        keys = {"count": len(each), "hp": each[0]} | others | keys
    elif head_count and not keys:
        fields.notes.append(f"the head count {quote(head_count)} is to be rolled, so one is played")
    elif not keys and hints_at_several(name):
        fields.notes.append("one is played. For more, end the name with a head count, like (6)")
    return keys


def _prowess(
    name: str, hit_dice: numbers.WrittenHitDice | None, stated: int | None, fields: Fields
) -> Table:
    """The keys from which the edition works out whatever bonus the block does not print."""
    base = numbers.read_bonus(fields, "base attack")
    combat_bonus = stated if base is None else base
    keys: Table = {} if combat_bonus is None else {"combat_bonus": combat_bonus}
    level = re.match(r"\d\d?\b(?!d)", "".join(fields.all("level")[:1]))
    if dice := attacks_as(fields) or (hit_dice and hit_dice.written):
        return keys | {"hit_dice": dice}
    if level:
        classed = class_level(name, fields)
        if not (classed or keys or fields.has_sentences):
            fields.notes.append(f"with no class that is known, its level is taken as {level[0]} HD")
        return keys | (classed or {"hit_dice": level[0]})
    if stated is not None:
        return keys | {"level": max(0, stated)}
    return keys | (class_level(name, fields) or ({"level": max(0, base)} if base else {}))


def _without_magic(
    strike: PrintedAttack, fields: Fields, *, is_old_school: bool, table: Table
) -> PrintedAttack:
    """A plus beside a weapon may be its magic, and not the whole bonus to hit."""
    if strike.bonus is None:
        return strike
    typed = f"the {strike.bonus:+} beside {quote(strike.name)}"
    has_own = "combat_bonus" in table
    level = int(re.split(r"\D", str(table.get("hit_dice", table.get("level", 0))))[0])
    repeated = is_old_school and level > 0 and 0 < strike.bonus == strike.damage.pool.bonus
    if "THAC0" in fields or (strike.maybe_magic and (has_own or repeated)):
        fields.notes.append(f"{typed} is taken as magic, and not added to hit")
        return strike._replace(bonus=None)
    if strike.maybe_magic or (repeated and not has_own and strike.bonus < level):
        raise Refusal(
            f"is {typed} magic or the attack bonus? "
            "Add a THAC0, or write the whole bonus after the name, like sword +3 (1d8)."
        )
    return strike


def _attack(strike: PrintedAttack, stated: int | None) -> Table:
    pool, extra, critical = strike.damage
    attack: Table = {"name": strike.name[:LONGEST_NAME].strip() or "attack", "damage": str(pool)}
    bonus = stated if strike.bonus is None else strike.bonus
    if bonus is not None:
        attack["attack"] = bonus + strike.plus
    elif strike.plus:
        attack["plus"] = strike.plus
    if extra:
        attack["extra"] = str(extra)
    if critical != PLAIN_CRITICAL:
        attack["critical"] = str(critical)
    return attack


def _listed_shots(fields: Fields, catalog: Catalog, edition: Edition) -> list[PrintedAttack]:
    """The first of the alternatives that were passed over which is a missile with dice."""
    offered = [" ".join(each.lower().split()) for each in fields.all("ranged")]
    offered += [each.lower() for each in fields.left_out if is_missile(each.lower())]
    for text in offered[:_MOST_SHOTS_TRIED]:
        for routine in (Routine(text, "", ""), Routine("", "", text)):
            with suppress(Refusal):
                return listed_strikes(routine, Fields(""))
        weapon = catalog.find_gear("weapons", text, edition)
        if weapon and weapon.range:
            return [PrintedAttack(weapon.name, None, Damage(weapon.damage))]
    return []
