"""Making or changing a fighter. The sheet follows each key, and the result is ordinary TOML."""

import re
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, Static

from arena.catalog.spelling import Table
from arena.catalog.writing import fighter_to_table
from arena.errors import Refusal, quote
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.tactics.roster import STYLE_NAMES
from arena.ui.dialogs import Confirm
from arena.ui.page import Page
from arena.ui.rows import Choice, Field, Row
from arena.ui.saving import save_to_own_pack
from arena.ui.sheet import sheet_text
from arena.view.palette import BLOOD
from arena.view.picture import printable

# Each key of the file that is typed, with its label and what an empty field means.
_TYPED = {
    "name": ("Name", ""),
    "level": ("Level", "1"),
    "hp": ("Hit points", ""),
    "str": ("STR", "10"),
    "dex": ("DEX", "10"),
    "con": ("CON", "10"),
    "combat_bonus": ("Combat", "the level"),
    "perception": ("Perception", "0"),
    "defense_bonus": ("Hide, magic", "0"),
    "javelins": ("Javelins", "0"),
    "nets": ("Nets", "0"),
    "attacks": ("Attacks", "bite +5 1d6; claw +3 1d4"),
}
_GEAR = {"weapon": "weapons", "armor": "armor", "helmet": "helmets", "shield": "shields"}
_ATTACK = re.compile(r"(?P<name>.*?)\s*(?P<attack>[+-]\d+)\s+(?P<damage>[^/]+)(/(?P<critical>.+))?")


class FighterEditor(Page[Fighter]):
    HINTS = (("↑↓", "field"), ("←→", "change"), ("Ctrl+S", "save and use"), ("Esc", "back"))
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+s", "save")]
    DEFAULT_CSS = """
    FighterEditor #form { width: 40; }
    FighterEditor #preview { width: 1fr; max-width: 80; margin-left: 1; }
    FighterEditor #save { margin-top: 1; }
    """

    def __init__(self, fighter: Fighter, rules: Ruleset) -> None:
        super().__init__("Fighter", rules.title)
        self._original, self._rules = fighter, rules
        self._sheet = Static()

    def body(self) -> ComposeResult:
        catalog = self.app.catalog
        self._written = fighter_to_table(self._original, catalog)
        typed = self._written | {"attacks": _attacks_text(self._original)}
        choices = {key: catalog.ids(kind) for key, kind in _GEAR.items()} | {
            "style": list(STYLE_NAMES)
        }
        with Horizontal():
            with VerticalScroll(id="form", can_focus=False):
                for key, (label, empty) in _TYPED.items():
                    yield Field(label, str(typed.get(key, "")), id=key, placeholder=empty)
                for key, ids in choices.items():
                    value = typed.get(key, "none")
                    options = {id_: id_ for id_ in ("none", *ids, value)}
                    yield Choice(key.capitalize(), options, value, id=key)
                yield Row("Save and use", id="save")
                yield Row("Use without saving", id="use")
            yield VerticalScroll(self._sheet, id="preview", classes="panel", can_focus=False)

    def on_mount(self) -> None:
        self._preview()

    def _table(self) -> Table:
        """What the form has no row for, such as talents, is kept as it was."""
        typed: Table = {field.id or "": field.value.strip() for field in self.query(Input)}
        typed |= {row.id or "": row.value for row in self.query(Choice) if row.value != "none"}
        typed["attacks"] = _read_attacks(typed["attacks"])
        kept = {k: v for k, v in self._written.items() if k not in (*_TYPED, *_GEAR, "style")}
        return kept | {key: value for key, value in typed.items() if value}

    def _preview(self) -> Fighter | None:
        try:
            fighter = self.app.catalog.fighter_from(self._table(), "This fighter")
        except Refusal as refusal:
            self._sheet.update(Text("\n".join(map(printable, str(refusal).splitlines())), BLOOD))
            return None
        self._sheet.update(sheet_text(fighter, self._rules))
        return fighter

    def on_input_changed(self) -> None:
        self._preview()

    def on_choice_changed(self) -> None:
        self._preview()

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
        if self._preview() == self._original:
            self.leave()
            return
        question = Confirm("Discard", "Throw away these changes?", "Discard", "Keep editing")
        self.app.push_screen(question, lambda yes: self.leave() if yes else None)


def _attacks_text(fighter: Fighter) -> str:
    return "; ".join(f"{a.name} {a.bonus:+} {a.damage}/{a.critical}" for a in fighter.attacks)


def _read_attacks(text: str) -> list[Table]:
    attacks = []
    for each in filter(None, map(str.strip, text.split(";"))):
        found = _ATTACK.fullmatch(each)
        if found is None:
            raise Refusal(f"Write the attack {quote(each)} as bite +5 1d6+2, or +5 1d8/19-20 x2.")
        attacks.append({key: value for key, value in found.groupdict().items() if value})
    return attacks
