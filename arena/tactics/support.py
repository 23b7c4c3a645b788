"""What it is worth to spend a turn on a comrade who stands, or on one's own wounds."""

from collections.abc import Iterator

from arena.engine.actions import offered
from arena.engine.commands import Command
from arena.engine.footwork import near_enough
from arena.engine.foresight import Foresight
from arena.engine.legality import action_objection
from arena.engine.world import World
from arena.rules.recovery import share_left
from arena.tactics import long_game, marks
from arena.tactics.paths import nearest_foe
from arena.tactics.threat import threat

# The turns of a condition that are counted on.
_MOST_TURNS = 2

SUPPORTS = [
    each
    for each in offered(False)
    if each.at == "ally" or (each.fared and not each.aimed and each.verb not in long_game.VERBS)
]


def errands(world: World, who: int) -> Iterator[tuple[str, int, float]]:
    """Each verb, whom it is for, and how many strikes it is worth."""
    for action in SUPPORTS:
        if not action_objection(world, who, action):
            for ally in world.team[world.side[who]] if action.aimed else (who,):
                rehearsal = Foresight(world, who, Command(action.verb, ally))
                if (worth := _worth(rehearsal, world, who, ally)) > 0:
                    yield action.verb, ally, worth


def _worth(rehearsal: Foresight, world: World, who: int, ally: int) -> float:
    """By what it changes between the ally and their nearest foe."""
    after, foe = rehearsal.world, nearest_foe(world, ally)
    deals, takes = threat(world, ally, foe), threat(world, foe, ally)
    was, now = (marks.marks_of(each.conditions[ally]) for each in (world, after))
    gained = after.conditions[ally] - world.conditions[ally]
    turns = min(_MOST_TURNS, max([each.turns for each in gained], default=0) or 1)
    if not near_enough(world, ally, foe):
        # The first of them would go on getting there.
        turns -= 1
    dealt = min(1, turns * deals.likely(now, 0)) - min(1, turns * deals.likely(was, 0))
    spared = min(1, turns * takes.likely(0, was)) - min(1, turns * takes.likely(0, now))
    spared += 1 - share_left(world.body[ally]) / share_left(after.body[ally])
    strikes = (dealt + spared * deals.pace / takes.pace) / threat(world, who, foe).pace
    return strikes if rehearsal.chance is None else strikes * rehearsal.chance
