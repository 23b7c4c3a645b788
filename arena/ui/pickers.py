"""Choosing a fighter: from the catalog, from a file, or by pasting a stat block."""

from typing import ClassVar

from rich.console import Group
from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, OptionList, Static

from arena.catalog.spelling import slug
from arena.errors import Refusal
from arena.rules.ruleset import Ruleset
from arena.ui.page import Page
from arena.ui.rows import Field
from arena.ui.sheet import sheet_text
from arena.view.palette import BLOOD, GOLD
from arena.view.picture import printable
from arena.visitors import visiting

_LINE_BREAK = "¶"


class FighterPicker(Page[str]):
    """Dismisses with an id, a path or a stat block that the catalog has accepted."""

    HINTS = (("↑↓", "choose"), ("Enter", "take"), ("Esc", "back"))
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "browse('cursor_up')"),
        Binding("down", "browse('cursor_down')"),
        Binding("pageup", "browse('page_up')"),
        Binding("pagedown", "browse('page_down')"),
    ]
    DEFAULT_CSS = """
    FighterPicker Field { margin-bottom: 1; }
    FighterPicker OptionList { width: 26; height: 1fr; max-height: 100%; text-wrap: nowrap; }
    FighterPicker #list { background: $background; }
    FighterPicker #list > .option-list--option-highlighted {
        background: $primary; color: $background;
    }
    FighterPicker VerticalScroll { width: 1fr; max-width: 90; }
    """

    def __init__(self, rules: Ruleset, current: str = "") -> None:
        super().__init__("Choose a fighter", rules.title)
        self._rules, self._current = rules, current
        typed = "a name" if visiting() else "a name or a .toml file"
        self._field = Field(
            "Find", placeholder=f"type {typed}, or paste a stat line", label_width=5
        )
        self._field.input.line_break = _LINE_BREAK
        self._list = OptionList(id="list", classes="panel")
        self._list.can_focus = False
        self._sheet = Static()
        # An id or a stat block, for each line of the list.
        self._listed: list[str] = []

    def body(self) -> ComposeResult:
        yield self._field
        with Horizontal():
            yield self._list
            yield VerticalScroll(self._sheet, classes="panel", can_focus=False)

    @on(events.Mount)
    @on(Input.Changed)
    def _search(self) -> None:
        typed = self._typed
        wanted = slug(typed)
        found = [id_ for id_ in self.app.catalog.ids("fighters") if wanted in id_]
        ids = sorted(found, key=lambda id_: (not id_.startswith(wanted), id_))
        names = _blocks_named(typed) or {id_: id_ for id_ in ids}
        self._listed = list(names)
        self._list.set_options([Text(printable(name)) for name in names.values()])
        if names:
            keep = not typed and self._current in names
            self._list.highlighted = self._listed.index(self._current) if keep else 0
        self._preview()

    @property
    def _typed(self) -> str:
        return self._field.input.value.replace(_LINE_BREAK, "\n").strip()

    @property
    def _chosen(self) -> str:
        place = self._list.highlighted
        return self._typed if place is None else self._listed[place]

    @on(OptionList.OptionHighlighted)
    def _preview(self) -> bool:
        catalog = self.app.catalog
        try:
            sheet = sheet_text(catalog.fighter(self._chosen, self._rules), self._rules)
        except Refusal as refusal:
            self._sheet.update(Text(printable(str(refusal)), BLOOD))
            return False
        notes = [Text(f"\n{printable(note)}", GOLD) for note in catalog.take_notes()]
        self._sheet.update(Group(sheet, *notes))
        return True

    async def action_browse(self, move: str) -> None:
        await self._list.run_action(move)

    @on(Input.Submitted)
    @on(OptionList.OptionSelected)
    def _take(self) -> None:
        if self._preview():
            self.leave(self._chosen)


def _blocks_named(pasted: str) -> dict[str, str]:
    """Each block with its creature's name, if there are several to choose from."""
    if "\n" not in pasted:
        return {}
    # The reader is slow to load, and most searches are for an id.
    from arena.catalog.stat_block.bestiary import blocks_in
    from arena.catalog.stat_block.names import named
    from arena.catalog.stat_block.pasting import plain_lines
    from arena.catalog.stat_block.reader import LONGEST_BLOCK

    blocks = list(blocks_in(plain_lines(pasted))) if len(pasted) <= LONGEST_BLOCK else []
    return {block: named(block).name for block in blocks} if blocks[1:] else {}
