"""What people use today: a plain loop of `randint`, and an icepool script."""

import sys
import time
from functools import cache
from random import randint

import icepool


def best_time(work, repeats=3, before=lambda: None):
    """Processor seconds for the quickest of a few runs."""
    times = []
    for _ in range(repeats):
        before()
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def forget():
    """Empty every cache in the program."""
    for name, module in list(sys.modules.items()):
        if name.startswith("arena."):
            for each in vars(module).values():
                if hasattr(each, "cache_clear"):
                    each.cache_clear()


def plain_loop(n):
    """Rodrick against his double under contested rolls. It gives the first one's wins."""
    wins = 0
    for _ in range(n):
        hp = [21, 21]
        target = randint(0, 1)
        while True:
            if randint(1, 20) + 6 > randint(1, 20) + 5:
                hp[target] -= max(0, randint(1, 8) + 3 - randint(1, 6))
                if hp[target] <= 0:
                    wins += target
                    break
            target = 1 - target
    return wins


@cache
def plain_loop_rate():
    """Duels a second."""
    return 10_000 / best_time(lambda: plain_loop(10_000), repeats=5)


def icepool_splinter_duel(hp, depth):
    """The same with light shields that splinter, and dice that explode so many times."""
    d = icepool.d
    damage = (d(8).explode(depth=depth) + 3 - d(6)).clip(0)
    harms = {
        shield: (d(20) + 6 > d(20) + 5 + 2 * shield).if_else(damage, 0) for shield in (False, True)
    }

    def swing(left, shield):
        spared = (left, False) if shield else (0, False)
        return harms[shield].map(lambda harm: (left - harm, shield) if harm < left else spared)

    fighter, wins, stands = icepool.Die([(hp, True)]), 0.0, 1.0
    while stands * stands > 1e-12:
        fighter = fighter.map(swing, star=True)
        stood, stands = stands, 1 - float(fighter.probability((0, False)))
        wins += stood * (stood - stands)
    return wins


def icepool_harm(attack=None, defense=None, damage=None, soak=None):
    """One swing of Rodrick's at his double, with any of its dice changed."""
    d = icepool.d
    attack, defense = (d(20) if each is None else each for each in (attack, defense))
    damage, soak = d(8) if damage is None else damage, d(6) if soak is None else soak
    return (attack + 6 > defense + 5).if_else((damage + 3 - soak).clip(0), 0)


def icepool_duel(a_hp, b_hp, **dice):
    """A's chance in the same match, striking first: a clipped running sum for each fighter."""
    harm = icepool_harm(**dice)
    on_a = on_b = icepool.Die([0])
    wins, a_stands, b_stands = 0.0, 1.0, 1.0
    while a_stands * b_stands > 1e-12:
        on_b = (on_b + harm).clip(None, b_hp)
        b_stood, b_stands = b_stands, 1 - float(on_b.probability(b_hp))
        wins += a_stands * (b_stood - b_stands)
        on_a = (on_a + harm).clip(None, a_hp)
        a_stands = 1 - float(on_a.probability(a_hp))
    return wins
