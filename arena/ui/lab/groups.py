"""The parts of the form that every study shares: the rules, and each fighter."""

from collections.abc import Callable
from contextlib import suppress

from textual.containers import VerticalGroup

from arena.catalog.catalog import Catalog
from arena.catalog.fighters import MOST_HP
from arena.errors import Refusal
from arena.lab.question import Changes, Question
from arena.lab.studies.axes import every_value
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset, setting
from arena.ui.app import ArenaApp
from arena.ui.lab.controls import LABEL, AmountRow, GroupHeading, Pick
from arena.ui.pickers import FighterPicker
from arena.ui.rows import Altered, Choice, Row, RowList
from arena.ui.switch_row import SwitchRow
from arena.view.handout.switches import SWITCH_WORDS
from arena.visitors import visiting

_OWN_ATTACKS = "own attacks"


class RulesGroup(VerticalGroup):
    """The ruleset, the edition and the DRZhp switch. `more` has the other switches."""

    app: ArenaApp

    def __init__(self, catalog: Catalog, rules: Ruleset) -> None:
        rulesets, editions = catalog.ids("rulesets"), catalog.ids("editions")
        self._base = catalog.ruleset(rules.id if rules.id in rulesets else "classic")
        edition = rules.edition if rules.edition.id in editions else self._base.edition
        asks = "A name:" if visiting() else "A name, or the path of a TOML file:"
        self.ruleset = Pick("Ruleset", rulesets, self._base.id, "ruleset", asks=asks)
        self.edition = Pick("Edition", editions, edition.id, "edition", asks=asks)
        self._switches = {
            switch: SwitchRow(switch, rules, words.short, LABEL)
            for switch, words in SWITCH_WORDS.items()
        }
        others = [row for switch, row in self._switches.items() if switch != "drzhp"]
        self.more = VerticalGroup(GroupHeading("More switches"), *others)
        super().__init__(GroupHeading("Rules"), self.ruleset, self.edition, self._switches["drzhp"])

    def show_edition_alone(self, alone: bool) -> None:
        for part in (self.ruleset, self._switches["drzhp"], self.more):
            part.display = not alone

    @property
    def flipped(self) -> Changes:
        return tuple(
            (switch, str(setting(row.value)).lower())
            for switch, row in self._switches.items()
            if row.value != getattr(self._base, switch)
        )

    def rules(self) -> Ruleset:
        return self.app.catalog.ruleset(self.ruleset.value, self.edition.value, dict(self.flipped))

    def show_what_matters(self) -> None:
        """Of the other switches, only those that can make a difference."""
        with suppress(Refusal):
            rules = self.rules()
            for switch, row in self._switches.items():
                if switch != "drzhp":
                    row.follow(rules)

    def on_choice_changed(self, event: Choice.Changed) -> None:
        if event.choice is not self.ruleset:
            return
        # What cannot be read is left on the form, and the results say why.
        with suppress(Refusal):
            catalog = self.app.catalog
            self._base = catalog.ruleset(self.ruleset.value)
            if self._base.edition != catalog.ruleset("classic").edition:
                self.edition.choose(self._base.edition.id)
            for switch, row in self._switches.items():
                row.choose(getattr(self._base, switch))

    def question(self, *, edition_alone: bool = False) -> Question:
        """With no fighters yet. An edition that is the ruleset's own is left to the ruleset."""
        packs, edition = tuple(map(str, self.app.catalog.packs)), self.edition.value
        if edition_alone:
            return Question(edition=edition, packs=packs)
        chosen = None if edition == self._base.edition.id else edition
        return Question("", "", self.ruleset.value, chosen, self.flipped, packs=packs)


class StudyForm(RowList):
    """A form with the rules on it. It posts `Altered` when any row changes."""

    app: ArenaApp
    _rules: RulesGroup

    def on_choice_changed(self) -> None:
        self._rules.show_what_matters()
        self.post_message(Altered())

    def on_row_pressed(self, event: Row.Pressed) -> None:
        if isinstance(event.row, SwitchRow):
            event.row.action_type()


class FighterGroup(VerticalGroup):
    """One fighter and their gear. `more` has their level and scores."""

    app: ArenaApp

    def __init__(
        self, side: str, source: str, catalog: Catalog, rules: Callable[[], Ruleset]
    ) -> None:
        self.side, self.source, self._rules = side, source, rules
        self._who = Row("Who", id=f"{side}-who", label_width=LABEL)
        self._as_read: dict[str, str | int] = {}
        self._gear: dict[str, Pick] = {"hp": AmountRow("HP", 1, f"{side}-hp", 1, MOST_HP)}
        for slot in ("armor", "helmet", "weapon", "shield"):
            ids = every_value(f"{side}.{slot}", catalog)
            asks = "" if slot == "helmet" else f"Any {slot} of the edition's book, by its name:"
            self._gear[slot] = Pick(slot.capitalize(), ids, ids[0], f"{side}-{slot}", asks=asks)
        self._scores: dict[str, Pick] = {"level": AmountRow("Level", 1, f"{side}-level", 0, 100)}
        for score in ("str", "dex", "con"):
            self._scores[score] = AmountRow(score.upper(), 10, f"{side}-{score}", 1, 60)
        self.more = VerticalGroup(GroupHeading(f"More of {side.upper()}"), *self._scores.values())
        super().__init__(GroupHeading(f"Fighter {side.upper()}"), self._who, *self._gear.values())

    @property
    def changes(self) -> Changes:
        rows = self._gear | self._scores
        return tuple(
            (f"{self.side}.{key}", str(rows[key].value))
            for key, value in self._as_read.items()
            if rows[key].value != value
        )

    def become(self, source: str, rules: Ruleset) -> None:
        fighter = self.app.catalog.fighter(source, rules)
        self.source, self._as_read = source, _values(fighter)
        self._who.show(fighter.name)
        weapons = self._gear["weapon"]
        weapons.options = {id_: id_ for id_ in weapons.options if id_ != _OWN_ATTACKS}
        for key, row in (self._gear | self._scores).items():
            row.choose(self._as_read[key])

    def on_row_pressed(self, event: Row.Pressed) -> None:
        event.stop()
        with self.app.refusing():
            self.app.ask(FighterPicker(self._rules(), self.source), self._picked)

    def _picked(self, source: str) -> None:
        self.become(source, self._rules())
        self.post_message(Altered())


def _values(fighter: Fighter) -> dict[str, str | int]:
    gear = {"armor": fighter.armor, "helmet": fighter.helmet, "shield": fighter.shield}
    return {
        **{slot: piece.id if piece else "none" for slot, piece in gear.items()},
        "weapon": _OWN_ATTACKS if fighter.attacks else fighter.weapon.id,
        "hp": fighter.hp,
        "level": fighter.level,
        "str": fighter.strength,
        "dex": fighter.dexterity,
        "con": fighter.constitution,
    }
