"""What each fighter did and suffered in a bout, gathered from its events."""

from collections import defaultdict
from collections.abc import Iterable

from arena.engine.commands import Command
from arena.engine.events import Acted, Fared, Struck, Turn
from arena.rules.afflictions import POISON


class FighterTally:
    def __init__(self) -> None:
        # One for each of their turns.
        self.commands: list[Command] = []
        self.dealt: list[Struck] = []
        # Those of `dealt` that were the first swing of the fighter's own turn.
        self.openers: list[Struck] = []
        self.taken: list[Struck] = []
        self.soaked = self.absorbed = self.falls = 0
        # Falls that DRZhp caught, and those of them that would have killed outright.
        self.saves = self.lives = 0

    def suffer(self, hit: Struck) -> None:
        outcome = hit.outcome
        self.soaked += hit.blow.soaked
        if outcome.fell:
            self.falls += 1
            self.absorbed += outcome.absorbed
        if outcome.without_drzhp and outcome.caught:
            self.saves += 1
            if outcome.without_drzhp.state == "dead":
                self.lives += 1


def tally_fighters(turns: Iterable[Turn]) -> defaultdict[int, FighterTally]:
    tallies: defaultdict[int, FighterTally] = defaultdict(FighterTally)
    for turn in turns:
        yet_to_swing = None
        for event in turn:
            if type(event) is Acted:
                tallies[event.who].commands.append(event.command)
                yet_to_swing = event.who
            elif type(event) is Struck:
                tallies[event.defender].taken.append(event)
                if event.blow.hit:
                    tallies[event.defender].suffer(event)
                if event.attacker is not None:
                    dealer = tallies[event.attacker]
                    dealer.dealt.append(event)
                    if event.attacker == yet_to_swing:
                        dealer.openers.append(event)
                        yet_to_swing = None
            elif type(event) is Fared and event.why == POISON:
                tallies[event.who].falls += 1
    return tallies
