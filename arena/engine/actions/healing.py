"""Healing by spell or potion, and the turns of the paralysed."""

from arena.engine.actions.action import Action, not_adjacent
from arena.engine.components import Grip
from arena.engine.conditions import PARALYSED
from arena.engine.events import Dosed, Fared, Gripped
from arena.engine.stage import Stage
from arena.engine.systems.afflictions import PARALYSIS_SAVE
from arena.engine.systems.fallen import come_round
from arena.engine.world import World
from arena.rules.recovery import Remedy, healing_dice, needs_a_bed, points_missing, restored


def can_be_freed(world: World, who: int) -> bool:
    """Whether healing would end this fighter's paralysis."""
    held = who in world[Grip] and world.in_fight(who)
    return held and world.rules.edition.book.cure_ends_paralysis


class Heal(Action):
    """Spells are spent before potions."""

    verb, name, key = "heal", "heal", "a"
    about = "A spell or potion, for yourself or the ally who needs it most."
    fared = "{who} is healed.{rolls} {life}, {state}."
    at, manoeuvre, spectacle, hint = "any ally", False, "excused", "name"

    def objection(self, world: World, who: int) -> str | None:
        left = world.remedies(who)
        return None if left.spells or left.potions else "You have no healing spell or potion."

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        body = world.body[target]
        if not (points_missing(body) or can_be_freed(world, target)):
            return "Nobody is hurt."
        if needs_a_bed(body, world.rules.edition):
            return "In this edition, one who has been below 0 must rest first."
        return None if world.in_ranks else not_adjacent(world, who, target)

    def label(self, world: World, who: int) -> str:
        left = world.remedies(who)
        return f"{self.name} ({left.spells + left.potions})"

    def perform(self, stage: Stage, who: int, target: int) -> None:
        world, dice = stage.world, stage.dice
        remedy: Remedy = "spell" if world.remedies(who).spells else "potion"
        stage.emit(Dosed(who, target, remedy))
        if can_be_freed(world, target):
            stage.lose(target, PARALYSED)
            return
        body, edition = world.body[target], world.rules.edition
        pool = healing_dice(remedy, world.fighter[who], body, edition)
        after = restored(body, max(1, dice.total("healing", pool)), edition)
        event = Fared(target, self.verb, after, who, dice.take_rolls(), bonus=pool.bonus)
        if body.state == "standing":
            stage.emit(event)
        else:
            come_round(stage, event)


class Endure(Action):
    """A turn of paralysis, which may end with it."""

    verb, name = "endure", "endure"
    told = "{who} cannot move."
    manoeuvre, spectacle = False, "excused"
    trial = PARALYSIS_SAVE
    needs = PARALYSED, "You are not paralysed."

    def perform(self, stage: Stage, who: int, target: int) -> None:
        world = stage.world
        grip = world[Grip].get(who)
        if grip is None:
            return
        saves_again = world.rules.edition.book.saves_each_turn
        if grip.turns == 1 or (saves_again and stage.check(who, grip.by, PARALYSIS_SAVE) >= 0):
            stage.lose(who, PARALYSED)
        elif grip.turns:
            stage.emit(Gripped(who, grip.by, grip.turns - 1))
