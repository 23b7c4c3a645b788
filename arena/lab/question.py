"""A question as it was asked, in words, and the fighters and rules that the words stand for."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, cast, get_args

from msgspec.structs import replace

from arena.catalog.catalog import Catalog
from arena.catalog.definitions import define
from arena.catalog.fighters import fighter_key
from arena.catalog.spelling import Table, plain_key
from arena.errors import Refusal, quote, suggest
from arena.odds.figures import First, StandUpDuel, square_off
from arena.rules.fighter import MONSTER, Fighter
from arena.rules.remarks import beyond_a_duel, played
from arena.rules.ruleset import SWITCHES, Ruleset
from arena.value import Value

Changes = tuple[tuple[str, str], ...]

FIRSTS: tuple[First, ...] = get_args(First)
_OWNERS = ("a", "b", "both")
# What other rules are measured against.
CONTROL = "classic"
# The settings whose values may be files, with the kind of content in them.
FILE_KINDS = {"rules": "rulesets", "edition": "editions"}
_CHOICES = (*FILE_KINDS, "first")


class Question(Value, frozen=True):
    """Fighters are ids, files or stat blocks. `changes` are such as `("a.armor", "chain")`."""

    a: str = ""
    b: str = ""
    rules: str | None = None
    edition: str | None = None
    switches: Changes = ()
    changes: Changes = ()
    packs: tuple[str, ...] = ()
    first: str = "initiative"
    # Content that is in no file: see `arena.catalog.definitions`.
    defined: tuple[str, ...] = ()


class Matchup(NamedTuple):
    a: Fighter
    b: Fighter
    rules: Ruleset
    first: First = "initiative"

    def duel(self) -> StandUpDuel:
        return square_off(*self)

    def beyond_the_duel(self) -> list[str]:
        """A note for each fighter who has what a stand-up duel cannot hold."""
        notes = []
        for fighter, as_foe in ((self.a, False), (self.b, True)):
            if unsolved := beyond_a_duel(fighter, self.rules.edition, as_foe=as_foe):
                notes.append(
                    f"{fighter.name}: left out of the duel: {', '.join(unsolved)}; "
                    "`arena sim` plays it all"
                )
            if fighter.count > 1:
                notes.append(
                    f"{fighter.name}: a duel is fought against one of the {fighter.count}; "
                    "`arena fight` and `arena sim` field them all"
                )
        return notes

    def idle_in_the_duel(self) -> list[str]:
        """A note for each monster who has what would count only in another kind of fight."""
        notes = []
        for fighter, as_foe in ((self.a, False), (self.b, True)):
            if fighter.class_name != MONSTER:
                continue
            counted = (*fighter.played, *beyond_a_duel(fighter, self.rules.edition, as_foe=as_foe))
            idle = [
                it for it in played(fighter) if it in ("ranged", "morale") and it not in counted
            ]
            if idle:
                notes.append(
                    f"{fighter.name}: no part of a duel toe to toe: {', '.join(idle)}; "
                    "`arena sim --tactics table` plays teams"
                )
        return notes

    @property
    def opening(self) -> str:
        if self.first == "initiative":
            return "Initiative is rolled."
        a, b = self.names
        return f"{a if self.first == 'a' else b} strikes first."

    @property
    def names(self) -> tuple[str, str]:
        """Told apart, even in a mirror match."""
        a, b = self.a.name, self.b.name
        return (a, b) if a.casefold() != b.casefold() else (f"{a} (A)", f"{b} (B)")

    @property
    def mirrored(self) -> bool:
        return alike(self.a, self.b)


def alike(one: Fighter, other: Fighter) -> bool:
    """The same in all that a lab fight reads."""
    return replace(one, name=other.name, about=other.about, style=other.style) == other


def setting_key(typed: str) -> str:
    """The plain spelling of something that can be changed: `a.armor`, a switch, `edition`..."""
    owner, dot, key = typed.strip().partition(".")
    if dot and owner.lower() in _OWNERS:
        return f"{owner.lower()}.{fighter_key(key)}"
    plain = plain_key(typed)
    if plain not in (*SWITCHES, *_CHOICES):
        owned = () if dot else (f"a.{plain}",)
        hint = suggest(plain, (*SWITCHES, *_CHOICES, *owned))
        raise Refusal(
            f"cannot change {quote(typed)}: name a fighter's value (a.hp, b.armor, both.level),"
            f" a switch, rules, edition or first.{hint}"
        )
    return plain


def owner_and_name(key: str) -> tuple[str, str]:
    """`a.armor.bonus` is `a` and `armor.bonus`. What is no fighter's has no owner."""
    owner, dot, name = key.partition(".")
    return (owner, name) if dot else ("", key)


