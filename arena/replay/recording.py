"""The replay format: JSON lines, a header and then one line for each turn."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

import msgspec

from arena.engine.events import Turn
from arena.engine.setup import Setup
from arena.errors import Refusal
from arena.replay import version_1
from arena.value import Value

if TYPE_CHECKING:
    from arena.tactics.match import Match

FORMAT = "arena-replay"
VERSION = 2

# Both are well over what the longest bout needs, and keep a hostile file from filling memory.
MOST_TURNS = 25_000
_LONGEST_LINE = 4 * 1024 * 1024

_LINE = re.compile(rb"\S[^\r\n]*")
_OPENING = b'{"format":"%s"' % FORMAT.encode()


TurnReader = Callable[[bytes], Turn]


class Newer(Refusal):
    """A replay in a format that this version cannot read."""


class Stamp(Value, frozen=True):
    format: str
    version: int


class Header(Stamp, frozen=True):
    setup: Setup
    seats: tuple[str, ...]


class Recording(Value, frozen=True):
    setup: Setup
    seats: tuple[str, ...]
    turns: tuple[Turn, ...] = ()


def recording_of(match: "Match", turns: Iterable[Turn] = ()) -> Recording:
    return Recording(match.world.setup, match.seats, tuple(turns))


# Before msgspec 0.21, a DecodeError was no ValueError.
_UNREADABLE = (msgspec.DecodeError, ValueError, RecursionError)
_encode = msgspec.json.Encoder().encode


def header_line(setup: Setup, seats: tuple[str, ...]) -> bytes:
    return _encode(Header(FORMAT, VERSION, setup, seats)) + b"\n"


def turn_line(turn: Turn) -> bytes:
    return _encode(turn) + b"\n"


def encode(recording: Recording) -> bytes:
    return header_line(recording.setup, recording.seats) + b"".join(map(turn_line, recording.turns))


def decode(data: bytes) -> Recording:
    """Whatever this returns is safe to show and to play on. A last line cut short is left out."""
    from arena.replay.audit import Audit

    data = data.removeprefix(BOM_UTF8)
    lines = _LINE.finditer(data)
    if (first := next(lines, None)) is None:
        raise Refusal("it is empty")
    stamp = _stamp_of(first[0])
    with _reading(first):
        header, decode_turn = _open(first[0], stamp)
        audit = Audit(header.setup, header.seats)
    turns: list[Turn] = []
    for found in lines:
        with _reading(found):
            if len(turns) == MOST_TURNS:
                raise Refusal(f"there are over {MOST_TURNS:,} turns")
            if (turn := _turn_unless_cut(found, decode_turn)) is not None:
                audit.follow(turn)
                turns.append(turn)
    return Recording(header.setup, header.seats, tuple(turns))


def decode_ends(data: bytes) -> Recording:
    """For a quick look at a long file: the header and the last turn, with nothing between."""
    first = data.removeprefix(BOM_UTF8).partition(b"\n")[0]
    opening = decode(first)
    try:
        last = _open(first, _stamp_of(first))[1](data.rstrip().rpartition(b"\n")[2])
    except _UNREADABLE:
        return opening
    return Recording(opening.setup, opening.seats, (last,) if last else ())


def _open(first: bytes, stamp: Stamp) -> tuple[Header, TurnReader]:
    """The header, and what reads the lines after it."""
    decoder = _turn_decoder()
    if stamp.version == VERSION:
        return msgspec.json.decode(first, type=Header), decoder.decode
    header = msgspec.convert(version_1.with_missiles(msgspec.json.decode(first)), Header)
    carried = [[it.id for it in each.fighter.missiles] for each in header.setup.entrants]

    def decode_turn(line: bytes) -> Turn:
        events = version_1.upgraded_turn(msgspec.json.decode(line, type=list), carried)
        return decoder.decode(_encode(events))

    return header, decode_turn


@cache
def _turn_decoder() -> msgspec.json.Decoder[Turn]:
    """It takes milliseconds to make, which a new bout need not wait for."""
    return msgspec.json.Decoder(Turn)


def _stamp_of(first: bytes) -> Stamp:
    try:
        stamp = msgspec.json.decode(first, type=Stamp)
    except _UNREADABLE:
        if first.startswith(_OPENING) or _OPENING.startswith(first):
            raise Refusal("it is cut short or damaged in line 1, before the bout begins") from None
        stamp = Stamp("", 0)
    if stamp.format != FORMAT or stamp.version < 1:
        raise Refusal("it is not an Arena replay, or its first line is damaged")
    if stamp.version > VERSION:
        raise Newer(
            f"it is from a newer version of Arena (format {stamp.version}; this one reads "
            f"{VERSION}). Update Arena to watch it."
        )
    return stamp


def _turn_unless_cut(found: re.Match[bytes], decode_turn: TurnReader) -> Turn | None:
    try:
        # A crash can leave a file padded with zeros.
        return decode_turn(found[0].rstrip(b"\0"))
    except msgspec.DecodeError as error:
        if "truncated" in str(error) and not _LINE.search(found.string, found.end()):
            return None
        raise


@contextmanager
def _reading(found: re.Match[bytes]) -> Iterator[None]:
    try:
        if found.end() - found.start() > _LONGEST_LINE:
            raise Refusal("the line is too long")
        yield
    except _UNREADABLE as error:
        number = found.string.count(b"\n", 0, found.start()) + 1
        told = isinstance(error, Refusal | msgspec.ValidationError)
        cause = str(error)[:120] if told else "it is not JSON"
        raise Refusal(f"it is damaged at line {number}: {cause}") from None
