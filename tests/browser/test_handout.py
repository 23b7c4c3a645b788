"""The handout on a phone, in the dark and on paper."""

import pytest

from arena.view.handout.sources import POSTS
from arena.view.handout.whole import handout
from tests.browser.devices import SIZES
from tests.browser.measures import contrast, scrolls_sideways, smallest_text


@pytest.fixture
def written(arena, tmp_path):
    def write(*words):
        path = tmp_path / "handout.html"
        assert arena("rules", *words, "--report", path)[0] == 0
        return path

    return write


@pytest.mark.parametrize("size", SIZES)
def test_it_is_readable_at_every_size(visit, written, size):
    page = visit(written("hybrid"), size)
    assert smallest_text(page) >= 14
    assert not scrolls_sideways(page)


def test_a_long_word_does_not_widen_it(phone, written, tmp_path):
    mine = tmp_path / "mine.toml"
    mine.write_text(f'name = "{"W" * 60}"\nextends = "drzhp"')
    assert not scrolls_sideways(phone(written(mine)))


@pytest.mark.parametrize("device", ["forced_dark", "high_contrast"])
def test_it_is_readable_in_the_readers_own_colours(visit, written, device):
    page = visit(written(), device)
    for part in ("h1", "h2", "main li", "em", "a", ".address"):
        assert contrast(page.locator(part).first) >= 4.5


def test_the_posts_are_links(desktop, written):
    page = desktop(written())
    for post in POSTS:
        assert page.get_by_role("link", name=post.title).get_attribute("href") == post.url


@pytest.mark.parametrize(("ruleset", "edition"), [("drzhp", "3.5"), ("hybrid", "5e")])
def test_all_of_it_prints_on_one_sheet_of_two_sides(
    desktop, printed, written, catalog, ruleset, edition
):
    sides = printed(desktop(written(ruleset, "--edition", edition)))
    words = set(" ".join(sides).split())
    sections = handout(catalog.ruleset(ruleset, edition), catalog)
    told = {word for each in sections for point in each.points for word in point.text.split()}
    assert len(sides) <= 2
    assert [word for word in told - words if word.isalpha()] == []
    assert all(post.url in words for post in POSTS)
    titles = [each.title for each in sections]
    assert all(side.strip().splitlines()[-1].strip() not in titles for side in sides)
