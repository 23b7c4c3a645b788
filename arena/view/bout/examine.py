"""What is on one cell, in words."""

from arena.engine.components import Blood, SpentMissile
from arena.engine.conditions import in_order, meaning
from arena.engine.events import Intended
from arena.engine.grid import Cell
from arena.engine.intents import marked_cells
from arena.engine.layout import PILLAR, WALL, glyph_at
from arena.engine.systems.gifts import gifts_lying
from arena.engine.world import World
from arena.rules.hazards import MORE_DICE, Hazard
from arena.tactics.styles import STYLES
from arena.view.bout.gear import arms_line, protection
from arena.view.bout.notes import RULE_MARK, own_rules
from arena.view.bout.status import status
from arena.view.cast import cast_of
from arena.view.gifts import GIFT_NAMES, worth_words
from arena.view.log.roll_words import check_roll
from arena.view.palette import KEY, QUIET
from arena.view.picture import Line, line
from arena.view.wording import capital, life_words


def who_is_at(world: World, cell: Cell) -> int | None:
    """Someone standing, before anyone lying under them."""
    lying = (who for who in world.side if world.cell[who] == cell)
    return world.at.get(cell, next(lying, None))


def describe(world: World, cell: Cell, viewer: int | None) -> list[Line]:
    """The first line is enough by itself."""
    who = who_is_at(world, cell)
    lines = [line(_ground(world, cell))] if who is None else _fighter(world, who, viewer)
    cast = cast_of(world.setup)
    marking = [other for other in world.at.values() if cell in marked_cells(world, other)]
    warnings = [line(cast.name(other), ("'s attack will fall here.", KEY)) for other in marking]
    if who is None and warnings:
        return [line(warnings[0], " ", lines[0]), *warnings[1:]]
    return [lines[0], *warnings, *lines[1:]]


def hazard_words(hazard: Hazard) -> str:
    meets = {
        (True, True): "Armor soaks it, and DRZhp applies.",
        (False, True): "No soak, but DRZhp applies.",
        (True, False): "Armor soaks it, but there is no DRZhp.",
        (False, False): "Armor is no help.",
    }
    after = " It takes two turns to climb out and get up." if hazard.swallows else ""
    after += " It hurts again on each turn spent in it." if hazard.lingers else ""
    return f"{hazard.damage} damage, and {MORE_DICE}. {meets[hazard.soaked, hazard.drzhp]}{after}"


def _ground(world: World, cell: Cell) -> str:
    ground = glyph_at(world.layout, cell)
    if hazard := world.on(cell, Hazard):
        return f"{capital(hazard.name)}: {hazard_words(hazard)}"
    if gift := gifts_lying(world).get(cell):
        worth = f"{GIFT_NAMES[gift.kind]}: {worth_words(world, world.actor, gift)}"
        return f"{capital(worth)}, for whoever steps here by the end of round {gift.last_round}."
    if ground not in (WALL, PILLAR):
        sand = "Sand, stained with blood." if world.on(cell, Blood) else "Sand."
        spent = world.on(cell, SpentMissile)
        return f"{sand} A spent missile lies here: {spent}." if spent else sand
    what = "A pillar" if ground == PILLAR else "The wall"
    return f"{what}. It stops runs and missiles, and floors a foe who is thrust against it."


def _fighter(world: World, who: int, viewer: int | None) -> list[Line]:
    cast, fighter = cast_of(world.setup), world.fighter[who]
    now = status(world, cast, viewer, who).in_full
    summary = f", level {fighter.level}, {life_words(world.body[who])}{': ' if now else ''}"
    lines = [line(cast.name(who), summary, now)]
    for rule in own_rules(world.setup, who):
        lines.append(line((f"{RULE_MARK} {capital(rule.name)}: ", KEY), rule.about))
    lines.append(line(protection(world, who), arms_line(world, who)))
    if (intent := world[Intended].get(who)) and viewer is not None:
        lines += [
            line(("Perception: ", QUIET), f"{cast.labels[reading.reader]}, {check_roll(reading)}.")
            for reading in intent.readings
            if world.side[reading.reader] == world.side[viewer]
        ]
    notes = [(each.name, meaning(each)) for each in in_order(world.conditions[who]) if each.name]
    if who != viewer and fighter.style in STYLES:
        notes.append((fighter.style, STYLES[fighter.style].about))
    if not world.as_written:
        notes.append((fighter.weapon.name, fighter.weapon.about))
        notes += [(trait.name, trait.about) for trait in fighter.traits if not trait.innate]
    return lines + [line((f"{capital(name)}: ", QUIET), about) for name, about in notes if about]
