"""`arena rules`: the rules in force, as a handout for the table."""

import argparse
from textwrap import TextWrapper
from typing import Any

from msgspec.structs import asdict

from arena.catalog.catalog import Catalog
from arena.catalog.rulesets import is_choice, switch_values
from arena.catalog.writing import book_to_table, ruleset_to_table
from arena.cli import options
from arena.cli.outputs import add_file_option
from arena.errors import Refusal
from arena.export.handout import form_of
from arena.rules.ruleset import SWITCHES, Ruleset, setting
from arena.view.handout.points import Section
from arena.view.handout.sources import POSTS
from arena.view.handout.switches import SWITCH_WORDS
from arena.view.handout.whole import handout, handout_lines, handout_title

EXAMPLES = """\
  arena rules
  arena rules contested --edition bx --set ties=attacker
  arena rules hybrid --out mine.toml
  arena rules --edition ose --report handout.html
  arena rules --party crypt
  arena rules --list"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME|FILE", help="a ruleset, as for --rules")
    parser.add_argument("--list", action="store_true", help="list rulesets, editions and switches")
    parser.add_argument("--party", metavar="FILE", help="a gauntlet: the handout for its party")
    parser.add_argument("--toml", action="store_true", help="print the rules as a file to edit")
    add_file_option(parser, "--report", "also write it as .html or .md", form_of)
    options.add_json_option(parser)
    options.add_rules_options(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.name and arguments.rules:
        raise Refusal("name the ruleset once: either by itself or after --rules")
    arguments.rules = arguments.name or arguments.rules
    catalog, rules = options.catalog_and_rules(arguments)
    sections = handout(rules, catalog)
    if arguments.party:
        rules, sections = _for_the_party(arguments, rules, catalog)
    if arguments.report:
        arguments.report.write(form_of(arguments.report.path)(rules, sections).encode())
    if arguments.list:
        _print_choices(_choices(catalog), as_json=arguments.json)
    elif arguments.json:
        options.print_json(_described(rules, sections))
    elif arguments.toml:
        options.print_toml(ruleset_to_table(rules, catalog))
    else:
        options.print_lines(handout_lines(rules, sections=sections), hang=2)
    return 0


def _for_the_party(
    arguments: argparse.Namespace, rules: Ruleset, catalog: Catalog
) -> tuple[Ruleset, tuple[Section, ...]]:
    from arena.gauntlet.course import in_edition, plans_edition, teams_of
    from arena.gauntlet.handout import party_handout
    from arena.gauntlet.plan import find_plan

    plan = find_plan(catalog.shelves, arguments.party, party_alone=True)
    if not arguments.edition and (edition := plans_edition(plan, catalog)):
        rules = in_edition(rules, arguments.rules, edition, catalog)
    (party,) = teams_of(plan, catalog, rules)
    return rules, party_handout(party, rules, catalog)


def _described(rules: Ruleset, sections: tuple[Section, ...]) -> dict[str, Any]:
    return {
        "id": rules.id,
        "name": rules.name,
        "title": handout_title(rules),
        "edition": asdict(rules.edition) | {"book": book_to_table(rules.edition.book)},
        "switches": {switch: setting(getattr(rules, switch)) for switch in SWITCHES},
        "sections": [
            {"title": each.title, "points": list(map(asdict, each.points))} for each in sections
        ],
        "sources": list(map(asdict, POSTS)),
    }


def _choices(catalog: Catalog) -> dict[str, dict[str, str]]:
    rulesets = {id_: catalog.ruleset(id_) for id_ in catalog.ids("rulesets")}
    editions = {id_: catalog.edition(id_) for id_ in catalog.ids("editions")}
    return {
        "rulesets": {id_: rules.about or rules.name for id_, rules in rulesets.items()},
        "editions": {id_: ", ".join((e.name, *e.aliases)) for id_, e in editions.items()},
        "switches": {
            switch: f"{words.help} ({_values(switch)})" for switch, words in SWITCH_WORDS.items()
        },
    }


def _values(switch: str) -> str:
    values = [str(setting(value)).lower() for value in switch_values(switch)]
    return ", ".join(values) if is_choice(switch) else f"{values[0]} unless set"


def _print_choices(choices: dict[str, dict[str, str]], *, as_json: bool) -> None:
    if as_json:
        options.print_json(choices)
        return
    for heading, listed in choices.items():
        print(f"{heading}:")
        width = max(map(len, listed))
        wrapper = TextWrapper(80, subsequent_indent=" " * (width + 4), break_on_hyphens=False)
        for id_, about in listed.items():
            print(wrapper.fill(f"  {id_:{width}}  {about}"))
