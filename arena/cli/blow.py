"""`arena blow`: one blow that has already hit, explained."""

import argparse

from msgspec.structs import replace

from arena.catalog.fighters import MOST_HP
from arena.cli import options
from arena.dice.rollers import ScriptedDice
from arena.errors import Refusal
from arena.rules.armor import drzhp, soak_die
from arena.rules.body import Body, down_to, fresh_body
from arena.rules.dying import judge
from arena.rules.falling import fall, land
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.strike import Aim, Blow, soak
from arena.rules.swing import size_up
from arena.rules.wear import after_absorbing
from arena.view.sheets.blow import blow_story

EXAMPLES = """\
  arena blow rodrick --hp 4 --damage 8
  arena blow rodrick --hp 4 --damage 10 --edition 5e
  arena blow rodrick --damage 9 --rules contested --soak 4
  arena blow rodrick --damage 14 --rules wounds-vigor --wounds 6 --vital"""

MOST_DAMAGE = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("fighter", help=options.FIGHTER_HELP)
    add("--damage", type=int, required=True, metavar="N", help="the damage rolled, before soak")
    add("--hp", type=int, metavar="N", help="hp (or vigor) before it; 0 hp or less is already down")
    add("--soak", type=int, metavar="N", help="the soak roll, where there is a soak die")
    add("--wounds", type=int, metavar="N", help="under vigor: wounds left before it")
    add("--vital", action="store_true", help="under vigor: it hit by 10 or more")
    add("--natural-20", action="store_true", help="the attack die showed 20")
    add("--best-dice", action="store_true", help="every damage die showed its maximum")
    options.add_json_option(parser)
    options.add_rules_options(parser)


def run(arguments: argparse.Namespace) -> int:
    catalog, rules = options.catalog_and_rules(arguments)
    fighter = catalog.fighter(arguments.fighter, rules)
    if not rules.vigor and (arguments.vital or arguments.wounds is not None):
        raise Refusal("--wounds and --vital need the vigor switch. Add --rules wounds-vigor.")
    before = _body(arguments, fighter, rules)
    blow = _blow(arguments, fighter, rules)
    if arguments.soak is not None and not soak_die(fighter, rules):
        options.print_note(
            f"--soak is not used: {fighter.name} has no soak die under {rules.title}"
        )
    outcome = land(blow, fighter, before, rules)
    after = after_absorbing(fighter, outcome.absorbed, rules)
    if arguments.json:
        body, bare = outcome.body, outcome.without_drzhp or outcome.body
        options.print_json(
            _condition(body)
            | {"soaked": blow.soaked, "absorbed": outcome.absorbed}
            | {"drzhp_left": drzhp(after, rules), "without_drzhp": _condition(bare)}
            | ({"pool": body.pool} if rules.armor == "pool" else {})
            | ({"splintered": outcome.splintered} if rules.splinter else {})
        )
    else:
        print(*blow_story(fighter, before, blow, arguments.soak or 0, outcome, rules), sep="\n")
    return 0


def _condition(body: Body) -> dict[str, object]:
    return {"hp": body.hp, "state": body.state} | ({"wounds": body.life} if body.max_vigor else {})


def _body(arguments: argparse.Namespace, fighter: Fighter, rules: Ruleset) -> Body:
    body = fresh_body(fighter, rules)
    option, life = ("--wounds", arguments.wounds) if rules.vigor else ("--hp", arguments.hp)
    if rules.vigor and arguments.hp is not None:
        body = down_to(body, _within("--hp, which is vigor,", arguments.hp, 0, body.vigor))
    if life is None:
        return body
    if _within(option, life, -MOST_HP, body.max_life) > 0:
        return replace(body, life=life) if rules.vigor else down_to(body, life)
    body = replace(body, pool=0)
    # At exactly 0, armor may be what has kept the fighter alive.
    return judge(life, fighter, body, rules) if life else fall(0, fighter, body, rules).body


def _blow(arguments: argparse.Namespace, fighter: Fighter, rules: Ruleset) -> Blow:
    damage = _within("--damage", arguments.damage, 0, MOST_DAMAGE)
    aim = Aim(
        hit=True,
        vital=rules.vigor and (arguments.vital or arguments.natural_20),
        unsoaked=rules.natural_20_ignores_armor and arguments.natural_20,
    )
    # Only the defender's half of the swing is used, and the weapon is taken not to be magical.
    force = size_up(Fighter("", 1, 0, 0), fighter, rules)[0].force
    faces = []
    if force.soak_die and not aim.unsoaked:
        if arguments.soak is None:
            raise Refusal(
                f"{fighter.name} soaks with 1d{force.soak_die} under {rules.title}. "
                "Give the roll with --soak N."
            )
        faces.append(_within("--soak", arguments.soak, 1, force.soak_die))
    return soak(force, aim, damage, ScriptedDice(soak=faces), all_maximum=arguments.best_dice)


def _within(option: str, number: int, low: int, high: int) -> int:
    if not low <= number <= high:
        raise Refusal(f"{option} must be from {low:,} to {high:,} here, not {number}")
    return number
