"""Turning to the stands, for favour or for mercy."""

from arena.engine.actions.action import Action
from arena.engine.conditions import OPEN, ROUSED, WINDING, YIELDED
from arena.engine.modifiers import Posture, Trial
from arena.engine.stage import Stage
from arena.engine.systems.crowd import sway
from arena.engine.world import World
from arena.rules.checks import Check
from arena.rules.fighter import terms
from arena.rules.ruleset import Ruleset


class PlayToCrowd(Action):
    """It counts for more within a foe's reach, where it also leaves an opening."""

    verb, name, key = "crowd", "play to crowd", "p"
    about = (
        f"Favour, and {ROUSED.attack:+} until you hit or are hit. In a foe's reach, you are open."
    )
    told = "{who} plays to the crowd."
    needs_hands = needs_feet = True

    def objection(self, world: World, who: int) -> str | None:
        """So that stepping from under a blow is not a free flourish too."""
        upstaged = any(WINDING in world.conditions[foe] for foe in world.foes(who))
        return "All eyes are on the heavy blow." if upstaged else None

    def label(self, world: World, who: int) -> str:
        return "play"

    def perform(self, stage: Stage, who: int, target: int) -> None:
        world = stage.world
        daring = world.engaged(who)
        stage.gain(who, ROUSED)
        sway(stage, who, "the show", (2 if daring else 1) + world.knacks[who].showman)
        if daring:
            stage.gain(who, OPEN)


def _mercy_check(beaten: Posture, _: Posture, rules: Ruleset) -> Check:
    return Check("mercy", terms((beaten.favour, "favour")), terms((12, "base")))


MERCY = Trial(
    "mercy",
    _mercy_check,
    "{who} asks for mercy, and is refused",
    "{who} asks for mercy, and gets it",
)


class Yield(Action):
    """If the crowd refuses, the turn is lost and the fight goes on."""

    verb, name, key = "yield", "yield", "Y"
    about = "Give up, if the crowd allows it."
    question = (
        "Yielding takes you out of the bout, if the crowd allows it."
        " In a career it costs a laurel and a fine, and anyone who is dying must still last until"
        " the surgeon comes.",
        "Yield",
        "Fight on",
    )
    manoeuvre, needs_hands, spectacle, hint = False, True, "excused", "none"
    trial = MERCY

    def objection(self, world: World, who: int) -> str | None:
        return "There is no quarter in this bout." if world.setup.no_quarter else None

    def perform(self, stage: Stage, who: int, target: int) -> None:
        if stage.world.as_written or stage.check(who, None, MERCY) >= 0:
            stage.gain(who, YIELDED)
