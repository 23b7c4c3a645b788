from msgspec.structs import replace

from arena.engine.setup import set_up
from arena.view.cast import Cast
from tests.sand import catalog


def test_a_twins_number_is_not_anothers_name():
    rules = catalog().ruleset()
    rodrick = catalog().fighter("rodrick", rules)
    first, *foes = (replace(rodrick, name=name) for name in ("Rex", "Rex", "Rex 2", "Rex"))
    assert Cast(set_up([first], foes, rules, 1)).labels == ["Rex", "Rex 3", "Rex 2", "Rex 4"]
