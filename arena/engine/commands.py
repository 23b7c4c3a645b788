"""What a fighter does with a turn. A key and a computer player make the same commands."""

from arena.engine.grid import Cell
from arena.value import Value


class Command(Value, frozen=True):
    """A step and an action. `verb` names one of `actions.ACTIONS`."""

    verb: str
    target: int | None = None
    # The step that comes first, if there is one.
    cell: Cell | None = None
    # An attack that was aimed a turn ago goes to this cell, wherever the target is now.
    aim: Cell | None = None


WAIT = Command("wait")


def step_or_stay(cell: Cell | None) -> Command:
    """A turn with no action."""
    return Command("step", cell=cell) if cell else WAIT
