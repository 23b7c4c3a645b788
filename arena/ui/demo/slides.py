"""What the demo says. Every figure in it is read from the script's results."""

from collections.abc import Callable, Iterable
from itertools import groupby

from msgspec.structs import replace

from arena.dice.rollers import faces
from arena.rules.armor import dex_modifier, drzhp, soak_die
from arena.rules.fighter import total
from arena.ui.demo.diagrams import ThrownDie, attack_die, d20_die, damage_die
from arena.ui.demo.rescue import rescue
from arena.ui.demo.script import HERO, Script
from arena.ui.demo.shots import Shot, built_up, held, on_the_sand, played, shared_out
from arena.ui.demo.stage import CONTESTED, DRZHP, WIDTH, Rule, Slide
from arena.view.bout.moments import Beat
from arena.view.cast import cast_of
from arena.view.palette import GOLD, KEY, PLAIN, QUIET, STEEL, STRONG, ink
from arena.view.picture import Line, Picture, bar, centre, fit, line, words_of, wrap
from arena.view.wording import capital, count, percent

_COLUMN = 18


def opening(script: Script) -> list[Shot]:
    promises = {
        "1  DRZhp": "armor catches the blow that would kill you",
        "2  Contested rolls": "both sides roll, and armor is a die",
    }
    diagram = [centre(line(("Two house rules for armor, in a minute", KEY)), WIDTH), ()]
    diagram += [line((f"{'':7}{name:22}", STRONG), words) for name, words in promises.items()]
    world = script.blow(script.classic).before
    slide = Slide(diagram, world=world)
    return [Shot(0.8, slide._replace(beat=Beat(0, {}, "roar"))), Shot(2.2, slide)]


def the_hit(script: Script) -> list[Shot]:
    exchange = script.blow(script.drzhp)
    struck, hero = exchange.struck, script.hero
    hp, ac = exchange.before.body[HERO].life, total(struck.reasons.defense)
    attack = attack_die(exchange)
    attack = attack._replace(working=line(attack.working, f"  against AC {ac}: ", ("a hit", KEY)))
    upshot = line((f"{struck.blow.harm} damage, and he has only {hp} hp.", KEY))
    caption = _say(
        f"{hero.name} has {hp} hp left. His {struck.reasons.armor} adds to AC as usual,"
        f" but {script.foe.name} hits."
    )
    slide = Slide([], caption, DRZHP, exchange.before)
    return built_up(slide, [attack, damage_die(exchange)], upshot)


def the_save(script: Script) -> list[Shot]:
    plain, saved = script.blow(script.classic), script.blow(script.drzhp)
    armor, protection = saved.struck.reasons.armor, drzhp(script.hero, script.drzhp)
    caption = _say(
        f"{capital(armor)} is +{protection} armor, so it has *DRZhp {protection}*: damage"
        " reduction at zero hit points. He is out of the fight. *But he lives.*"
    )
    return shared_out([("Without DRZhp", plain), (f"With DRZhp {protection}", saved)], caption)


def the_rescue(script: Script) -> list[Shot]:
    story = rescue(script)
    hero = script.hero.name
    armor = script.blow(script.drzhp).struck.reasons.armor
    falls = _say(f"The same blow, *in a team fight*. The {armor} catches {hero}, and it goes on.")
    rises = _say(
        f"In a team fight, whoever is caught at 0 hp *can be hauled up* by a comrade. Without"
        f" DRZhp, {hero} would be dying."
    )
    before = Shot(1, on_the_sand(story.before, falls))
    return [before, *played(story.caught, falls, 1), *played(story.hauled_up, rises, 4)]


def the_comeback(script: Script) -> list[Shot]:
    won = rescue(script).won
    protection = drzhp(won.world.fighter[HERO], script.drzhp)
    caption = _say(
        f"Back on his feet, {script.hero.name} flanks {script.foe.name} and *wins the bout*. It was"
        f" a gamble: his armor is down to DRZhp {protection}."
    )
    return played(won, caption, 4)


def the_helmet(script: Script) -> list[Shot]:
    bare, capped = (script.harder_blow(helmeted=helmeted) for helmeted in (False, True))
    helmet = script.helmet
    caption = _say(
        f"A harder blow is too much for the {bare.struck.reasons.armor} alone. *A helmet adds to"
        f" DRZhp:* a {helmet.name} gives {helmet.bonus:+}, for {helmet.perception:+} perception."
        " Shields add none."
    )
    alone, both = (drzhp(each.before.fighter[HERO], script.drzhp) for each in (bare, capped))
    cases = [(f"DRZhp {alone}", bare), (f"Helmet: DRZhp {both}", capped)]
    return shared_out(cases, caption)


def the_smithy(script: Script) -> list[Shot]:
    from arena.gauntlet.smithy import smiths_rates

    exchange = script.blow(script.drzhp)
    sound, dented = (world.fighter[HERO].armor for world in (exchange.before, exchange.after))
    assert sound and dented, "the story is about his armor"
    diagram: Picture = []
    wear = []
    for when, armor in (("before", sound), ("after", dented)):
        left = armor.durability_left
        name = f"{capital(armor.name)} {when} the save"
        wear.append([name, f"{left}/{armor.durability}", f"DRZhp {armor.drzhp}"])
        label = fit(line(f" {name}"), WIDTH - 3 * _COLUMN)
        gauge = bar(left, armor.durability, _COLUMN + 7, ink(STEEL))
        figures = f" {left:>2}/{armor.durability}     "
        diagram += [line(label, gauge, figures, (f"DRZhp {armor.drzhp}", STRONG)), ()]
    rates = smiths_rates(script.catalog)
    speeds = list(dict.fromkeys(capital(rate.speed) for rate in rates))
    diagram += [(), _row("To mend it", [line((speed, KEY)) for speed in speeds]), ()]
    prices = [["", *speeds]]
    for smith, own in groupby(rates, lambda rate: rate.smith):
        cells = [
            line(f"{rate.bill(dented):>3} gold", (f" {count(rate.days, 'day')}", QUIET))
            for rate in own
        ]
        diagram += [_row(smith, cells), ()]
        prices.append([smith, *map(words_of, cells)])
    caption = _say(
        "*Armor that saves you is damaged* until it is mended. The bill depends on who mends it,"
        " and how quickly."
    )
    return held(Slide(diagram, caption, DRZHP, in_words=[wear, prices]))


