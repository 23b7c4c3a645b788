"""The troupe as the screens draw it: a row or a card for each member."""

from arena.career.days import injuries, on_the_day
from arena.career.member import Member
from arena.career.record import Career
from arena.ui.career.cards import (
    arms,
    cell,
    condition,
    footnote,
    guards,
    prose,
    soundness,
)
from arena.view.career.lives import death_words, fate_words
from arena.view.palette import BAD, GOOD, KEY, QUIET, STRONG
from arena.view.picture import Line, Picture, bar, clip, line
from arena.view.wording import capital

DOING = {"rest": "resting", "surgeon": "with the surgeon", "trainer": "at drill"}


def health(career: Career, member: Member) -> Line:
    """Twelve columns."""
    body = member.body(career.rules)
    style = GOOD if not member.hurt else BAD if 2 * body.life <= body.max_life else KEY
    return line(bar(body.life, body.max_life, 5, style), cell(f" {life_left(career, member)}", 7))


def life_left(career: Career, member: Member) -> str:
    body = member.body(career.rules)
    return f"{body.life}/{body.max_life}"


def roster_rows(career: Career) -> Picture:
    """As the next games will find them."""
    return [_roster_row(career, on_the_day(career, member)) for member in career.troupe]


def _roster_row(career: Career, member: Member) -> Line:
    armor = member.fighter.armor
    worn = line((cell("no armor", 17), BAD))
    if armor:
        worn = line(cell(armor.name, 12), soundness(armor))
    return line(
        (cell(member.name, 11), BAD if injuries(career, member) else STRONG),
        (cell(member.school.lower(), 13), QUIET),
        health(career, member),
        " ",
        worn,
        (f" {', '.join(guards(member.fighter, career.rules))}", QUIET),
    )


def troupe_cards(career: Career, width: int) -> Picture:
    """As they are today, and then the last who have gone."""
    rows = [row for member in career.troupe for row in (*_card(career, member, width), ())]
    for member in career.buried[-2:]:
        rows += footnote(f"† {member.name} {death_words(career, member)}", width)
    for member in career.released[-2:]:
        rows += prose(width, line((f"{member.name} {fate_words(career, member)}", GOOD)))
    return rows


def _card(career: Career, member: Member, width: int) -> Picture:
    fighter = member.fighter
    title = line((clip(member.name, 16), STRONG), (f", {member.school} {fighter.level}", QUIET))
    rows = [title, line(health(career, member), f" {clip(arms(fighter, career.rules), 27)}")]
    if fighter.armor:
        jobs = [it for it in career.jobs if it.delivered and it.piece == fighter.armor]
        back = [(f", from day {it.ready}", QUIET) for it in jobs if it.wearer == member.number]
        rows.append(line(condition(fighter.armor), f" {fighter.armor.name}", *back[:1]))
    return rows + prose(width, _trait_names(career, member))


def _trait_names(career: Career, member: Member) -> Line:
    hurts = injuries(career, member)
    names = [(trait.name, BAD if trait in hurts else GOOD) for trait in member.fighter.traits]
    return line(*[(f"{name}, ", style) for name, style in names[:-1]], *names[-1:])


def trait_lines(career: Career, member: Member) -> list[Line]:
    hurts = injuries(career, member)
    return [
        line((f"{capital(trait.name)}: ", BAD if trait in hurts else GOOD), trait.about)
        for trait in member.fighter.traits
    ]
