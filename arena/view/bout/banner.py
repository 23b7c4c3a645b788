"""The banner over the sand: an armor save, a comrade's fall, or the verdict."""

from typing import NamedTuple

from arena.engine import events as ev
from arena.engine.grid import Cell
from arena.engine.setup import Side
from arena.engine.world import World
from arena.view.cast import Cast
from arena.view.palette import BLOOD, BONE, GOLD, NIGHT, ink
from arena.view.picture import Line, Picture, centre, clip, line, wrap
from arena.view.wording import outcome_words

CAUGHT = "CAUGHT BY THE ARMOR"

_CAUGHT_WRIT_LARGE = (
    "▄█▀▀▀ ▄█▀█▄ ██ ██ ▄█▀▀▀ ██ ██ ▀▀██▀▀",
    "██    ██▄██ ██ ██ ██ ▄▄ ██▀██   ██  ",
    "▀█▄▄▄ ██ ██ ▀█▄█▀ ▀█▄██ ██ ██   ██  ",
)
_PAPER = "#2b2008"
# The longest blow that is drawn point by point.
_MOST_PIPS = 16


class Banner(NamedTuple):
    title: str
    lines: tuple[str, ...]
    # The cell that it must not cover.
    about: Cell
    # Of the damage below 0 hp: the points that armor took, and those that got past it.
    absorbed: int = 0
    through: int = 0
    side: Side | None = None
    grim: bool = False


def save_banner(turn: ev.Turn, world: World, cast: Cast) -> Banner | None:
    """Armor that fails is news only in a duel, or on side a."""
    for event in reversed(turn):
        if isinstance(event, ev.Struck) and (bare := event.outcome.without_drzhp):
            who, outcome = event.defender, event.outcome
            if world.side[who] != "a" and len(world.side) > 2 and not outcome.caught:
                continue
            lines = outcome_words(clip(cast.labels[who], 16), world.fighter[who], outcome)
            through = max(0, -bare.life - outcome.absorbed)
            title = CAUGHT if outcome.caught else "TOO MUCH FOR THE ARMOR"
            cell, side = world.cell[who], world.side[who]
            return Banner(
                title, tuple(lines), cell, outcome.absorbed, through, side, not outcome.caught
            )
    return None


def loss_banner(turn: ev.Turn, world: World, cast: Cast) -> Banner | None:
    """For one of side a who falls dying or dead, with no armor to speak for them."""
    for event in reversed(turn):
        if isinstance(event, ev.Struck) and event.outcome.fell:
            who, body = event.defender, event.outcome.body
            if world.side[who] == "a" and body.state == world.body[who].state != "out":
                title = f"{clip(cast.labels[who], 20)} is {body.state}".upper()
                advice = ("Bind their wounds, or win in time.",) if body.state == "dying" else ()
                return Banner(title, advice, world.cell[who], side="a", grim=True)
    return None


def draw_banner(banner: Banner, width: int, *, large: bool = False) -> Picture:
    head = ink(NIGHT, BLOOD if banner.grim else GOLD, bold=True)
    paper = ink(BONE, _PAPER)
    rows: list[Line] = []
    if large and banner.title == CAUGHT and banner.side == "a":
        rows = [centre(line((row, ink(GOLD, _PAPER))), width, paper) for row in _CAUGHT_WRIT_LARGE]
    rows.append(centre(line((clip(banner.title, width - 2), head)), width, head))
    for place, words in enumerate(banner.lines):
        pips = _pips(banner) if place == 0 else ()
        rows += [centre(row, width, paper) for row in wrap(line((words, paper), pips), width - 2)]
    return rows


def _pips(banner: Banner) -> Line:
    if not 0 < banner.absorbed <= _MOST_PIPS - banner.through:
        return ()
    held, past = " " + "◆" * banner.absorbed, "◇" * banner.through
    return line((held, ink(GOLD, _PAPER, bold=True)), (past, ink(BLOOD, _PAPER, bold=True)))
