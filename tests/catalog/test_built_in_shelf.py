"""Built-in content is read by short cuts, which must give what a pack's reading gives."""

import shutil

import pytest

from arena.catalog.catalog import Catalog
from arena.catalog.shelf import BuiltInShelf, Shelf
from arena.paths import content_folder

KINDS = [each.stem for each in content_folder().iterdir() if each.stem != "book-gear"]


@pytest.mark.parametrize("kind", KINDS)
def test_an_entry_read_alone_is_the_same(kind):
    whole = Shelf.in_pack(content_folder(), kind)
    for id_ in [*whole.ids(), "missing", "../armor", ""]:
        alone = BuiltInShelf.in_pack(content_folder(), kind).find(id_)
        assert (alone and alone.whole()) == whole.find(id_)


def test_a_table_that_is_written_unusually_is_still_found(tmp_path):
    text = "[Long_Knife]\nprice = 1\n[a]\nrows = [\n[1],\n]\n[b]\nx = 1\n[b.more]\ny = 2\n"
    (tmp_path / "weapons.toml").write_text(text)
    shelf = BuiltInShelf.in_pack(tmp_path, "weapons")
    tables = [shelf.find(id_).table for id_ in ("a", "b", "long-knife")]
    assert tables == [{"rows": [[1]]}, {"x": 1, "more": {"y": 2}}, {"price": 1}]


def test_the_editions_would_pass_as_a_users_own(tmp_path):
    shutil.copytree(content_folder() / "editions", tmp_path / "editions")
    shipped, copied = Catalog(), Catalog([tmp_path])
    for id_ in shipped.ids("editions"):
        assert copied.edition(id_) == shipped.edition(id_)
    assert not copied.warnings
