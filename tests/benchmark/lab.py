"""The lab beside icepool and a plain loop, from Python and from the command line."""

import subprocess
import sys
import time
import tracemalloc
from functools import partial
from statistics import median

from icepool import Die, d

from arena.catalog import editions
from arena.catalog.catalog import Catalog
from arena.lab import odds, simulate
from arena.lab.question import Bench, Question, settings_text
from arena.lab.studies.axes import read_axes
from arena.lab.studies.sweep import sweep
from arena.odds.duel import solve
from arena.odds.figures import square_off
from tests.benchmark.figure import Figure
from tests.benchmark.lab_yardsticks import (
    best_time,
    forget,
    icepool_duel,
    icepool_splinter_duel,
    plain_loop_rate,
)
from tests.terminal import Terminal

LAB_SCREEN = """
from arena.ui.app import ArenaApp
from arena.ui.lab.screen import LabScreen
from arena.ui.launch import launch
launch(ArenaApp(LabScreen))
"""
MIRROR = ("rodrick", "rodrick")
SWEEPS = {
    "a.hp x b.hp": ["a.hp=5..44", "b.hp=16..40"],
    "armor x CON x STR": [
        "a.armor=padded,leather,studded,ring-mail,chain-shirt,scale,chain,banded,half-plate,full-plate",
        "a.con=9..18",
        "a.str=9..18",
    ],
}


def measure():
    yield from _exact_duels()
    yield from _further_switches()
    yield from _simulated_duels()
    yield from _sweeps()
    yield from _splintering_champions()
    yield from _at_the_limits()
    yield from _commands()
    yield from _screen()


def _exact_duels():
    for hp, target in ((60, 20), (200, 87)):
        ours = partial(odds, *MIRROR, rules="contested", first="a", changes={"both.hp": hp})
        assert abs(ours().a.wins - icepool_duel(hp, hp)) < 1e-9
        theirs, took = best_time(partial(icepool_duel, hp, hp)), best_time(ours, 7, forget)
        yield Figure(f"icepool, {hp} hp", theirs * 1000, "ms")
        work = f"odds(), {hp} hp, nothing cached but the edition's book"
        yield Figure(work, took * 1000, "ms", theirs / took, at_least=target)
        took = best_time(lambda ours=ours: ours().a.repair, 7, forget)
        yield Figure("the same, reading the repair bill", took * 1000, "ms", theirs / took)
        took = best_time(ours, 7, _forget_the_books_too)
        yield Figure("the same, making the book too", took * 1000, "ms", theirs / took)
        changes = (("both.hp", str(hp)),)
        duel = Bench(Question(*MIRROR, "contested", changes=changes, first="a")).matchup().duel
        took = best_time(lambda duel=duel: solve(duel()), 7, forget)
        work = "the solver alone, nothing cached"
        yield Figure(work, took * 1000, "ms", theirs / took, at_least=target)


def _forget_the_books_too():
    forget()
    editions._built_in_books.clear()


def _further_switches():
    duel, never = partial(icepool_duel, 60, 60), Die([-100])
    scripts = [
        ({"attack": "always"}, partial(duel, defense=never)),
        ({"armor": "pool"}, partial(icepool_duel, 70, 70, soak=Die([0]))),
        ({"exploding": True}, partial(duel, damage=d(8).explode(depth=3))),
        ({"attack_roll": "3d6"}, partial(duel, attack=3 @ d(6))),
        ({"defense_roll": "2d20kh1"}, partial(duel, defense=d(20).pool(2).highest(1).sum())),
        ({"soak_medium": "d4"}, partial(duel, soak=d(4))),
        ({"splinter": True}, partial(icepool_splinter_duel, 60, depth=0)),
        ({"splinter": True, "exploding": True}, partial(icepool_splinter_duel, 60, depth=3)),
    ]
    for switches, script in scripts:
        changes = {"both.hp": 60, "both.shield": "light" if "splinter" in switches else "none"}
        options = {"switches": switches, "changes": changes}
        ours = partial(odds, *MIRROR, rules="contested", first="a", **options)
        assert abs(ours().a.wins - script()) < 1e-9, switches
        theirs, took = best_time(script, 1), best_time(ours, 7, forget)
        work = f"odds(), 60 hp, {settings_text(switches.items())}"
        yield Figure(work, took * 1000, "ms", theirs / took, at_least=10)
        took = best_time(lambda ours=ours: ours().a.repair, 7, forget)
        yield Figure("the same, reading the repair bill", took * 1000, "ms", theirs / took)


