"""What the bout screen asks: before what cannot be undone, and about standing orders."""

from typing import NamedTuple

from arena.engine.actions import ACTIONS
from arena.engine.commands import Command
from arena.engine.foresight import chance_of
from arena.engine.world import World
from arena.tactics.perils import Peril, held_under
from arena.tactics.round_ahead import is_stuck
from arena.tactics.standing_orders import PLEA, Order
from arena.ui.bout.draft_turn import DraftTurn
from arena.ui.bout.keys import HAND_OVER
from arena.ui.dialogs import Ask
from arena.view.cast import cast_of
from arena.view.wording import capital, percent


class Instruction(NamedTuple):
    # With no order, they are taken back.
    order: Order | None
    fighters: list[int]


def question_before(choice: DraftTurn, command: Command) -> Ask[Command | Instruction] | None:
    """For a legal command, unless it may simply be done."""
    world, action = choice.world, ACTIONS[command.verb]
    labels, team = cast_of(world.setup).labels, world.team[world.side[choice.who]]
    question, yes, no = action.question or ("", "Do it", "Think again")
    if question:
        if command.target is not None:
            question = question.format(other=labels[command.target])
        if (chance := chance_of(world, choice.who, command)) is not None:
            question += f" It will work {percent(chance)} of the time. If not, you lose the turn."
    else:
        question = " ".join(_warnings(choice, command))
    if not question:
        return None
    answers: dict[str, tuple[str, Command | Instruction | None]]
    answers = {"n": (no, None), "y": (yes, command)}
    if command.verb == PLEA.verb and len(team) > 1:
        answers["y"] = f"{labels[choice.who]} yields", command
        answers["a"] = "All yield, each asking until it is allowed", Instruction("plead", [*team])
    return Ask(capital(action.name), question, answers)


def _warnings(choice: DraftTurn, command: Command) -> list[str]:
    world, labels = choice.world, cast_of(choice.world.setup).labels
    warnings = []
    if comrades := choice.comrades_caught(command):
        warnings.append(f"It would also fall on {' and '.join(labels[who] for who in comrades)}.")
    # Someone who cannot move anyway has nothing to think again about.
    if not is_stuck(world, choice.who):
        warnings += [_held_words(world, each) for each in held_under(world, command, choice.who)]
    return warnings


def _held_words(world: World, peril: Peril) -> str:
    assert peril.source.who is not None
    name = cast_of(world.setup).labels[peril.source.who]
    words = f"You could not move again before {name}'s {peril.source.name} falls here"
    if not peril.odds:
        return f"{words}."
    return f"{words}: {percent(peril.odds.hit)} to hit you, {percent(peril.odds.fells)} to fell."


def ask_who_commands(world: World, ours: list[int], ordered: list[int]) -> Ask[Instruction]:
    """Of `ours`, the actor is one, and the `ordered` are already out of the player's hands."""
    labels = cast_of(world.setup).labels
    answers: dict[str, tuple[str, Instruction | None]] = {}
    if ordered:
        names = " and ".join(labels[who] for who in ordered) if len(ordered) < 3 else "everyone"
        answers["t"] = f"Take back {names}", Instruction(None, ordered)
    answers[HAND_OVER] = f"Hand over {labels[world.actor]}", Instruction("fight", [world.actor])
    if len(ours) > len(ordered) + 1:
        answers["a"] = "Hand over everyone", Instruction("fight", ours)
    answers["n"] = "Never mind", None
    question = (
        "The computer fights for whoever you hand over. They come back to you when one of your"
        f" side falls, when you leave the bout, or when you press {HAND_OVER} and take them."
    )
    return Ask("Auto", question, answers)
