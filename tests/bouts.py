"""Fighters and whole bouts drawn from a seed, for the tests and the benchmark."""

import sys
from random import Random

from msgspec.structs import replace

from arena.engine.components import Quiver, WindUp
from arena.engine.conditions import WINDING
from arena.engine.events import Acted, Intended
from arena.engine.layout import glyph_at
from arena.engine.legality import objection
from arena.engine.setup import Largesse, set_up
from arena.engine.world import World
from arena.tactics.match import Match, seats_for
from arena.tactics.roster import TACTICS
from tests.sand import catalog

TYPES = (
    "murmillo", "secutor", "thraex", "hoplomachus", "retiarius", "dimachaerus", "crupellarius",
)  # fmt: skip
_TEAMS = [(1, 1)] * 10 + [(1, 2), (2, 2), (3, 3), (4, 1)]


def random_fighter(seed):
    """Level 1 to 10, 8 to 60 hp, and any gear."""
    luck, shelves = Random(seed), catalog()
    table = {"name": f"Fighter {seed}", "level": luck.randint(1, 10), "hp": luck.randint(8, 60)}
    table |= {score: luck.randint(9, 18) for score in ("str", "dex", "con")}
    table["weapon"] = luck.choice(shelves.ids("weapons"))
    table["armor"] = luck.choice(["none", *shelves.ids("armor")])
    table["helmet"] = luck.choice(["none", *shelves.ids("helmets")])
    if not shelves.weapon(table["weapon"]).two_handed:
        table["shield"] = luck.choice(["none", *shelves.ids("shields")])
    return shelves.fighter_from(table, table["name"])


def match_of(side_a, side_b, rules, seed, tactics=(), terms=None, **options):
    setup = replace(set_up(side_a, side_b, rules, seed, **options), **terms or {})
    return Match(World(setup), seats_for(setup, "none", tactics))


def random_match(seed, rules=None, teams=None):
    """Any rules, built-in and random fighters, and any computer players."""
    luck, shelves = Random(seed), catalog()
    if rules is None:
        rules = shelves.ruleset(*(luck.choice(shelves.ids(k)) for k in ("rulesets", "editions")))
        rules = replace(rules, wear=luck.random() < 0.9, level_defense=luck.random() < 0.1)

    def anyone():
        if luck.random() < 0.3:
            return random_fighter(luck.getrandbits(32))
        return shelves.fighter(luck.choice(shelves.ids("fighters")), rules)

    sides = [[anyone() for _ in range(size)] for size in teams or luck.choice(_TEAMS)]
    tactics = luck.choice([(), (), ("expert", "expert"), ("expert", luck.choice(list(TACTICS)))])
    as_written = luck.random() < 0.1
    career = {"largesse": Largesse(100, True), "tiring": 3, "avenges": True}
    terms = career if luck.random() < 0.3 and not as_written else None
    return match_of(*sides, rules, seed, tactics, terms, as_written=as_written)


def play_soundly(match):
    """The whole bout, with what must always hold checked after every turn."""
    world, turns = match.world, []
    before = world.copy()
    for turn in match.run():
        turns.append(turn)
        if isinstance(acted := turn[0], Acted):
            assert objection(before, acted.who, acted.command) is None
        before = world.copy()
        standing = [who for who in world.side if world.in_fight(who)]
        assert world.at == {world.cell[who]: who for who in standing}
        assert len(world.at) == len(standing)
        assert world.ending or world.actor in standing
        assert all(it.cells or not it.command.aim for it in world[Intended].values())
        assert all(0 <= favour <= 10 for favour in world.favour.values())
        for who, body in world.body.items():
            conditions, armor = world.conditions[who], world.fighter[who].armor
            assert (body.state == "standing") == (body.life > 0)
            assert (who in world[WindUp]) == (WINDING in conditions)
            assert body.state == "standing" or all("fall" not in each.until for each in conditions)
            assert who in standing or who not in world[Intended]
            assert glyph_at(world.layout, world.cell[who]) not in "#O"
            assert armor is None or 0 <= armor.wear <= armor.durability
            assert min(world[Quiver].get(who, ()), default=0) >= 0
    winner = world.ending.winner
    assert winner is None or {world.side[who] for who in standing} == {winner}
    return turns


if __name__ == "__main__":
    for number in range(int(sys.argv[1])):
        play_soundly(random_match(number))
    print("No invariant was broken.")
