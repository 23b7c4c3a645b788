"""The last page of a career, told from what happened in it."""

from collections import defaultdict

from arena.career.aftermath import pay_for_the_living
from arena.career.member import LEAD
from arena.career.record import Career
from arena.career.surgeon import NEVER
from arena.rules.fighter import total
from arena.view.career.lives import fate_words, times
from arena.view.wording import count


def closing_words(career: Career) -> list[str]:
    """Paragraphs: the last scene, what is remembered, the comrades, and what comes after."""
    if not career.ending:
        return []
    scene, after = {"freed": _freed, "died": _died, "unfreed": _unfreed}[career.ending](career)
    return [words for words in (scene, _remembered(career), comrades_words(career), after) if words]


def comrades_words(career: Career) -> str:
    """Those who shared a fate share a sentence."""
    names = defaultdict(list)
    for comrade in career.everyone[1:]:
        names[fate_words(career, comrade)].append(comrade.name)
    return " ".join(
        f"{' and '.join(each)} {_plural(fate) if each[1:] else fate}."
        for fate, each in names.items()
    )


def _plural(words: str) -> str:
    return " ".join({"was": "were", "is": "are"}.get(word, word) for word in words.split())


def _freed(career: Career) -> tuple[str, str]:
    last = career.results[-1]
    means = f"with {career.gold} gold" if career.gold > 0 else "without a coin"
    return (
        f"After {count(last.rounds, 'round')}, {last.foes[0]} is beaten, and the stands are on"
        " their feet. A boy crosses the sand with a sword of plain ash. It weighs almost nothing.",
        f"You hang your {career.lead.fighter.weapon.name} in the temple of Hercules, and walk out"
        f" {means}. Nobody asks where you are going.",
    )


def _died(career: Career) -> tuple[str, str]:
    last = career.results[-1]
    showing = last.showing(LEAD)
    assert showing
    end = "You are gone before the surgeon can reach you" if showing.fate.gasps else "It is quick"
    if showing.fate.gasps and showing.fate.wait == NEVER:
        end = "You agreed to no quarter, and nobody comes"
    before = f" before {showing.deeds.felled_by}" if showing.deeds.felled_by else ""
    return (
        f"You go down{before}. {end}. They carry you out by"
        " the gate of Libitina, and boys rake the sand smooth.",
        f'The school clubs together for a stone: "{career.lead.name}, {career.lead.school}. Fought'
        f' {career.fought}, won {career.wins}. You who pass, be well."',
    )


def _unfreed(career: Career) -> tuple[str, str]:
    return (
        f"Twice the wooden sword lay on its cushion, and {career.results[-1].foes[0]} stood in the"
        " way. There is no third time. The wagon back to the school is very quiet.",
        "In spring there are new pupils. You show them where to put their feet, and one of them"
        " listens.",
    )


def _remembered(career: Career) -> str:
    wins = [result for result in career.results if result.outcome == "won"]
    if not wins:
        return "There was no victory to remember you by."
    best = max(reversed(wins), key=lambda result: total(result.laurels))
    spared = sum([pay_for_the_living(result) > 0 and not result.finished for result in wins])
    killings = sum([result.finished for result in wins])
    words = [f"They still talk of your best win: {best.title}."]
    deeds = {
        "You let the beaten live": spared,
        "You killed the helpless": killings,
        "Armor caught a fall": career.tally.saves,
    }
    words += [f"{deed} {times(number)}." for deed, number in deeds.items() if number]
    return " ".join(words)
