"""What every report must say: how the fights were played, and what was not played."""

from arena.gauntlet.course import Course
from arena.gauntlet.plan import days_of
from arena.gauntlet.smithy import in_time
from arena.rules.book import Book, RestGain
from arena.rules.fighter import Fighter
from arena.rules.remarks import not_played
from arena.view.log.specials import ALARMS

_GAINS = {"level": "1 hp a level", "twice-level": "2 hp a level", "all": "all hp"}


def rulings(course: Course) -> list[str]:
    """Those that bear on this gauntlet."""
    book, specials = course.rules.edition.book, [each.specials for each in course.fighters]
    said = [
        "As written: no manoeuvres, hazards or crowd. Initiative is d20 + DEX, once a fight.",
        "The front ranks start in reach. Whoever has no foe in reach walks up and strikes in one"
        " turn, if there is room before or beside a foe. The back rank stays behind the front rank"
        " while it stands, and shoots if it can.",
        f"{_targets(course)} Nobody attacks the fallen, or the paralysed while others can fight.",
        "Anyone with no foe in reach binds the dying, and the rest are bound when a fight is won.",
        "The party never retreats. If all are down it is wiped, and all count as dead. A member who"
        " is down and not healed is carried, and misses the later fights.",
    ]
    if any(each.heals for each in specials):
        said.append(
            "In a fight, healing goes to anyone who is down or at a quarter of their hp. Between"
            " fights it goes to those at half or less, worst first. It comes back with rest."
        )
    if any(fight.rest != "none" for fight in course.fights[1:]):
        said.append(_rest(book))
    if any(each.morale is not None for each in specials):
        when = " and ".join(ALARMS[alarm] for alarm in book.morale_when)
        said.append(f"Foes check morale {when}: one roll for each kind. Those who fail leave.")
    if any(each.missiles for each in course.fighters):
        said.append("A missile may be aimed at any foe in range, and is gathered after the fight.")
    if course.rules.wear:
        said.append(_repairs(course))
    return said


def left_out(course: Course) -> dict[str, list[str]]:
    """What each fighter has that is not played, by name."""
    found: dict[str, list[str]] = {}
    for place, fighter in enumerate(course.fighters):
        names = not_played(fighter, course.rules.edition)
        if place < len(course.party) and fighter.specials.morale is not None:
            names.append("morale")
        if names:
            found[fighter.name] = list(dict.fromkeys([*found.get(fighter.name, ()), *names]))
    return found


def cautions(course: Course) -> list[str]:
    """What a game master may not have meant."""
    party, edition = [each.fighter for each in course.party], course.rules.edition
    said = [
        f"{each.name}: a cleric with no healing. Add healing = 1, or however many spells a day"
        for each in party
        if each.class_name == "cleric" and "spells" in not_played(each, edition)
        if not each.specials.healing
    ]
    if any(foe.specials.paralysis for foe in course.fighters[len(party) :]):
        said += [
            f'{each.name}: if this elf is proof against ghouls, add immune = ["paralysis"]'
            for each in party
            if each.stated and "elf" in each.stated.class_name
            if "paralysis" not in each.specials.immune
        ]
    if not any(map(_has_magic, party)):
        said += [
            f"{foe.name}: only magic can harm it, and the party has no magical weapon"
            for foe in course.fighters[len(party) :]
            if foe.specials.resistance == "immune"
        ]
    return said


def _has_magic(fighter: Fighter) -> bool:
    return fighter.specials.magical or any(it.plus > 0 for it in (fighter.weapon, *fighter.carried))


def _targets(course: Course) -> str:
    focused = [str(n) for n, fight in enumerate(course.fights, 1) if fight.targets == "weakest"]
    who = ["the party"] if course.targets == "weakest" else []
    who += [f"the foes in fight {', '.join(focused)}"] if focused else []
    but = f", but the weakest of them is chosen by {' and '.join(who)}" if who else ""
    return f"Each turn, a fighter makes all their attacks on a random foe in reach{but}."


def _rest(book: Book) -> str:
    night, day = _gain(book.night_of_rest), _gain(book.day_of_rest)
    said = f"A night's rest gives back {night}, and a day's {day}."
    if book.convalescence:
        said += f" Whoever was below 0 mends only in a rest of {book.convalescence} days or more."
    return said


def _gain(gain: RestGain) -> str:
    return _GAINS[gain] if isinstance(gain, str) else f"{gain} hp" if gain.highest else "nothing"


def _repairs(course: Course) -> str:
    said = "Wear is priced at a middling smith who is not hurried, the dead's included."
    if any(in_time(course.rates, days_of(fight.rest)) for fight in course.fights):
        said += (
            " In days of rest, all of it is mended by the cheapest smith who can finish in time."
        )
    return said
