"""What several of the career's screens draw: a fighter's figures, a piece of gear, the tour."""

from collections.abc import Iterable

from rich.cells import set_cell_size

from arena.career.offers import setup_for
from arena.career.rack import slot_of
from arena.career.record import Career, Offer, Squad
from arena.engine.world import World
from arena.rules.armor import armor_pool
from arena.rules.body import fresh_body
from arena.rules.fighter import Fighter, total
from arena.rules.gear import Gear, Piece, Weapon
from arena.rules.ruleset import Ruleset
from arena.view.bout.gear import defenses
from arena.view.career.playtest import outcome_words
from arena.view.cast import cast_of
from arena.view.palette import BAD, FAINT, GOOD, KEY, PLAIN, QUIET, STRONG
from arena.view.picture import Line, Picture, bar, centre, clip, line, rule, wrap
from arena.view.sheets.fighter import attack_lines
from arena.view.wording import capital, count, life_words, wear_figure

_LABEL = 16


def cell(text: object, width: int) -> str:
    """A column of a list."""
    return set_cell_size(clip(str(text), width - 1), width)


def prose(width: int, *parts: str | Line) -> Picture:
    return [row for part in parts if part for row in wrap(line(part), width)]


def footnote(words: str, width: int) -> Picture:
    return wrap(line((words, QUIET)), width)


def section(label: str, width: int) -> Line:
    return rule(line((clip(label, width - 4), KEY)), width)


def labelled(rows: Iterable[tuple[str, str]], width: int, indent: int = _LABEL) -> Picture:
    lines = [line((label.ljust(indent), STRONG), words) for label, words in rows]
    return [row for each in lines for row in wrap(each, width, indent)]


def floor_plan(career: Career, offer: Offer, squad: Squad, width: int) -> Picture:
    """The sand as this bout would open."""
    from arena.view.bout.sand import draw_sand

    setup = setup_for(career, offer, squad)
    return [centre(row, width) for row in draw_sand(World(setup), cast_of(setup))]


def price_words(career: Career, gold: int) -> Line:
    """Five columns, and a word if it cannot be paid."""
    return line((f"{gold:>5}  too dear", QUIET) if gold > career.gold else f"{gold:>5}")


def priced(career: Career, words: str, gold: int, width: int = 64) -> Line:
    """For a row with no room to say that it is too dear."""
    return line((f"{cell(words, width)}{gold:>5}", QUIET if gold > career.gold else PLAIN))


def standing_words(career: Career) -> str:
    gold = f"{career.gold} gold" if career.gold >= 0 else f"{-career.gold} gold owed"
    return f"day {career.today} · {gold} · {count(career.laurels, 'laurel')}"


def when_words(career: Career) -> str:
    days = career.days_to_games
    return f"in {count(days, 'day')}" if days else "today"


def protection(fighter: Fighter, rules: Ruleset) -> dict[str, str]:
    """As a bout would begin."""
    figures = defenses(fighter, armor_pool(fighter, rules), rules)
    return {name: figure or "0" for name, figure in figures.items()}


def guards(fighter: Fighter, rules: Ruleset) -> list[str]:
    return [f"{name} {figure}" for name, figure in protection(fighter, rules).items()]


def vitals(fighter: Fighter, rules: Ruleset) -> str:
    """`21 hp, AC 15; longsword +5, 1d8+3`"""
    stands = ", ".join([life_words(fresh_body(fighter, rules)), *guards(fighter, rules)])
    return f"{stands}; {arms(fighter, rules)}"


def arms(fighter: Fighter, rules: Ruleset) -> str:
    attacks = attack_lines(fighter, rules)
    return "; ".join(f"{each.name} {total(each.to_hit):+}, {each.damage}" for each in attacks)


def soundness(piece: Piece) -> Line:
    """Five columns."""
    left = piece.durability_left
    style = BAD if 2 * left <= piece.durability else PLAIN if piece.wear else GOOD
    return bar(left, piece.durability, 5, style)


def condition(gear: Gear) -> Line:
    """Twelve columns: how sound a piece is, or what a weapon does."""
    if isinstance(gear, Piece):
        words = "broken" if gear.broken else wear_figure(gear)
        return line(soundness(gear), f" {words:<6}")
    words = ""
    if isinstance(gear, Weapon):
        words = f"{gear.damage}, 2-hand" if gear.two_handed else str(gear.damage)
    return line((f"{words:<12}", QUIET))


def gear_row(gear: Gear) -> Line:
    """Thirty-eight columns."""
    famous = isinstance(gear, Weapon) and gear.plus > 0
    kind = (cell("famous", 8), KEY) if famous else (cell(slot_of(gear), 8), QUIET)
    return line(cell(capital(gear.name), 17), kind, condition(gear), " ")


def tour_line(career: Career) -> Line:
    """`Capua ●×● ─ Pompeii @○○ ─ Rome ○○†`"""
    parts: list[Line] = []
    for number, games in enumerate(career.calendar[: career.length]):
        if not number or games.venue != career.calendar[number - 1].venue:
            name = career.programme.venues[games.venue].name
            style = STRONG if games.venue == career.games.venue else QUIET
            parts.append(line((" ── " if number else "", FAINT), (f"{name} ", style)))
        parts.append(_mark(career, number))
    return line(*parts)


def calendar_rows(career: Career, width: int) -> Picture:
    rows = [section("The tour", width)]
    for number, games in enumerate(career.calendar[: career.length]):
        bills = {"ordinary": "", "champion": "champion", "sword": "the wooden sword"}
        done = number < career.fought
        words = ", ".join(filter(None, [bills[games.bill], *games.clauses]))
        if done:
            place = career.programme.venues[games.venue].name
            words = f"{cell(place, 9)}{outcome_words(career.results[number], brief=True)}"
        style = PLAIN if done else STRONG if number == career.fought else QUIET
        when = f" day {games.day:<4}{words}"
        rows.append(line(_mark(career, number), (clip(when, width - 1), style)))
    return rows


def _mark(career: Career, number: int) -> Line:
    if number < career.fought:
        return line(("●", GOOD) if career.results[number].outcome == "won" else ("×", BAD))
    if number == career.fought and not career.ending:
        return line(("@", KEY))
    return line(("†", KEY) if career.calendar[number].bill == "sword" else ("○", QUIET))
