"""What a career showed about its rules, in words."""

from math import sqrt

from arena.career.purse import spent
from arena.career.record import Career
from arena.career.results import Result
from arena.career.tally import Swings, Tally
from arena.rules.fighter import total
from arena.view.career.lives import fate_words
from arena.view.wording import count, listed, percent

# Luck in standard deviations, and the word for anything from there up.
_LUCK = ((2.0, "blessed"), (0.75, "lucky"), (-0.75, "about even"), (-2.0, "unlucky"))


def playtest_rows(career: Career) -> list[tuple[str, str]]:
    """Labels and their words. A row that continues the one above has no label."""
    tally = career.tally
    dealt, taken = tally.dealt, tally.taken
    repairs = sum([expense.on == "smithy" for expense in career.expenses])
    earned = sum([term.amount for each in career.results for term in each.gold if term.amount > 0])
    spend = spent(career, "smithy")
    of_earnings = f", {_share(spend, earned)} of all you earned" if spend else ""
    soaked = f"{taken.soaked} by your armor, {dealt.soaked} by your foes'"
    if not career.rules.soaks:
        soaked = "does not apply: armor soaks nothing under these rules"
    saves, *more = _saves(career, tally)
    return [
        ("Saves by armor", saves),
        *[("", words) for words in more],
        ("Points soaked", soaked),
        ("Harm", f"{dealt.harm} dealt, {taken.harm} taken"),
        ("Empty swings", f"{_empty(dealt)} of yours, {_empty(taken)} of theirs"),
        ("Repair spend", f"{spend} gold on {count(repairs, 'repair')}{of_earnings}"),
        ("Luck to hit", _luck(dealt, taken)),
        ("", f"you hit {_against_the_odds(dealt)}"),
        ("", f"they hit {_against_the_odds(taken)}"),
    ]


def epitaph(career: Career) -> str:
    """Where the career stands, to follow the gladiator's name."""
    return fate_words(career, career.lead) if career.ending else f"is at {career.next_bout}"


def rules_words(career: Career) -> str:
    return f"{career.rules.title}, as written" if career.as_written else career.rules.title


def score_words(career: Career) -> str:
    figures = {"win": career.wins, "defeat": career.defeats, "laurel": career.laurels}
    return ", ".join(count(number, noun) for noun, number in figures.items())


def outcome_words(result: Result, *, brief: bool = False) -> str:
    """`won, Mevia killed, Eros lay dying`. If `brief`, only the worst, and several by number."""
    alive = [it for it in result.showings if not it.fate.dead]
    dying = [it for it in alive if it.injury or it.fate.body.state == "dying"]
    harms = [
        f"{len(them) if brief and them[1:] else listed([it.fate.name for it in them])} {harm}"
        for them, harm in ((result.dead, "killed"), (dying, "lay dying"))
        if them
    ]
    if harms:
        return ", ".join([result.outcome, *(harms[:1] if brief else harms)])
    if result.tally.saves:
        return f"{result.outcome}, {count(result.tally.saves, 'armor save')}"
    return f"{result.outcome}, gave no mercy" if result.finished else result.outcome


def takings(result: Result) -> str:
    gold, laurels = f"{total(result.gold):+} gold", total(result.laurels)
    return f"{gold}, {laurels:+} {laurel_word(laurels)}" if laurels else gold


def laurel_word(laurels: int) -> str:
    return "laurel" if abs(laurels) == 1 else "laurels"


def _saves(career: Career, tally: Tally) -> list[str]:
    if career.rules.soaks and not career.rules.drzhp:
        saves = count(tally.kept_standing, "blow")
        return [f"the soak kept {saves} from felling, beside {count(tally.falls, 'fall')}"]
    if not career.rules.drzhp:
        return [f"none in {count(tally.falls, 'fall')}: these rules have no DRZhp"]
    lives = f"; {tally.lives} would have killed outright" if tally.lives else ""
    foes = count(tally.foe_saves, "foe")
    return [
        f"{tally.saves} in {count(tally.falls, 'fall')}{lives}",
        f"DRZhp absorbed {count(tally.absorbed, 'point')}, and caught {foes}",
    ]


def _share(part: int, whole: int) -> str:
    return percent(part / whole if whole else 0.0)


def _empty(swings: Swings) -> str:
    return _share(swings.empty, swings.made)


def _against_the_odds(swings: Swings) -> str:
    return f"{swings.hits} of {swings.made} swings; the odds said {swings.expected:.1f}"


def _luck(dealt: Swings, taken: Swings) -> str:
    """Hits gained and hits escaped, measured by how far the dice usually stray."""
    hits = dealt.hits - dealt.expected + taken.expected - taken.hits
    spread = sqrt(dealt.variance + taken.variance) or 1.0
    word = next((word for least, word in _LUCK if hits / spread >= least), "cursed")
    side = "ahead of" if hits >= 0 else "behind"
    return f"{word}: {abs(hits):.1f} hits {side} the odds (damage aside)"
