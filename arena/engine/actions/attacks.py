"""Attacks with the weapon in hand, and the guard that answers them."""

from arena.engine.actions.action import Action, Bound, line_through, standing_on
from arena.engine.actions.melee import RIPOSTE, SWEEP, answer, exchange, heavy_cells, wind_up
from arena.engine.components import WindUp
from arena.engine.conditions import CHARGING, GUARDING, MOVING, OPEN, WINDING
from arena.engine.events import Drawn, Intended, Moved, Whiffed
from arena.engine.grid import Cell, between, distance
from arena.engine.intents import comrade_hunted, danger_cells
from arena.engine.modifiers import Manner
from arena.engine.reach import in_reach, strike_from
from arena.engine.stage import Stage
from arena.engine.systems.crowd import end_stalling
from arena.engine.systems.movement import knock_down, meet_the_ground
from arena.engine.world import World

STROKE = Manner("strike", "strike", every_attack=True, flurries=True, parriable=True, ordinary=True)
RUSH = Manner("charge", "charge", to_hit=2, damage_knack="charge", at_a_run=True, daring=True)
HEAVY_BLOW = Manner(
    "release",
    "heavy blow",
    to_hit=2,
    damage_times=3,
    damage_knack="heavy",
    every_attack=True,
    past_guard=True,
    daring=True,
)

# The cells that a charge runs, before any `stride`.
SHORTEST_RUN, LONGEST_RUN = 2, 3


class Strike(Action):
    verb, name, key = "strike", "strike", "Enter"
    about = "Make all your attacks."
    at, manoeuvre, spectacle, hint = "any foe", False, "fighting", "none"
    manners = STROKE, SWEEP

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        return None if strike_from(world, who, target) else "Out of reach."

    def widest_gap(self, world: World, who: int) -> int:
        return world.reach[who] + (1 if world.knacks[who].lunge > 0 or world.in_ranks else 0)

    def ends_at(self, world: World, who: int, target: int) -> Cell:
        return strike_from(world, who, target) or world.cell[who]

    def perform(self, stage: Stage, who: int, target: int) -> None:
        world = stage.world
        origin = self.ends_at(world, who, target)
        if origin != world.cell[who]:
            stage.emit(Moved(who, origin, "follow"))
            if world.knacks[target].parry > 0:
                stage.gain(who, MOVING)
        exchange(stage, who, target, STROKE)


class Charge(Bound):
    verb, name, key = "charge", "charge", "c"
    about = (
        f"Run {SHORTEST_RUN}-{LONGEST_RUN} cells and attack:"
        f" {RUSH.to_hit:+} to hit, {CHARGING.defense:+} defense."
    )
    needs_feet = True
    manners = (RUSH,)

    def span(self, world: World, who: int) -> range:
        """How far away the foe may be."""
        reach = world.reach[who]
        return range(reach + SHORTEST_RUN, reach + LONGEST_RUN + world.knacks[who].stride + 1)

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        apart, span = world.apart(who, target), self.span(world, who)
        if apart < span.start:
            return f"Too close to charge: it needs a run of {SHORTEST_RUN} cells."
        if apart >= span.stop:
            return "Too far to charge."
        clear = all(map(world.free, between(world.cell[who], world.cell[target])))
        return None if clear else "A charge needs a clear, straight run."

    def path(self, world: World, who: int, aim: Cell) -> tuple[Cell, ...]:
        return line_through(world, who, aim, 3 if world.knacks[who].plough > 0 else 1)

    def ends_at(self, world: World, who: int, target: int) -> Cell:
        return (world.cell[who], *self._run(world, who, self.cells(world, who, target)))[-1]

    def _run(self, world: World, who: int, path: tuple[Cell, ...]) -> tuple[Cell, ...]:
        """Up to the first who is in the way."""
        if not (victims := standing_on(world, path)):
            return path
        return path[: max(0, path.index(world.cell[victims[0]]) + 1 - world.reach[who])]

    def unleash(self, stage: Stage, who: int, target: int, aim: Cell) -> None:
        """With nobody in the way it runs to the end of its line, or into what lies on it."""
        world = stage.world
        path, knacks = self.path(world, who, aim), world.knacks[who]
        victims = standing_on(world, path)
        stage.gain(who, CHARGING, MOVING)
        for cell in self._run(world, who, path):
            stage.emit(Moved(who, cell, "run"))
            if meet_the_ground(stage, who):
                return
        if not victims:
            stage.emit(Whiffed(who, RUSH.id))
            stage.gain(who, OPEN)
        for victim in victims if knacks.plough > 0 else victims[:1]:
            hit = world.in_fight(who) and stage.attack(who, victim, RUSH)
            if hit and knacks.trample > 0:
                knock_down(stage, victim)
            if world.side[victim] != world.side[who]:
                answer(stage, victim, who, hit)


