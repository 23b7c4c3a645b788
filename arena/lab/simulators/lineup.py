"""A bill of fighters to be played on the grid again and again, each time on its own seed."""

from arena.engine.setup import Setup, fresh, set_up, set_up_ranks
from arena.engine.world import World
from arena.lab.statistics.trials import trial_seed
from arena.replay.recording import Recording, recording_of
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.tactics.match import Match, seats_for
from arena.tactics.table import BY_TARGETS
from arena.value import Value


class Lineup(Value, frozen=True):
    a: tuple[Fighter, ...]
    b: tuple[Fighter, ...]
    rules: Ruleset
    tactics: tuple[str, str]
    seed: int
    as_written: bool = False

    def setup(self, number: int) -> Setup:
        """Bouts are numbered from 1. Sides that play as at the table stand in ranks."""
        rules, seed, title = self.rules, trial_seed(self.seed, number), f"Lab bout {number:,}"
        if all(each in BY_TARGETS.values() for each in self.tactics):
            return set_up_ranks(fresh(self.a, rules), fresh(self.b, rules), rules, seed, title)
        return set_up(self.a, self.b, rules, seed, as_written=self.as_written, title=title)

    def match(self, number: int) -> Match:
        setup = self.setup(number)
        return Match(World(setup), seats_for(setup, "none", self.tactics))

    def recording(self, number: int) -> Recording:
        """Nothing is kept of a simulated bout: its seed plays it again, die for die."""
        match = self.match(number)
        return recording_of(match, match.run())