class Bench:
    """Reads a question, and variations on it. Nothing is read twice."""

    def __init__(self, question: Question, catalog: Catalog | None = None) -> None:
        self.question = question
        self.catalog = catalog or Catalog(question.packs)
        define(self.catalog.shelves, question.defined)
        self._changes = {setting_key(key): value for key, value in question.changes}
        self._rules: dict[Changes, Ruleset] = {}
        self._sheets: dict[object, Table] = {}
        self._fighters: dict[object, Fighter] = {}

    def matchup(self, varied: Iterable[tuple[str, str]] = (), *, in_teams: bool = False) -> Matchup:
        """With `varied` on top of the question. Its keys are spelt as `setting_key` gives them."""
        own: dict[str, dict[str, str]] = {"a": {}, "b": {}, "": {}}
        for key, value in (*self._changes.items(), *varied):
            owner, name = owner_and_name(key)
            for each in "ab" if owner == "both" else [owner]:
                own[each][name] = value
        first = own[""].pop("first", self.question.first)
        if first.lower() not in FIRSTS:
            raise Refusal(f"{quote(first)} cannot strike first.{suggest('', FIRSTS)}")
        rules = self.ruleset(**own[""])
        a = self._fighter(self.question.a, own["a"], rules)
        b = self._fighter(self.question.b, own["b"], rules)
        matchup = Matchup(a, b, rules, cast(First, first.lower()))
        for note in () if in_teams else (*matchup.beyond_the_duel(), *matchup.idle_in_the_duel()):
            self.catalog.note(note)
        return matchup

    def tactics_needed(self) -> str | None:
        """Those for a simulation that names none, if only real bouts can play these fighters."""
        matchup = self.matchup(in_teams=True)
        if not matchup.beyond_the_duel() or matchup.first != "initiative":
            return None
        self.catalog.note("these are real bouts in ranks, so that head counts and abilities count")
        return "table"

    def ruleset(self, **varied: str) -> Ruleset:
        key, asked = tuple(varied.items()), self.question
        if key not in self._rules:
            name, edition = varied.pop("rules", asked.rules), varied.pop("edition", asked.edition)
            kept = {plain_key(switch): value for switch, value in asked.switches}
            self._rules[key] = self.catalog.ruleset(name, edition, kept | varied)
        return self._rules[key]

    def _fighter(self, name: str, changes: Mapping[str, str], rules: Ruleset) -> Fighter:
        # The edition says how a stat block is read.
        read_as = name, rules.edition
        key = read_as, tuple(changes.items())
        if key not in self._fighters and not changes:
            self._fighters[key] = self.catalog.fighter(name, rules)
        elif key not in self._fighters:
            if read_as not in self._sheets:
                self._sheets[read_as] = self.catalog.fighter_table(name, rules)
            sheet = self._sheets[read_as]
            source = f"{sheet.get('name', name)} with {settings_text(changes.items())}"
            self._fighters[key] = self.catalog.fighter_with(sheet, changes, source, rules.edition)
        return self._fighters[key]


def settings_text(settings: Iterable[tuple[str, object]]) -> str:
    return ", ".join(f"{key}={value}" for key, value in settings)
