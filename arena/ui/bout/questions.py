"""What the bout screen asks before doing something that cannot be undone."""

from arena.engine.commands import Command
from arena.engine.world import World
from arena.ui.dialogs import Confirm
from arena.view.cast import cast_of
from arena.view.prospects import chance_of
from arena.view.wording import percent


def confirm_command(world: World, command: Command) -> Confirm:
    if command.target is not None:
        name = cast_of(world.setup).labels[command.target]
        return Confirm("Finish", f"Kill {name} where they lie?", "Kill", "Stay your hand")
    question = "Yielding takes you out of the bout. In a career it costs a fine and a laurel."
    if (chance := chance_of(world, world.actor, command)) is not None:
        question += (
            f" The crowd will allow it {percent(chance)} of the time."
            " If it does not, you lose the turn."
        )
    return Confirm("Yield", question, "Yield", "Fight on")


def confirm_leaving(saved: bool) -> Confirm:
    question = (
        "Every turn so far is saved. A career picks up here; an exhibition can be taken over"
        " from its replay."
        if saved
        else "The last turn could not be saved, and will be lost."
    )
    return Confirm("Leave the bout", question, "Leave", "Fight on")
