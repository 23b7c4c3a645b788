import pickle

import msgspec
import pytest

from arena.lab import late_bill, odds
from arena.lab.question import Bench, Question
from arena.odds.duel import solve

FINESSE = {"a.weapon": "rapier", "a.dex": "18", "both.shield": "heavy"}


@pytest.mark.parametrize("changes", [{}, FINESSE])
@pytest.mark.parametrize("rules", ["classic", "drzhp", "contested", "splinter", "wounds-vigor"])
def test_the_figures_are_those_of_a_whole_solve(rules, changes):
    question = Question("rodrick", "murmillo", rules, changes=tuple(changes.items()))
    whole = solve(Bench(question).matchup().duel())
    late = msgspec.to_builtins(odds("rodrick", "murmillo", rules=rules, changes=changes))
    for side in "ab":
        assert late.pop(side) == msgspec.structs.asdict(getattr(whole, side))
    assert late == {key: getattr(whole, key) for key in late}


def test_soak_is_followed_once_and_only_when_the_bill_is_read(monkeypatch):
    rooms = []
    monkeypatch.setattr(late_bill, "solve", lambda duel: rooms.append(duel.a.room) or solve(duel))
    result = odds("rodrick", "brixa", rules="contested")
    assert result.a.wins and not any(rooms)
    assert result.a.repair > 0 and result.b.wear > 0
    assert len(list(filter(None, rooms))) == 1


def test_a_result_is_compared_printed_and_pickled_with_its_bill():
    def ask(**changes):
        return odds("rodrick", "brixa", rules="contested", changes=changes)

    assert len({ask(), ask(), pickle.loads(pickle.dumps(ask()))}) == 1
    dearer = ask(**{"a.armor.price": 900})
    assert dearer.a.wins == ask().a.wins and dearer != ask()
    assert f"repair={ask().a.repair}" in repr(ask())
