"""An offer as a row of the bill, and the fighters in it."""

from collections import Counter

from arena.career.clauses import BEFORE_THE_EMPEROR, MAIL, extra_laurels
from arena.career.freedom import would_free
from arena.career.offers import EMPERORS_EYE
from arena.career.prospects import billed_squad, peril, prospect
from arena.career.record import Career, Clause, Offer, Squad
from arena.career.streak import added_foes, streak
from arena.career.sword import after_the_parade
from arena.rules.fighter import Fighter
from arena.tactics.styles import STYLES
from arena.ui.career.cards import cell, prose, section, vitals
from arena.view.palette import BAD, GOOD, KEY, PLAIN, QUIET, SIDE_COLOUR, ink
from arena.view.picture import Line, Picture, clip, line
from arena.view.sheets.specials import special_rows
from arena.view.wording import capital, percent

# Over every column of odds, since they hold only for one who plays as well as `expert`.
ODDS = "If played expertly"
BILL_COLUMNS = f"{'Bout':<31}Gold Laurels {'Terms':<12}{ODDS}"
CLAUSE_WORDS: dict[Clause, str] = {
    "no quarter": "No surgeon comes, and nobody may yield. It pays a laurel more.",
    "parade": f"A laurel more for each who wears unmarked armor of bonus {MAIL} or more.",
    "stay out": "A laurel more if your comrades win it without you.",
}
LAST_PARADE = (
    f"Each who comes before the Emperor in unmarked armor of bonus {MAIL} or more counts as"
    f" {BEFORE_THE_EMPEROR} laurels."
)


def bill_row(career: Career, offer: Offer) -> Line:
    squad = billed_squad(career, offer)
    odds = odds_words(career, offer, squad)
    if offer.kind == "sword":
        freed = [member.name for member in would_free(career, offer.purse)]
        prize = f"frees {'all' if freed[1:] else ', '.join(['you', *freed])}"
        title = after_the_parade(career, offer, squad).title
        parade = f"parade +{extra_laurels(career, offer, squad)}" if offer.clause else ""
        return line((cell(title, 25), KEY), cell(prize, 19), (cell(parade, 12), GOOD), odds)
    return line(
        (cell(offer.title, 25), KEY if offer.kind in ("champion", "rival") else PLAIN),
        (f"{len(squad) + len(offer.allies)} v {len(offer.foes)}", QUIET),
        f"{offer.purse:>5} {laurels_figure(career, offer, squad):^7} ",
        (cell(offer.clause or "", 12), BAD if offer.clause == "no quarter" else GOOD),
        odds,
    )


def laurels_figure(career: Career, offer: Offer, squad: Squad) -> str:
    if offer.clause in (None, "no quarter"):
        return str(offer.laurels)
    return f"{offer.laurels}+{extra_laurels(career, offer, squad)}"


def clause_line(offer: Offer) -> Line:
    if offer.clause is None:
        return ()
    words = LAST_PARADE if offer.kind == "sword" else CLAUSE_WORDS[offer.clause]
    return line((f"{capital(offer.clause)}: ", KEY), words)


def streak_line(career: Career) -> Line:
    if not (added := added_foes(career)):
        return ()
    more = "a foe and a laurel" if added == 1 else f"{added} foes and {added} laurels"
    return line((f"{streak(career)} wins running: team fights add {more}.", KEY))


def emperor_line(career: Career) -> Line:
    watching = f"The Emperor is watching, so these pay {EMPERORS_EYE} times the laurels."
    return line((watching, KEY)) if career.before_the_emperor else ()


def as_billed(career: Career, offer: Offer) -> Offer:
    return after_the_parade(career, offer, billed_squad(career, offer))


def odds_words(career: Career, offer: Offer, squad: Squad) -> Line:
    """Eighteen columns."""
    wins, falls = prospect(career, offer, squad), peril(career, offer, squad)
    return line(
        (f"win {percent(wins):>3}", GOOD if wins >= 0.85 else PLAIN if wins >= 0.6 else BAD),
        (f", fall {percent(falls):>3}", QUIET if falls < 0.35 else KEY if falls < 0.65 else BAD),
    )


def opposition(career: Career, offer: Offer, width: int, height: int) -> Picture:
    """Everyone's figures and then, as far as there is room, what to expect of them."""
    for depth in (3, 2, 1, 0):
        rows = _teams(career, offer, width, depth)
        if len(rows) <= height:
            break
    return rows


def _teams(career: Career, offer: Offer, width: int, depth: int) -> Picture:
    rows: Picture = []
    for side, label, team in (("b", "Against you", offer.foes), ("a", "Beside you", offer.allies)):
        if team:
            rows.append(section(label, width))
        for fighter, number in Counter(team).items():
            name = clip(fighter.name, 24) + (f" x{number}" if number > 1 else "")
            figures = f"  {vitals(fighter, career.rules)}"
            rows.append(line((name, ink(SIDE_COLOUR[side], bold=True)), figures))
            notes = prose(width - 2, *_portrait(career, fighter)[:depth])
            rows += [line("  ", row) for row in notes]
    return rows


def _portrait(career: Career, fighter: Fighter) -> list[Line]:
    """What matters most to the plan comes first."""
    style = None if career.as_written else STYLES.get(fighter.style)
    tricks = [trait.about for trait in fighter.traits if not career.as_written]
    tricks += [f"{capital(words)}." for words in special_rows(fighter, career.rules)]
    worn = ", ".join(gear.name for gear in (fighter.armor, fighter.helmet, fighter.shield) if gear)
    story = f"{fighter.about} Wears {worn}." if worn else fighter.about
    parts = ((" ".join(tricks), KEY), (style.about if style else "", PLAIN), (story.strip(), QUIET))
    return [line(part) for part in parts if part[0]]
