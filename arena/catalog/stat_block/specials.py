"""The figures of the abilities that are played, as keys of a fighter file.

An ability whose figures cannot be found is not guessed at: it stays among those left out.
"""

import re
from contextlib import suppress

from arena.catalog.spelling import Table
from arena.catalog.stat_block.abilities import TO_HIT_IT, deeds_in, without_mentions
from arena.catalog.stat_block.damage import dice_of
from arena.catalog.stat_block.fields import Fields
from arena.catalog.stat_block.sentences import paralysing_touch
from arena.errors import Refusal
from arena.rules.ruleset import Edition

# What it can do to others, what it cannot do, and a bonus to a score that is not given.
_NOT_ITS_OWN = re.compile(
    r"\b(?:hits?|strikes?|harms?|affects?) (?:creatures|monsters|beings|those|foes)\b[^.;]{0,80}"
    r"|(?:not|cannot|potions? of) regen|\bmorale:? [+-]\d+ ?%"
    r"|\bnot (?:immune|resistant) to[^.;,]{0,40}"
)
_MORALE = re.compile(r"(?:^|[;,\s])(?:ml|morale|mor)\b[\s:.=]*(?:[a-z]+ ?\()?([+-]?\d{1,3})\b")
_REGENERATION = re.compile(
    r"(?:\bregen(?:erat\w*|s)?|fast healing)[\s:.(]*(\d\d?)\b"
    r"(?![d/-]\d| (?:rounds|turns|days|hours))"
    r"|\bregen(?:erat|s?\b)[^;]{0,120}?\b(?<![d/-])(\d\d?) ?(?:hp|hit points?|points?)\b"
)
_SLOW = re.compile(r"[^.;]{0,12}?(?:per|an?|each|every|/) ?(?:\d+ )?(?:turn|hour|day|minute)")
_RATE = re.compile(
    r"(?: ?(?:hp|hit points?|points?))? ?(?:per|an?|each|every|/) ?(?:round|rd|turn)"
)
_DELAY = re.compile(r"(\d|three|two) (?:melee )?rounds after")
_REDUCTION = re.compile(r"(?:damage reduction|\bdr)[: ]+(\d\d?) ?/ ?([^,;.)]*)")
_MUNDANE = r"(?:non-?magical|normal|mundane)"
_PLAIN_ARMS = (
    rf"{_MUNDANE} (?:weap\w*|attacks?|b/?p/?s\b|physical|bludgeoning[a-z, /]{{0,20}}slashing)"
)
_ONLY_MAGIC = re.compile(
    r"\b(?:only (?:be )?(?:hit|harmed|hurt|damaged|injured|struck) (?:by|with)"
    r"|(?:can(?:not|'t) be )?(?:hit|harmed|hurt|damaged|injured) (?:only|except) (?:by|with))"
    r"[^.;]{0,40}(?:magic|silver|\+\d)"
    r"|(?:(?:magic\w*|silver|\+\d)[^.;,]{0,30}(?:weapons?|better)|(?:silver or )?magic|silver)"
    rf" (?:needed |required )?{TO_HIT_IT}|mundane damage immunity"
    r"|(?:immun\w+ to|(?:un|not )(?:harmed|hurt|affected) by|no damage from"
    r"|can(?:not|'t) be \w+ by)"
    rf"(?:(?!resist|half)[^.;]){{0,50}}{_PLAIN_ARMS}"
    rf"|{_PLAIN_ARMS} (?:\w+ no (?:damage|harm|effect)|(?:do|can) ?(?:not|n?'t) (?:hit|harm|hurt))"
    r"|(?:armou?r class|\bac)\W+\d+ ?(?:\(\d+\) ?)?\([ms]\)"
)
_WEAPONS = rf"slashing(?: damage)? from {_MUNDANE}|bludgeoning, piercing,? (?:and )?slashing"
_WEAPONS_IN_FULL = re.compile(rf"bludgeoning, piercing,? (?:and )?slashing(?: from {_PLAIN_ARMS})?")
_HALF = re.compile(
    rf"half damage from {_MUNDANE}(?! fire| missile)"
    rf"|(?:half from|resist\w*:?(?: to)?) {_PLAIN_ARMS}"
    rf"|{_PLAIN_ARMS} \w+ (?:only )?half"
    rf"|(?:resists|resistant to) [a-z, /]{{0,45}} from {_PLAIN_ARMS}"
)
_LISTED = re.compile(
    r"\b(resistances|immunities)\b(.{0,200}?)"
    r"(?=(?:damage |condition )?immunities|senses|languages|challenge|actions|\.|$)"
)
_IMMUNITIES = re.compile(
    r"\bimmunities\b[^.]{0,120}|\bimmun(?:e|ity)\b(?:(?!\bsa\b|special att)[^.;]){0,120}"
    r"|undead traits"
)
_MAGICAL = re.compile(r"weapon attacks are magical|treated as (?:a )?magic weapons?")
_FORTITUDE = re.compile(r"\bfort ([+-]\d\d?)|saving throws[^.]{0,30}?\bcon ([+-]\d\d?)")
_DC = re.compile(r"\bdc ?(\d\d?)\b")
_SAVE_EASED = re.compile(
    r"sav(?:e|ing throw)[^.;)]{0,25}?([+-]\d)\b|([+-]\d) (?:bonus )?(?:to |on )?sav"
)
_DICE = r"\d*d\d+(?: ?[+-] ?\d+)?"
_POISON_DAMAGE = re.compile(rf"(?:\(({_DICE})\)|\b(\d+)) poison damage")
# Hit points, and not a time, a chance or another attack's dice.
_AMOUNT = (
    rf"(?<![\w+-])(?<!\bon )({_DICE}|\d+-\d+|\d+(?= (?:hp|hit p|dam|dmg|point)))"
    r"(?= ?(?:[,;./)]|$|hp|hit p|dam|dmg|point|poison|extra|sav|dc|unless|if"
    r"|on (?:a )?fail|per|\())"
)
# Dice that stand right before the word, right after it, or in its bracket.
_OWN_DICE = re.compile(
    r"(?:(?:\+|plus|and|or|takes?) ?(?=[\dd+-]++ poison(?! ?(?:ous|sting|bite|fang|tail)))"
    r"|(?:poison|venom)\w*(?: ?\((?:(?!\bdie\b|death)[^()]){0,60}?|:? (?:for |does |deals )?"
    rf"|, (?=[\dd+-]++ dam))){_AMOUNT}(?![^().]{{0,40}}\bor die\b)"
)
_HALVED = re.compile(r"(?:sav\w+|con|fort\w*|,|or|damage) (?:for |to )?(half|halves?)\b(?!-)")
# What a save is against may be named last: `DC 10 Con or paralyzed`, `plus 3d6 poison`.
_LEAD_IN = rf"(?:\bdc ?\d(?:[^.,;()\n]|, or){{0,40}}|(?:\+|plus|and|or|takes?) ?{_DICE} )"
_ONSET = re.compile(r"\bor die(?: (?:in|within|after) [\dd+-]+ [a-z]+)?")
_SAPS = re.compile(rf"\b({_DICE}|1) (?:points? of )?(?:temporary )?(str|dex|con)")
_OLD_DAMAGE = re.compile(
    rf"\bor (?:take |suffer |lose )?(?:an? \w+ )?({_DICE}|\d+-\d+) ?(?:hp|hit p|dam|points|\))"
)
_KILLS = re.compile(r"\bor die\b|\bdeath\b|\blethal|\bfatal|\bdeadly|\bkill")
_SPARES = re.compile(
    r"non-?lethal|not (?:lethal|fatal|deadly|kill)|sick|sleep|nause|unconsc|slow|weak|danc"
)
_ROUNDS = re.compile(rf"({_DICE}|\d+(?:-\d+)?) rounds|(\d+) minutes?")
_ONE_TURN = re.compile(r"until the (?:end|start) of [\w' ]{3,30} next turn")
_NOT_BY_A_HIT = re.compile(r"gaze|breath|spit|spray|cloud|gas\b|aura|\bray\b|spore|blood|skin")
_LISTS_IT = re.compile(r"\b(?:sa|sp|special)\b|(?:^|[,+(:]|\bplus)\W*(?:\w+ )?$")
_TELLS_OF_A_HIT = re.compile(
    r"\b(?:bit(?:e|ten)|sting|stung|claw|touch|hits?\b|struck|wound|fang|tentacle|victim|inject"
    r"|or (?:die|be)\b|poisoned (?:dagger|blade|sword|spear|weapon))"
)
_LONGEST_CLAUSE = 150
_HIGHEST_MORALE = 200
_ROUNDS_IN_A_MINUTE = 10
_LONGEST_ACCOUNT = 400
_MOST_MENTIONS = 12
# Another paragraph, heading or field, which says nothing of this ability.
_NEXT_TOPIC = re.compile(
    r"\n\n|\n(?=[\w ]{3,30}(?: \(\w+\))?:)|[;,] (?:ml|mv|al|sv|xp|thac0|sd|sq)\b"
)


