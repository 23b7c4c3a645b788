"""A run that a person plays, in words: how the party stands, and what has happened to it."""

from collections import Counter
from collections.abc import Sequence

from arena.gauntlet.camp import Tending
from arena.gauntlet.run import FightResult, Run
from arena.rules.armor import drzhp, soak_die
from arena.view.wording import count, life_out_of, life_words, wear_figure


def member_row(run: Run, who: int) -> tuple[str, str, str]:
    """Their health, their armor, and their healing."""
    fighter, body = run.party[who].fighter, run.party[who].body
    if body.state == "dead":
        return "dead", "", ""
    rules, own = run.course.rules, fighter.specials
    gear = [f"{it.name} {'broken' if it.broken else wear_figure(it)}" for it in fighter.pieces]
    gear += [f"DRZhp {drzhp(fighter, rules)}"] if rules.drzhp else []
    gear += [f"soak d{die}"] if (die := soak_die(fighter, rules)) else []
    uses = [count(n, noun) for noun, n in (("spell", own.healing), ("potion", own.potions)) if n]
    carried = "" if body.state == "standing" else ", carried"
    return life_out_of(body) + carried, ", ".join(gear), ", ".join(uses)


def fight_words(result: FightResult, names: Sequence[str]) -> str:
    ended = "Won" if result.won else "Wiped" if result.wiped else "Broken off"
    said = [f"{ended} in {count(result.rounds, 'round')}."]
    if lived := [who for who in dict.fromkeys(result.fell) if who not in result.died]:
        said.append(f"{', '.join(names[who] for who in lived)} fell, and lived.")
    if result.saves:
        said.append(f"Armor caught {count(result.saves, 'fall')}.")
    if result.died:
        said.append(f"{', '.join(names[who] for who in result.died)} died.")
    return " ".join(said)


def camp_words(tendings: Sequence[Tending], names: Sequence[str]) -> list[str]:
    """One sentence for each member who was tended, however many times."""
    said = []
    for who in dict.fromkeys(each.who for each in tendings):
        own = [each for each in tendings if each.who == who]
        hows = Counter(each.how for each in own)
        means = [how if how == "rest" else count(times, how) for how, times in hows.items()]
        said.append(f"{names[who]} mends to {life_words(own[-1].body)}: {', '.join(means)}.")
    return said


def ending_words(run: Run) -> str:
    last, results = run.results[-1], run.results
    dead = sum([len(each.died) for each in results])
    if last.wiped:
        return f"The party is wiped, in fight {len(results)} of {len(run.course.fights)}."
    saves, bill = count(sum([each.saves for each in results]), "armor save"), f"{run.bill:,} gold"
    ended = "The party comes through" if last.won else "The party turns back"
    return f"{ended}, with {count(dead, 'death')}, {saves} and {bill} of repairs."
