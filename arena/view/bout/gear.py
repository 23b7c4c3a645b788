"""What a fighter wears and wields, in a line or two."""

from functools import lru_cache

from arena.engine.actions.missiles import ammunition
from arena.engine.components import Soaked
from arena.engine.world import World
from arena.rules.armor import drzhp, fixed_soak, soak_die
from arena.rules.fighter import Fighter, total
from arena.rules.ruleset import Ruleset
from arena.rules.swing import defense_terms
from arena.rules.wear import after_battering
from arena.view.palette import BAD, QUIET
from arena.view.picture import Line, line
from arena.view.wording import wear_figure


def protection(world: World, who: int) -> Line:
    """`AC 15  DRZhp 5  chain 38/50`, with a segment for each."""
    soaked = 0 if world.ending else world[Soaked].get(who, 0)
    return _protection(world.fighter[who], soaked, world.body[who].pool, world.rules)


@lru_cache(maxsize=256)
def _protection(fighter: Fighter, soaked: int, pool: int, rules: Ruleset) -> Line:
    figures = defenses(fighter, pool, rules).items()
    parts = [(f"{name} {figure}  ", QUIET) for name, figure in figures if figure]
    if not fighter.armor:
        return line(*parts, ("no armor  ", QUIET))
    if fighter.armor.broken:
        return line(*parts, (f"{fighter.armor.name} broken  ", BAD))
    # The figure falls as armor soaks, though that wear takes effect only after the bout.
    armor = after_battering(fighter, soaked, rules).armor or fighter.armor
    return line(*parts, (f"{armor.name} {wear_figure(armor)}  ", QUIET))


def defenses(fighter: Fighter, pool: int, rules: Ruleset) -> dict[str, str]:
    """Each way in which these rules protect a fighter, with this one's figure if they have any."""
    defense, found = total(defense_terms(fighter, rules)), {}
    if rules.contested:
        found["defense"] = f"{defense:+}"
    elif rules.attack != "always":
        found["AC"] = rules.edition.show_ac(defense)
    found |= cushions(fighter, pool, rules)
    if rules.splinter:
        found["shield"] = "yes" if fighter.shield else "no"
    return found


def cushions(fighter: Fighter, pool: int, rules: Ruleset) -> dict[str, str]:
    """Each way in which these rules let armor meet damage, with this fighter's figure if any."""
    found = {}
    die, fixed = soak_die(fighter, rules), fixed_soak(fighter, rules)
    if rules.armor == "pool":
        found["pool"] = str(pool or "")
    elif rules.soaks:
        found["soak"] = f"d{die}" if die else str(fixed or "")
    if rules.drzhp:
        found["DRZhp"] = str(drzhp(fighter, rules) or "")
    return found


def arms(world: World, who: int) -> list[str]:
    fighter = world.fighter[who]
    held = [f"{arm.name} {arm.damage}" for arm in fighter.attacks or (fighter.weapon,)]
    if world.knacks[who].push > 0:
        held[0] += ", drives back"
    held += [f"{missile.name} x{left}" for missile, left in ammunition(world, who) if left]
    held += [fighter.shield.name] if fighter.shield else []
    if helmet := fighter.helmet:
        held.append(f"broken {helmet.name}" if helmet.broken else helmet.name)
    return held


def arms_line(world: World, who: int) -> Line:
    return line(*[(f"{each}  ", QUIET) for each in arms(world, who)])


def chief_cushion(rules: Ruleset) -> str:
    """The one of `cushions` that every row of the roster shows. Empty if armor only deflects."""
    if rules.drzhp:
        return "DRZhp"
    return {"deflects": "", "pool": "pool"}.get(rules.armor, "soak")
