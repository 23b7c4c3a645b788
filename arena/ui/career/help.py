"""How a career works, with this career's own figures, and then the rules in force."""

from rich.text import Text

from arena.career import surgeon
from arena.career.days import DAYS_TO_A_POINT, PACE
from arena.career.freedom import PLEA, freedom_price
from arena.career.offers import EMPERORS_EYE
from arena.career.record import Career
from arena.career.settlement import yielding_fine
from arena.career.streak import MOST_ADDED, WINS_TO_A_FOE
from arena.career.trainer import EXPERIENCE, HP_PER_LEVEL
from arena.ui.career.bill import CLAUSE_WORDS, LAST_PARADE
from arena.ui.page import Reader
from arena.view.handout.whole import handout_lines
from arena.view.palette import GOLD
from arena.view.picture import printable
from arena.view.wording import capital, count


def help_screen(career: Career) -> Reader:
    terms = "\n".join(f"{capital(clause)}: {words}" for clause, words in CLAUSE_WORDS.items())
    topics = {
        "The goal": "The tour ends in a bout for the wooden sword and your freedom. Lose it and"
        " live, and you get one more try. Laurels make it easier: w shows by how much."
        f" {LAST_PARADE}",
        "Terms": f"The school knows which each games will offer.\n{terms}",
        "Winning": f"For every {WINS_TO_A_FOE} wins running, team fights have one more foe, up to"
        f" {MOST_ADDED}, and a laurel for each. Grant the crowd's wish and win, for a laurel more."
        f" So is the wreath that it throws at full favour. The last games pay {EMPERORS_EYE} times"
        " the laurels."
        " Foes who are clearly beaten give up, but not while their leader is unhurt.",
        "A comrade's freedom": f"It costs {freedom_price(career)} gold. Pay on any day and they"
        " leave, safe for good. Or keep the gold, and it frees them when you win the sword.",
        "The troupe": "You choose who goes into each bout, and command them all, or leave all but"
        " the first to the computer. A comrade who dies is gone, and a new one costs gold. Your own"
        " death ends the career.",
        "The days": "Wounds heal by the day at rest, and"
        f" {PACE['surgeon']} times as fast with the surgeon, who also mends injuries. The trainer"
        f" gives one pupil a point of experience for every {DAYS_TO_A_POINT} days, in which nothing"
        " heals. A smith takes one piece at a time, and keeps it until it is done.",
        "Falling": "One who is out at 0 hp is safe. One who is dying and unbound when the bout ends"
        f" rolls until the surgeon comes, which here takes {count(career.venue.surgeon, 'round')}."
        f" Whoever lay dying and lives costs {surgeon.bill(career)} gold, and keeps an injury.",
        "The verdict": "Foes who live add up to a third to the purse. Finish them, and you may"
        " take a piece of their gear. A killing wins two laurels if the crowd calls for it, and"
        " loses one if not. Foes spared against its call plead for your comrades, which takes"
        f" {PLEA}% off the price of their freedom. Armor that is taken from the dead is broken.",
        "Yielding": f"It is safe if the crowd allows it, but here it costs {yielding_fine(career)}"
        " gold. If the bout is then lost, so is a laurel.",
        "Levels": f"A win is {EXPERIENCE['won']} experience for each who went in, and a defeat is"
        f" {EXPERIENCE['lost']}. A level gives +1 combat bonus and {HP_PER_LEVEL} hp. You learn a"
        " talent at each level, and a comrade at each even one.",
        "The odds": "They are an estimate for expert play, from the wounds, arms and"
        " armor that each side will have on the day. They know nothing of a foe's own tricks."
        " The second figure is the chance that one of yours falls.",
        "Debt": "Bills that you cannot pay come out of later purses. No bout costs anything to"
        " enter, and nobody is too hurt to be sent in.",
    }
    parts = [
        Text.assemble(
            (f"{topic}\n", f"bold {GOLD}"), *[f"{printable(row)}\n" for row in words.splitlines()]
        )
        for topic, words in topics.items()
    ]
    return Reader("The career", Text("\n").join([*parts, *handout_lines(career.rules)]))
