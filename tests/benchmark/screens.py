"""Start-up, key latency and memory, through a real terminal."""

from statistics import median

from tests.benchmark.figure import Figure
from tests.benchmark.floor import bare_key_ms, p95, start_beside_bare
from tests.terminal import ARENA, Terminal

DUEL = ["murmillo", "thraex"]
TYPES = ["secutor", "retiarius", "hoplomachus", "thraex", "murmillo", "dimachaerus", "secutor"]


def teams(size):
    return DUEL + [word for name in TYPES[: size - 1] for word in ("--ally", name, "--foe", name)]


def key_times(fighters, *options, size=(80, 24), keys=60):
    """Milliseconds to the first and the last paint, for each turn of some bouts."""
    times = []
    for seed in range(100):
        command = [*ARENA, "fight", *fighters, "--seed", str(seed), *options]
        with Terminal(command, size) as terminal:
            terminal.until("Space actions")
            while "Space actions" in terminal.text and len(times) < keys:
                if timed := terminal.time_key("enter"):
                    times.append([1000 * seconds for seconds in timed])
        if len(times) >= keys:
            break
    return zip(*times, strict=True)


def measure():
    for work, command, words in (
        ("Start to the menu", [], "New career"),
        ("Start to a bout", ["fight", *DUEL], "Space"),
    ):
        ms, ratio = start_beside_bare([*ARENA, *command], words)
        yield Figure(work, ms, "ms", ratio, at_most=1.5)

    bare = bare_key_ms()
    yield Figure("Bare app, key to paint", bare, "ms")
    for work, options, size in (
        ("Key to first paint in a duel, median", [], (80, 24)),
        ("The same without animation", ["--no-animation"], (80, 24)),
        ("The same at 200x60", [], (200, 60)),
    ):
        first, _ = key_times(DUEL, *options, size=size)
        yield Figure(work, median(first), "ms", median(first) / bare, at_most=3)

    experts = ["--no-animation", "--tactics", "expert,expert"]
    _, last = key_times(teams(4), *experts, "--control", "a", keys=100)
    yield Figure(
        "A 4 v 4 turn and the experts' answers, 95th percentile",
        p95(last),
        "ms",
        p95(last) / bare,
        at_most=10,
    )
    _, last = key_times(teams(8), *experts, size=(200, 60), keys=100)
    yield Figure("The same with 16 fighters at 200x60", p95(last), "ms", p95(last) / bare)
