"""4e and 5e print each attack as a sentence, and the routine as another."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from arena.catalog.stat_block.attacks import PrintedAttack
from arena.catalog.stat_block.damage import Damage
from arena.catalog.stat_block.fields import Fields
from arena.catalog.stat_block.multiattack import MULTIATTACK, Candidate, multiattack_of
from arena.dice.notation import parse_dice
from arena.errors import Refusal

_BONUS = r"(?P<bonus>[+-] ?\d{1,3})"
# The words from an attack's name to its damage, in each way of printing them.
_FIFTH = re.compile(
    r"(?:(?P<kind>melee\s+or\s+ranged|melee|ranged)\s+(?:(?:weapon|spell)\s+attack|attack\s+roll"
    rf"|attack(?=:))[:.]?\s*|(?=[+-]\d+\s+to\s+hit(?!\s+with))){_BONUS}"
    r"(?:(?!attack:|roll:|\.\n[A-Z]\w+\.).){0,200}?"
    r"(?:\bhit(?::|(?<=\.\shit))\s*(?:the\s+target\s+takes\s+)?|(?<!\w)(?=(?:\d+\s*\()?\d+d\d))",
    re.IGNORECASE | re.DOTALL,
)
_IS_FIFTH = re.compile(r"(?:Weapon|Spell)\s+Attack|Attack\s+Roll:|(?i:\bhit:\s*\d|^actions$)", re.M)
_FOURTH = re.compile(
    r"(?:attack:\s*)?(?:(?P<kind>melee|ranged|reach|close|area)\s[^+\n]{0,60})?"
    rf"{_BONUS}\s+vs\.?\s+(?:ac|armor class|fortitude|reflex|will)\b"
    r"\s*(?:\([^()]*\))?\W*(?:hit:\s*)?",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"(?:^|[.;,\n)])[\W\d]*(?:actions?\s|(?-i:[a-zA-Z]\s(?=[A-Z])))?"
    r"(?P<name>[^\W\d][\w '’/+-]{0,40}?)\s*(?:\([^()]*\))?"
    r"(?:\s*[^\w\s.:;,][\w ,]*)?(?:[\s;]*(?:at-will|encounter|recharge.{0,9}))?[\s.:,]*$",
    re.IGNORECASE,
)
_AMOUNT = r"(?:\d* ?\((?P<dice>[^()]*)\)|(?P<flat>\d*d[\w!]+(?: ?[+-] ?\d+)?|\d+\b))"
_HIT = re.compile(
    rf"{_AMOUNT}(?P<kind>(?: (?!plus|and)[a-z]+,?){{0,5}}? damage| [a-z]+(?=$|,| plus))?"
)
_EXTRA = re.compile(
    rf"[,-]? ?(?:plus|and|\+) (?:an extra |an additional )?{_AMOUNT}"
    r"(?P<kind>(?: [a-z]+,?){0,5}? damage|(?: [a-z]+)?$)(?: \([^()]*\))?"
    r"(?!,? (?:if|unless)\b| (?:when|while|against|to|on|at|for|per|each)\b)"
)
_OTHERWISE = re.compile(r"(?: in melee)?[,-]? ?or \d.*?(?=[,-] ?plus|, and|$)| \(crit[^()]*\)")
_SECTION = re.compile(
    r"\b(?:Traits|TRAITS|Actions|ACTIONS)\b|^[A-Z][\w ()/-]{2,40}\. ", re.MULTILINE
)
_NEXT_ACTION = re.compile(
    r"\.\n(?=[A-Z][^.\n]{0,40}\.)|\. (?=(?:[A-Z][\w'’-]*+ ?){1,4}(?:\([^()]*\))?\. [A-Z])"
)
_AFTER_ACTIONS = re.compile(r"\b(?:(?:Bonus|Legendary|Lair|Triggered) Actions|Reactions)\n", re.I)
_TRAIT = re.compile(
    r"^([A-Z][\w'’-]*(?: [\w'’-]+){0,3})(?: \([^()\n]*\))?\. (?=[A-Z])", re.MULTILINE
)


class _Sentence(NamedTuple):
    action: Candidate
    start: int
    bonus: int
    hit: str
    after: str


def header_of(text: str) -> str | None:
    """The fields above the sentences, or None for a block that lists its attacks."""
    sentences = _sentences(text)
    if not sentences and not re.search(r"(?mi)^actions$|\bmultiattack\. ", text):
        return None
    routine = MULTIATTACK.search(text)
    end = min([routine.start() if routine else len(text), *(each.start for each in sentences)])
    hp = re.search(r"(?i)\b(?:hp|hit points)\W*\d", text[:end])
    section = hp and _SECTION.search(text, hp.end(), end)
    return text[: section.start() if section else end]


def sentence_strikes(fields: Fields) -> list[PrintedAttack]:
    sentences = _sentences(fields.text)
    later = _AFTER_ACTIONS.search(fields.text)
    on_turn = [each for each in sentences if not later or each.start < later.start()]
    if not any(each.action.harms for each in on_turn):
        raise Refusal("none of its actions is an attack roll that does damage")
    routine = multiattack_of([each.action for each in on_turn], fields)
    strikes = []
    for each in sentences:
        if each.action not in routine or not each.action.harms:
            fields.leave_out("ranged" if each.action.is_missile else each.action.name)
    if re.search(r"(?i)\d\s+vs\.?\s+(?:fort|ref|will)", fields.text):
        fields.notes.append("any attack on Fortitude, Reflex or Will is rolled against AC")
    for action in routine:
        sentence = next(each for each in on_turn if each.action == action)
        if action.harms:
            damage = _damage(sentence, fields)
            strikes.append(
                PrintedAttack(action.name, sentence.bonus, damage, is_missile=action.is_missile)
            )
    known = {"multiattack", *(each.action.name for each in sentences)}
    for trait in _TRAIT.findall(fields.text):
        if trait.lower() not in known:
            fields.leave_out(trait.lower())
    return strikes


def sentence_shots(fields: Fields) -> list[PrintedAttack]:
    """The first missile attack that can be made every round."""
    for each in _sentences(fields.text):
        if each.action.is_missile and each.action.harms and not each.action.is_limited:
            with suppress(Refusal):
                return [PrintedAttack(each.action.name, each.bonus, _damage(each, Fields("")))]
    return []


def paralysing_touch(fields: Fields) -> tuple[PrintedAttack, str] | None:
    """The first melee attack that paralyses, and what is said of that."""
    for each in _sentences(fields.text):
        told = " ".join(f"{each.hit}. {each.after}".lower().split())
        if "paraly" in told and each.action.harms and not each.action.is_missile:
            with suppress(Refusal):
                return PrintedAttack(each.action.name, each.bonus, _damage(each, Fields(""))), told
    return None


@lru_cache(maxsize=2)
def _sentences(text: str) -> list[_Sentence]:
    is_fourth = all(re.search(sign, text) for sign in (r"\d\s+vs\.?\s+A[Cr]", "Fortitude|Bloodied"))
    if not is_fourth and not _IS_FIFTH.search(text):
        return []
    sentences: list[_Sentence] = []
    # From the last, since each ends where the next begins even if the lines have run together.
    for found in reversed([*(_FOURTH if is_fourth else _FIFTH).finditer(text)]):
        lead = max(0, found.start() - 120)
        title = _TITLE.search(text[lead : found.start()])
        later = [each.start for each in sentences[-1:] if each.start > found.end()]
        body = text[found.end() : min([found.end() + 600, *later])]
        body = _NEXT_ACTION.split(body)[0]
        hit, *after = re.split(
            r"\n(?=[A-Z])|[.;]" if is_fourth else r"(?<!ft)[.;]", body, maxsplit=1
        )
        hit = " ".join(hit.lower().split())
        action = Candidate(
            name=" ".join(title["name"].lower().split()) if title else "attack",
            harms=re.match(r"\(?[1-9]|d\d", hit) is not None,
            is_missile=(found["kind"] or "").lower() in ("ranged", "area"),
            is_limited=bool(title and re.search(r"(?i)recharge|/day|encounter", title[0])),
        )
        start = lead + title.start("name") if title else found.start()
        bonus = int(found["bonus"].replace(" ", ""))
        sentences.append(_Sentence(action, start, bonus, hit, "".join(after)))
    return sentences[::-1]


def _damage(sentence: _Sentence, fields: Fields) -> Damage:
    """The first dice, and those that are added whatever happens."""
    first = _HIT.match(sentence.hit)
    if first is None:
        return Damage(parse_dice(sentence.hit))
    parts, rest = [first], sentence.hit[first.end() :]
    while found := _EXTRA.match(rest) or _OTHERWISE.match(rest):
        if found.re is _EXTRA:
            parts.append(found)
        rest = rest[found.end() :]
    if not first["kind"] and rest.strip() and not re.match(r",| [a-z]{2}", rest):
        return Damage(parse_dice(sentence.hit))
    if any("poison" in (part["kind"] or "") for part in parts):
        fields.played.append("poison")
    fields.riders[sentence.action.name] = " ".join(f"{rest}. {sentence.after}".lower().split())
    if rest.strip() or re.match(r" ?(?:If|The target|Each|\w+ Saving Throw)", sentence.after):
        fields.leave_out(f"the other effects of its {sentence.action.name}")
    own, *extra = (part["flat"] or part["dice"] for part in parts)
    return Damage(parse_dice(own), parse_dice("+".join(extra)) if extra else None)
