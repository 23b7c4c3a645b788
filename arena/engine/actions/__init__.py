"""Everything that can be done with a turn. Each action is one class."""

from arena.engine.actions import appeals, attacks, care, healing, manoeuvres, missiles
from arena.engine.actions.action import Action
from arena.engine.commands import Command
from arena.engine.grid import Cell
from arena.engine.systems.afflictions import KILLED_BY_POISON, POISON_SAVE
from arena.engine.systems.gifts import DRANK, WINE
from arena.engine.systems.regeneration import REGENERATED, REGENERATION
from arena.engine.world import World
from arena.rules.afflictions import POISON


class Step(Action):
    verb = name = "step"
    at, manoeuvre, needs_feet, idle = "cell", False, True, True


class Wait(Action):
    verb, name, key = "wait", "wait", "."
    about = "Let the turn pass."
    told = "{who} waits."
    manoeuvre, hint, idle = False, "none", True


STRIKE = attacks.Strike()
CHARGE = attacks.Charge()
CHASE = attacks.Chase()
THROW = missiles.Throw()
BIND = care.Bind()
REVIVE = care.Revive()
HEAL = healing.Heal()
HEAVY = attacks.WindUpBlow()
SHOVE = manoeuvres.Shove()
FEINT = manoeuvres.Feint()
SUNDER = manoeuvres.Sunder()

# In the order that they are offered.
ACTIONS: dict[str, Action] = {
    each.verb: each
    for each in (
        manoeuvres.Rise(),
        manoeuvres.Untangle(),
        STRIKE,
        CHARGE,
        missiles.Net(),
        THROW,
        BIND,
        REVIVE,
        HEAL,
        attacks.Guard(),
        HEAVY,
        SHOVE,
        FEINT,
        SUNDER,
        care.Breathe(),
        appeals.PlayToCrowd(),
        Wait(),
        care.Finish(),
        appeals.Yield(),
        attacks.Release(),
        CHASE,
        healing.Endure(),
        manoeuvres.Climb(),
        Step(),
    )
}
MANNERS = {manner.id: manner for each in ACTIONS.values() for manner in each.manners}
TRIALS = {each.trial.purpose: each.trial for each in ACTIONS.values() if each.trial}
TRIALS[POISON_SAVE.purpose] = POISON_SAVE
# The log's words for each way in which a body changes with no swing, but for dying.
BODY_CHANGES = {each.verb: each.fared for each in ACTIONS.values() if each.fared} | {
    POISON: KILLED_BY_POISON,
    REGENERATION: REGENERATED,
    WINE: DRANK,
}


def blow_at(foe: int, step: Cell | None = None) -> Command:
    """The ordinary attack, after this step."""
    return Command(STRIKE.verb, foe, step)


def presumed(intent: Command | None) -> Action:
    """An intent that is not known is taken to be the ordinary attack."""
    return ACTIONS[intent.verb] if intent else STRIKE


def offered(as_written: bool) -> list[Action]:
    """The actions that a person chooses among."""
    return [each for each in ACTIONS.values() if each.key and not (as_written and each.manoeuvre)]


def cells_under(world: World, who: int, command: Command) -> tuple[Cell, ...]:
    """Those that a legal command would come through or fall on, after its step."""
    if command.target is None:
        return ()
    with world.stepped(who, command.cell):
        return ACTIONS[command.verb].cells(world, who, command.target)