def read_specials(fields: Fields, attacks: list[str], edition: Edition) -> Table:
    """`attacks` are the names of those that are played."""
    text = _NOT_ITS_OWN.sub("", " ".join(fields.text.lower().split()))
    found = {
        "morale": _morale(text),
        "regeneration": _regeneration(text, fields, edition),
        "resistance": _resistance(text, fields),
        **_riders(fields, attacks, edition),
    }
    fields.keyed += [word for word, keys in found.items() if keys]
    return _defenses(text, fields) | {
        key: value for keys in found.values() for key, value in keys.items()
    }


def _morale(text: str) -> Table:
    found = _MORALE.search(text)
    return {"morale": int(found[1])} if found and -6 <= int(found[1]) <= _HIGHEST_MORALE else {}


def _regeneration(text: str, fields: Fields, edition: Edition) -> Table:
    found = _REGENERATION.search(text)
    if found is None:
        return {}
    # In the older games a turn is ten minutes.
    if edition.modifiers == "old-school" and _SLOW.match(text, found.end()):
        return {}
    keys = {"regeneration": int(found[1] or found[2])}
    near = text[max(0, found.start() - 100) : found.end() + 100]
    if delay := _read(_DELAY, near, fields.understood):
        keys["regeneration_from"] = 1 + int({"two": "2", "three": "3"}.get(delay[1], delay[1]))
    rate = _RATE.match(text, found.end())
    fields.understood += [text[found.start() : (rate or found).end()]]
    fields.notes.append("it regenerates only while it stands, and nothing stops that")
    return keys


