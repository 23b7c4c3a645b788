"""The computer players, by name."""

from collections.abc import Callable
from functools import partial

from arena.engine.commands import MANOEUVRES, Command
from arena.engine.world import World
from arena.errors import Refusal, quote, suggest
from arena.rules.fighter import Fighter
from arena.tactics.expert import expert
from arena.tactics.plain import only, plain
from arena.tactics.styles import STYLES

Tactic = Callable[[World, int], Command]

TACTICS: dict[str, Tactic] = {
    "plain": plain,
    "expert": expert,
    **STYLES,
    **{f"only-{verb}": partial(only, verb) for verb in (*MANOEUVRES, "strike", "bind")},
}
# What the `style` key of a fighter is expected to hold.
STYLE_NAMES = (*STYLES, "plain", "expert")


def tactic_named(name: str) -> Tactic:
    if name not in TACTICS:
        raise Refusal(f"unknown tactic {quote(name)}.{suggest(name, TACTICS)}")
    return TACTICS[name]


def own_tactic(fighter: Fighter) -> str:
    """How the computer plays this fighter when nobody says otherwise."""
    if fighter.style and fighter.style not in TACTICS:
        raise Refusal(
            f"{quote(fighter.name)} has an unknown style {quote(fighter.style)}."
            + suggest(fighter.style, STYLE_NAMES)
        )
    return fighter.style or ("beast" if fighter.beast else "expert")
