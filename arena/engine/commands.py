"""What a fighter can do with a turn. A key and a computer player make the same commands."""

from typing import Literal, get_args

from arena.engine.grid import Cell
from arena.value import Value

Verb = Literal[
    "step", "wait", "strike", "yield", "bind", "finish", "breathe",
    "charge", "guard", "shove", "feint", "heavy", "throw", "net", "sunder", "revive", "crowd",
    "release", "rise", "untangle",
]  # fmt: skip
VERBS: tuple[Verb, ...] = get_args(Verb)

# What as-written mode turns off.
MANOEUVRES: tuple[Verb, ...] = (
    "charge", "guard", "shove", "feint", "heavy", "throw", "net", "sunder", "revive", "crowd",
)  # fmt: skip
AT_A_FOE: tuple[Verb, ...] = (
    "strike", "charge", "shove", "feint", "heavy", "throw", "net", "sunder", "finish",
)  # fmt: skip
AT_AN_ALLY: tuple[Verb, ...] = ("bind", "revive")


class Command(Value, frozen=True):
    verb: Verb
    target: int | None = None
    # Where a step goes.
    cell: Cell | None = None


WAIT = Command("wait")
RELEASE = Command("release")
