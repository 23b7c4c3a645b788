"""Making or changing a fighter. The sheet follows each key, and the result is ordinary TOML."""

from typing import Any, ClassVar, NamedTuple

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input, Static

from arena.catalog.classes import CLASSES
from arena.catalog.fighter_form import fighter_to_form, form_to_table
from arena.catalog.fighters import without_outranked
from arena.catalog.spelling import Table
from arena.catalog.writing import fighter_to_table
from arena.errors import Refusal
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.tactics.roster import STYLE_NAMES
from arena.ui.page import Page
from arena.ui.rows import Choice, Field, Row, RowList
from arena.ui.saving import save_to_own_pack
from arena.ui.sheet import sheet_text
from arena.view.palette import BLOOD
from arena.view.picture import printable


class Typed(NamedTuple):
    label: str
    # What an empty field means.
    empty: str = ""


# The keys of the file, in the order of the form. A plain label is a row to choose from.
_ROWS: dict[str, Typed | str] = {
    "name": Typed("Name"),
    "level": Typed("Level", "1, or the hit dice"),
    "hp": Typed("Hit points"),
    "class": "Class",
    "str": Typed("STR", "10"),
    "dex": Typed("DEX", "10"),
    "con": Typed("CON", "10"),
    "int": Typed("INT", "10"),
    "weapon": "Weapon",
    "two_handed": "Grip",
    "armor": "Armor",
    "helmet": "Helmet",
    "shield": "Shield",
    "ac": Typed("AC", "worked out, or 5 [14]"),
    "thac0": Typed("THAC0", "by the book"),
    "combat_bonus": Typed("Combat", "by the book"),
    "attacks": Typed("Attacks", "2, or bite +5 1d6; claw 1d4"),
    "hit_dice": Typed("Hit dice", "a monster's, such as 4+1"),
    "natural_armor": Typed("Hide", "0"),
    "defense_bonus": Typed("Magic AC", "0"),
    "perception": Typed("Perception", "0"),
    "javelins": Typed("Javelins", "0"),
    "nets": Typed("Nets", "0"),
    "healing": Typed("Heals", "0 spells a day"),
    "potions": Typed("Potions", "0"),
    "morale": Typed("Morale", "never checks"),
    "damage_reduction": Typed("DR", "0"),
    "regeneration": Typed("Regenerates", "0 hp a round"),
    "style": "Style",
}
_GEAR = {"weapon": "weapons", "armor": "armor", "shield": "shields"}
_GRIPS = {False: "as needed", True: "two hands"}


class NameChoice(Choice[Any]):
    """In a long list, a letter goes to the next name that starts with it."""

    def on_key(self, event: events.Key) -> None:
        if not (event.character and event.character.isalpha()):
            return
        values = list(self.options)
        at = values.index(self.value)
        names = [self.options[value] for value in values[at + 1 :] + values[:at]]
        for ahead, name in enumerate(names, 1):
            if name.startswith(event.character.lower()):
                self.action_turn(ahead)
                break


class FighterEditor(Page[Fighter]):
    HINTS = (
        ("↑↓", "field"),
        ("←→ a-z", "change"),
        ("PgDn", "sheet"),
        ("Ctrl+S", "save and use"),
        ("Esc", "back"),
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save"),
        Binding("pagedown", "read('preview', 'page_down')"),
        Binding("pageup", "read('preview', 'page_up')"),
    ]
    DEFAULT_CSS = """
    FighterEditor #left { width: 45%; min-width: 42; max-width: 64; }
    FighterEditor #form { height: 1fr; max-height: 30; }
    FighterEditor #preview { width: 1fr; max-width: 80; margin-left: 1; }
    FighterEditor #save { margin-top: 1; }
    """

    def __init__(self, fighter: Fighter, rules: Ruleset) -> None:
        super().__init__("Fighter", rules.title)
        self._original, self._rules = fighter, rules
        self._sheet = Static()

    def body(self) -> ComposeResult:
        self._written = fighter_to_form(self._original, self.app.catalog)
        with Horizontal():
            with Vertical(id="left"):
                with RowList(id="form"):
                    yield from map(self._row, _ROWS)
                yield Row("Save and use", id="save")
                yield Row("Use without saving", id="use")
            yield VerticalScroll(self._sheet, id="preview", classes="panel", can_focus=False)

    def _row(self, key: str) -> Widget:
        row = _ROWS[key]
        if isinstance(row, Typed):
            return Field(row.label, str(self._written.get(key, "")), id=key, placeholder=row.empty)
        if key == "two_handed":
            return Choice(row, _GRIPS, self._written.get(key, False), id=key)
        value = self._written.get(key, "none")
        return NameChoice(row, {id_: id_ for id_ in self._choices(key)}, value, id=key)

    def _choices(self, key: str) -> list[str]:
        catalog, book = self.app.catalog, self._rules.edition.book
        if key == "class":
            return [*CLASSES, *(row.id for row in book.classes)]
        if key not in _GEAR:
            return ["none", *(STYLE_NAMES if key == "style" else catalog.ids("helmets"))]
        return ["none", *sorted(catalog.gear_on_offer(_GEAR[key], book))]

    def on_mount(self) -> None:
        self._untouched = self._table()
        self._preview()

    def _table(self) -> Table:
        """What the form has no row for, such as talents, is kept as it was."""
        typed: Table = {field.id or "": field.value.strip() for field in self.query(Input)}
        typed |= {row.id or "": row.value for row in self.query(Choice) if row.value != "none"}
        kept = {key: value for key, value in self._written.items() if key not in _ROWS}
        if typed["hp"] != str(self._written["hp"]):
            kept = without_outranked(kept, {"hp": typed["hp"]})
        return kept | {key: value for key, value in typed.items() if value}

    @on(Input.Changed)
    @on(Choice.Changed)
    def _preview(self) -> Fighter | None:
        edition = self._rules.edition
        try:
            table = form_to_table(self._table())
            fighter = self.app.catalog.fighter_from(table, "This fighter", edition)
        except Refusal as refusal:
            self._sheet.update(Text("\n".join(map(printable, str(refusal).splitlines())), BLOOD))
            return None
        self._sheet.update(sheet_text(fighter, self._rules))
        return fighter

    def on_input_submitted(self) -> None:
        self.focus_next()

    def on_row_pressed(self, event: Row.Pressed) -> None:
        if event.row.id == "save":
            self.action_save()
        elif event.row.id != "use":
            self.focus_next()
        elif fighter := self._preview():
            self.leave(fighter)

    def action_save(self) -> None:
        if fighter := self._preview():
            table = fighter_to_table(fighter, self.app.catalog)
            save_to_own_pack(self.app, "fighters", table, lambda _: self.leave(fighter))

    def action_back(self) -> None:
        if self._table() == self._untouched:
            self.leave()
        else:
            question = "Throw away these changes?"
            self.app.confirm("Discard", question, self.leave, "Discard", "Keep editing")
