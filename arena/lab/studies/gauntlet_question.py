"""A gauntlet as it was asked about, and the rulesets and settings that the words stand for."""

from collections.abc import Sequence
from math import prod
from pathlib import PurePath
from typing import NamedTuple

from arena.catalog.fighters import fighter_key
from arena.catalog.rulesets import DEFAULT_EDITION, DEFAULT_RULES
from arena.catalog.shelves import HERE
from arena.catalog.spelling import plain_key, slug
from arena.errors import Refusal, quote, suggest
from arena.gauntlet.course import FOES, PARTY, course_of, in_edition, plans_edition
from arena.gauntlet.plan import Plan
from arena.lab.question import CONTROL, Bench, Changes, owner_and_name, settings_text
from arena.lab.reports.wording import told_apart
from arena.lab.simulators.gauntlets import CourseEntry
from arena.lab.studies.axes import Axis, cells_of, common_book, read_axes
from arena.rules.ruleset import SWITCHES, Edition, Ruleset

MOST_SETTINGS = 200

_SIDES = {"a": PARTY, "b": FOES, PARTY: PARTY, FOES: FOES, "foe": FOES}
_OF_THE_RULES = (*SWITCHES, "rules", "edition")


class GauntletOptions(NamedTuple):
    """What a gauntlet adds to the question. With no `n`, it runs for a few seconds."""

    seed: int
    rulesets: Sequence[str] = ()
    n: int | None = None
    # Such as `("party.armor", "plate")`.
    changes: Changes = ()
    varied: Sequence[str] = ()
    aim: str | None = None


class Setting(NamedTuple):
    """One ruleset, with one value of each thing that is varied."""

    entry: CourseEntry
    # The ruleset as it was typed, and its name.
    typed: str
    name: str
    values: Changes
    # If not, it is there only as the control of what is varied, and is no answer to an aim.
    asked_for: bool = True

    @property
    def label(self) -> str:
        return f"{self.name}, {settings_text(self.values)}" if self.values else self.name


class SettingReader:
    """Reads a plan under each setting that is asked for."""

    def __init__(self, bench: Bench, plan: Plan, options: GauntletOptions) -> None:
        self._bench, self._plan, self._options = bench, plan, options
        catalog, asked = bench.catalog, bench.question
        self._in_force = asked.rules or DEFAULT_RULES
        self._edition = self._choose_edition()
        course = course_of(plan, catalog, Ruleset(CONTROL, CONTROL, self._edition))
        self._names = {slug(each.name) for each in course.fighters}
        self._changes = tuple((self._key(key), value) for key, value in options.changes)
        party = len(course.party)
        owned = {slug(each.name): [each] for each in course.fighters}
        owned |= {PARTY: list(course.fighters[:party]), FOES: list(course.fighters[party:])}
        books = {owner: common_book(each, self._edition) for owner, each in owned.items()}
        self.axes: tuple[Axis, ...] = read_axes(options.varied, catalog, self._key, books)

    def settings(self) -> list[Setting]:
        """Each is compared with the first ruleset under the same values, or else with the first."""
        keys = {axis.key for axis in self.axes}
        named = list(dict.fromkeys(self._options.rulesets))
        if "rules" in keys and named:
            raise Refusal("name the rulesets once: either after the file or with --vary rules=")
        chosen = named or [self._in_force]
        if (count := len(chosen) * prod(len(axis.values) for axis in self.axes)) > MOST_SETTINGS:
            raise Refusal(
                f"that is {count:,} settings to run, and the limit is {MOST_SETTINGS}. "
                "Narrow a range, or give it a step, such as 0..20:2."
            )
        wants_control = not named and "rules" not in keys
        settings: list[Setting] = []
        controls: dict[Changes, int] = {}
        for cell in cells_of(self.axes):
            row = [self._setting(typed, cell) for typed in chosen]
            shared = cell if row[1:] else ()
            if wants_control:
                shared = tuple(each for each in cell if each[0] not in SWITCHES)
                plain = self.as_it_is_written(CONTROL, shared)
                if shared not in controls and (self.axes or plain.entry != row[0].entry):
                    row.insert(0, plain._replace(asked_for=not self.axes))
            for each in row:
                control = controls.setdefault(shared, len(settings))
                paired = each.entry._replace(control=None if control == len(settings) else control)
                settings.append(each._replace(entry=paired))
        return _told_apart(settings)

    def as_it_is_written(self, typed: str, values: Changes = ()) -> Setting:
        """With none of the switches that the question flips."""
        return self._setting(typed, values, flipped=False)

    def _setting(self, typed: str, values: Changes, *, flipped: bool = True) -> Setting:
        catalog, asked = self._bench.catalog, self._bench.question
        own: dict[str, dict[str, str]] = {"": dict(asked.switches) if flipped else {}}
        for key, value in (*self._changes, *values):
            owner, name = owner_and_name(key)
            own.setdefault(owner, {})[name] = value
        switches = own.pop("")
        typed, edition = switches.pop("rules", typed), switches.pop("edition", None)
        rules = catalog.ruleset(typed, None, switches)
        rules = in_edition(
            rules, typed, catalog.edition(edition) if edition else self._edition, catalog
        )
        course = course_of(self._plan, catalog, rules, own)
        name = str(catalog.shelves.used["rulesets", typed, HERE].name)
        values = tuple(each for each in values if each[0] != "rules")
        changed = flipped and asked.switches and not values
        return Setting(CourseEntry(course), typed, rules.name if changed else name, values)

    def _choose_edition(self) -> Edition:
        """One for all, so that its effect is not taken for a rule's."""
        catalog, asked = self._bench.catalog, self._bench.question
        named = [self._in_force, *self._options.rulesets]
        amended = [each for each in map(catalog.amended_edition, named) if each]
        own = amended[-1] if amended else catalog.ruleset(named[-1]).edition
        chosen = (
            catalog.edition(asked.edition) if asked.edition else plans_edition(self._plan, catalog)
        )
        if chosen and not (asked.edition or amended) and own.id not in (DEFAULT_EDITION, chosen.id):
            catalog.note(f"the gauntlet's edition, {chosen.id}, is used in place of the ruleset's")
        if not (chosen or amended) and own.id == DEFAULT_EDITION:
            catalog.note(f'no edition is named, so it is {own.id}. Add one, like edition = "bx"')
        return chosen or own

    def _key(self, typed: str) -> str:
        owner, name = owner_and_name(typed.strip())
        whose = _SIDES.get(owner.lower(), slug(owner))
        if owner and whose in (PARTY, FOES, *self._names):
            return f"{whose}.{fighter_key(name)}"
        if plain_key(typed) in _OF_THE_RULES:
            return plain_key(typed)
        known = (PARTY, FOES, *sorted(self._names)) if owner else _OF_THE_RULES
        raise Refusal(
            f"cannot change {quote(typed)}: name a switch, rules, edition, or a fighter's value "
            f"(party.armor, foes.hp, NAME.level).{suggest(whose or typed, known)}"
        )


def _told_apart(settings: list[Setting]) -> list[Setting]:
    """Two files may give their rules one name."""
    names = {(each.typed, each.name): None for each in settings}
    apart = told_apart([name for _, name in names], [PurePath(typed).name for typed, _ in names])
    renamed = dict(zip(names, apart, strict=True))
    return [each._replace(name=renamed[each.typed, each.name]) for each in settings]
