"""A few words on each place in the school, with a mark on those that want a visit."""

from collections.abc import Iterable

from arena.career import days, smithy, trainer
from arena.career.armory import unused
from arena.career.clauses import is_mail, shines
from arena.career.freedom import freedom_price, would_free
from arena.career.member import Member
from arena.career.record import Career
from arena.career.recruits import recruits
from arena.ui.career.cards import when_words
from arena.view.palette import KEY, PLAIN, QUIET
from arena.view.picture import Line, line

_NEARLY_WHOLE = 0.9


def news_of(career: Career) -> dict[str, Line]:
    """By the key of each place."""
    better = _a_few(gear.name for gear in unused(career))
    spares = _a_few(gear.name for gear in career.chest.items)
    return {
        "g": line((f"  {when_words(career)}", PLAIN)),
        "h": _surgeon(career),
        "d": _trainer(career),
        "s": _smithy(career),
        "a": _urgent(f"{better} could be worn") if better else _calm(spares or "nothing spare"),
        "m": _calm(_a_few(gear.name for gear in career.stock.items) or "nothing for sale"),
        "t": _troupe(career),
    }


def _urgent(words: str) -> Line:
    return line((f"! {words}", KEY))


def _calm(words: str) -> Line:
    return line((f"  {words}", QUIET))


def _a_few(names: Iterable[str]) -> str:
    different = list(dict.fromkeys(names))
    named, more = ", ".join(different[:2]), len(different[2:])
    return f"{named} and {more} more" if more else named


def _surgeon(career: Career) -> Line:
    resting = [member for member in career.troupe if member.regimen == "rest"]
    if injured := _a_few(each.name for each in resting if days.injuries(career, each)):
        return _urgent(f"{injured} injured, until he cures it")
    if hurt := _a_few(each.name for each in resting if _stays_hurt(career, each)):
        return _urgent(f"{hurt} will still be hurt")
    nursed = _a_few(member.name for member in career.troupe if member.regimen == "surgeon")
    return _calm(f"has {nursed}" if nursed else "nothing urgent")


def _stays_hurt(career: Career, member: Member) -> bool:
    body = days.on_the_day(career, member).body(career.rules)
    return body.life < _NEARLY_WHOLE * body.max_life


def _trainer(career: Career) -> Line:
    if member := days.trainee(career):
        return _calm(f"{member.name} is at drill")
    lessons = [
        (member, each)
        for member in career.troupe
        for each in days.appointments(career, member)
        if each.payee == "trainer"
    ]
    if not lessons:
        return _calm("has nothing to teach" if career.days_to_games else "no time today")
    cost = lessons[0][1].cost
    rising = [who for who, each in lessons if each.member.fighter.level > who.fighter.level]
    if rising and cost <= career.gold:
        names = " or ".join(each.name for each in rising)
        hurt = any(each.hurt for each in rising)
        return _urgent(f"a level for {names}, {'in place of rest' if hurt else f'for {cost} gold'}")
    return _calm(f"will take one pupil, for {cost} gold")


def _smithy(career: Career) -> Line:
    in_use = [piece for piece, holder in smithy.damaged(career) if holder is not None]
    if pieces := _a_few(each.name for each in in_use if smithy.is_telling(each, career.rules)):
        return _urgent(f"{pieces} damaged")
    marked = _a_few(piece.name for piece, _ in smithy.damaged(career) if is_mail(piece))
    all_shine = all(shines(member.fighter.armor) for member in career.troupe)
    if marked and "parade" in career.games.clauses and not all_shine:
        return _urgent(f"{marked} too marked for the parade")
    away = _a_few(f"{job.piece.name} back on day {job.ready}" for job in smithy.away(career))
    return _calm(away or ("nothing urgent" if smithy.damaged(career) else "nothing to mend"))


def _troupe(career: Career) -> Line:
    if member := trainer.pupil(career):
        return _urgent(f"{member.name} has a talent to choose")
    if recruits(career):
        return _urgent("a place is empty")
    if len(career.troupe) == 1:
        return _calm("you fight alone")
    price = f"a comrade's freedom costs {freedom_price(career)} gold"
    return _calm(f"{price}, and you have it" if would_free(career) else price)