def _simulated_duels():
    loop = plain_loop_rate()
    yield Figure("plain randint loop", loop, "duels/s")
    run = partial(simulate, *MIRROR, rules="contested", seed=1, jobs=1)
    usual = best_time(partial(run, n=1_000_000), 5, forget)
    yield Figure("simulate(), a million", 1e6 / usual, "duels/s", 1e6 / usual / loop, at_least=350)
    longer = best_time(partial(run, n=10_000_000))
    yield Figure("ten million, beside one million", longer, "s", longer / usual, at_most=11)
    vigor = best_time(partial(run, n=1_000_000, rules="wounds-vigor"))
    yield Figure("a million under wounds and vigor", 1e6 / vigor, "duels/s", 1e6 / vigor / loop)
    rare = {"both.defense_bonus": 30}
    took = best_time(partial(run, n=100_000, changes=rare))
    yield Figure("100,000 duels of some 1,700 rounds, in which hits are rare", took * 1000, "ms")
    peaks = [_peak_megabytes(partial(run, n=n)) for n in (2_000_000, 20_000_000)]
    yield Figure("memory for twenty million, beside two", peaks[1], "MB", peaks[1] / peaks[0], 1.1)


def _peak_megabytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def _sweeps():
    def ours(varied):
        bench = Bench(Question(*MIRROR, rules="contested"))
        assert len(sweep(bench, read_axes(varied, bench.catalog), jobs=1)) == 1000

    cells = {
        "a.hp x b.hp": [(a, b) for a in range(5, 45, 8) for b in range(16, 41, 8)],
        "armor x CON x STR": [(21, 21)] * 20,
    }
    for name, varied in SWEEPS.items():
        theirs = best_time(lambda name=name: [icepool_duel(*cell) for cell in cells[name]])
        took = best_time(partial(ours, varied), 3, forget)
        work = f"1,000 cells, {name}, beside 20 in icepool"
        yield Figure(work, took * 1000, "ms", took / theirs, at_most=1)


def _splintering_champions():
    champion = {
        "hp": 300,
        "level": 15,
        "dex": 18,
        "attacks": 4,
        "shield": "heavy",
        "armor": "chain",
    }
    changes = {f"both.{key}": value for key, value in champion.items()}
    for weapon in ("longsword", "gladius"):
        for more in ((), ("exploding", "vigor")):
            switches = dict.fromkeys(("splinter", *more), True)
            options = {"switches": switches, "changes": changes | {"both.weapon": weapon}}
            ours = partial(odds, *MIRROR, rules="contested", edition="5e", **options)
            work = f"300 hp, 4 x {weapon}, {', '.join(switches)}"
            took = best_time(lambda ours=ours: ours().a.repair, 1, forget)
            yield Figure(work, took * 1000, "ms")
            yield Figure("the same, with no repair bill", best_time(ours, 1, forget) * 1000, "ms")


def _at_the_limits():
    catalog = Catalog()
    giants = {
        "12 attacks of 50d100": [{"attack": 5, "damage": f"50d100+{n}"} for n in range(12)],
        "12 attacks that rarely hit": [{"attack": -20, "damage": "1d6"}] * 12,
    }
    for name, attacks in giants.items():
        giant = catalog.fighter_from({"hp": 2000, "armor": "chain", "attacks": attacks}, name)
        for rules in map(catalog.ruleset, ("contested", "wounds-vigor")):
            took = best_time(lambda g=giant, r=rules: solve(square_off(g, g, r)), 1, forget)
            yield Figure(f"2,000 hp, {name}, {rules.id}", took * 1000, "ms")


def _commands():
    commands = {
        "odds": [],
        "compare": [],
        "sim": ["-n", "1000000"],
        "sweep": [word for axis in SWEEPS["a.hp x b.hp"] for word in ("--vary", axis)],
    }
    for name, words in commands.items():
        for form in ([], ["--json"]):
            took = min(_run(name, *MIRROR, *words, *form) for _ in range(3))
            yield Figure(" ".join(["arena", name, *words, *form]), took * 1000, "ms")


def _screen():
    with Terminal([sys.executable, "-c", LAB_SCREEN]) as terminal:
        terminal.until("How it ends")
        terminal.until_quiet(0.3)
        first, last = zip(*[terminal.time_key("right", quiet=0.15) for _ in range(20)], strict=True)
        yield Figure("Lab screen: flip a switch, to first paint", median(first) * 1000, "ms")
        yield Figure("the same, to the new charts", median(last) * 1000, "ms")
        terminal.press("5", "right", "right", "right")
        terminal.until("of 1,000,000,000")
        began = time.perf_counter()
        terminal.press("ctrl+c")
        terminal.until_exit()
        yield Figure("quitting in a long run", (time.perf_counter() - began) * 1000, "ms")


def _run(*words):
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "arena", *words], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began
