"""The odds of one turn, as the rows that the panel and the replay page show."""

from typing import NamedTuple

from arena.engine.actions import ACTIONS, blow_at, presumed
from arena.engine.commands import Command
from arena.engine.events import Intended
from arena.engine.intents import marked_cells, quarry
from arena.engine.legality import compelled, objection
from arena.engine.modifiers import Manner, swings
from arena.engine.world import World
from arena.odds.forecast import Forecast, forecast
from arena.tactics.paths import nearest_foe
from arena.tactics.perils import Peril, perils_before_next_turn, perils_of
from arena.tactics.plain import close_in
from arena.tactics.round_ahead import kept_in_character
from arena.view.wording import percent

COLUMN_MEANINGS = {
    "hits": "The attack lands, or the manoeuvre works.",
    "harms": "Some damage gets past the armor. It is shown only where it differs from hits.",
    "mean": "The damage to expect, misses and soak included.",
    "fells": "It takes them out of the fight.",
    "caught": "They fall, and DRZhp absorbs all below 0 hp: out, alive and stable.",
    "out, dying": "They fall, and are stable; or are losing the fight for life.",
}


class OddsRow(NamedTuple):
    # Nobody, for the arena itself or for several together.
    who: int | None
    does: str
    whom: int | None = None
    chance: float | None = None
    odds: Forecast | None = None
    # It is a guess, or cannot be done yet.
    supposed: bool = False


class TurnOdds(NamedTuple):
    who: int
    own: OddsRow
    # What would reach them before they can next move.
    coming: tuple[OddsRow, ...]
    together: OddsRow
    # If the step is only a suggestion: all that would reach them without it.
    staying: OddsRow | None = None
    # What their own action does besides harm, if it works.
    gains: tuple[str, ...] = ()

    @property
    def rows(self) -> tuple[OddsRow, ...]:
        several = sum(row.odds is not None for row in self.coming) > 1
        return (self.own, *self.coming, self.together) if several else (self.own, *self.coming)

    @property
    def columns(self) -> tuple[str, ...]:
        harms = any(figure(row, "harms") not in ("", figure(row, "hits")) for row in self.rows)
        return ("hits", "harms", "mean", "fells") if harms else ("hits", "mean", "fells")


def figure(row: OddsRow, column: str) -> str:
    if column == "hits":
        return "" if row.chance is None else percent(row.chance)
    if row.odds is None:
        return ""
    if column == "mean":
        return f"{row.odds.mean_damage:.{1 if row.odds.mean_damage < 100 else 0}f}"
    return percent(row.odds.harm if column == "harms" else row.odds.fells)


def fates(odds: Forecast | None) -> list[str]:
    """Each way of falling with its whole chance, so that they add up to `fells`."""
    if odds is None:
        return []
    ways = {"caught": odds.caught, "out": odds.out - odds.caught, "dying": odds.dying}
    ways["dead"] = odds.dead
    return [f"{percent(chance)} {way}" for way, chance in ways.items() if chance > 1e-9]


def likely_turn(world: World) -> tuple[Command | None, int]:
    """For someone in the stands: what the actor is about to do, and their foe."""
    who = world.actor
    foes = world.foes(who)
    in_the_way = [world.at[cell] for cell in marked_cells(world, who) if cell in world.at]
    chosen = (foe for foe in (quarry(world, who), *in_the_way) if foe is not None and foe in foes)
    foe = next(chosen, nearest_foe(world, who))
    command = compelled(world.conditions[who])
    if not command and (intent := world[Intended].get(who)):
        aimless = intent.command.target is not None and not intent.command.aim
        gone = aimless and ACTIONS[intent.command.verb].at_a_foe and quarry(world, who) not in foes
        command = None if gone else kept_in_character(world, who, intent.command)
    command = command or close_in(world, who, foe)
    return None if objection(world, who, command) else command, foe


def outlook_of(world: World, command: Command | None, foe: int, viewer: int | None) -> TurnOdds:
    """For the actor, if they gave this legal command."""
    who = world.actor
    perils = perils_before_next_turn(world, command, viewer)
    coming = tuple([_coming(world, peril, who) for peril in perils.each])
    chance = perils.together.hit if perils.together else None
    together = OddsRow(None, "together", who, chance, perils.together)
    return TurnOdds(who, _own(world, command, foe), coming, together)


def if_staying(world: World, viewer: int | None) -> OddsRow | None:
    """All that is coming at the cell where the actor stands, if anything is."""
    perils = perils_before_next_turn(world, None, viewer)
    if not perils.each:
        return None
    chance = perils.together.hit if perils.together else perils.each[0].chance
    return OddsRow(None, "if you stay put", None, chance, perils.together)


def _own(world: World, command: Command | None, foe: int) -> OddsRow:
    who = world.actor
    if world.disabled(who):
        return OddsRow(who, "cannot act")
    # One who is about to get up may have the foe in reach already.
    near = command and ACTIONS[command.verb].cures and not objection(world, who, blow_at(foe))
    if command and not (ACTIONS[command.verb].manners or ACTIONS[command.verb].aimed):
        command = None
    action = presumed(command)
    if command is None:
        return _supposed(world, foe, action.manners[0], "strike?" if near else "if in reach")
    target = foe if command.target is None else command.target
    if action.harms and not action.strikes_at_once:
        # Whether it comes to a blow is up to the foe.
        with world.stepped(who, command.cell):
            return _supposed(world, target, action.manners[0], f"{action.manners[0].name}?")
    perils = perils_of(world, command, target)
    first = next((each for each in perils.each if each.source.who == who), None)
    if first is None and action.manners and not action.trial:
        return OddsRow(who, f"{action.manners[0].name or action.name} will miss", target)
    if first is None:
        return OddsRow(who, action.name, target)
    name = _name(first.source.name, first)
    chance = first.odds.hit if first.odds and action.harms else first.chance
    return OddsRow(who, name, target, chance, perils.together)


def _supposed(world: World, foe: int, manner: Manner, name: str) -> OddsRow:
    """An attack that cannot be made yet, as things now stand."""
    made = swings(world, world.actor, foe, manner)
    odds = forecast(made, world.fighter[foe], world.body[foe], world.rules)
    return OddsRow(world.actor, _times(name, len(made)), foe, odds.hit, odds, True)


def _coming(world: World, peril: Peril, victim: int) -> OddsRow:
    who, name, known, later = peril.source
    if who is not None and not known:
        name = "attack" if marked_cells(world, who) else name
    chance = peril.odds.hit if peril.odds and peril.swings else peril.chance
    does = _name(f"then {name}" if later else name, peril, "" if known else "?")
    return OddsRow(who, does, victim, chance, peril.odds)


def _name(name: str, peril: Peril, doubt: str = "") -> str:
    return _times(name, peril.swings) + doubt + (f", {peril.hazard}" if peril.hazard else "")


def _times(name: str, count: int) -> str:
    return f"{name} x{count}" if count > 1 else name
