"""Under the sand: the special rules in play, the gear that the odds come from, and the ground."""

from collections.abc import Callable
from functools import lru_cache, partial

from arena.engine.layout import PILLAR, Layout
from arena.engine.setup import Setup
from arena.engine.world import World
from arena.rules.knacks import Trait
from arena.view.bout.gear import arms_line, protection
from arena.view.bout.tiles import GROUND, features_of
from arena.view.cast import Cast, cast_of
from arena.view.palette import GOLD, KEY, PLAIN, QUIET, ink
from arena.view.picture import Line, Picture, flow, line, shorten, width_of, wrap
from arena.view.wording import capital

RULE_MARK = "★"
_LONGEST_RULE = 3

# Draws itself, given a width and the rows that are left.
Note = Callable[[int, int], Picture]


def own_rules(setup: Setup, who: int) -> list[Trait]:
    """What makes a champion or a beast unlike anyone else."""
    fighter = setup.entrants[who].fighter
    return [] if setup.as_written else [trait for trait in fighter.traits if trait.innate]


def notes_on(world: World, pair: tuple[int, int], *, with_gear: bool) -> list[Note]:
    """The most pressing first: the second of the `pair` is the foe in mind."""
    cast = cast_of(world.setup)
    ruled: dict[Trait, int] = {}
    for who in (pair[1], *sorted(world.at.values(), key=partial(world.apart, pair[0]))):
        for trait in own_rules(world.setup, who):
            ruled.setdefault(trait, who)
    notes: list[Note] = [partial(_rule_note, cast, who, trait) for trait, who in ruled.items()]
    for who in pair[::-1] if with_gear else ():
        # In a narrow row, the weapon matters more than the armor.
        worn, held = protection(world, who), arms_line(world, who)
        gear = line(cast.token(who), " ", worn[:1], held[:1], worn[1:], held[1:])
        notes.append(partial(_gear_note, gear))
    return [*notes, partial(_legend, world.layout)]


def take_notes(notes: list[Note], width: int, height: int) -> Picture:
    """Draw those that fit whole, and take them off the list."""
    rows: Picture = []
    for note in list(notes):
        drawn = note(width, height - len(rows))
        if len(rows) + len(drawn) <= height:
            rows += drawn
            notes.remove(note)
    return rows


@lru_cache(maxsize=64)
def _rule_note(cast: Cast, who: int, trait: Trait, width: int, room: int) -> Picture:
    """With their other traits. Names give way to its words, and a long one leaves some to `x`."""
    start, about = line(" ", cast.token(who), (f"{RULE_MARK} ", KEY)), (trait.about, ink(GOLD))
    others = [each for each in cast.setup.entrants[who].fighter.traits if not each.innate]
    in_full = line(*[(f" {capital(each.name)}: {each.about}", PLAIN) for each in others])
    by_name = (f" Also {', '.join(each.name for each in others)}." if others else "", PLAIN)
    name = f"{trait.name}: ", KEY
    for words in ((name, about, in_full), (name, about, by_name), (about, by_name), (about,)):
        rows = wrap(line(start, *words), width, 1)
        if len(rows) <= min(room, _LONGEST_RULE):
            break
    if len(rows) > room >= _LONGEST_RULE:
        rows[room - 1 :] = [line(" ", ("x", KEY), (" tells the rest", QUIET))]
    return rows


@lru_cache(maxsize=64)
def _gear_note(gear: Line, width: int, room: int) -> Picture:
    return wrap(line(" ", gear), width, 3, phrases=True)[:1]


@lru_cache(maxsize=16)
def _legend(layout: Layout, width: int, room: int) -> Picture:
    features = [
        line(" ", (tile.face, tile.style), (f" {name}", QUIET))
        for tile, name in features_of(layout)
    ]
    return flow(features, width, "")


@lru_cache(maxsize=16)
def ground_key(layout: Layout, width: int) -> Line:
    """In one row, for where the notes have no room for it. Only the pillars may be left out."""
    features = features_of(layout)
    hazards = [(tile, name) for tile, name in features if tile != GROUND[PILLAR]]
    for named, gap in ((features, " "), (hazards, " "), (hazards, "")):
        parts = [line(" ", (tile.face, tile.style), (gap + name, QUIET)) for tile, name in named]
        if width_of(key := line(*parts, " " if parts else "")) <= width:
            break
    return shorten(key, width) if hazards else ()
