"""One line of the benchmark's report."""

from typing import NamedTuple


class Figure(NamedTuple):
    """A measurement and, where there is a target, its ratio to a yardstick from the same run."""

    work: str
    value: float
    unit: str
    ratio: float | None = None
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self):
        if self.ratio is None:
            return False
        too_high = self.at_most is not None and self.ratio > self.at_most
        return too_high or (self.at_least is not None and self.ratio < self.at_least)

    def __str__(self):
        digits = 0 if self.value >= 100 else 1 if self.value >= 10 else 2
        line = f"{self.work:<58} {self.value:>12,.{digits}f} {self.unit:<8}"
        if self.ratio is not None:
            line += f" {self.ratio:>8.3g}x"
        if self.at_most is not None:
            line += f"  at most {self.at_most:g}x"
        if self.at_least is not None:
            line += f"  at least {self.at_least:g}x"
        return f"{line}  MISSED" if self.missed else line.rstrip()
