"""What a turn looks like as it happens: streaks, flashes, and the ring of an armor save."""

from collections import Counter
from typing import NamedTuple, TypeGuard

from arena.engine import events as ev
from arena.engine.grid import Cell, between, distance
from arena.engine.layout import floor_of
from arena.engine.world import World
from arena.view.bout.banner import CAUGHT, Banner, loss_banner, save_banner
from arena.view.bout.crowd import Mood
from arena.view.bout.tiles import Tile
from arena.view.cast import Cast
from arena.view.log.narration import verdict
from arena.view.palette import GOLD, LAUREL, NIGHT, WHITE, ink
from arena.view.picture import clip

_STREAK = Tile("**", ink(WHITE, "#a8905e", bold=True))
_HARM = ink("#b3140a", WHITE, bold=True)
_NO_HARM = ink(NIGHT, "#b9c2cc", bold=True)
_RAISED = Tile("↑↑", ink(NIGHT, LAUREL, bold=True))
_RING = Tile("◆◆", ink(WHITE, GOLD, bold=True), fills=True)
_RING_REACH = 4
_MOST_NAMED = 2
_FATE_WORDS = {"out": "is out, alive", "dying": "is dying", "dead": "is dead"}


class Beat(NamedTuple):
    """One frame of animation, drawn over the world as the turn left it."""

    seconds: float
    marks: dict[Cell, Tile]
    mood: Mood = "calm"
    banner: Banner | None = None
    # Whose turn it shows, since the world has already moved on to the next.
    actor: int | None = None


STILL = Beat(0, {})


def beats_of(turn: ev.Turn, world: World, cast: Cast) -> list[Beat]:
    """The turn's animation. `world` is as the turn left it."""
    actor = turn[0].who if isinstance(turn[0], ev.Acted) else None
    return [beat._replace(actor=actor) for beat in _beats(turn, world, cast)]


def _beats(turn: ev.Turn, world: World, cast: Cast) -> list[Beat]:
    marks = _marks(turn, world)
    falls = [event for event in turn if isinstance(event, ev.Struck) and event.outcome.fell]
    if not marks:
        return [Beat(0.15, {})]
    beats = [Beat(0.28, marks)]
    # In a team fight, the show does not stop for each of the other side.
    ours = world.ending or any(world.side[fall.defender] == "a" for fall in falls)
    if ours and (banner := save_banner(turn, world, cast)):
        # A hush, in which the fall may be the end of them.
        beats.append(Beat(0.3, {}))
        if banner.title == CAUGHT:
            rings = [_ring(world, banner.about, reach + 1) for reach in range(_RING_REACH)]
            beats += [Beat(0.06, ring) for ring in rings]
            beats.append(Beat(0.1, {}, "flash", banner))
        beats.append(Beat(1.6, {}, "roar", banner))
    elif falls or any(_raises(event) for event in turn):
        beats.append(Beat(0.5, {}, "roar"))
    return beats


def _ring(world: World, centre: Cell, reach: int) -> dict[Cell, Tile]:
    """The force of a blow, spreading from the armor that took it."""
    floor = floor_of(world.layout)
    return {cell: _RING for cell in floor if distance(cell, centre) == reach and world.free(cell)}


def afterglow(turns: list[ev.Turn] | tuple[ev.Turn, ...], world: World, cast: Cast) -> Beat:
    """What stays on show once these turns have played: a fall that matters, or the verdict.

    A duel that ends on a save shows the save. Side a's comes before a later one of side b's.
    """
    saves = [banner for turn in turns if (banner := _banner_of(turn, world, cast))]
    if saves and not (world.ending and len(world.side) > 2):
        ours = [each for each in saves if each.side == "a"]
        return Beat(0, {}, "roar", (ours or saves)[-1])
    if world.ending:
        lost = [who for who in world.side if world.side[who] != world.ending.winner]
        fates = _fates(world, cast, [who for who in lost if not world.in_fight(who)])
        banner = Banner(verdict(world.ending, cast), fates, world.cell[lost[0]])
        return Beat(0, {}, "roar", banner)
    return STILL


def _banner_of(turn: ev.Turn, world: World, cast: Cast) -> Banner | None:
    fights_on = not world.ending
    return save_banner(turn, world, cast) or (loss_banner(turn, world, cast) if fights_on else None)


def _fates(world: World, cast: Cast, beaten: list[int]) -> tuple[str, ...]:
    """Each by name, or of more than two, a count of each fate."""
    if len(beaten) <= _MOST_NAMED:
        told = [(clip(cast.labels[who], 20), _fate(world, who)) for who in beaten]
        return tuple([f"{name} {_FATE_WORDS.get(fate, f'has {fate}')}." for name, fate in told])
    counts = Counter([_fate(world, who) for who in beaten])
    return (", ".join([f"{number} {fate}" for fate, number in counts.items()]) + ".",)


def _fate(world: World, who: int) -> str:
    left = (each.name for each in world.conditions[who] if each.withdraws)
    return world.body[who].state if world.body[who].state != "standing" else next(left)


def _raises(event: ev.Event) -> TypeGuard[ev.Fared]:
    """Whether someone is put back on their feet, or healed, by another."""
    if not isinstance(event, ev.Fared):
        return False
    return event.by not in (None, event.who) and event.body.state == "standing"


def _marks(turn: ev.Turn, world: World) -> dict[Cell, Tile]:
    marks: dict[Cell, Tile] = {}
    harm: Counter[int] = Counter()
    for event in turn:
        if isinstance(event, ev.Moved) and event.how == "run" and event.cell not in world.at:
            marks[event.cell] = _STREAK
        elif isinstance(event, ev.Threw):
            lands = event.cell or world.cell[event.target]
            flight = [*between(world.cell[event.who], lands), lands]
            marks |= {cell: _STREAK for cell in flight if cell not in world.at}
        elif isinstance(event, ev.Struck | ev.Tried):
            marks[_over(world, event.defender)] = Tile("><" if event.hit else "--", _NO_HARM)
            if isinstance(event, ev.Struck):
                harm[event.defender] += event.blow.harm
        elif _raises(event):
            marks[_over(world, event.who)] = _RAISED
        elif isinstance(event, ev.Checked) and event.other is not None:
            marks[_over(world, event.other)] = Tile("><", _NO_HARM)
    for who, points in (+harm).items():
        marks[_over(world, who)] = Tile(str(-points)[-2:] if points < 100 else "!!", _HARM)
    return marks


def _over(world: World, who: int) -> Cell:
    """Where a number floats: above the fighter or below, whichever hides nobody."""
    x, y = world.cell[who]
    return next((cell for cell in ((x, y - 1), (x, y + 1)) if cell not in world.at), (x, y))
