"""How far a simulated figure can be trusted: 95% intervals."""

from collections import Counter
from collections.abc import Iterable
from math import inf, isfinite, sqrt
from typing import Any, NamedTuple

Interval = tuple[float, float]

_Z = 1.959963984540054
# Student's t for 1 to 4 degrees of freedom. From there on, its series in 1/n is within 0.2%.
_T = (12.706, 4.303, 3.182, 2.776)
# A standard deviation this small a part of the mean is only the rounding of sums.
_ROUNDING = 1e-6


class Estimate(NamedTuple):
    value: float
    interval: Interval


def share_interval(share: float, n: int) -> Interval:
    """Wilson's interval, which still gives a bound when something was never seen."""
    if not n:
        return 0.0, 1.0
    pull = _Z * _Z / n
    middle = (share + pull / 2) / (1 + pull)
    half = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return 0.0 if share == 0 else middle - half, 1.0 if share == 1 else middle + half


def mean_interval(total: float, squares: float, n: int, largest: float = 0) -> Interval:
    """For the mean of `n` amounts, none negative, from their sum and the sum of their squares."""
    mean = total / max(1, n)
    return around(mean, _students_margin(total, squares, n), n, largest)


def difference_interval(total: float, squares: float, n: int) -> Interval:
    """The same for amounts of either sign."""
    mean = total / max(1, n)
    half = _never_certain(mean, _students_margin(total, squares, n), n)
    return mean - half, mean + half


def share_of(count: float, n: int) -> Estimate:
    share = count / max(1, n)
    return Estimate(share, share_interval(share, n))


def mean_of(amounts: Counter[Any]) -> Estimate:
    """From how often each amount came up."""
    total, squares = sums(amounts.items())
    return Estimate(total / max(1, amounts.total()), mean_interval(total, squares, amounts.total()))


def ratio_of(pairs: Counter[tuple[int, int]]) -> Estimate:
    """One total over another, from how often each pair of amounts came up."""
    n = pairs.total()
    above = sum(over * count for (over, _), count in pairs.items())
    below = max(1, sum(under * count for (_, under), count in pairs.items()))
    ratio = above / below
    _, squares = sums((over - ratio * under, pairs[over, under]) for over, under in sorted(pairs))
    return Estimate(ratio, around(ratio, _students_margin(0, squares, n) * n / below, n))


def values_of(estimates: dict[str, Estimate]) -> dict[str, Any]:
    return {figure: each.value for figure, each in estimates.items()}


def intervals_of(estimates: dict[str, Estimate]) -> dict[str, Interval]:
    return {figure: each.interval for figure, each in estimates.items()}


def around(mean: float, half: float, n: int, largest: float = 0) -> Interval:
    """For a mean that cannot be negative. `largest` is the most that a trial can give, if known."""
    half = _never_certain(mean, half, n, largest)
    return max(0.0, mean - half), mean + half


def _never_certain(mean: float, half: float, n: int, largest: float = 0) -> float:
    """After `n` trials alike, some share of others may yet differ, and Wilson bounds that share.

    They are taken to differ by the largest amount, by the mean or by 1, whichever is most.
    """
    if n < 2:
        return inf
    if half > margin(_ROUNDING * abs(mean), n):
        return half
    _, unseen = share_interval(0, n)
    return unseen * max(1, abs(mean), largest)


def _students_margin(total: float, squares: float, n: int) -> float:
    variance = max(0.0, squares - total * total / max(1, n)) / max(1, n - 1)
    return margin(sqrt(variance), n)


def margin(deviation: float, n: int) -> float:
    """Half the interval for the mean of `n` amounts with this standard deviation."""
    freedom = max(1, n - 1)
    series = _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
    t = _T[freedom - 1] if freedom <= len(_T) else series
    return t * deviation / sqrt(max(1, n))


def bounded(intervals: Any) -> Any:
    """With None for each that has no bound, such as that of a mean of one trial."""
    if isinstance(intervals, dict):
        return {figure: bounded(each) for figure, each in intervals.items()}
    return intervals if intervals and isfinite(intervals[1]) else None


def sums(counts: Iterable[tuple[float, float]]) -> tuple[float, float]:
    """The sum and the sum of squares, from each amount and how often it came up."""
    total = squares = 0.0
    for amount, count in counts:
        total += amount * count
        squares += amount * amount * count
    return total, squares
