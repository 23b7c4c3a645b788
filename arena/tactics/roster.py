"""The computer players, by name."""

from collections.abc import Callable
from functools import cache, partial

from arena.engine.actions import offered
from arena.engine.commands import Command
from arena.engine.world import World
from arena.errors import Refusal, quote, suggest
from arena.rules.fighter import Fighter
from arena.tactics.plain import only, plain
from arena.tactics.styles import STYLES
from arena.tactics.table import BY_TARGETS, table

Tactic = Callable[[World, int], Command]

# What `plain` does not do by itself.
_TRICKS = [
    action
    for action in offered(as_written=False)
    if not (action.cures or action.ordinary or action.idle)
]


@cache
def _planner() -> Callable[..., Command]:
    """It is loaded only for a bout in which it plays."""
    from arena.tactics.expert import expert

    return expert


def _expert(world: World, who: int, *, rooted: bool = False) -> Command:
    return _planner()(world, who, rooted=rooted)


TACTICS: dict[str, Tactic] = {
    "plain": plain,
    "expert": _expert,
    BY_TARGETS["random"]: table,
    BY_TARGETS["weakest"]: partial(table, weakest=True),
    "rooted": partial(_expert, rooted=True),
    **{name: style.choose for name, style in STYLES.items()},
    **{f"only-{action.verb}": partial(only, action) for action in _TRICKS},
}
# These sit where a person would: they read intents, and declare none but to a person.
THINKERS = ("expert", "rooted")
# What the `style` key of a fighter is expected to hold.
STYLE_NAMES = (*STYLES, "plain", "expert")


def tactic_named(name: str) -> Tactic:
    tactic = TACTICS.get(name)
    if tactic is None:
        raise Refusal(f"unknown tactic {quote(name)}.{suggest(name, TACTICS)}")
    return tactic


def is_wary(tactic: str) -> bool:
    """Whether it keeps off marked cells as it carries out an intent."""
    return STYLES[tactic].dodges if tactic in STYLES else tactic in THINKERS


def own_tactic(fighter: Fighter) -> str:
    """How the computer plays this fighter when nobody says otherwise."""
    if fighter.style and fighter.style not in TACTICS:
        raise Refusal(
            f"{quote(fighter.name)} has an unknown style {quote(fighter.style)}."
            + suggest(fighter.style, STYLE_NAMES)
        )
    return style_of(fighter)


def style_of(fighter: Fighter) -> str:
    """A replay may name one that is not known here."""
    return fighter.style or ("beast" if fighter.beast else "expert")
