"""The computer players, by name."""

from collections.abc import Callable
from functools import partial

from arena.engine.commands import MANOEUVRES, Command, Verb
from arena.engine.world import World
from arena.errors import Refusal, quote, suggest
from arena.rules.fighter import Fighter
from arena.tactics.expert import expert
from arena.tactics.plain import only, plain
from arena.tactics.styles import STYLES

Tactic = Callable[[World, int], Command]

_TRICKS: tuple[Verb, ...] = (*MANOEUVRES, "bind", "breathe", "yield")
_ALIASES = {
    "only-javelin": "only-throw",
    "only-push": "only-shove",
    "only-defend": "only-guard",
    "only-attack": "plain",
    "only-strike": "plain",
    "only-heavy-blow": "only-heavy",
    "only-wind-up": "only-heavy",
    "only-windup": "only-heavy",
    "only-taunt": "only-crowd",
    "only-play": "only-crowd",
    "only-play-to-the-crowd": "only-crowd",
    "only-heal": "only-revive",
}

TACTICS: dict[str, Tactic] = {
    "plain": plain,
    "expert": expert,
    **{name: style.choose for name, style in STYLES.items()},
    **{f"only-{verb}": partial(only, verb) for verb in _TRICKS},
}
# What the `style` key of a fighter is expected to hold.
STYLE_NAMES = (*STYLES, "plain", "expert")


def tactic_named(name: str) -> Tactic:
    tactic = TACTICS.get(_ALIASES.get(name, name))
    if tactic is None:
        raise Refusal(f"unknown tactic {quote(name)}.{suggest(name, TACTICS)}")
    return tactic


def own_tactic(fighter: Fighter) -> str:
    """How the computer plays this fighter when nobody says otherwise."""
    if fighter.style and fighter.style not in TACTICS:
        raise Refusal(
            f"{quote(fighter.name)} has an unknown style {quote(fighter.style)}."
            + suggest(fighter.style, STYLE_NAMES)
        )
    return fighter.style or ("beast" if fighter.beast else "expert")
