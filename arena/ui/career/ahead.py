"""What is coming: the games after the next, and the odds on the wooden sword."""

from arena.career.calendar import bouts_before_the_sword
from arena.career.record import Career, Games
from arena.career.sword_odds import GOOD_PACE, laurels_to_come, sword_prospect
from arena.ui.career.cards import cell, section
from arena.view.palette import KEY, PLAIN, QUIET, STRONG
from arena.view.picture import Line, Picture, line
from arena.view.wording import count, percent

_WHEN = 11


def ahead_rows(career: Career, width: int) -> Picture:
    if not (left := bouts_before_the_sword(career)):
        again = career.games_after
        words = f"Lose and live, and you try again on day {again.day}." if again else ""
        return [section("Ahead", width), line("   ", words or "This is your last try.")]
    after = career.games_after
    assert after
    rows = [section(f"Ahead: the wooden sword is {count(left, 'bout')} away", width)]
    words = f"{count(after.day - career.games.day, 'day')} later: {billing(career, after)}"
    rows.append(line("   ", (cell(f"Day {after.day}", _WHEN), STRONG), words))
    return [*rows, line("   ", (cell("The sword", _WHEN), STRONG), _ladder(career))]


def _ladder(career: Career) -> Line:
    """The odds today, after one good bout, and after a good tour and a bold one."""
    now = career.laurels
    words = line("win ", (percent(sword_prospect(career)), KEY), f" with {count(now, 'laurel')}")
    to_come = laurels_to_come(career)
    for more in sorted({GOOD_PACE, to_come, to_come + bouts_before_the_sword(career)}):
        odds = percent(sword_prospect(career, more))
        words = line(words, (", ", QUIET), (odds, PLAIN), (f" with {now + more}", QUIET))
    return words


def billing(career: Career, games: Games) -> str:
    """`Celadus the champion, parade, no quarter`"""
    if games.bill == "sword":
        return ", ".join(["the wooden sword", *games.clauses])
    card = career.programme.venues[games.venue].champion
    champions = career.programme.fighters(card.foes[:1]) if games.bill == "champion" else ()
    words = [*[f"{each.name} the champion" for each in champions], *games.clauses]
    return ", ".join(words) or "plain bouts"


def next_games_lines(career: Career, most: int) -> list[Line]:
    """For timing a smith, the surgeon or the trainer."""
    return [
        line((f"Day {games.day}: {billing(career, games)}", QUIET))
        for games in career.calendar[career.fought : career.length][:most]
    ]
