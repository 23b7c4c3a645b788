"""The computer players, by name."""

from collections.abc import Callable
from functools import partial

from arena.engine.commands import MANOEUVRES, Command
from arena.engine.world import World
from arena.errors import Refusal, quote, suggest
from arena.rules.fighter import Fighter
from arena.tactics.plain import only, plain

Tactic = Callable[[World, int], Command]

TACTICS: dict[str, Tactic] = {
    "plain": plain,
    **{f"only-{verb}": partial(only, verb) for verb in (*MANOEUVRES, "strike", "bind")},
}


def tactic_named(name: str) -> Tactic:
    if name not in TACTICS:
        raise Refusal(f"unknown tactic {quote(name)}.{suggest(name, TACTICS)}")
    return TACTICS[name]


def own_tactic(fighter: Fighter) -> str:
    """How the computer plays this fighter when nobody says otherwise."""
    return fighter.style if fighter.style in TACTICS else "plain"