def _resistance(text: str, fields: Fields) -> Table:
    if found := _read(_REDUCTION, text, fields.understood):
        if not re.fullmatch(r"magic|\+\d", found[2].strip()):
            fields.notes.append("its damage reduction is played as one that only magic gets past")
        return {"damage_reduction": int(found[1])}
    kinds = [heading for heading, listed in _LISTED.findall(text) if re.search(_WEAPONS, listed)]
    fields.understood += _WEAPONS_IN_FULL.findall(text)[:1] if kinds else []
    if _read(_ONLY_MAGIC, text, fields.understood) or "immunities" in kinds:
        return {"resistance": "immune"}
    return {"resistance": "half"} if _read(_HALF, text, fields.understood) or kinds else {}


def _read(pattern: re.Pattern[str], text: str, understood: list[str]) -> re.Match[str] | None:
    """A search that records its words, so that they are not reported as passed over."""
    if found := pattern.search(text):
        understood.append(found[0])
    return found


def _defenses(text: str, fields: Fields) -> Table:
    """What the block's owner has against the abilities of others."""
    listed = " ".join(_IMMUNITIES.findall(text))
    signs = {"poison": "poison|undead traits", "paralysis": "paraly|undead traits"}
    keys: Table = {}
    if immune := [kind for kind, sign in signs.items() if re.search(sign, listed)]:
        keys["immune"] = immune
        fields.understood += [*immune, "immun"]
    if fortitude := _FORTITUDE.search(text):
        keys["save_bonus"] = int(fortitude[1] or fortitude[2])
    return keys | ({"magical": True} if _MAGICAL.search(text) else {})


def _riders(fields: Fields, attacks: list[str], edition: Edition) -> dict[str, Table]:
    riders: dict[str, Table] = {}
    for kind, sign, read in (
        ("poison", r"poison|venom", _poison),
        ("paralysis", r"paraly[sz]|paralytic", _paralysis),
    ):
        carriers, account = _account(sign, fields, attacks)
        words = sign.replace("[sz]", "").split("|")
        with suppress(Refusal):
            if carriers and (keys := read(account, edition, words)) is not None:
                fields.understood += words
                every = set(carriers) == set(attacks)
                riders[kind] = {kind: keys | ({} if every else {"attacks": carriers})}
                if kind == "paralysis" and not every and "damage" in fields:
                    fields.notes.append(f"only its {' and '.join(carriers)} is taken to paralyse")
                elif (
                    kind == "paralysis"
                    and carriers[1:]
                    and "paraly" not in "".join(fields.riders.values())
                ):
                    fields.notes.append("each of its attacks is taken to paralyse")
    if fields.has_sentences and "paralysis" not in riders:
        riders["paralysis"] = _paralysis_instead(fields, edition)
    for kind in ("poison", "paralysis"):
        for name, told in fields.riders.items() if riders.get(kind) else ():
            if kind[:6] in told and not re.search("poisoned|grappled|prone|restrained|drain", told):
                effects = f"of its {name}"
                fields.left_out = [it for it in fields.left_out if not it.endswith(effects)]
    poison = riders.get("poison", {}).get("poison")
    if poison is not None and "damage" not in poison:
        if riders.get("paralysis") and not _KILLS.search(fields.text.lower()):
            # A poison that paralyses is one ability, and not two.
            riders["poison"] = riders["paralysis"]
        else:
            onset = _read(_ONSET, " ".join(fields.text.lower().split()), fields.understood)
            at_once = ", with no delay" if onset and onset[0] != "or die" else ""
            fields.notes.append(f"its poison is played as save or die{at_once}")
    return riders


