"""Fitting a table to a record. What each key may hold is read from the record's annotations."""

import math
import re
import unicodedata
from collections import ChainMap
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, partial
from inspect import get_annotations
from typing import Any, NamedTuple, NoReturn, TypeVar, get_args

import msgspec
from msgspec import inspect as types

from arena.catalog.problems import Problems, attempt_all, blaming
from arena.catalog.spelling import Table, plain_keys, refuse_controls, slug
from arena.dice.notation import SIGNS, Pool, parse_dice
from arena.errors import Refusal, quote, suggest
from arena.rules.book import Feature
from arena.rules.gear import Critical
from arena.rules.progression import HitDice, Progression, parse_hit_dice, parse_progression

T = TypeVar("T", bound=msgspec.Struct)

LONGEST_NAME = 60
LONGEST_TEXT = 2_000
LARGEST_NUMBER = 1_000_000
HIGHEST_MULTIPLIER = 6

_TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
_PLAIN_KINDS = {plain: types.type_info(plain) for plain in (str, int, bool)}
_FEATURE = re.compile(r"([0-9]{1,2})(?:-(100|[0-9]{1,2}))?: *(.+)")
_CRITICAL = re.compile(r"(?:([0-9]{1,2})(?:-20)?)?[/,]?(?:[x×*]([0-9]{1,2}))?")


def fit(table: Mapping[str, Any], record: type[T], source: str) -> T:
    """The record that a table describes, or a refusal that names the source and the key."""
    fitted = fit_keys(record, plain_keys(table, source), source)
    try:
        return msgspec.convert(fitted, record)
    except msgspec.ValidationError as error:
        missing = [
            f"{source}: {field.encode_name} is missing. It takes {_wanted(kind_of(field.type))}."
            for field in msgspec.structs.fields(record)
            if field.required and field.encode_name not in fitted
        ]
        # What is left is a record's own check, in its own words.
        raise Problems(*missing or [f"{source}: {error}"]) from None


def fit_key(record: type[msgspec.Struct], key: str, value: Any, source: str) -> Any:
    fields = fields_of(record)
    if key not in fields:
        raise Refusal(f"{source}: unknown key {quote(key)}.{suggest(key, fields)}")
    if isinstance(value, msgspec.Struct) and type(value) is fields[key]:
        # Working out the kind of a large record takes longer than reading a file.
        return value
    if isinstance(value, str) and value in get_args(fields[key]):
        # One of the key's choices, as it is spelt.
        return value
    read = _name if key == "name" else fit_value
    return read(value, _kind_of_key(record, key), f"{source}: {key}")


@cache
def fields_of(record: type[msgspec.Struct]) -> dict[str, Any]:
    """The annotation of each key. `typing.get_type_hints` takes longer than reading a file."""
    annotations = ChainMap(*[get_annotations(each, eval_str=True) for each in record.__mro__])
    renamed = getattr(record, "RENAMED", {})
    return {renamed.get(name, name): annotations[name] for name in record.__struct_fields__}


@cache
def _kind_of_key(record: type[msgspec.Struct], key: str) -> types.Type:
    """An annotation is slow to hash."""
    return kind_of(fields_of(record)[key])


@cache
def kind_of(annotation: Any) -> types.Type:
    """Worked out a key at a time, since a table uses few of its record's keys."""
    if annotation in _NOTATIONS:
        # It is read from text, so its own fields do not matter.
        return types.StructType(annotation, ())
    match get_args(annotation):
        # Most keys are a number within limits, which `type_info` is slow to see.
        case (plain, msgspec.Meta(ge=int(low), le=int(high))) if plain is int:
            return types.IntType(ge=low, le=high)
    return _PLAIN_KINDS.get(annotation) or types.type_info(annotation)


def parse_critical(text: str) -> Critical:
    """Read `19-20 x2`, `18–20` or `×3`."""
    found = _CRITICAL.fullmatch("".join(text.lower().translate(SIGNS).split()))
    if found is None or not any(found.groups()):
        raise Refusal(f"cannot read {quote(text)}. Write a critical like 19-20 x2.")
    critical = Critical(int(found[1] or 20), int(found[2] or 2))
    if not (11 <= critical.threat <= 20 and 1 <= critical.multiplier <= HIGHEST_MULTIPLIER):
        raise Refusal(
            f"{quote(text)}: a threat range starts from 11 to 20, "
            f"and a multiplier is from x1 to x{HIGHEST_MULTIPLIER}"
        )
    return critical


def parse_feature(text: str) -> Feature:
    """Read `feats`, `9: smash` or `7-12: three attacks in two rounds`."""
    if found := _FEATURE.fullmatch(text):
        return Feature(found[3], int(found[1]), int(found[2] or 100))
    return Feature(text)


class Notation(NamedTuple):
    """A record that is written as text."""

    parse: Callable[[str], Any]
    wanted: str


_NOTATIONS: dict[type, Notation] = {
    Pool: Notation(parse_dice, 'dice, such as "1d8+3"'),
    Critical: Notation(parse_critical, 'a critical such as "19-20 x2"'),
    HitDice: Notation(parse_hit_dice, 'hit dice, such as "4+1"'),
    Progression: Notation(parse_progression, 'steps such as "0, 4:+2, 7:+5"'),
    Feature: Notation(parse_feature, "text in quotes"),
}


