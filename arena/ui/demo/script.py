"""What happens in the demo. Only the dice are scripted: the engine works out all the rest."""

import secrets
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from arena.catalog.catalog import Catalog
from arena.catalog.shelves import Shelves
from arena.dice.rollers import ScriptedDice
from arena.engine.actions import blow_at
from arena.engine.bout import Bout
from arena.engine.events import Struck, Turn
from arena.engine.layout import HEIGHT, WIDTH
from arena.engine.setup import Setup, set_up
from arena.engine.world import World
from arena.paths import content_folder
from arena.replay.recording import Recording, recording_of
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.tactics.match import Match, seats_for

if TYPE_CHECKING:
    from arena.odds.figures import Odds

HERO, FOE = 0, 1

# The example that DRZhp's author gives starts from here.
HP_LEFT = 4
HIT, HARD, _HARDEST, _DEFENSE, _SOAK = 14, 6, 8, 9, 5
_A_SIDE = 2
_GLADIATORS = ("murmillo", "retiarius", "thraex", "secutor", "hoplomachus", "dimachaerus")


class Exchange(NamedTuple):
    """Brixa strikes at Rodrick."""

    before: World
    turn: Turn
    after: World

    @property
    def struck(self) -> Struck:
        return next(event for event in self.turn if isinstance(event, Struck))


class Placing(NamedTuple):
    """Where a fighter stands, from the middle of the sand, and what they have left."""

    across: int
    down: int
    hp: int


def staged(setup: Setup, placings: Sequence[Placing], dice: ScriptedDice) -> Bout:
    """With initiative rolled."""
    entrants = [
        replace(each, cell=(WIDTH // 2 + x, HEIGHT // 2 + y), body=replace(each.body, life=hp))
        for each, (x, y, hp) in zip(setup.entrants, placings, strict=True)
    ]
    bout = Bout(World(replace(setup, entrants=tuple(entrants))), dice)
    bout.open()
    return bout


class Script:
    def __init__(self) -> None:
        self.catalog = catalog = Catalog()
        # The player's own pack may redefine Rodrick or his chain, and the story needs them as is.
        catalog.shelves = Shelves([content_folder()])
        self.classic, self.drzhp, self.contested = map(
            catalog.ruleset, ("classic", "drzhp", "contested")
        )
        self.hero = catalog.fighter("rodrick", self.drzhp)
        self.foe = catalog.fighter("brixa", self.drzhp)
        self.helmet = catalog.helmet("metal-cap")

    def blow(self, rules: Ruleset) -> Exchange:
        return self._exchange(self.hero, rules, HP_LEFT, HARD)

    def harder_blow(self, *, helmeted: bool) -> Exchange:
        hero = replace(self.hero, helmet=self.helmet) if helmeted else self.hero
        return self._exchange(hero, self.drzhp, HP_LEFT, _HARDEST)

    def contest(self) -> Exchange:
        return self._exchange(self.hero, self.contested, self.hero.hp, HARD)

    def mirror_odds(self, rules: Ruleset) -> "Odds":
        from arena.odds.duel import solve
        from arena.odds.figures import square_off

        return solve(square_off(self.hero, self.hero, rules), spreads=False)

    def computer_bout(self, rules: Ruleset) -> Recording:
        """A new one each time."""
        names = secrets.SystemRandom().sample(_GLADIATORS, 2 * _A_SIDE)
        team = [self.catalog.fighter(name, rules) for name in names]
        a, b = team[:_A_SIDE], team[_A_SIDE:]
        setup = set_up(a, b, rules, secrets.randbits(32), title="Demo bout")
        match = Match(World(setup), seats_for(setup, "none"))
        return recording_of(match, match.run())

    def _exchange(self, hero: Fighter, rules: Ruleset, hp: int, damage: int) -> Exchange:
        setup = set_up([hero], [self.foe], rules, 0, as_written=True)
        dice = ScriptedDice(
            initiative=[1, 20], attack=[HIT], defense=[_DEFENSE], damage=[damage], soak=[_SOAK]
        )
        bout = staged(setup, [Placing(-1, 0, hp), Placing(0, 0, self.foe.hp)], dice)
        before = bout.world.copy()
        return Exchange(before, bout.play(blow_at(HERO)), bout.world)
