"""How well the odds beside an offer hold for `expert`, and the curves that would fit them best.

`uv run python -m tests.benchmark.prospects CAREERS SEED [as-written]`

The last two lines are the curves, as they are written in `arena/career/prospects.py`.
"""

import sys
from collections import defaultdict
from functools import partial
from statistics import mean
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from arena.career.calendar import open_games
from arena.career.offers import sign, squads
from arena.career.outfitting import dress
from arena.career.prospects import OddsCurve, Weighing, best_squad, peril, prospect, weigh_up
from arena.career.start import new_career
from arena.career.steward import Steward
from arena.catalog.catalog import Catalog
from arena.lab.simulators.careers import plan_careers

EXPERT = Steward("expert")


class Trial(NamedTuple):
    group: str
    weighing: Weighing
    shown: float
    won: bool
    peril: float
    fell: bool


def school_visits(rules, careers, seed, as_written=False):
    """Each career as it stands before each of its bouts."""
    catalog = Catalog()
    plan = plan_careers(catalog, catalog.ruleset(rules), EXPERT, seed)
    for number in range(careers):
        fighter = plan.types[number % len(plan.types)]
        career = new_career(
            "Verus", fighter, plan.programme, plan.rules, seed + number, as_written=as_written
        )
        while not career.ending:
            career = EXPERT.prepare(career)
            yield career
            career = EXPERT.leave_the_sand(EXPERT.fight(EXPERT.sign(career)))


def trials_at(career):
    """Each offer with its best squad, and some long odds, which good play seldom meets."""
    found = [trial(career, offer, best_squad(career, offer)) for offer in career.offers]
    hardest = career.offers[-1]
    if hardest.kind != "sword":
        weakest = min(squads(career, hardest)[:4], key=partial(prospect, career, hardest))
        return [*found, trial(career, hardest, weakest)._replace(group="short-handed")]
    for laurels in range(14, 86, 8):
        other = open_games(replace(career, laurels=laurels, seed=career.seed + laurels))
        found.append(trial(other, *other.offers, best_squad(other, *other.offers)))
    return found


def trial(career, offer, squad):
    career = dress(career, squad)
    result = EXPERT.fight(sign(career, offer, squad)).results[-1]
    return Trial(
        f"{career.rules.id} {group_of(offer)}" if offer.kind == "sword" else group_of(offer),
        weigh_up(career, offer, squad),
        shown=prospect(career, offer, squad),
        won=result.outcome == "won",
        peril=peril(career, offer, squad),
        fell=result.tally.falls > 0,
    )


def best_curve(trials, event):
    """Logistic regression, by Newton's method."""
    parts = np.array([(1, *each.weighing) for each in trials])
    seen, curve = np.array([getattr(each, event) for each in trials]), np.zeros(parts.shape[1])
    for _ in range(25):
        chance = 1 / (1 + np.exp(-parts @ curve))
        # The ridge keeps a part that never varies at 0.
        slope = (parts.T * chance * (1 - chance)) @ parts + np.eye(len(curve)) / 1000
        curve += np.linalg.solve(slope, parts.T @ (seen - chance))
    return OddsCurve(*curve.round(2).tolist())


def show_groups(trials, label):
    groups = defaultdict(list)
    for each in trials:
        groups[label(each)].append(each)
    for name, group in sorted(groups.items()):
        means = [
            f"{figure} {mean(getattr(each, figure) for each in group):.0%}"
            for figure in ("shown", "won", "peril", "fell")
        ]
        print(f"{name:<16} {len(group):>5} bouts,", ", ".join(means))


def group_of(offer):
    if offer.kind in ("champion", "rival", "sword"):
        return offer.kind
    laurels = offer.laurels - (offer.clause == "no quarter")
    return f"{laurels} laurels" if laurels < 4 else "4 or more"


def main(careers, seed, as_written):
    trials = [
        each
        for rules in ("drzhp", "contested", "classic")
        for career in school_visits(rules, careers, seed, as_written)
        for each in trials_at(career)
    ]
    show_groups(trials, lambda each: f"shown from {int(each.shown * 5) / 5:.0%}")
    show_groups(trials, lambda each: each.group)
    teams = [each for each in trials if each.weighing.ours]
    for name, curve in ("WINS", best_curve(trials, "won")), ("FALLS", best_curve(teams, "fell")):
        print(f"_{name}, {as_written}: OddsCurve{tuple(curve)}")


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), "as-written" in sys.argv)
