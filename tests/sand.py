"""Bouts drawn as maps and played on scripted dice.

On a map, a, b, c are one side and A, B, C the other. They act in the order a, b, c, A, B, C.
Unless a test says otherwise, everyone is Rodrick: 21 hp, AC 15, +6 to hit for 1d8+3.
"""

from functools import cache

from msgspec.structs import replace

from arena.catalog.catalog import Catalog
from arena.dice.rollers import ScriptedDice
from arena.engine import modifiers
from arena.engine.actions import ACTIONS, MANNERS
from arena.engine.apply import apply
from arena.engine.bout import Bout
from arena.engine.commands import Command
from arena.engine.events import Began, Changed, Intended, Ordered
from arena.engine.grid import shift
from arena.engine.legality import objection
from arena.engine.setup import STARTING_FAVOUR, Entrant, Setup
from arena.engine.world import World
from arena.rules.body import fresh_body
from arena.tactics.resolve import declared, kept

catalog = cache(Catalog)
MANOEUVRES = [verb for verb, action in ACTIONS.items() if action.manoeuvre]


def fighter(base="rodrick", **changes):
    table = catalog().fighter_table(base, catalog().ruleset())
    return catalog().fighter_from(table | changes, base)


def events(turn, kind):
    return [event for event in turn if isinstance(event, kind)]


class Sand:
    def __init__(self, picture, rules="drzhp", edition=None, as_written=False, **fighters):
        rows = picture.split()
        at = {
            glyph: (x + 1, y + 1)
            for y, row in enumerate(rows)
            for x, glyph in enumerate(row)
            if glyph.isalpha() and glyph != "O"
        }
        names = sorted(at, key=str.swapcase)
        self.id = {name: who for who, name in enumerate(names)}
        ruleset = catalog().ruleset(rules, edition) if isinstance(rules, str) else rules
        entrants = []
        for name in names:
            sheet = fighters.get(name) or fighter()
            side = "a" if name.islower() else "b"
            entrants.append(Entrant(sheet, side, at[name], fresh_body(sheet, ruleset)))
        wall = "#" * (len(rows[0]) + 2)
        floor = ["#" + "".join("." if g in at else g for g in row) + "#" for row in rows]
        favour = (STARTING_FAVOUR, STARTING_FAVOUR)
        setup = Setup(tuple(entrants), ruleset, 1, (wall, *floor, wall), favour, as_written)
        self.world = World(setup)
        apply(self.world, Ordered(tuple(self.id.values()), (), ()))
        apply(self.world, Began(1, 0))

    def command(self, verb, target=None, step=None):
        """The target is a fighter's letter. A step is a direction, such as (1, 0)."""
        if verb == "step":
            target, step = None, target
        cell = step and shift(self.world.cell[self.world.actor], step)
        return Command(verb, self.id.get(target), cell)

    def play(self, verb, target=None, step=None, **script):
        """The actor's turn. A die that the script leaves out fails the test."""
        return Bout(self.world, ScriptedDice(**script)).play(self.command(verb, target, step))

    def objection(self, verb, target=None, step=None):
        return objection(self.world, self.world.actor, self.command(verb, target, step))

    def declare(self, name, verb, target, reader, perception):
        bout = Bout(self.world, ScriptedDice(perception=[perception]))
        intent = declared(self.world, self.id[name], self.command(verb, target))
        return bout.declare(self.id[name], intent, [self.id[reader]])

    def keep_word(self, wary=False, **script):
        """The actor does what they declared."""
        world = self.world
        command = kept(world, world.actor, world[Intended][world.actor].command, wary)
        return Bout(world, ScriptedDice(**script)).play(command)

    def on_terms(self, **terms):
        self.world.setup = replace(self.world.setup, **terms)

    def give(self, name, *conditions):
        apply(self.world, Changed(self.id[name], conditions))

    def hurt(self, name, hp):
        self.world.body[self.id[name]] = replace(self.body(name), life=hp)

    def body(self, name):
        return self.world.body[self.id[name]]

    def has(self, name):
        return {each.id for each in self.world.conditions[self.id[name]] if each.name}

    def reasons(self, attacker, defender, how="strike"):
        return modifiers.swings(self.world, self.id[attacker], self.id[defender], MANNERS[how])[
            0
        ].reasons

    def picture(self):
        """The map as it now is, without the fallen."""
        glyphs = {self.world.cell[who]: n for n, who in self.id.items() if self.world.in_fight(who)}
        return " ".join(
            "".join(glyphs.get((x, y), ground) for x, ground in enumerate(row[1:-1], 1))
            for y, row in enumerate(self.world.layout[1:-1], 1)
        )
