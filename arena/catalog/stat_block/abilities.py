"""The abilities that decide fights, each recognised here and nowhere else."""

import re
from typing import NamedTuple

from arena.catalog.stat_block.fields import Fields
from arena.errors import quote

_MISSILE = (
    r"\branged?\b|bows?\b|(?<!be )\bthrown\b"
    r"|\b(?:sling|arrow|dart|javelin|missile|boulder|rock)s?\b"
)
# With another object, as in `a magic weapon to hit wights`, it is not the creature that is hit.
TO_HIT_IT = (
    r"to (?:be )?(?:hit|harm)\b(?! (?!(?:it|them|him|her|and|but|or|s[adq]|m[lrv]|al)\b)[a-z])"
)


class Ability(NamedTuple):
    """Its signs, in lower case."""

    anywhere: str
    # Those that count only in an attack or a list of specials.
    in_attack: str = "(?!)"
    # Those that are accounted for, where the ability is played.
    once_played: str = "(?!)"


ABILITIES = {
    "ranged": Ability(
        r"\branged (?:weapon |spell )?attack(?::| roll:| \()|\d ranged\b|rock throwing",
        in_attack=_MISSILE,
        once_played="ranged",
    ),
    "resistance": Ability(
        r"(?:^|; )(?:damage )?resist(?:ances?)?\b(?! ?:? ?(?:nil|none))"
        r"|damage reduction:? \d|\bdr:? \d"
        r"|\bresist(?:ance to|ant to|s|ance)? (?:\d+ )?(?:acid|cold|fire|electric|sonic|lightning)"
        r"|\b(?:acid|cold|fire|electricity|sonic) resistance|\bresist \d|\bhardness \d"
        r"|(?:armou?r class|\bac)\W+\d+ ?(?:\(\d+\) ?)?\([ms]\)|\(only hit by"
        r"|\bonly (?:be )?(?:hit|harmed|hurt|damaged|injured) by|(?:hit|harmed|damaged) only by"
        rf"|(?:weapons?|better) (?:needed |required )?{TO_HIT_IT}|mundane (?:damage|weapons)"
        r"|(?:from|to) (?:non-?magical|normal) (?:attacks|weapons)|half damage from"
    ),
    "regeneration": Ability(
        r"(?<!not )\bregen(?:erat|s?\b)|fast healing", in_attack=r"\bregain\w* \d+ ?hp"
    ),
    "poison": Ability(r"\bpoison|\bvenom", once_played=r"(?:plus|hit:)[\d\s()d+-]+poison\sdamage"),
    "paralysis": Ability(r"\bparaly[sz]|\bparalytic"),
    "breath": Ability(
        r"(?<!hold )(?<!its )(?<!their )\bbreath\b|\bbreathes? (?:fire|flame|frost|acid|gas)"
    ),
    "spells": Ability(
        r"spellcast|spell-like|\bspells (?:known|prepared|per day)|\bcasts\b"
        r"|\bcan (?:\w+ )?cast\b|\bspells?:|\bpsionics\b|psi-like",
        in_attack=r"\bspells?\b(?! (?:resistance|immunity|turning))|\bmagic(?: use)?$",
    ),
    "pack tactics": Ability(r"\bpack tactics"),
    "morale": Ability(r"(?:^|[;,] ?|\s)(?:ml|morale|mor)\b[\s:.]*(?:[a-z]+ \()?[+-]?\d"),
}
# Where these words name what a creature withstands, or a spell of its, and not what it does.
_WITHSTOOD = (
    r"acid|cold|fire|electricity|lightning|sonic|poisons?|paraly\w+|petrification|sleep|charm|hold"
    r"|disease|fear|polymorph|stunning|magic|spells?|effects|attacks|damage|all|and|or|\d+"
)
_ASIDES = re.compile(
    rf"\b(?:immun(?:e|ity)|resist(?:ant|ance)|vulnerability) to(?:,?\s(?:{_WITHSTOOD})\b)*"
    r"|\b(?:immunities|resistances|vulnerabilities)\b(?:[^\n.]|\n(?=[a-z]+(?:,|$)))*"
    r"|\b(?:immune|resist)\b(?! to)(?:[^;\n]|(?<=,)\n)*"
    r"|\b(?:vs\.?|against|versus)\s(?:poison|paraly|(?:dragon )?breath|spell)\w*+"
    r"(?! or | (?:on|if|when) (?:an? |each )?hit)"
    r"|\b(?:spell|magic|legendary) resistance[ \d]*|poison spray|\bpoison \d+, "
    r"|\b(?:neutralize(?:s all)?|detect|delay|remove|protection from) (?:poison|paralysis)"
    r"|^(?:at will|constant|cantrips|\d+/day|\d(?:st|nd|rd|th)|0)\b[^\n]*",
    re.MULTILINE,
)
_AFFLICTION = r"(?:poison|venom|paraly)\w*"
# The clauses in which an affliction is denied, saved against, carried or cast, and is no attack.
_ONLY_MENTIONED = re.compile(
    r"\b(?:immun\w+ to|(?:un|not )(?:affected|harmed) by|(?:cannot|can't|never) be|proof against"
    r"|sd\b|special defen|saves:|spells?(?::| \()|treasure:)"
    r"(?:(?!\b(?:sa|special attacks?|but)\b)[^;.\n]){0,200}"
    rf"|\b(?:no |not |non-?|slow |cures? |(?:wand|staff|potion|scroll)s? of ){_AFFLICTION}"
    rf"|\b{_AFFLICTION}(?::? \d\d?(?=[,;/)]|$)| antidote| (?:with|by) (?:fear|terror))",
    re.MULTILINE,
)
_LONGEST_PHRASE = 60
_MOST_PHRASES = 30
_LONGEST_CLAUSE = 200
_MOST_CLAUSES = 10
_BETWEEN_CLAUSES = r"(?:,|(?:(?<=[a-z]{3})|(?<=[\d)]))\.) (?![^()]{0,200}\))"
_NO_MATTER = re.compile(
    r"\W*$|(?:none|nil|no|0|(?:by )?weapon)$|darkvision|low-light|scent$"
    r"|infravision|blindsense|telepathy|amphibious$|water breathing$|keen "
)
# Size and kind, alignment, and a table of scores.
_LOOKS = re.compile(
    r"(?:tiny|small|medium|large|huge|gargantuan) \w+(?: \(.*\))?$|passive$|\d+ \([+-]\d+\)$"
    r"|(?:(?:lawful|neutral|chaotic|good|evil|unaligned) ?)+$"
)


