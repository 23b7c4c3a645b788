"""Attack after attack on one fighter, of which some are known to have hit or missed."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import product
from math import prod

from arena.odds.forecast import Forecast, LeftAs, forecast, ways_left
from arena.odds.tables import hit_chance
from arena.rules.body import Body
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.swing import Swing

SwingsAt = Callable[[Body], tuple[Swing, ...]]

_NOTHING = Forecast(0, 0, 0, 0, 0, 0, 0)


def hit_chance_of(made: tuple[Swing, ...]) -> float:
    """That any of them hits."""
    return 1 - prod([1 - hit_chance(swing.contest) for swing in made])


class HarmSoFar:
    """Swings are landed blow by blow only where a forecast of them all would not do."""

    def __init__(self, fighter: Fighter, body: Body, rules: Ruleset) -> None:
        self._rules = rules
        self._chances = {LeftAs(fighter, body): 1.0}
        self._damage = 0.0
        # The runs of swings that are not yet landed, each with its share.
        self._waiting: list[tuple[tuple[Swing, ...], float]] = [((), 1.0)]

    def add(self, made: tuple[Swing, ...], hit: bool | None = None) -> None:
        """`hit` says whether any of them hit, if that is known."""
        if hit is False:
            return
        if any(swing.force.rules != self._rules for swing in made):
            self.add_by_body(lambda _: made, hit)
            return
        before = self._waiting
        hits = hit_chance_of(made) if hit else 1.0
        self._waiting = [(run + made, share / hits) for run, share in before]
        if hit:
            # A hit is all that the swings can do, less the case in which they do nothing.
            self._waiting += [(run, -share * (1 - hits) / hits) for run, share in before]

    def add_by_body(self, made_at: SwingsAt, hit: bool | None = None) -> None:
        """For swings that depend on how hurt the fighter is by then."""
        self._land([(partial(_always, run), share) for run, share in self._waiting], None)
        self._waiting = [((), 1.0)]
        self._land([(made_at, 1.0)], hit)

    def _land(self, runs: list[tuple[SwingsAt, float]], hit: bool | None) -> None:
        before, self._chances = self._chances, defaultdict(float)
        for (made_at, share), (was, reached) in product(runs, before.items()):
            made = made_at(was.body) if was.body.state == "standing" else ()
            chances, damage = ways_left(made, was.fighter, was.body)
            if made and hit is not None:
                chances = {now: chance for now, chance in chances.items() if now.hit == hit}
            weight = share * reached / (sum(chances.values()) or 1)
            self._damage += 0 if hit is False else weight * damage
            for now, chance in chances.items():
                self._chances[was.then(now)] += weight * chance

    def odds(self) -> Forecast:
        hit = harm = caught = 0.0
        damage, fallen = self._damage, {"out": 0.0, "dying": 0.0, "dead": 0.0}
        for (run, share), (now, reached) in product(self._waiting, self._chances.items()):
            chance, rest = share * reached, _NOTHING
            if now.body.state != "standing":
                fallen[now.body.state] += chance
                caught += chance if now.caught else 0
            elif run:
                rest = forecast(run, now.fighter, now.body, self._rules)
            hit += chance if now.hit else chance * rest.hit
            harm += chance if now.harmed else chance * rest.harm
            damage += chance * rest.mean_damage
            caught += chance * rest.caught
            for state in fallen:
                fallen[state] += chance * getattr(rest, state)
        return Forecast(hit, harm, damage, **fallen, caught=caught)


def _always(made: tuple[Swing, ...], body: Body) -> tuple[Swing, ...]:
    return made
