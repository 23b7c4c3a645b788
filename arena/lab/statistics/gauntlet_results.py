"""What many runs of a gauntlet give back."""

from typing import Any

from arena.value import Value

# Shares of runs, and then means for a run.
SHARES = ("cleared", "wiped", "any_death")
MEANS = ("deaths", "falls", "saves", "rounds", "dice", "repair")
FIGURES = (*SHARES, *MEANS)


class MemberFate(Value, frozen=True):
    name: str
    fell: float
    dead: float


class PartyFigures(Value, frozen=True, kw_only=True, omit_defaults=False):
    n: int
    cleared: float
    wiped: float
    any_death: float
    deaths: float
    falls: float
    # The falls that DRZhp caught.
    saves: float
    # Time at the table: the dice are both sides', without initiative.
    rounds: float
    dice: float
    repair: float
    members: tuple[MemberFate, ...]

    @property
    def stalemates(self) -> int:
        """How many were called off with neither side beaten."""
        return round((1 - self.cleared - self.wiped) * self.n)


class FightFigures(PartyFigures, frozen=True, kw_only=True):
    """Over the `n` runs that reached this fight."""

    name: str
    reached: float


class Difference(Value, frozen=True):
    """Each figure less the control's, run by run on the same dice."""

    # The control's place in the list of results.
    control: int
    figures: dict[str, float]
    intervals: dict[str, Any]


class GauntletResult(PartyFigures, frozen=True, kw_only=True):
    """Under one ruleset."""

    rules: str
    edition: str
    label: str
    # What was varied.
    values: dict[str, int | str]
    seed: int
    fights: tuple[FightFigures, ...]
    left_out: tuple[str, ...]
    left_out_by: dict[str, list[str]]
    # 95% intervals, laid out as the figures are.
    intervals: dict[str, Any]
    difference: Difference | None
    # The numbers, from 1, of runs worth watching.
    notable: dict[str, int]
    # The result in a sentence, beside the control's if there is one.
    finding: str = ""
