"""What the crowd throws on the sand. It likes a scramble, so a gift falls where it costs to go."""

from arena.dice.rollers import SeededDice
from arena.engine.components import Gift, GiftKind, Tributes, Winnings
from arena.engine.events import Fared, Gathered, Tossed
from arena.engine.grid import Cell, distance
from arena.engine.intents import danger_cells
from arena.engine.modifiers import flanked, on_the_brink
from arena.engine.reach import can_move, strike_from
from arena.engine.stage import Stage
from arena.engine.systems.crowd import MOST_FAVOUR
from arena.engine.world import World
from arena.rules.body import Body
from arena.rules.recovery import restored, share_left

WINE = "wine"
DRANK = "{who} drinks: {life}."
# After this round the crowd throws nothing, so that no bout is worth dragging out.
LAST_ROUND = 7
# A point of favour is worth one part in this many of the venue's purse.
_PARTS = 30
# Wine is thrown to one who has this share of their hit points or less, and gives back a quarter.
_THIRSTY, _DRAUGHT = 0.6, 4
# How much worse than the best a gift's cell should be: coins cost an edge, and the rest a blow.
_PRICES = {"coins": 1, "wine": 3, "wreath": 3}


def coins(purse: int, favour: int) -> int:
    return purse * favour // _PARTS


def gifts_lying(world: World) -> dict[Cell, Gift]:
    lying = world[Gift].items()
    return {world.cell[it]: gift for it, gift in lying if gift.last_round >= world.round}


def within_grasp(world: World, who: int) -> dict[Cell, Gift]:
    """Beasts care for none of it."""
    return gifts_lying(world) if world[Gift] and not world.fighter[who].beast else {}


def winnings(world: World) -> list[Gift]:
    """All that side A has picked up."""
    return [
        gift for who, held in world[Winnings].items() if world.side[who] == "a" for gift in held
    ]


def after_drinking(world: World, who: int) -> Body:
    body = world.body[who]
    return restored(body, max(1, body.max_health // _DRAUGHT), world.rules.edition)


def gather(stage: Stage, who: int) -> None:
    """Between a fighter's step and their action. A foe only spills the wine."""
    world = stage.world
    if gift := within_grasp(world, who).get(world.cell[who]):
        stage.emit(Gathered(who, gift))
        if gift.kind == WINE and world.side[who] == "a":
            stage.emit(Fared(who, WINE, after_drinking(world, who)))


def wreath_to_come(world: World) -> bool:
    """Whether full favour would still bring it."""
    largesse = world.setup.largesse
    spent = any(gift.kind == "wreath" or gift.last_round > LAST_ROUND for gift in _thrown(world))
    return bool(largesse and largesse.wreath) and world.round <= LAST_ROUND and not spent


def toss(stage: Stage) -> None:
    """Once a round, as a turn of side A begins."""
    world = stage.world
    largesse, who = world.setup.largesse, world.actor
    if not largesse or world.ending or world.round > LAST_ROUND or not _is_next_in_line(world, who):
        return
    kind = _kind(world, who)
    gold = coins(largesse.purse, world.favour["a"]) if kind == "coins" else 0
    if (gold or kind != "coins") and (cells := _awkward_cells(world, who, kind)):
        # A stream of its own, so that no gift shifts the luck of a blow.
        luck = SeededDice(f"gifts {world.seed} {world.round}")
        cell = cells[luck.roll("cell", len(cells)) - 1]
        stage.emit(Tossed(who, cell, Gift(kind, gold, world.round + 1)))


def _thrown(world: World) -> list[Gift]:
    return [gift for each in world[Tributes].values() for gift in each]


def _is_next_in_line(world: World, who: int) -> bool:
    """Of those still to act in the round who can step, the first who has been thrown the fewest."""
    if any(gift.last_round > world.round for gift in _thrown(world)):
        return False
    to_act = world.order[world.order.index(who) :]
    able = [it for it in to_act if it in world.team["a"] and _can_step(world, it)]
    return who == min(able, key=lambda it: len(world[Tributes].get(it, ())), default=None)


def _can_step(world: World, who: int) -> bool:
    return can_move(world, who) and not any(each.compels for each in world.conditions[who])


def _kind(world: World, who: int) -> GiftKind:
    if world.favour["a"] == MOST_FAVOUR and wreath_to_come(world):
        return "wreath"
    poured = any(gift.kind == WINE for gift in _thrown(world))
    return "wine" if share_left(world.body[who]) <= _THIRSTY and not poured else "coins"


def _awkward_cells(world: World, who: int, kind: GiftKind) -> list[Cell]:
    """A step away, where to stand costs about what the gift is worth.

    None is so far out that the turn after would be spent on walking back.
    """
    home, marked = world.cell[who], danger_cells(world, who)
    safe = [cell for cell in (home, *world.steps(who)) if cell not in marked]
    standing = {cell: _standing(world, who, cell) for cell in safe}
    taken = {*gifts_lying(world), *map(world.cell.get, world.side)}
    farthest = max(world.reach[who] + 1, _from_the_foes(world, who, home) - 1)
    costs = {
        cell: max(standing.values()) - standing[cell]
        for cell in safe
        if cell not in taken and _from_the_foes(world, who, cell) <= farthest
    }
    fitting = min(costs.values(), key=lambda it: (not it, abs(it - _PRICES[kind])), default=None)
    return [cell for cell, cost in costs.items() if cost == fitting]


def _from_the_foes(world: World, who: int, cell: Cell) -> int:
    return min([distance(cell, world.cell[foe]) for foe in world.foes(who)])


def _standing(world: World, who: int, cell: Cell) -> int:
    """A blow counts 2, a foe at a disadvantage 1 more, and being at one oneself 1 less."""
    with world.stepped(who, cell):
        foes = world.foes(who)
        near = [foe for foe in foes if strike_from(world, who, foe)]
        has_edge = any(_is_exposed(world, foe, who) for foe in near)
        is_exposed = any(_is_exposed(world, who, foe) for foe in foes if world.apart(who, foe) <= 2)
    return sum([2 if near else 0, has_edge, -is_exposed])


def _is_exposed(world: World, who: int, foe: int) -> bool:
    return flanked(world, who, foe, world.cell[foe]) or on_the_brink(world, who, world.cell[foe])
