"""The market: each piece on the stalls, against what the player wears."""

from functools import partial

from arena.career import market
from arena.career.chest import hands_full
from arena.career.rack import slot_of, with_gear
from arena.career.record import Career
from arena.career.smithy import mended, on_games_day, quotes
from arena.rules.gear import Gear, Piece
from arena.ui.career.art import signboard
from arena.ui.career.cards import cell, condition, prose, section
from arena.ui.career.compare import comparison, gear_note, odds_change
from arena.ui.career.listing import Entry
from arena.ui.career.room import Room
from arena.view.palette import PLAIN, QUIET, STRONG
from arena.view.picture import Line, Picture, line
from arena.view.wording import capital

GEAR_COLUMNS = f"{'Piece':<20}{'':<8}{'':<14}{'Odds':>4}{'Mended':>8}{'Gold':>8}"


class MarketScreen(Room):
    NAME = "Market"
    HINTS = (("↑↓", "choose"), ("Enter", "buy and put on"), ("Esc", "back"))
    columns = GEAR_COLUMNS

    def heading(self, width: int) -> Picture:
        career = self.career
        words = [
            line((f"The stalls of {career.venue.name}", STRONG)),
            line(
                (
                    f"Odds: how a piece moves your exact chance against {career.yardstick.name},"
                    f" toe to toe under {career.rules.title}.",
                    QUIET,
                )
            ),
        ]
        return signboard("market", words, width)

    def entries(self) -> list[Entry]:
        career = self.career
        entries = []
        for gear in career.stock.items:
            price = market.asking_price(gear)
            dear = line((f"{price:>8}  too dear", QUIET))
            row = line(gear_row(career, gear), dear if price > career.gold else f"{price:>8}")
            entries.append(Entry(row, partial(self._buy, gear), partial(gear_detail, career, gear)))
        return entries

    def _buy(self, gear: Gear) -> None:
        self.ask(
            f"Buy the {gear.name} for {market.asking_price(gear)} gold?"
            " What it replaces goes in your chest.",
            "Yes, buy it",
            lambda career: market.buy(career, gear),
        )


def gear_row(career: Career, gear: Gear, *, worn: bool = False) -> Line:
    fighter = on_games_day(career).fighter
    sound = mended(gear) if isinstance(gear, Piece) and gear.wear else None
    idle = worn or hands_full(career, gear)
    return line(
        (cell(capital(gear.name), 20), PLAIN),
        (cell(slot_of(gear), 8), QUIET),
        condition(gear),
        "  ",
        "    " if idle else odds_change(career, fighter, with_gear(fighter, gear)),
        "    ",
        odds_change(career, fighter, with_gear(fighter, sound)) if sound else "    ",
    )


def gear_detail(career: Career, gear: Gear, width: int) -> Picture:
    """Against what the player will have on at the next games. A damaged piece is shown mended."""
    fighter = on_games_day(career).fighter
    if hands_full(career, gear):
        words = f"Your {fighter.weapon.name} needs both hands, so a shield stays in the chest."
        return [section(capital(gear.name), width), *prose(width, words)]
    old = getattr(fighter, slot_of(gear))
    title = f"{gear.name}, in place of {f'your {old.name}' if old else 'nothing'}"
    note = gear_note(career, gear)
    if isinstance(gear, Piece) and gear.wear:
        costs = [quote.cost for quote in quotes(career, gear)]
        note = f"Shown as it would be mended, which costs {min(costs)} to {max(costs)} gold."
        gear = mended(gear)
    return comparison(career, title, fighter, with_gear(fighter, gear), width, note)