def is_missile(attack: str) -> bool:
    """`javelin +3 melee` and `sword or bow (1d8)` are not."""
    if "melee" in attack or not attack:
        return False
    return all(re.search(_MISSILE, each) for each in re.sub(r"\(\d.*?\)", "", attack).split(" or "))


def deeds_in(text: str) -> str:
    """Lower-case text, without the words for what a creature withstands."""
    return _ASIDES.sub(" ", without_mentions(text))


def without_mentions(text: str) -> str:
    return _ONLY_MENTIONED.sub(lambda clause: re.sub(_AFFLICTION, "", clause[0]), text)


def left_out(fields: Fields, description: str) -> list[str]:
    """The abilities by their plain words, and then whatever else was not played."""
    text = f"{fields.text}\n{description}".lower()
    deeds = deeds_in(text)
    for special in fields.all("special"):
        plain = re.sub(r"^spells.+", "spells", _ASIDES.sub(",", special.lower()))
        for each in re.split(r"[,;](?![^(]*\))", plain):
            fields.leave_out(each)
    phrases = [
        re.sub(r"^(?:special, )?see \w+$", "special", each.lower()) for each in fields.left_out
    ]
    phrases = [each for each in phrases if not _NO_MATTER.match(each)]
    found = []
    for word, ability in ABILITIES.items():
        named = f"^{word}$|{ability.anywhere}|{ability.in_attack}"
        own = [each for each in phrases if re.search(named, each)]
        told = text if word == "resistance" else deeds
        if word in fields.played:
            told = re.sub(ability.once_played, "", told)
        signs = own or re.search(ability.anywhere.replace(" ", r"\s"), told, re.MULTILINE)
        if signs and word not in fields.keyed:
            found.append(word)
        phrases = [each for each in phrases if each not in own]
    others = dict.fromkeys(fields.unread(each[:_LONGEST_PHRASE].strip()) for each in phrases)
    return found + list(filter(None, others))[:_MOST_PHRASES]


def passed_over(fields: Fields) -> list[str]:
    """A note of the clauses that belong to no field, and that no reader had a use for."""
    clauses = [each for stray in fields.strays for each in re.split(_BETWEEN_CLAUSES, stray)]
    rests = dict.fromkeys(fields.unread(each[:_LONGEST_CLAUSE]) for each in clauses)
    unread = [
        quote(each)
        for each in rests
        if not any(no.match(each.lower()) for no in (_NO_MATTER, _LOOKS))
    ]
    more = f" and {len(unread) - _MOST_CLAUSES} more" if unread[_MOST_CLAUSES:] else ""
    return [f"passed over: {', '.join(unread[:_MOST_CLAUSES])}{more}"] if unread else []