class Chase(Action):
    """What a foe does who has declared on someone out of reach: a second step after the first."""

    verb, name = "chase", "run"
    at, manoeuvre, needs_feet, spectacle = "foe", False, True, "excused"

    def objection(self, world: World, who: int) -> str | None:
        declared = who in world[Intended]
        return None if declared else "Only one who has declared a foe runs after them."

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        return None

    def perform(self, stage: Stage, who: int, target: int) -> None:
        world = stage.world
        there, gap = world.cell[target], world.apart(who, target)
        ways = [*between(world.cell[who], there)[:1], *world.steps(who)]
        nearer = [cell for cell in ways if world.free(cell) and distance(cell, there) < gap]
        if nearer and gap > world.reach[who]:
            stage.emit(Moved(who, min(nearer, key=danger_cells(world, who).__contains__), "run"))


class Guard(Action):
    verb, name, key = "guard", "guard", "g"
    about = (
        f"{GUARDING.defense:+} defense. Draws foes off comrades, and answers the first to land no"
        " blow. Both within your reach. Not twice running."
    )
    needs_feet = draws = True
    manners, strikes_at_once = (RIPOSTE,), False

    def objection(self, world: World, who: int) -> str | None:
        again = world.reputation(who).last.verb == self.verb
        return "You cannot guard two turns running." if again else None

    def perform(self, stage: Stage, who: int, target: int) -> None:
        stage.gain(who, GUARDING)
        for foe in drawn_by(stage.world, who, stage.world.cell[who]):
            stage.emit(Drawn(foe, who))


def drawn_by(world: World, who: int, cell: Cell) -> list[int]:
    """The foes whom a guard on this cell would take off comrades."""
    hunters = [foe for foe in world.foes(who) if comrade_hunted(world, who, foe) is not None]
    return [foe for foe in hunters if in_reach(world, who, world.cell[foe], cell)]


class WindUpBlow(Action):
    verb, name, key = "heavy", "wind up", "w"
    about = "Triple damage next turn, to anyone still on the !!."
    at, needs_feet, hint, catches = "foe", True, "name", "all"
    manners, strikes_at_once = (HEAVY_BLOW,), False

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        return None if world.apart(who, target) <= world.reach[who] + 1 else "Too far to wind up."

    def cells(self, world: World, who: int, target: int) -> tuple[Cell, ...]:
        return heavy_cells(world, who, target)

    def perform(self, stage: Stage, who: int, target: int) -> None:
        wind_up(stage, who, target)


class Release(Action):
    """The heavy blow falls on everyone in its cells. On bare sand, it leaves an opening."""

    verb, name = "release", "swing"
    manoeuvre, spectacle = False, "excused"
    manners = (HEAVY_BLOW,)
    needs = WINDING, "No blow is wound up."

    def perform(self, stage: Stage, who: int, target: int) -> None:
        world = stage.world
        caught = standing_on(
            world, [cell for cell in world[WindUp][who] if in_reach(world, who, cell)]
        )
        stage.lose(who, WINDING)
        for victim in caught:
            stage.attack(who, victim, HEAVY_BLOW)
        if caught:
            end_stalling(stage, who)
        else:
            stage.emit(Whiffed(who, HEAVY_BLOW.id))
            stage.gain(who, OPEN)
