"""The first bout's lesson: one tip at a time, each when it matters."""

from rich.segment import Segment
from rich.style import Style

from arena.engine.actions import ACTIONS, BIND, REVIVE
from arena.engine.actions.attacks import drawn_by
from arena.engine.commands import Command
from arena.engine.intents import danger_cells, quarry
from arena.engine.systems.gifts import within_grasp
from arena.tactics.first_aid import can_be_hauled_up
from arena.tactics.vantage import shelters
from arena.ui.bout.keys import HAND_OVER
from arena.view.bout.notes import RULE_MARK, own_rules
from arena.view.bout.plan import ScenePlan
from arena.view.bout.roster import CUSHION, NOW
from arena.view.bout.scene import Scene
from arena.view.bout.tiles import BRINK, FLANK, SHELTER
from arena.view.bout.turn_odds import TurnOdds, outlook_of
from arena.view.gifts import GIFT_MARKS
from arena.view.hints import hint
from arena.view.palette import BONE, GOLD, SHADE, ink
from arena.view.picture import fit, line, wrap

_PUSH = next(action for action in ACTIONS.values() if action.pushes)

# The most pressing first. Each fits two rows of 80 columns.
_TIPS = {
    "turn": f"{NOW} marks whose turn it is. A turn is a step and an action: arrows try out a"
    " step, and the odds follow. Enter alone closes in and strikes.",
    "marked": "An attack will fall on the cells marked !!, on friend or foe. Step off them as"
    f" you act, or spoil it with a {_PUSH.name} ({_PUSH.key}).",
    "dying": f"A comrade is dying. Get beside them and {BIND.name} their wounds ({BIND.key}),"
    " or win before they bleed out.",
    "out": f"A comrade is out, but alive. {REVIVE.name.capitalize()} ({REVIVE.key}) puts them"
    " back in the fight, in damaged armor. Left lying, they are safe.",
    "drzhp": f"You could fall. {CUSHION} is DRZhp: armor absorbs that much of the blow that goes"
    " below 0 hp. 'Caught' means that you are out, but alive.",
    "gift": f"The crowd has thrown something: step on the {GIFT_MARKS['coins']} to take it."
    " Daring wins favour and richer gifts. A full bar makes the next one a laurel wreath.",
    "cells": f"{SHELTER} marks the cells beside you where the least harm would come. A step is"
    " free, so take one as you act. y u b n are the diagonals.",
    "intent": "Foes keep their word. The list says whom each is after and, if you have read"
    " them, with what. The odds add up all that is coming at you.",
    "hazard": f"From a {BRINK} cell a foe has a hazard straight behind them: they are easier to"
    f" hit, and a {_PUSH.name} ({_PUSH.key}) sends them in. You too.",
    "rule": f"{RULE_MARK} is a foe with a rule of their own, written under the sand. x examines"
    " anyone, and Tab changes your target.",
    "soak": "You both roll a d20, and then armor's die soaks the damage. That is why 'harms' is"
    " lower than 'hits'. A heavy blow is soaked only once.",
    "flank": f"From a {FLANK} cell a foe is between two of you, and easier to hit and to hurt."
    " So are you: keep a wall or a comrade at your back.",
    "draw": "A foe within your reach is after a comrade. Guard, and the foe turns on you instead:"
    " let the best armor take the blow.",
    "actions": "Trading blows is a coin toss. Space compares what each action would deal and"
    " cost, and v shows every die that has been rolled.",
    "auto": f"Nothing to do from here? {HAND_OVER} hands this gladiator, or all of them, to the"
    " computer. The same key takes them back.",
}
_AS_WRITTEN = ("turn", "dying", "drzhp", "soak", "actions")


class Lesson:
    def __init__(self) -> None:
        self._left = dict(_TIPS)
        self._showing: str | None = None

    def move_on(self) -> None:
        """A tip is done with once the player has acted on it."""
        self._left.pop(self._showing or "", None)
        self._showing = None

    def teach(self, scene: Scene, plan: ScenePlan) -> Scene:
        """The scene with the tip that fits, which stays for the rest of the turn."""
        world, aim, foe = scene.world, scene.aim, scene.target
        if self._showing is None and self._left and aim and foe is not None:
            timely = _timely(scene, aim, outlook_of(world, aim, foe, scene.viewer))
            tips = (tip for tip in self._left if tip in _AS_WRITTEN or not world.as_written)
            self._showing = next((tip for tip in tips if timely[tip]), None)
        if self._showing is None:
            return scene
        paper, width = ink(BONE, SHADE), plan.log.width
        words = line(
            (" Lesson: ", ink(GOLD, SHADE, bold=True)), (f"{_TIPS[self._showing]} ", paper)
        )
        way_out = Segment.apply_style(hint("Esc", "ends it"), post_style=Style(bgcolor=SHADE))
        rows = wrap(line(words, tuple(way_out)), width, 1)
        return scene._replace(tip=[fit(row, width, paper) for row in rows])


def _timely(scene: Scene, aim: Command, outlook: TurnOdds) -> dict[str, bool]:
    world, vantages = scene.world, scene.vantages or {}
    steps = [each for cell, each in vantages.items() if cell != world.cell[outlook.who]]
    who, foes = outlook.who, world.foes(outlook.who)
    comrades = world.setup.members(world.side[who])
    odds = outlook.together.odds
    return {
        "turn": True,
        "marked": world.cell[who] in danger_cells(world, who),
        "dying": any(world.body[other].state == "dying" for other in comrades),
        "out": any(can_be_hauled_up(world, other) for other in comrades),
        "drzhp": odds is not None and odds.caught > 0,
        "intent": any(quarry(world, foe) == who for foe in foes),
        "draw": bool(drawn_by(world, who, world.cell[who])),
        "gift": not within_grasp(world, who).keys().isdisjoint(vantages),
        "cells": bool(shelters(world, vantages)),
        "hazard": any(each.brinks for each in steps),
        "rule": any(own_rules(world.setup, foe) for foe in foes),
        "soak": "harms" in outlook.columns and world.rules.contested,
        "flank": any(each.flanks for each in steps),
        "actions": aim.target is not None,
        "auto": aim.target is None and world.round > 2 and len(comrades) > 1,
    }
