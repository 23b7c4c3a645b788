"""Each gladiator's record, and what became of them, read from the career's results."""

from arena.career.member import LEAD, Member
from arena.career.record import Career
from arena.view.wording import count


def record_words(career: Career, member: Member) -> str:
    """`Won 5 of 7, felled 6, fell twice, caught by armor once.`"""
    bouts = [(it.outcome, own.deeds) for it in career.results if (own := it.showing(member.number))]
    if not bouts:
        return "No bouts yet." if not career.ending else "Never fought."
    outcomes, deeds = zip(*bouts, strict=True)
    words = [f"Won {outcomes.count('won')} of {len(bouts)}"]
    if felled := sum([each.felled for each in deeds]):
        words.append(f"felled {count(felled, 'foe')}")
    tallies = {
        "fell": sum([each.falls for each in deeds]),
        "was caught by armor": sum([each.saves for each in deeds]),
        "went to a fallen friend": sum([each.rescues for each in deeds]),
    }
    words += [f"{deed} {times(number)}" for deed, number in tallies.items() if number]
    return f"{', '.join(words)}."


def death_words(career: Career, member: Member) -> str | None:
    """`was killed at Verona by Segimer`, if they are dead."""
    for games, result in zip(career.calendar, career.results, strict=False):
        showing = result.showing(member.number)
        if showing and showing.fate.dead:
            by = f" by {showing.deeds.felled_by}" if showing.deeds.felled_by else ""
            return f"was killed at {career.programme.venues[games.venue].name}{by}"
    return None


def fate_words(career: Career, member: Member) -> str:
    """What became of them, to follow their name."""
    if death := death_words(career, member):
        return death
    if member in career.released:
        venue = career.programme.venues[career.calendar[member.left].venue]
        return f"was bought free at {venue.name}"
    if not career.ending:
        return "is still in the troupe"
    if member.number == LEAD:
        freed = f"won the wooden sword on day {career.today}"
        return freed if career.ending == "freed" else "was refused the wooden sword"
    if member.number in career.freed:
        return "walked out free beside you"
    return {
        "freed": "stayed behind, for want of gold",
        "died": "lived, and was sold to another school",
        "unfreed": "went back to the school with you",
    }[career.ending]


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")
