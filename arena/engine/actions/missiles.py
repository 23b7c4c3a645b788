"""Attacks from a distance. What is thrown or shot, how far and how often, is content."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from arena.engine.actions.action import Bound, line_through, standing_on
from arena.engine.components import Quiver
from arena.engine.conditions import NETTED
from arena.engine.events import Threw, Whiffed
from arena.engine.grid import Cell, distance, heading, shift
from arena.engine.layout import floor_of
from arena.engine.modifiers import Manner
from arena.engine.reach import clear_line
from arena.engine.stage import Stage
from arena.engine.world import World
from arena.rules.fighter import Fighter
from arena.rules.gear import Weapon


def ammunition(world: World, who: int) -> list[tuple[Weapon, int]]:
    """Each of a fighter's missiles, and how many are left."""
    return list(zip(world.fighter[who].missiles, world[Quiver].get(who, ()), strict=True))


class _Loaded(NamedTuple):
    """What is left of one kind, by place in the quiver."""

    missiles: dict[int, Weapon]
    farthest: int
    all_thrown: bool


@lru_cache(maxsize=1024)
def _loaded(fighter: Fighter, quiver: tuple[int, ...], entangles: bool) -> _Loaded:
    missiles = {
        place: missile
        for place, (missile, left) in enumerate(zip(fighter.missiles, quiver, strict=True))
        if left and (missile.knacks.entangle > 0) == entangles
    }
    farthest = max([each.range for each in missiles.values()], default=0)
    return _Loaded(
        missiles, farthest, all(it.missile in ("none", "thrown") for it in missiles.values())
    )


@lru_cache(maxsize=256)
def _with_missile(manner: Manner, missile: Weapon) -> Manner:
    return replace(manner, name=missile.name, missile=missile)


class Loose(Bound):
    """Lets fly the first missile of its kind that will carry so far."""

    entangles: bool
    unarmed: str

    def _loaded(self, world: World, who: int) -> _Loaded:
        return _loaded(world.fighter[who], world[Quiver].get(who, ()), self.entangles)

    def farthest(self, world: World, who: int) -> int:
        return self._loaded(world, who).farthest

    def objection(self, world: World, who: int) -> str | None:
        armed = who in world[Quiver] and self._loaded(world, who).missiles
        return None if armed else self.unarmed

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        if world.apart(who, target) > (farthest := self.farthest(world, who)):
            return f"Too far: the range is {farthest} cells."
        clear = world.in_ranks or clear_line(world, world.cell[who], world.cell[target])
        return None if clear else "Something is in the way."

    def label(self, world: World, who: int) -> str:
        loaded = self._loaded(world, who)
        left = sum([world[Quiver][who][place] for place in loaded.missiles])
        return f"{self.name if loaded.all_thrown else 'shoot'} ({left})"

    def let_fly(self, stage: Stage, who: int, target: int, aim: Cell, lands: Cell) -> Manner:
        world = stage.world
        apart = distance(world.cell[who], aim)
        missiles = self._loaded(world, who).missiles
        place, missile = next(it for it in missiles.items() if it[1].range >= apart)
        stage.emit(Threw(who, target, place, world[Quiver][who][place] - 1, lands))
        return _with_missile(self.manners[0], missile)


class Throw(Loose):
    verb, name, key = "throw", "throw", "t"
    about = "Throw or shoot a missile, from two cells or more."
    entangles, unarmed = False, "You have nothing to throw or shoot."
    manoeuvre, catches = False, "first"
    manners = (Manner("throw", "", attack_knack="throw", every_attack=True),)

    def objection(self, world: World, who: int) -> str | None:
        """On open sand, a thrown weapon is one of the arena's manoeuvres."""
        if reason := super().objection(world, who):
            return reason
        barred = world.as_written and not world.in_ranks and self._loaded(world, who).all_thrown
        return "There are no manoeuvres in as-written mode." if barred else None

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        if world.apart(who, target) == 1:
            return "Too close for a missile."
        return super().target_objection(world, who, target)

    def path(self, world: World, who: int, aim: Cell) -> tuple[Cell, ...]:
        return (aim,) if world.as_written else line_through(world, who, aim, 1)

    def unleash(self, stage: Stage, who: int, target: int, aim: Cell) -> None:
        world = stage.world
        # As written, a missile goes to its target over anyone between.
        victims = [target] if world.as_written else standing_on(world, self.path(world, who, aim))
        manner = self.let_fly(stage, who, target, aim, world.cell[victims[0]] if victims else aim)
        if victims:
            stage.attack(who, victims[0], manner)
        else:
            stage.emit(Whiffed(who, manner.id))


class Net(Loose):
    verb, name, key = "net", "net", "e"
    about = "Entangle anyone on three cells, whatever their armor."
    entangles, unarmed = True, "You have no net."
    manners = (
        Manner("net", "", attack_knack="throw", past_armor=True, past_shield=True, for_harm=False),
    )

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        if NETTED in world.conditions[target]:
            return "That foe is already netted."
        return super().target_objection(world, who, target)

    def path(self, world: World, who: int, aim: Cell) -> tuple[Cell, ...]:
        """It opens across the line of its flight."""
        across, down = heading(aim, world.cell[who])
        spread = aim, shift(aim, (down, -across)), shift(aim, (-down, across))
        return tuple([cell for cell in spread if cell in floor_of(world.layout)])

    def unleash(self, stage: Stage, who: int, target: int, aim: Cell) -> None:
        victims = standing_on(stage.world, self.path(stage.world, who, aim))
        manner = self.let_fly(stage, who, target, aim, aim)
        if not victims:
            stage.emit(Whiffed(who, manner.id))
        for victim in victims:
            if stage.attempt(who, victim, manner).hit:
                stage.end(victim, "spoiled")
                stage.gain(victim, NETTED)
