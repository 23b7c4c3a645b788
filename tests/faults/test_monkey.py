import pytest

from tests.faults.monkey import DOORS, rampage


@pytest.mark.parametrize("seed", range(len(DOORS)))
async def test_random_input_breaks_nothing(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    seen = await rampage(seed, 80)
    assert len(seen) > 1
