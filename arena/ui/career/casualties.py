"""How each of the troupe came off the sand, and the wait of the dying for the surgeon."""

from arena.career.record import Career
from arena.career.results import Fate, Gasp, Showing
from arena.career.surgeon import NEVER
from arena.rules.body import Body
from arena.ui.career.cards import cell, section
from arena.view.palette import BAD, GOOD, KEY, PLAIN, QUIET, STRONG
from arena.view.picture import Line, Picture, line, wrap
from arena.view.wording import life_words, wear_figure

_NAME = 11
_GASPS_SHOWN = 4


def casualty_rows(career: Career, width: int) -> Picture:
    lines = [_casualty(career, showing) for showing in career.results[-1].showings]
    return [row for each in lines for row in wrap(each, width, _NAME)]


def _casualty(career: Career, showing: Showing) -> Line:
    fate, injury = showing.fate, showing.injury
    name = line((cell(fate.name, _NAME), STRONG))
    if fate.dead:
        return line(name, (_death(showing), BAD))
    fighter = career.member(showing.member).fighter
    worn = [f" {it.name.capitalize()} {wear_figure(it)}." for it in fighter.pieces if it.wear]
    return line(
        name,
        (_survival(showing), PLAIN),
        (f" Injury: {injury.name}." if injury else "", BAD),
        ("".join(worn), QUIET),
        (f" Level\N{NO-BREAK SPACE}{showing.new_level}!" if showing.new_level else "", KEY),
    )


def _death(showing: Showing) -> str:
    by = f" by {showing.deeds.felled_by}" if showing.deeds.felled_by else ""
    if not showing.fate.gasps:
        return f"Killed{by}."
    end = "No surgeon came." if showing.fate.wait == NEVER else "The surgeon came too late."
    return f"Felled{by}. {_vigil(showing.fate)} {end}"


def _survival(showing: Showing) -> str:
    fate, saved = showing.fate, showing.deeds.saves
    if fate.body.state == "dying":
        return f"{_vigil(fate)} {'Alive, unaided' if fate.wait == NEVER else 'Sewn up, and alive'}."
    if fate.body.state == "out":
        return "Caught by armor, and carried off alive." if saved else "Carried off, senseless."
    back = "Caught by armor, and got up again. " if saved else ""
    return f"{back}{life_words(fate.body)} left."


def _vigil(fate: Fate) -> str:
    faces = ", ".join(str(face) for gasp in fate.gasps for _, _, face in gasp.rolls)
    rolled = f", rolled {faces}" if faces else ""
    return f"Dying at {life_words(fate.body)}{rolled}: {life_words(fate.last)}."


def vigil_rows(fate: Fate, told: int, width: int) -> Picture:
    """The first `told` rounds of dying."""
    rows = [_gasp_row(round_, gasp) for round_, gasp in enumerate(fate.gasps[:told], 1)]
    title = f"{fate.name} lies dying at {life_words(fate.body)}"
    return [section(title, width), *rows[-_GASPS_SHOWN:]]


def _gasp_row(round_: int, gasp: Gasp) -> Line:
    rolls = ", ".join(f"d{sides} shows {face}" for _, sides, face in gasp.rolls) or "no roll"
    style = {"dead": BAD, "dying": STRONG}.get(gasp.body.state, GOOD)
    return line((f"  Round {round_}  {rolls:<14}", QUIET), (_plight(gasp.body), style))


def _plight(body: Body) -> str:
    state = {"out": "the bleeding stops", "standing": "their eyes open", "dead": "dead"}
    so_far = life_words(body)
    if body.successes or body.failures:
        so_far += f", saves: {body.successes} made, {body.failures} failed"
    return f"{so_far}, {state.get(body.state, 'still dying')}"
