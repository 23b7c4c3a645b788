"""What the crowd may wish to see side A do in a bout. Each deed is one class."""

from collections.abc import Iterator

from arena.engine.actions import MANNERS
from arena.engine.components import FellIn
from arena.engine.events import Granted, Struck, Turn
from arena.engine.setup import Wish
from arena.engine.stage import Stage
from arena.engine.systems.crowd import sway
from arena.engine.systems.nerve import is_proud
from arena.engine.world import World
from arena.rules.armor import drzhp


class Deed:
    """Any `{who}` is the least of side A, and any `{target}` the greatest of side B."""

    id: str
    words: str
    # It is not asked for against fewer.
    least_foes = 1

    def variants(self) -> list[str]:
        """For a wish's `how`."""
        return [""]

    def is_open(self, world: World, wish: Wish) -> bool:
        """Whether it could still be done."""
        return world.in_fight(wish.target)

    def is_done(self, world: World, wish: Wish, turn: Turn) -> bool:
        """The world is as the turn has left it."""
        raise NotImplementedError


class IntoAHazard(Deed):
    id, words = "hazard", "put a foe into a hazard"

    def is_open(self, world: World, wish: Wish) -> bool:
        movable = any(world.knacks[foe].immovable <= 0 for foe in world.team["b"])
        return movable and bool(world.hazards)

    def is_done(self, world: World, wish: Wish, turn: Turn) -> bool:
        hurt = [each.defender for each in _on_foes(world, turn) if each.attacker is None]
        return any(world.cell[foe] in world.hazards for foe in hurt)


class InStyle(Deed):
    id, words = "style", "fell one with a {how}"

    def variants(self) -> list[str]:
        return [each.id for each in MANNERS.values() if each.daring]

    def is_open(self, world: World, wish: Wish) -> bool:
        return bool(world.team["b"])

    def is_done(self, world: World, wish: Wish, turn: Turn) -> bool:
        falls = [each for each in _falls(world, turn) if each.how == wish.how]
        return any(each.attacker in world.setup.members("a") for each in falls)


class OwnSide(Deed):
    id, words, least_foes = "own side", "make one foe hit another", 3

    def is_open(self, world: World, wish: Wish) -> bool:
        return len(world.team["b"]) > 1

    def is_done(self, world: World, wish: Wish, turn: Turn) -> bool:
        return any(each.attacker in world.setup.members("b") for each in _on_foes(world, turn))


class GreatestFirst(Deed):
    id, words, least_foes = "first", "fell {target} first", 3

    def is_open(self, world: World, wish: Wish) -> bool:
        return not _rounds_of_falls(world)

    def is_done(self, world: World, wish: Wish, turn: Turn) -> bool:
        falls = [each.defender for each in _falls(world, turn)]
        return wish.target in falls and len(falls) == len(_rounds_of_falls(world))


class Underdog(Deed):
    id, words, least_foes = "underdog", "{who} to fell {target}", 2

    def is_open(self, world: World, wish: Wish) -> bool:
        able = world.body[wish.who].state != "dead" and not world.withdrew(wish.who)
        return able and len(world.setup.members("a")) > 1 and world.in_fight(wish.target)

    def is_done(self, world: World, wish: Wish, turn: Turn) -> bool:
        falls = [(each.attacker, each.defender) for each in _falls(world, turn)]
        return (wish.who, wish.target) in falls


class TwoAtOnce(Deed):
    id, words, least_foes = "two", "fell two in one round", 3

    def is_open(self, world: World, wish: Wish) -> bool:
        return len(world.team["b"]) + _rounds_of_falls(world).count(world.round) > 1

    def is_done(self, world: World, wish: Wish, turn: Turn) -> bool:
        return _rounds_of_falls(world).count(world.round) > 1


class Humbled(Deed):
    id, words, least_foes = "humbled", "make {target} give up", 3

    def is_open(self, world: World, wish: Wish) -> bool:
        may = world.setup.foes_give_up and not is_proud(world, wish.target)
        teams = min(len(world.team["b"]), len(world.setup.members("a"))) > 1
        return may and teams and world.in_fight(wish.target)

    def is_done(self, world: World, wish: Wish, turn: Turn) -> bool:
        return world.withdrew(wish.target)


class Caught(Deed):
    """It takes a blow that is hard enough, and no harder."""

    id, words = "caught", "fell {target} to just 0 hp"

    def is_open(self, world: World, wish: Wish) -> bool:
        return world.in_fight(wish.target) and drzhp(world.fighter[wish.target], world.rules) > 0

    def is_done(self, world: World, wish: Wish, turn: Turn) -> bool:
        left = [(each.defender, each.outcome.body.life) for each in _falls(world, turn)]
        return (wish.target, 0) in left


class Stripped(Deed):
    id, words = "stripped", "break {target}'s armor"

    def is_open(self, world: World, wish: Wish) -> bool:
        armored = world.fighter[wish.target].has_armor_left
        return armored and world.rules.wear and world.in_fight(wish.target)

    def is_done(self, world: World, wish: Wish, turn: Turn) -> bool:
        target = world.fighter[wish.target]
        return target.armor is not None and not target.has_armor_left


DEEDS = {each.id: each() for each in Deed.__subclasses__()}


def wishes_for(world: World) -> Iterator[Wish]:
    """All that the crowd could ask of a bout that has not begun."""
    least = min(world.team["a"], key=lambda who: world.fighter[who].hp)
    greatest = max(world.team["b"], key=lambda who: world.fighter[who].hp)
    for deed in DEEDS.values():
        for how in deed.variants():
            wish = Wish(deed.id, least, greatest, how)
            if len(world.team["b"]) >= deed.least_foes and deed.is_open(world, wish):
                yield wish


def is_granted(world: World) -> bool:
    return bool(world[Granted])


def watch_for_the_wish(stage: Stage, wish: Wish) -> None:
    world = stage.world
    if not is_granted(world) and DEEDS[wish.deed].is_done(world, wish, tuple(stage.events)):
        stage.emit(Granted())
        sway(stage, wish.who, "its wish", 2)


def _on_foes(world: World, turn: Turn) -> list[Struck]:
    hits = [each for each in turn if isinstance(each, Struck) and each.hit]
    return [each for each in hits if world.side[each.defender] == "b"]


def _falls(world: World, turn: Turn) -> list[Struck]:
    return [each for each in _on_foes(world, turn) if each.outcome.fell]


def _rounds_of_falls(world: World) -> list[int]:
    return [round_ for who, round_ in world[FellIn].items() if world.side[who] == "b"]
