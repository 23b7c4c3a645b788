"""Searches for a way to win without thinking: a build on Enter alone, or a short script.

`python -m tests.benchmark.dominance [SEED]`. What a search finds is measured again on other seeds.
"""

import sys
from functools import partial
from itertools import product
from random import Random

from msgspec.structs import replace

from arena.career.schools import schooled, schools
from arena.career.trainer import at_level
from arena.engine.actions import ACTIONS, SHOVE
from arena.engine.conditions import GUARDING, NETTED, OPEN, PRONE, WINDING
from arena.engine.footwork import outmanoeuvre
from arena.engine.grid import behind
from arena.engine.legality import remedy
from arena.rules.hazards import Hazard
from arena.rules.knacks import Trait
from arena.tactics.paths import nearest_foe
from arena.tactics.plain import plain
from arena.tactics.roster import TACTICS
from tests.bouts import TYPES, match_of
from tests.sand import catalog, fighter

TOP_LEVEL, TALENTS, MOST_LINES = 9, 6, 4
TRIAL, PROOF = 40, 1000


def share_won(pairs, rules, tactics, seeds):
    """Side a's. The pairs take turns."""
    wins = 0
    for seed in seeds:
        match = match_of(*pairs[seed % len(pairs)], rules, seed, tactics)
        *_, last = match.run()
        wins += last[-1].winner == "a"
    return wins / len(seeds)


def builds_near(build, luck):
    """Each differs by a weapon, or by one talent."""
    shelves = catalog()
    taught = [it for it in shelves.records("talents", Trait) if not it.innate]
    for weapon in map(shelves.weapon, shelves.ids("weapons")):
        shield = None if weapon.two_handed else shelves.shield("heavy")
        yield replace(build, weapon=weapon, shield=shield)
    for talent in taught:
        if talent not in build.traits:
            kept = luck.sample(build.traits, min(len(build.traits), TALENTS - 1))
            yield replace(build, traits=(*kept, talent))


def strongest_build(rules, seed):
    """A climb from the sturdiest lead, at the top level and in the best armor."""
    shelves, luck = catalog(), Random(seed)
    leads = [at_level(schooled(shelves, each, rules), TOP_LEVEL) for each in schools(shelves)]
    armor, helmet = shelves.armor("full-plate"), shelves.helmet("full-helmet")
    flamma, seeds = [shelves.fighter("flamma", rules)], range(seed, seed + TRIAL)

    def strength(build):
        """How much of Flamma is taken, on Enter alone: wins are too rare to climb by."""
        left = 0
        for each in seeds:
            match = match_of([build], flamma, rules, each, ("plain",))
            list(match.run())
            left += max(0, match.world.body[1].hp)
        return -left

    best = max([replace(each, armor=armor, helmet=helmet) for each in leads], key=strength)
    for _ in range(TALENTS + 2):
        best = max([best, *builds_near(best, luck)], key=strength)
    return best, flamma


def _foe_is(*conditions):
    return lambda world, who, foe: not world.conditions[foe].isdisjoint(conditions)


def _on_a_brink(world, who, foe):
    shove = outmanoeuvre(world, who, SHOVE, foe, True)
    return shove and world.on(behind(world.cell[foe], shove.cell or world.cell[who]), Hazard)


CUES = {
    "always": lambda world, who, foe: True,
    "the foe is in reach": lambda world, who, foe: world.apart(who, foe) <= world.reach[who],
    "the foe is far": lambda world, who, foe: world.apart(who, foe) > world.reach[who] + 1,
    "the foe winds up": _foe_is(WINDING),
    "the foe guards": _foe_is(GUARDING),
    "the foe is down, netted or open": _foe_is(PRONE, NETTED, OPEN),
    "a hazard could be behind the foe": _on_a_brink,
    "I am hurt": lambda world, who, foe: 2 * world.body[who].hp <= world.fighter[who].hp,
}
VERBS = ("strike", "charge", "guard", "shove", "feint", "heavy", "throw", "net", "sunder", "crowd")


def follow(script, world, who):
    """Each action takes its best step, off any marked cell. With no line to follow, it is plain."""
    foe = nearest_foe(world, who)
    for cue, verb in () if remedy(world.conditions[who], True) else script:
        command = CUES[cue](world, who, foe) and outmanoeuvre(world, who, ACTIONS[verb], foe, True)
        if command:
            return command
    return plain(world, who)


def script_wins(script, pairs, rules, seeds):
    TACTICS["script"] = partial(follow, script)
    return share_won(pairs, rules, ("script", "expert"), seeds)


def best_script(pairs, rules, seed):
    """A line at a time, on top: all are tried briefly, and the best few at length."""
    script = ()
    for _ in range(MOST_LINES):
        scripts = [(line, *script) for line in product(CUES, VERBS) if line not in script]
        brief, long = range(seed, seed + TRIAL), range(seed + TRIAL, seed + 6 * TRIAL)
        scripts.sort(key=lambda each: -script_wins(each, pairs, rules, brief))
        script = max([script, *scripts[:5]], key=lambda each: script_wins(each, pairs, rules, long))
    return script


def report(rules, seed):
    proof = range(seed + 10_000, seed + 10_000 + PROOF)
    build, flamma = strongest_build(rules, seed)
    print(f"{rules.id}: {build.name}, {build.weapon.name},", *(it.id for it in build.traits))
    for tactic in ("plain", "expert"):
        wins = share_won([([build], flamma)], rules, (tactic,), proof)
        print(f"  {tactic} beats Flamma with it: {wins:.0%}", flush=True)
    mirrors = [([each], [each]) for each in map(fighter, ("rodrick", *TYPES))]
    script = best_script(mirrors, rules, seed)
    print(*(f"  if {cue}, {verb}" for cue, verb in script), sep="\n")
    print(f"  that script beats expert: {script_wins(script, mirrors, rules, proof):.0%}")


if __name__ == "__main__":
    for name in sys.argv[2:] or ("drzhp", "contested"):
        report(catalog().ruleset(name), int(sys.argv[1]) if sys.argv[1:] else 2_000_000)
