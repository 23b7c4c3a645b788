"""`arena show`: a fighter as it was read."""

import argparse
from typing import Any

from arena.cli import options
from arena.errors import Refusal
from arena.rules.armor import drzhp, fixed_soak, soak_die
from arena.rules.fighter import Fighter, total
from arena.rules.remarks import not_played, played
from arena.rules.ruleset import Ruleset
from arena.rules.swing import armor_class, defense_terms
from arena.view.sheets.fighter import LABEL_WIDTH, attack_lines, sheet_lines, sheet_notes

EXAMPLES = """\
  arena show rodrick --rules contested
  arena show "Bear: AC 6 [13], HD 4, Att 2 x claw (1d3), 1 x bite (1d6)" --edition bx
  arena show "Orc: AC 13; HD 1; Dmg 1d8; armor leather" --out orc.toml
  arena show ghoul.md --edition 5e --json
  arena show --list"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("fighter", nargs="?", help=options.FIGHTER_HELP)
    parser.add_argument("--list", action="store_true", help="list every fighter's id")
    parser.add_argument("--toml", action="store_true", help="print the fighter as a file to edit")
    options.add_json_option(parser)
    options.add_rules_options(parser)


def run(arguments: argparse.Namespace) -> int:
    catalog, rules = options.catalog_and_rules(arguments)
    if arguments.list == (arguments.fighter is not None):
        raise Refusal("name one fighter, or ask for --list. See `arena show --help`.")
    if arguments.list:
        ids = catalog.ids("fighters")
        catalog.shelves.announce_replacements("fighters")
        if arguments.json:
            options.print_json(ids)
        else:
            print("\n".join(ids))
        return 0
    fighter = catalog.fighter(arguments.fighter, rules)
    if arguments.json:
        notes = dict.fromkeys((*catalog.notes, *sheet_notes(fighter, rules)))
        options.print_json(_figures(fighter, rules) | {"notes": list(notes)})
    elif arguments.toml:
        from arena.catalog.writing import fighter_to_table

        options.print_toml(fighter_to_table(fighter, catalog))
    else:
        options.print_lines(sheet_lines(fighter, rules), hang=LABEL_WIDTH)
    return 0


def _figures(fighter: Fighter, rules: Ruleset) -> dict[str, Any]:
    attacks = [
        {
            "name": line.name,
            "attack": total(line.to_hit),
            "damage": str(line.damage),
            "critical": str(line.critical),
        }
        for line in attack_lines(fighter, rules)
    ]
    return {
        "name": fighter.name,
        "class": fighter.class_name,
        "combat_bonus": fighter.combat_bonus,
        "level": fighter.level,
        "hp": fighter.hp,
        "ac": armor_class(fighter, rules),
        "defense_roll": total(defense_terms(fighter, rules)) if rules.contested else None,
        "defense_bonus": fighter.defense_bonus,
        "drzhp": drzhp(fighter, rules),
        "soak_die": soak_die(fighter, rules),
        "soak_fixed": fixed_soak(fighter, rules),
        "armor": fighter.armor and fighter.armor.id,
        "helmet": fighter.helmet and fighter.helmet.id,
        "shield": fighter.shield and fighter.shield.id,
        "attacks": attacks,
        "count": fighter.count,
        "played": played(fighter),
        "left_out": not_played(fighter, rules.edition),
        "rules": rules.id,
        "edition": rules.edition.id,
    }
