"""Reading one TOML file, and fitting its tables to records."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from arena.errors import Refusal, quote, suggest

T = TypeVar("T", bound=msgspec.Struct)
Table = dict[str, Any]

MOST_BYTES = 2_000_000


def read_toml(path: Path) -> Table:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
        if len(raw) > MOST_BYTES:
            raise Refusal(f"{path}: the file is over the limit of 2 MB")
        return tomllib.loads(raw.decode("utf-8-sig"))
    except OSError as error:
        raise Refusal(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise Refusal(f"{path}: the file is not UTF-8. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"{path}: not valid TOML: {error}") from None


def slug(text: str) -> str:
    """`Full_Plate` and `full plate` are both `full-plate`."""
    return re.sub(r"[\s_-]+", "-", text.strip().casefold()).replace("armour", "armor")


def plain_keys(table: Table) -> Table:
    return {slug(key).replace("-", "_"): value for key, value in table.items()}


def fit(table: Table, record: type[T], source: str) -> T:
    """The record that a table describes, or a refusal that names the source and the key."""
    known = record.__struct_encode_fields__
    for key in table:
        if key not in known:
            raise Refusal(f"{source}: unknown key {quote(key)}.{suggest(key, known)}")
    try:
        return msgspec.convert(table, record, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(f"{source}: {error}") from None
