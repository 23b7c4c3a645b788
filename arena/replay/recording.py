"""The replay format: JSON lines, a header and then one line for each turn."""

import msgspec

from arena.engine.events import Turn
from arena.engine.setup import Setup
from arena.errors import Refusal
from arena.value import Value

FORMAT = "arena-replay"
VERSION = 1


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


_encode = msgspec.json.Encoder().encode


def header_line(setup: Setup, seats: tuple[str, ...]) -> bytes:
    return _encode(Header(FORMAT, VERSION, setup, seats)) + b"\n"


def turn_line(turn: Turn) -> bytes:
    return _encode(turn) + b"\n"


def encode(recording: Recording) -> bytes:
    return header_line(recording.setup, recording.seats) + b"".join(map(turn_line, recording.turns))


def decode(data: bytes) -> Recording:
    """A last line that was cut short is left out."""
    first, *lines = data.split(b"\n")
    try:
        stamp = msgspec.json.decode(first, type=Stamp)
        if stamp.version > VERSION:
            raise Refusal(f"it is from a newer version of Arena (format {stamp.version})")
        header = msgspec.json.decode(first, type=Header)
        turns = map(msgspec.json.Decoder(Turn).decode, lines[:-1])
        return Recording(header.setup, header.seats, tuple(turns))
    except msgspec.DecodeError:
        raise Refusal("it is damaged, or is not a replay") from None