def fit_keys(record: type[msgspec.Struct], table: Mapping[str, Any], source: str) -> Table:
    """Some keys of a record, for tables that are put together from several sources."""
    values = attempt_all([partial(fit_key, record, *pair, source) for pair in table.items()])
    return dict(zip(table, values, strict=True))


def fit_value(value: Any, kind: types.Type, where: str) -> Any:
    """One value in the form that its annotation asks for. `where` names the file and key."""
    match kind:
        case types.IntType():
            return _number(value, kind, where)
        case types.StrType():
            return _text(value, kind, where)
        case types.StructType() if isinstance(value, kind.cls):
            return value
        case types.StructType() if kind.cls in _NOTATIONS:
            text = _text(value, kind, where)
            with blaming(where):
                return _NOTATIONS[kind.cls].parse(text)
        case types.StructType() if isinstance(value, dict):
            return fit(value, kind.cls, where)
        case types.StructType():
            _refuse(value, kind, where)
        case types.BoolType() | types.LiteralType():
            return _choice(value, kind, where)
        case types.UnionType():
            return _either(value, kind, where)
        case types.CollectionType():
            return _items(value, kind, where)
    return value


def _number(value: Any, kind: types.IntType, where: str) -> int:
    number = value
    if isinstance(value, str):
        with suppress(ValueError):
            number = float(value.translate(SIGNS))
    low, high = _bounds(kind)
    if type(number) not in (int, float) or not low <= number <= high or number != int(number):
        _refuse(value, kind, where)
    return int(number)


def _bounds(kind: types.IntType) -> tuple[int, int]:
    low = -LARGEST_NUMBER if kind.ge is None else kind.ge
    return low, LARGEST_NUMBER if kind.le is None else kind.le


def _text(value: Any, kind: types.Type, where: str) -> str:
    if not isinstance(value, str) and not _is_short_number(value):
        _refuse(value, kind, where)
    text = str(value)
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"{where} is over the limit of {LONGEST_TEXT:,} characters")
    refuse_controls(text, where)
    return text


def _name(value: Any, kind: types.Type, where: str) -> str:
    name = _text(value, kind, where)
    refuse_controls(name, where, one_line=True)
    name = name.strip()
    # A letter and its accent are one character, however they were typed.
    length = min(len(name), len(unicodedata.normalize("NFC", name)))
    if not 1 <= length <= LONGEST_NAME:
        raise Refusal(f"{where} must have from 1 to {LONGEST_NAME} characters, not {length}")
    return name


def _choice(value: Any, kind: types.Type, where: str) -> Any:
    choices: Mapping[str, Any] = _TRUTHS
    if isinstance(kind, types.LiteralType):
        choices = {slug(str(choice)): choice for choice in kind.values}
    if isinstance(value, str | bool | None) or _is_short_number(value):
        with suppress(KeyError):
            return choices[slug(str(value))]
    return _refuse(value, kind, where)


def _either(value: Any, kind: types.UnionType, where: str) -> Any:
    kinds = [each for each in kind.types if not isinstance(each, types.NoneType)]
    if kind.includes_none and (value is None or value == "none"):
        return None
    if len(kinds) == 1:
        return fit_value(value, kinds[0], where)
    for each in kinds:
        with suppress(Refusal):
            return fit_value(value, each, where)
    return _refuse(value, kind, where)


def _items(value: Any, kind: types.CollectionType, where: str) -> list[Any]:
    items = value if isinstance(value, list | tuple) else [value]
    if kind.max_length is not None and len(items) > kind.max_length:
        raise Refusal(f"{where} lists {len(items)}, over the limit of {kind.max_length}")
    return [fit_value(each, kind.item_type, f"{where} #{n}") for n, each in enumerate(items, 1)]


def _is_short_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < 1e15 and math.isfinite(value)


def _refuse(value: Any, kind: types.Type, where: str) -> NoReturn:
    near = ""
    if isinstance(value, str) and isinstance(kind, types.LiteralType):
        near = suggest(value, map(str, kind.values))
    advice = near if near.endswith("?") else ""
    raise Refusal(f"{where} must be {_wanted(kind)}, not {_given(value)}.{advice}")


def _wanted(kind: types.Type) -> str:
    match kind:
        case types.IntType():
            low, high = _bounds(kind)
            return f"a whole number from {low:,} to {high:,}"
        case types.BoolType():
            return "true or false"
        case types.LiteralType():
            *most, last = map(str, kind.values)
            return f"{', '.join(most)} or {last}" if most else last
        case types.UnionType():
            return ", or ".join(map(_wanted, kind.types))
        case types.NoneType():
            return "none"
        case types.StructType() if kind.cls in _NOTATIONS:
            return _NOTATIONS[kind.cls].wanted
        case types.StructType():
            return "a table, written { key = value }"
        case types.StrType():
            return "text in quotes"
    return "a list"


def _given(value: Any) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str():
            return quote(value)
        case dict():
            return "a table"
        case list() | tuple():
            return "a list"
        case int() if not _is_short_number(value):
            return "a number that long"
    return str(value)
