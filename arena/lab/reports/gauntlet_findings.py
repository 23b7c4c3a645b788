"""What a rule does to a party, in one sentence. Only what the intervals bear out is claimed."""

from collections.abc import Sequence

from arena.lab.statistics.gauntlet_results import GauntletResult
from arena.view.wording import listed, percent

# Fewer than this share more dice would go unnoticed at a table.
_SAME_DICE = 0.03
_SAME_DEATHS = 0.1
_SAME_WIPES = 0.01
_MOST_DIGITS = 3
_UNSURE = "makes no sure change to"


def finding_for(result: GauntletResult, results: Sequence[GauntletResult]) -> str:
    if result.difference is None:
        return (
            f"Under {result.label}, the party comes through in {percent(result.cleared)} of runs "
            f"and is wiped in {percent(result.wiped)}, with {amount(result.deaths)} deaths a run."
            + _stalemates(result)
        )
    control = results[result.difference.control]
    deaths, wipes = _way(result, "deaths"), _way(result, "wiped")
    if deaths:
        was, now = _apart(control.deaths, result.deaths)
        said = f"{deaths} deaths from {was} to {now} a run"
    elif abs(result.deaths - control.deaths) > _SAME_DEATHS * control.deaths:
        was, now = _apart(control.deaths, result.deaths)
        said = f"{_UNSURE} deaths ({was} to {now} a run)"
    else:
        said = f"leaves deaths at about {amount(result.deaths)} a run"
    # One verb serves for both where it can.
    verb = wipes or (_UNSURE if abs(result.wiped - control.wiped) > _SAME_WIPES else "leaves")
    joint = " or " if verb == _UNSURE else " and "
    said += joint if said.startswith(verb) else f" and {verb} "
    was, now = _shares_apart(control.wiped, result.wiped)
    if wipes:
        said += f"wipes from {was} to {now}"
    elif verb == _UNSURE:
        said += f"wipes ({was} to {now})"
    else:
        said += f"wipes at {_about(percent(result.wiped))}"
    price = f"{_repairs(result, control)} and {_dice(result, control)}"
    return f"{result.label} {said}, for {price}.{_stalemates(control, result)}"


def finding_of_all(results: Sequence[GauntletResult]) -> str:
    if len(results) <= 2:
        return results[-1].finding
    safest, worst = (pick(results, key=lambda each: each.deaths) for pick in (min, max))
    if not worst.deaths:
        return f"Nobody dies under any of these {len(results)}.{_stalemates(safest)}"
    low, high = _apart(safest.deaths, worst.deaths)
    span = f"from {low} a run under {safest.label} to {high} under {worst.label}"
    return f"Deaths run {span}.{_stalemates(safest, worst)}"


def amount(mean: float) -> str:
    """As briefly as it can be told."""
    if mean >= 10 or not mean:
        return f"{mean:,.0f}"
    digits = 1 if mean >= 0.5 else 2 if mean >= 0.01 else 3
    return f"{mean:,.{digits}f}"


def _stalemates(*results: GauntletResult) -> str:
    """Nobody dies in a fight that cannot end, and that is no mercy of the rule's."""
    stuck = [
        f"{percent(share)} of runs under {each.label}"
        for each in results
        if (share := each.stalemates / each.n) > _SAME_WIPES
    ]
    return f" But {listed(stuck)} end in a stalemate." if stuck else ""


def _way(result: GauntletResult, figure: str) -> str:
    assert result.difference
    low, high = result.difference.intervals[figure] or (0, 0)
    return "cuts" if high < 0 else "raises" if low > 0 else ""


def _apart(one: float, other: float) -> tuple[str, str]:
    """With as many digits as it takes to tell them apart."""
    least = 1 if min(one, other) >= 0.5 else 2
    told = [(f"{one:.{n}f}", f"{other:.{n}f}") for n in range(least, _MOST_DIGITS + 1)]
    return next((pair for pair in told if pair[0] != pair[1]), told[0])


def _shares_apart(one: float, other: float) -> tuple[str, str]:
    digits = 1 if percent(one) == percent(other) or 0 < min(one, other) < 0.01 else 0
    return percent(one, digits), percent(other, digits)


def _about(share: str) -> str:
    return share if share[0] in "<>" or share in ("0%", "100%") else f"about {share}"


def _repairs(result: GauntletResult, control: GauntletResult) -> str:
    if not result.repair:
        return "no repairs"
    bill = f"{amount(result.repair)} gold of repairs"
    return f"{bill}, against {amount(control.repair)}," if control.repair else bill


def _dice(result: GauntletResult, control: GauntletResult) -> str:
    change = result.dice / control.dice - 1 if control.dice else 0
    way = _way(result, "dice")
    if change >= _SAME_DICE and not way:
        return "no sure change in dice"
    if abs(change) < _SAME_DICE or not way:
        return "hardly more dice" if way == "raises" else "no more dice"
    if change >= 1:
        return f"{change + 1:.1f} times the dice"
    return f"{abs(change):.0%} {'more' if change > 0 else 'fewer'} dice"
