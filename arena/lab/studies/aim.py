"""Solving for a value: which of a study's settings brings one figure nearest to an aim.

It knows nothing of duels. A study lists the figures that can be aimed at, and gives their amounts.
"""

from collections.abc import Callable, Mapping, Sequence
from math import isfinite
from typing import NamedTuple

from arena.catalog.spelling import Table, plain_key
from arena.errors import Refusal, quote, suggest
from arena.lab.reports.wording import number, share

# Near is within this share of the aim or, for a chance above a half, of the chance against.
_NEAR = 0.1
# An aim of nothing, or of certainty, is near within this much.
_NEAR_AN_END = 0.005


class Aimable(NamedTuple):
    # With a place for the amount: `{} deaths a run`.
    words: str
    is_chance: bool = False

    def told(self, amount: float) -> str:
        return share(amount) if self.is_chance else number(amount)


class Benchmark(NamedTuple):
    """A figure's amount under another ruleset. None if it has none there."""

    rules_name: str
    amount: float | None


class Goal(NamedTuple):
    key: str
    figure: Aimable
    amount: float
    # The ruleset that the amount was taken from, if one was named in its place.
    like: str = ""

    def is_near(self, amount: float) -> bool:
        scale = min(self.amount, 1 - self.amount) if self.figure.is_chance else self.amount
        return abs(amount - self.amount) <= (_NEAR * scale if scale > 0 else _NEAR_AN_END)

    def nearest(self, amounts: Sequence[float | None]) -> int | None:
        """The place of the first that no other is nearer than. None if none has an amount."""
        misses = {
            at: round(abs(amount - self.amount), 10)
            for at, amount in enumerate(amounts)
            if amount is not None
        }
        return min(misses, key=misses.__getitem__, default=None)

    def finding(self, settings: Sequence[str], amounts: Sequence[float | None]) -> str:
        """One sentence. Each setting is such as `soak_medium=d4`."""
        aim = self.figure.words.format(self.figure.told(self.amount))
        aim += f", as under {self.like}" if self.like else ""
        at = self.nearest(amounts)
        if at is None or (amount := amounts[at]) is None:
            return f"No setting comes near {aim}: none of these fights ends."
        gives = self.figure.told(amount)
        if self.is_near(amount):
            return f"For {aim}, use {settings[at]}: it comes nearest, with {gives}."
        return f"No setting comes near {aim}: the nearest is {settings[at]}, with {gives}."

    def marked(self, entries: list[Table], amounts: Sequence[float | None]) -> list[Table]:
        """For JSON: each setting's entry, with how it stands to the aim."""
        nearest = self.nearest(amounts)
        for at, (entry, amount) in enumerate(zip(entries, amounts, strict=True)):
            near = amount is not None and self.is_near(amount)
            entry["aim"] = {"key": self.key, "value": self.amount}
            entry["aim"] |= {"nearest": at == nearest, "near": near}
        return entries


def read_goal(
    typed: str, figures: Mapping[str, Aimable], under: Callable[[str, str], Benchmark]
) -> Goal:
    """`rounds=4`, `a.wins=50%`, or `rounds=classic`, which asks `under("classic", "rounds")`."""
    name, equals, value = (part.strip() for part in typed.partition("="))
    if not (equals and value):
        example = next(iter(figures))
        raise Refusal(f"--aim {quote(typed)}: write KEY=VALUE, as in {example}=4")
    key = plain_key(name)
    if key not in figures:
        raise Refusal(f"--aim: there is no figure {quote(name)}.{_nearest_key(key, figures)}")
    figure = figures[key]
    if (amount := _amount(value, figure, key)) is not None:
        return Goal(key, figure, amount)
    try:
        rules_name, amount = under(value, key)
    except Refusal as refusal:
        raise Refusal(f"--aim {key} takes a number or a ruleset: {refusal}") from None
    if amount is None:
        raise Refusal(f"--aim {key}: under {rules_name} the fight does not end. Give a number.")
    return Goal(key, figure, amount, rules_name)


def _nearest_key(key: str, figures: Mapping[str, Aimable]) -> str:
    if owned := [each for each in figures if each.endswith(f".{key}")]:
        return f" Say whose: {' or '.join(owned)}."
    return suggest(key, figures)


def _amount(value: str, figure: Aimable, key: str) -> float | None:
    """None if it is not a number."""
    try:
        amount = float(value.removesuffix("%"))
    except ValueError:
        return None
    if value.endswith("%") and not figure.is_chance:
        raise Refusal(f"--aim {key} is not a chance: leave out the %")
    amount = amount / 100 if value.endswith("%") else amount
    if figure.is_chance and not 0 <= amount <= 1:
        raise Refusal(f"--aim {key} is a chance: write it from 0 to 1, or from 0% to 100%")
    if not (isfinite(amount) and amount >= 0):
        raise Refusal(f"--aim {key} must be 0 or more, not {quote(value)}")
    return amount
