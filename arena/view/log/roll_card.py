"""The roll card: one line of the log in full, every die and every modifier."""

from collections.abc import Iterator

from arena.dice.rollers import faces
from arena.engine import events as ev
from arena.rules.fighter import Terms, total
from arena.rules.ruleset import Edition
from arena.view.cast import Cast
from arena.view.log import roll_words
from arena.view.log.narration import LogEntry
from arena.view.palette import KEY, PLAIN, QUIET, STRONG
from arena.view.picture import Line, Picture, line, wrap
from arena.view.wording import outcome_words, resistance_words, terms_words

_LABEL = 11


def roll_card(entry: LogEntry, cast: Cast, edition: Edition, width: int) -> Picture:
    steps = list(_steps(entry.event, cast, edition)) or [("", row) for row in entry.lines]
    return [
        row
        for label, words in steps
        for row in wrap(line((f" {label:<{_LABEL - 1}}", KEY), words), width, _LABEL)
    ]


def _steps(event: ev.Event, cast: Cast, edition: Edition) -> Iterator[tuple[str, Line]]:
    if isinstance(event, ev.Struck | ev.Tried) and faces(event.rolls, "attack"):
        yield from _attack(event, cast, edition)
    elif isinstance(event, ev.Struck | ev.Tried) and event.attacker is not None:
        yield "Attack", line(f"No roll: {roll_words.unrolled(event)}.")
    if isinstance(event, ev.Struck) and event.blow.hit:
        yield from _damage(event, cast)
    elif isinstance(event, ev.Tried) and event.damage:
        yield from _threat(event)
        yield "Damage", line(roll_words.tried_damage(event))
    elif isinstance(event, ev.Checked):
        check = event.check
        yield "Roll", line(cast.name(event.who), _sum(event, check.purpose, check.bonus))
        yield "Against", _sum(event, "resist", check.against)[1:]
        rule = "The higher wins; a tie fails." if check.opposed else "Meeting it is enough."
        yield "Result", line(("Passed. " if event.passed else "Failed. ", STRONG), (rule, QUIET))
    elif isinstance(event, ev.Ordered):
        rolled_once = faces(event.rolls, "initiative")
        for place, who in enumerate(event.order, 1):
            die, bonus = rolled_once[who], event.bonuses[who]
            working = f": d{event.rolls[who][1]} {die} {bonus:+} DEX = {die + bonus}"
            yield f"{place}.", line(cast.name(who), working)
        if again := rolled_once[len(event.order) :]:
            yield "Ties", line(f"Rolled again: {', '.join(map(str, again))}.")


def _sum(event: ev.Struck | ev.Tried | ev.Checked, purpose: str, modifiers: Terms) -> Line:
    """The dice, if any were rolled for this purpose, and all that is added to them."""
    dice, shown, natural = roll_words.rolled(event, purpose)
    added = terms_words(modifiers)
    working = f"{dice} shows {shown}{added}" if shown else added.strip().removeprefix("+")
    return line(": ", f"{working} = ", (str(natural + total(modifiers)), STRONG))


def _attack(
    event: ev.Struck | ev.Tried, cast: Cast, edition: Edition
) -> Iterator[tuple[str, Line]]:
    reasons = event.reasons
    attacker = () if event.attacker is None else cast.name(event.attacker)
    yield "Attack", line(attacker, _sum(event, "attack", reasons.attack))
    defense = line(cast.name(event.defender), _sum(event, "defense", reasons.defense))
    if reasons.contested:
        yield "Defense", defense
        rule = "The higher total wins."
    else:
        shown = edition.show_ac(total(reasons.defense))
        yield "AC", line(defense, f", written {shown}" if edition.descending_from else "")
        rule = "The attack must meet or beat AC."
    why = roll_words.surprise(event) or rule
    yield "Result", line(("A hit. " if event.hit else "A miss. ", STRONG), (why, QUIET))


def _threat(event: ev.Struck | ev.Tried) -> Iterator[tuple[str, Line]]:
    if confirmation := roll_words.confirmation(event):
        yield "Threat", line(f"The weapon's critical is {event.reasons.critical}. {confirmation}")


def _damage(event: ev.Struck, cast: Cast) -> Iterator[tuple[str, Line]]:
    blow, victim = event.blow, event.defender
    yield from _threat(event)
    yield "Damage", line(roll_words.damage_roll(event))
    if soak := roll_words.soak_roll(event):
        left = str(blow.damage - blow.soaked)
        yield "Soak", line(f"{soak} {blow.damage} - {blow.soaked} = ", (left, STRONG))
    by_a_foe = event.attacker is not None
    if resisted := resistance_words(blow, event.reasons.resistance, by_a_foe=by_a_foe):
        yield "Resists", line(f"{resisted} That leaves ", (str(blow.harm), STRONG))
    if blow.vital:
        yield "Wounds", line("A hit by 10 or more, or a natural 20, goes straight to wounds.")
    words = " ".join(outcome_words(cast.labels[victim], cast.fighters[victim], event.outcome))
    yield "After", line((words, KEY if event.outcome.caught else PLAIN))
