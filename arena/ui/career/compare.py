"""Before and after: what a choice would change for the troupe, and on the bill."""

from collections.abc import Callable

from msgspec.structs import replace

from arena.career.calendar import bouts_before_the_sword
from arena.career.clauses import extra_laurels, is_mail
from arena.career.days import on_the_day
from arena.career.member import Member
from arena.career.mortality import likely_fall
from arena.career.prospects import best_prospect, billed_squad
from arena.career.rack import is_dead_weight
from arena.career.record import Career
from arena.career.sword_odds import laurels_to_come, sword_prospect
from arena.errors import Refusal
from arena.odds.tables import check_chance
from arena.rules.armor import soak_die
from arena.rules.checks import perception_check
from arena.rules.fighter import Fighter, total
from arena.rules.gear import Armor, Gear, Helmet, Weapon
from arena.rules.ruleset import Ruleset
from arena.rules.wear import after_battering
from arena.ui.career.cards import prose, protection
from arena.ui.career.roster import life_left
from arena.view.career.playtest import laurel_word
from arena.view.palette import BAD, GOOD, QUIET, STRONG
from arena.view.picture import Line, Picture, line, wrap
from arena.view.sheets.fighter import attack_lines
from arena.view.wording import percent

_ANY_PRICE = 10**12


def foreseen(career: Career, choice: Callable[[Career], Career], width: int) -> Picture:
    """Whether or not it can be paid for. A choice that cannot be made gives the reason."""
    try:
        after = choice(replace(career, gold=_ANY_PRICE))
    except Refusal as refusal:
        return prose(width, line((str(refusal), BAD)))
    now = {member.number: member for member in after.troupe}
    lines = [_changes(career, member, now.get(member.number, member)) for member in career.troupe]
    lines += [_odds(career, after), _further(career, after)]
    return [row for each in lines if each for row in wrap(each, width, 2, phrases=True)]


def _changes(career: Career, before: Member, after: Member) -> Line:
    if before == after:
        return ()
    was, now = _figures(career, before), _figures(career, after)
    changed = [
        f"{label} {was.get(label, '-')} → {now.get(label, '-')}"
        for label in was | now
        if was.get(label) != now.get(label)
    ]
    phrases = [f"{words}, " for words in changed[:-1]] + changed[-1:]
    return line((f"{before.name}: ", STRONG), *phrases) if changed else ()


def _odds(before: Career, after: Career) -> Line:
    """Of each offer's best squad, so that a change of squad for a clause is not seen as a loss."""
    was, now = (
        [percent(best_prospect(career, offer)) for offer in before.offers]
        for career in (before, after)
    )
    if was == now:
        return line(("An expert's odds on today's bill would not move.", QUIET))
    pairs = [f"{old[:-1]} → {new}   " for old, new in zip(was, now, strict=True)]
    return line(("An expert's odds, down the bill: ", QUIET), *pairs)


def _further(before: Career, after: Career) -> Line:
    """In the parade, and in the bout for the sword."""
    words: Line = ()
    if gain := _parade(after) - _parade(before):
        words = line((f"{gain:+} {laurel_word(gain)} in the parade.   ", GOOD if gain > 0 else BAD))
    to_come = laurels_to_come(before)
    was, now = [percent(sword_prospect(career, to_come)) for career in (before, after)]
    if was == now or not bouts_before_the_sword(before):
        return words
    sword = f"The sword, with {before.laurels + to_come} laurels by then: "
    return line(words, (sword, QUIET), f"{was[:-1]} → {now}")


def _parade(career: Career) -> int:
    parades = [offer for offer in career.offers if offer.clause == "parade"]
    return sum([extra_laurels(career, each, billed_squad(career, each)) for each in parades])


def _figures(career: Career, member: Member) -> dict[str, str]:
    rules, fighter = career.rules, member.fighter
    foes = [offer.leader for offer in career.offers]
    attack, fall = attack_lines(fighter, rules)[0], likely_fall(career, fighter, foes)
    figures = {
        "wounds" if rules.vigor else "hp": life_left(career, on_the_day(career, member)),
        **protection(fighter, rules),
        "dying if felled": percent(fall.dying + fall.dead),
        "to hit": f"{total(attack.to_hit):+}",
        "damage": str(attack.damage),
    }
    if (spare := wear_to_spare(fighter, rules)) is not None:
        figures["wear to spare"] = str(spare)
    if foes and not career.as_written:
        figures["reads intent"] = percent(check_chance(perception_check(fighter, foes[0])))
    return figures


def wear_to_spare(fighter: Fighter, rules: Ruleset) -> int | None:
    """What armor that soaks can take before it soaks less."""
    armor = fighter.armor
    if not (armor and rules.soaks and rules.wear) or armor.broken:
        return None
    die, left = soak_die(fighter, rules), armor.durability_left
    shrinks = (
        wear for wear in range(left) if soak_die(after_battering(fighter, wear, rules), rules) < die
    )
    return next(shrinks, left)


def gear_note(career: Career, gear: Gear) -> str:
    if is_dead_weight(gear, career.rules):
        return "Without DRZhp, a helmet protects nothing."
    if isinstance(gear, Helmet) and career.rules.drzhp:
        return f"Catches {gear.bonus} of a felling blow, when sound, and turns no other."
    if isinstance(gear, Armor):
        parade = ", fit for a parade when it is unmarked" if is_mail(gear) else ""
        return f"{gear.soak.capitalize()} armor of bonus {gear.bonus}{parade}."
    if not isinstance(gear, Weapon):
        return ""
    words = ["No shield with it."] if gear.two_handed else []
    return " ".join(words if career.as_written else [*words, gear.about])
