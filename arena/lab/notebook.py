"""The lab as functions, for scripts and notebooks. Bad input raises `arena.errors.Refusal`."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from arena.catalog.catalog import Catalog
from arena.catalog.definitions import definition
from arena.dice.seeds import fresh_seed
from arena.errors import Refusal
from arena.lab.late_bill import solve_billing_late
from arena.lab.question import Bench, Changes, Question
from arena.lab.simulators.duels import simulate_duels
from arena.lab.statistics.gauntlet_results import GauntletResult
from arena.lab.statistics.results import Simulation
from arena.odds.figures import Odds

# An id, the path of a TOML file or, for a fighter, a stat block.
Name = str | os.PathLike[str]


def odds(
    a: Name,
    b: Name,
    *,
    rules: Name | None = None,
    edition: Name | float | None = None,
    switches: Mapping[str, object] | None = None,
    changes: Mapping[str, object] | None = None,
    packs: Iterable[Name] = (),
    first: str = "initiative",
) -> Odds:
    """The exact odds of a stand-up duel.

    `switches` are such as `{"ties": "attacker"}`, and `changes` such as `{"a.armor": "leather"}`.
    """
    matchup = _bench(_duel(a, b, rules, changes, first), edition, switches, packs).matchup()
    for note in matchup.beyond_the_duel():
        warnings.warn(note, stacklevel=2)
    return solve_billing_late(matchup.duel())


def simulate(
    a: Name,
    b: Name,
    n: int = 100_000,
    *,
    rules: Name | None = None,
    edition: Name | float | None = None,
    switches: Mapping[str, object] | None = None,
    changes: Mapping[str, object] | None = None,
    packs: Iterable[Name] = (),
    first: str = "initiative",
    seed: int | None = None,
    jobs: int | None = None,
    tactics: str | Sequence[str] | None = None,
    allies: Iterable[Name] = (),
    foes: Iterable[Name] = (),
    as_written: bool = False,
) -> Simulation:
    """The same figures from `n` rolled duels or, with `tactics`, from whole bouts on the grid.

    A seed gives the same result for any `jobs`. With none, a slow run takes every core.
    """
    bench = _bench(_duel(a, b, rules, changes, first), edition, switches, packs)
    seed = fresh_seed() if seed is None else seed
    teams = [[os.fspath(name) for name in team] for team in (allies, foes)]
    if tactics is None and any(teams):
        raise Refusal('teams fight on the grid: give tactics, such as tactics="plain"')
    tactics = bench.tactics_needed() if tactics is None else tactics
    if tactics is None:
        return simulate_duels(bench.matchup().duel(), int(n), seed, jobs)
    from arena.lab.studies.bouts import BoutOptions, study_bouts

    options = BoutOptions(tactics, int(n), seed, teams[0], teams[1], as_written)
    return study_bouts(bench, options, jobs).bouts


def gauntlet(
    file: Name | Mapping[str, object],
    rules: Name | Iterable[Name] = (),
    n: int | None = None,
    *,
    edition: Name | float | None = None,
    switches: Mapping[str, object] | None = None,
    changes: Mapping[str, object] | None = None,
    vary: str | Iterable[str] = (),
    packs: Iterable[Name] = (),
    seed: int | None = None,
    jobs: int | None = None,
) -> list[GauntletResult]:
    """A party through its fights `n` times, under each ruleset: by default classic and DRZhp.

    `file` is an id, a path, or the table that a file would hold. `changes` are such as
    `{"party.helmet": "metal-cap"}`, and `vary` such as `"drzhp_bonus=0..10"`.
    """
    from arena.lab.studies.gauntlet import study_gauntlet
    from arena.lab.studies.gauntlet_question import GauntletOptions

    if isinstance(file, Mapping):
        typed, question = "mine", Question(defined=(definition("gauntlets", "mine", dict(file)),))
    else:
        typed, question = os.fspath(file), Question()
    options = GauntletOptions(
        fresh_seed() if seed is None else seed,
        [os.fspath(each) for each in ([rules] if isinstance(rules, str | os.PathLike) else rules)],
        None if n is None else int(n),
        _as_typed(changes),
        [vary] if isinstance(vary, str) else list(vary),
    )
    bench = _bench(question, edition, switches, packs)
    return list(study_gauntlet(bench, typed, options, jobs).results)


def _duel(
    a: Name, b: Name, rules: Name | None, changes: Mapping[str, object] | None, first: str
) -> Question:
    named = None if rules is None else os.fspath(rules)
    return Question(os.fspath(a), os.fspath(b), named, changes=_as_typed(changes), first=first)


def _bench(
    question: Question,
    edition: Name | float | None,
    switches: Mapping[str, object] | None,
    packs: Iterable[Name],
) -> Bench:
    question = replace(
        question,
        edition=None if edition is None else str(edition),
        switches=_as_typed(switches),
        packs=tuple(map(os.fspath, packs)),
    )
    return Bench(question, Catalog(question.packs, warn=warnings.warn))


def _as_typed(settings: Mapping[str, object] | None) -> Changes:
    return tuple((key, str(value)) for key, value in (settings or {}).items())
