"""What comes with a hit: poison and paralysis."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from arena.dice.notation import Pool
from arena.engine.conditions import PARALYSED
from arena.engine.events import Fared, Gripped, Sapped
from arena.engine.modifiers import Posture, Trial
from arena.rules.afflictions import POISON, hp_lost_with_con, saving_throw, score_of
from arena.rules.checks import Check
from arena.rules.falling import finish
from arena.rules.ruleset import Ruleset
from arena.rules.specials import Affliction, Paralysis, Poison, SappedScore

if TYPE_CHECKING:
    from arena.engine.live import LiveStage

KILLED_BY_POISON = "{who} dies of the poison."


def _save_against(kind: Affliction) -> Trial:
    def size_up(victim: Posture, source: Posture, rules: Ruleset) -> Check:
        check = saving_throw(kind, victim.fighter, source.fighter, rules.edition)
        return Check(kind, check.bonus + victim.weariness, check.against)

    against = "against {other}'s " + kind
    return Trial(kind, size_up, "{who} fails to save " + against, "{who} saves " + against)


POISON_SAVE, PARALYSIS_SAVE = _save_against("poison"), _save_against("paralysis")


def afflict(stage: "LiveStage", who: int, target: int, attack: str) -> None:
    """After a blow that harmed a foe and left them standing."""
    world = stage.world
    own, immune = world.fighter[who].specials, world.fighter[target].specials.immune
    if own.poison and own.poison.comes_with(attack) and "poison" not in immune:
        _poison(stage, who, target, own.poison)
    able = world.in_fight(target) and PARALYSED not in world.conditions[target]
    if able and own.paralysis and own.paralysis.comes_with(attack) and "paralysis" not in immune:
        _paralyse(stage, who, target, own.paralysis)


def _poison(stage: "LiveStage", who: int, target: int, poison: Poison) -> None:
    saved = stage.check(target, who, POISON_SAVE) >= 0
    if poison.damage is None:
        if not saved:
            _kill(stage, target)
    elif poison.saps == "hp":
        if poison.half or not saved:
            stage.take_poison(target, poison.damage, halved=saved)
    elif not saved:
        _sap(stage, target, poison.saps, poison.damage)


def _sap(stage: "LiveStage", who: int, score: SappedScore, dice: Pool) -> None:
    """With no CON left a fighter is dead, and with no STR or DEX helpless."""
    world = stage.world
    before = world.fighter[who]
    left = max(0, score_of(before, score) - max(0, stage.dice.total(POISON, dice)))
    stage.emit(Sapped(who, score, left, stage.dice.take_rolls()))
    if score != "con":
        if not left:
            stage.gain(who, PARALYSED)
    elif not left:
        _kill(stage, who)
    elif lost := hp_lost_with_con(before, left, world.rules.edition):
        stage.take_poison(who, Pool((), lost))


def _kill(stage: "LiveStage", who: int) -> None:
    stage.emit(Fared(who, POISON, finish(replace(stage.world.body[who], life=0))))
    stage.end(who, "fall")


def _paralyse(stage: "LiveStage", who: int, target: int, paralysis: Paralysis) -> None:
    if stage.check(target, who, PARALYSIS_SAVE) >= 0:
        return
    turns = max(1, stage.dice.total("rounds", paralysis.rounds)) if paralysis.rounds else None
    stage.end(target, "spoiled")
    stage.gain(target, PARALYSED)
    stage.emit(Gripped(target, who, turns, stage.dice.take_rolls()))