def the_contest(script: Script) -> list[Shot]:
    exchange = script.contest()
    struck, cast = exchange.struck, cast_of(exchange.before.setup)
    attack = attack_die(exchange)
    defense = d20_die(line(cast.name(HERO), " defends"), struck, "defense", struck.reasons.defense)
    hers = attack.face + total(struck.reasons.attack)
    his = defense.face + total(struck.reasons.defense)
    upshot = line((f"{hers} beats {his}: a hit.", KEY))
    caption = _say(
        "*There is no armor class.* The attacker adds STR or DEX; the defender adds CON or DEX,"
        " and any shield, and wins a tie. Armor does not help you to avoid the hit."
    )
    return built_up(Slide([], caption, CONTESTED, exchange.before), [attack, defense], upshot)


def the_soak(script: Script) -> list[Shot]:
    exchange, rules = script.contest(), script.contested
    reasons, blow = exchange.struck.reasons, exchange.struck.blow
    label = line((f"His {reasons.armor} soaks", ink(STEEL, bold=True)))
    (face,) = faces(exchange.struck.rolls, "soak")
    soak = ThrownDie(label, reasons.soak_die, face, line(("off the damage", QUIET)))
    upshot = line((f"{blow.damage} - {blow.soaked} = {blow.harm} gets through.", KEY))
    weights = []
    for armor in map(script.catalog.armor, ("leather", "chain", "full-plate")):
        wearer = replace(script.hero, armor=armor)
        slowed = dex_modifier(wearer, rules) - dex_modifier(replace(wearer, armor=None), rules)
        cost = f" at {slowed} DEX" if slowed else ""
        weights.append(f"{armor.soak} *d{soak_die(wearer, rules)}*{cost}")
    caption = _say(
        "A good roll can soak a blow whole, and *heavier armor rolls a bigger die:*"
        f" {', '.join(weights)}."
    )
    slide = Slide([], caption, CONTESTED, exchange.before)
    return built_up(slide, [damage_die(exchange), soak], upshot, exchange)


def the_odds(script: Script) -> list[Shot]:
    rulesets = script.classic, script.drzhp, script.contested
    odds = [script.mirror_odds(rules) for rules in rulesets]
    longest = max(each.rounds or 0 for each in odds)
    deaths = [each.loser("dies_unaided") for each in odds]
    figures = {
        "A swing hits": [(each.a.hit, percent(each.a.hit)) for each in odds],
        "A swing does harm": [(each.a.harm, percent(each.a.harm)) for each in odds],
        "Rounds in a duel": [((each.rounds or 0) / longest, f"{each.rounds:.1f}") for each in odds],
        "The loser dies unaided": [(chance, percent(chance)) for chance in deaths],
    }
    diagram = [_row("", [line((rules.name, KEY)) for rules in rulesets]), ()]
    table = [["", *[rules.name for rules in rulesets]]]
    for label, row in figures.items():
        cells = [
            line((f"{words:>4} ", STRONG), bar(share, 1, 11, ink(GOLD))) for share, words in row
        ]
        diagram += [_row(label, cells), ()]
        table.append([label, *[words for _, words in row]])
    caption = _say(
        f"*DRZhp changes who lives*, never who wins: deaths fall from {percent(deaths[0])} to"
        f" {percent(deaths[1])}. *Contested rolls change the pace*: duels last"
        f" {odds[2].rounds:.1f} rounds, not {odds[0].rounds:.1f}."
    )
    heading = Rule(
        "What they do to a table",
        f"{script.hero.name} fights his double, toe to toe. These odds are exact, and Arena works"
        " them out for any fighters under any rule.",
    )
    return held(Slide(diagram, caption, heading, in_words=[table]))


def the_recap(script: Script) -> list[Shot]:
    more = {
        DRZHP: "A helmet adds to it. Armor that absorbs is damaged until it is mended.",
        CONTESTED: "There is no armor class. Heavier armor has a bigger die, and costs DEX.",
    }
    diagram: Picture = []
    for rule, rest in more.items():
        words = line(("   " + capital(rule.words), STRONG))
        diagram += [line((f" {rule.name}", KEY)), (), *wrap(words, WIDTH - 2, 3)]
        diagram += [line((f"   {rest}", QUIET)), (), ()]
    caption = _say(
        "Now watch the computer fight under each. Or press *Esc* and try them yourself, with"
        " every die explained."
    )
    return [Shot(6.5, Slide(diagram, caption))]


CHAPTERS: tuple[Callable[[Script], list[Shot]], ...] = (
    opening, the_hit, the_save, the_rescue, the_comeback, the_helmet, the_smithy,
    the_contest, the_soak, the_odds, the_recap,
)  # fmt: skip


def _say(words: str) -> Line:
    """What stands between asterisks is stressed."""
    return line(*[(part, KEY if at % 2 else PLAIN) for at, part in enumerate(words.split("*"))])


def _row(label: str, cells: Iterable[Line]) -> Line:
    return line(
        fit(line(f" {label}"), WIDTH - 3 * _COLUMN), *[fit(cell, _COLUMN) for cell in cells]
    )