def _paralysis_instead(fields: Fields, edition: Edition) -> Table:
    """A ghoul's routine may be its bite, while it is the claws that paralyse."""
    strike, account = paralysing_touch(fields) or (None, "")
    keys = _paralysis(account, edition, [])
    if strike is None or keys is None:
        return {}
    fields.left_out = [each for each in fields.left_out if each != strike.name]
    touch = {"name": strike.name, "attack": strike.bonus, "damage": str(strike.damage.pool)}
    return {"paralysis": keys | {"attacks": [strike.name], "instead": touch}}


def _account(sign: str, fields: Fields, attacks: list[str]) -> tuple[list[str], str]:
    """The attacks that carry an ability, and all that the block says of it."""
    names = list(dict.fromkeys(attacks))
    riders = fields.riders.items()
    beside = {name: told for name, told in riders if re.search(sign, without_mentions(told))}
    carriers = [name for name in names if name in beside]
    if fields.has_sentences:
        return carriers, beside[carriers[0]] if carriers else ""
    deeds = deeds_in(fields.text.lower())
    starts = [found.start() for found in re.finditer(sign, deeds)][:_MOST_MENTIONS]
    passages = [_NEXT_TOPIC.split(deeds[at : at + _LONGEST_ACCOUNT])[0] for at in starts]
    passages += re.findall(rf"{_LEAD_IN}(?:{sign})\w* ?\w*", deeds)[:_MOST_MENTIONS]
    account = " ".join(" . ".join(passages).split())
    if any(re.search(rf"(?:{sign})$", name) for name in names):
        # The dice of `bite with poison (1d6)` are the bite's.
        account = re.sub(rf"^(\w+) \({_AMOUNT}", r"\1 (", account)
    if carriers or not any(_is_inflicted(deeds, at) for at in starts):
        return carriers, account
    near = " ".join(
        re.findall(rf"[^.;,\n]{{0,40}}(?:{sign})[^.;,\n]{{0,40}}", deeds)[:_MOST_MENTIONS]
    )
    if named := [name for name in names if name[:4] in near and name != "attack"]:
        return named, account
    by_another = re.search(r"sting|bite|tail|touch|tentacle", near) and names != ["attack"]
    if by_another or _NOT_BY_A_HIT.search(near):
        return [], account
    fangs = [name for name in names if re.search("sting|bite|fang", name)]
    return (fangs[-1:] if "poison" in sign and fangs else names), account


def _is_inflicted(deeds: str, at: int) -> bool:
    """Whether the words round a mention make it an attack: it is listed as one, or tells of one."""
    before = re.split(r"[;\n]|\w{3}\. ", deeds[max(0, at - _LONGEST_CLAUSE) : at])[-1]
    after = re.split(r"[;\n]|\. ", deeds[at : at + _LONGEST_CLAUSE])[0]
    return bool(_LISTS_IT.search(before) or _TELLS_OF_A_HIT.search(before + after))


def _poison(account: str, edition: Edition, words: list[str]) -> Table | None:
    keys = _save(account, words)
    halved = _HALVED.search(account)
    half = {"half": True} if halved else {}
    words += [halved[1]] if halved else []
    if re.search(r"(?:constitution|con) sav", account) and "dc" in keys:
        if damage := _POISON_DAMAGE.search(account, account.index("sav")):
            half = {"half": True} if re.search(r"half (?:as much|damage)", account) else half
            return keys | {"damage": str(dice_of(damage[1] or damage[2]))} | half
    elif saps := _read(_SAPS, account, words):
        return keys | {"damage": str(dice_of(saps[1])), "saps": saps[2]}
    has_save = edition.modifiers != "d20" or re.search(r"\bdc|\bsav", account)
    if damage := _OLD_DAMAGE.search(account) or (has_save and _OWN_DICE.search(account)):
        words.append(damage[1])
        return keys | {"damage": str(dice_of(damage[1]))} | half
    if "dc" in keys or edition.modifiers == "d20":
        return keys if re.search(r"\bor die\b", account) else None
    spares = _SPARES.search(account) or halved
    is_weak = spares and spares[0] == "weak" and "save" in keys
    return None if spares and not (is_weak or re.search(r"\bor die\b", account)) else keys


def _paralysis(account: str, edition: Edition, words: list[str]) -> Table | None:
    if re.search(r"reduces? (?:the target|it) to 0|fails? by 5", account):
        return None
    keys = _save(account, words)
    if lasts := _read(_ROUNDS, account, words):
        rounds = lasts[1] or str(min(100, int(lasts[2]) * _ROUNDS_IN_A_MINUTE))
        keys["rounds"] = str(dice_of(rounds))
    elif _read(_ONE_TURN, account, words):
        keys["rounds"] = "1"
    return keys


def _save(account: str, words: list[str]) -> Table:
    if dc := _read(_DC, account, words):
        return {"dc": int(dc[1])}
    eased = _read(_SAVE_EASED, account, words)
    return {"save": int(eased[1] or eased[2])} if eased else {}
