"""A gauntlet under one ruleset, with every fighter read and ready."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from arena.catalog.catalog import Catalog
from arena.catalog.editions import find_edition
from arena.catalog.entry import Entry
from arena.catalog.fighters import fighter_keys, without_outranked
from arena.catalog.problems import attempt_all, blaming
from arena.catalog.spelling import Table, slug
from arena.engine.setup import MOST_FIGHTERS, Contender, fresh
from arena.errors import Refusal
from arena.gauntlet.plan import Listed, Plan, Rest, Targets, days_of, read_plan
from arena.gauntlet.smithy import Rate, smiths_rates
from arena.rules.fighter import Fighter, one_by_one
from arena.rules.ruleset import Edition, Ruleset
from arena.value import Value
from arena.view.wording import so_many

PARTY, FOES = "party", "foes"
# The key of a table that names the fighter whom the rest of it changes.
BASE = "fighter"

# New values by key, for the party, the foes, or one fighter by the slug of their name.
ChangesByFighter = Mapping[str, Mapping[str, str]]


class Fight(Value, frozen=True):
    name: str
    foes: tuple[Contender, ...]
    rest: Rest
    targets: Targets


class Course(Value, frozen=True):
    name: str
    rules: Ruleset
    party: tuple[Contender, ...]
    fights: tuple[Fight, ...]
    targets: Targets
    rates: tuple[Rate, ...]
    about: str = ""

    @property
    def fighters(self) -> tuple[Fighter, ...]:
        """The party, and then each kind of foe once."""
        kinds: dict[Fighter, Fighter] = {}
        for foe in [each.fighter for fight in self.fights for each in fight.foes]:
            kinds.setdefault(replace(foe, hp=0), foe)
        return (*[each.fighter for each in self.party], *kinds.values())


def plans_edition(plan: Plan, catalog: Catalog) -> Edition | None:
    with blaming(f"{plan.source}: edition"):
        return find_edition(catalog.shelves, plan.edition, plan.folder) if plan.edition else None


def in_edition(rules: Ruleset, typed: str | None, edition: Edition, catalog: Catalog) -> Ruleset:
    """A house rule keeps its own changes to that edition. `typed` is how it was asked for."""
    amended = catalog.amended_edition(typed)
    if amended and amended.id == edition.id:
        return rules
    if amended:
        catalog.note(f"{rules.name} changes {amended.id}, so in {edition.id} that part is left out")
    return replace(rules, edition=edition)


def course_of(
    plan: Plan, catalog: Catalog, rules: Ruleset, changes: ChangesByFighter | None = None
) -> Course:
    party, *hosts = teams_of(plan, catalog, rules, changes)
    fights = []
    for number, (planned, foes) in enumerate(zip(plan.fights, hosts, strict=True), 1):
        if (count := sum(each.count for each in (*party, *foes))) > MOST_FIGHTERS:
            raise Refusal(
                f"{plan.source}: fight {number} has {count:,} fighters with the party, "
                f"over the limit of {MOST_FIGHTERS}"
            )
        name = planned.name or roll_call(foes)
        fights.append(Fight(name, fresh(one_by_one(foes), rules), planned.rest, planned.targets))
    rates = smiths_rates(catalog) if any(days_of(each.rest) for each in fights) else ()
    members = fresh(one_by_one(party), rules)
    return Course(plan.name, rules, members, tuple(fights), plan.targets, rates, plan.about)


def teams_of(
    plan: Plan, catalog: Catalog, rules: Ruleset, changes: ChangesByFighter | None = None
) -> list[list[Fighter]]:
    """The party, and then each fight's foes. One refusal names every entry that cannot be read."""
    changes_for, edition = (changes or {}).get, rules.edition

    def fighter(side: str, heading: str, number: int, entry: Listed) -> Fighter:
        where = f"{plan.source}: {heading} #{number}"
        table, notes = _listed_table(entry, plan, catalog, edition, where)
        where += f" ({table['name']})" if isinstance(table.get("name"), str) else ""
        written = catalog.fighter_noted(table, where, notes, rules)
        changed = {**changes_for(side, {}), **changes_for(slug(written.name), {})}
        return catalog.fighter_with(table, changed, where, edition) if changed else written

    def team(side: str, heading: str, entries: Sequence[Listed]) -> list[Fighter]:
        return attempt_all(partial(fighter, side, heading, *each) for each in enumerate(entries, 1))

    sides = [(PARTY, PARTY, plan.party)]
    sides += [(FOES, f"fight {n}: {FOES}", fight.foes) for n, fight in enumerate(plan.fights, 1)]
    return attempt_all(partial(team, *side) for side in sides)


def check_plan(entry: Entry, catalog: Catalog) -> None:
    """For a file by itself. If it names no edition, it is read in the default one."""
    plan, rules = read_plan(entry), catalog.ruleset("classic")
    course_of(plan, catalog, replace(rules, edition=plans_edition(plan, catalog) or rules.edition))


def roll_call(team: Sequence[Fighter]) -> str:
    """`Ogre, 2 x Wolf`"""
    heads = Counter(each.name for each in one_by_one(team))
    kinds = {each.name: each for each in team}
    return ", ".join(so_many(count, kinds[name]) for name, count in heads.items())


def _listed_table(
    entry: Listed, plan: Plan, catalog: Catalog, edition: Edition, where: str
) -> tuple[Table, list[str]]:
    """An entry as a whole fighter's table, with the notes on how it was read."""
    own = fighter_keys(entry if isinstance(entry, dict) else {BASE: entry}, where)
    base = own.pop(BASE, None)
    if base is None:
        return own, []
    if not isinstance(base, str) or base.strip() == "-":
        raise Refusal(f"{where}: {BASE} must be an id, a file or a stat block, in quotes")
    with blaming(where):
        table, source, notes = catalog.written(base, edition, plan.folder)
        catalog.fighter_from(table, source, edition)
    return without_outranked(table, own) | own, notes
