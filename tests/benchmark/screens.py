"""Start-up, key latency and memory, through a real terminal."""

from itertools import cycle
from statistics import median

from tests.benchmark import hoard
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


def ghost_times(fighters, size=(80, 24), keys=60):
    """Milliseconds from an arrow to the first paint, as a step is tried before each turn."""
    times, arrows = [], cycle(("up", "left", "down", "up", "right"))
    for seed in range(100):
        command = [*ARENA, "fight", *fighters, "--control", "a", "--seed", str(seed)]
        with Terminal([*command, "--no-animation"], size) as terminal:
            terminal.until("Space actions")
            while "Space actions" in terminal.text and len(times) < keys:
                timed = terminal.time_key(next(arrows))
                # An arrow into a foe is a whole turn, which is timed elsewhere.
                if timed and "Esc undo" in terminal.text:
                    times.append(1000 * timed[0])
                    terminal.time_key("backspace")
                # One who cannot step must still take a turn.
                if "Space actions" in terminal.text:
                    terminal.time_key("enter")
        if len(times) >= keys:
            break
    return times


def measure():
    yield from _starts()
    yield from _keys()
    yield from _doors()
    yield from _memory()


def _starts():
    yield _start("Start to the menu", [], "New career")
    yield _start("Start to a bout", ["fight", *DUEL], "Space")
    with hoard.career_in_progress():
        yield _start("Start, by the menu, to a saved career", [], "Smithy", [("Continue", "c")])
        ms = median(_continue_ms() for _ in range(5))
        yield Figure("From a menu that has been read, to it", ms, "ms")


def _continue_ms():
    with Terminal(ARENA) as terminal:
        terminal.until("Continue")
        terminal.until_quiet(0.3)
        sent = terminal.press("c")
        return 1000 * (terminal.until("Smithy") - sent)


def _start(work, command, words, keys=()):
    ms, ratio = start_beside_bare([*ARENA, *command], words, keys)
    return Figure(work, ms, "ms", ratio, at_most=1.25)


def _keys():
    bare = bare_key_ms()
    yield Figure("Bare app, key to paint", bare, "ms")
    for work, size, at_most in (
        ("An arrow to first paint in a 3 v 3, with the odds, median", (80, 24), 2),
        ("The same at 140x45", (140, 45), None),
    ):
        ms = median(ghost_times(teams(3), size))
        yield Figure(work, ms, "ms", ms / bare, at_most=at_most)
    first, _ = key_times(teams(3), "--control", "a")
    work = "Enter to first paint in a 3 v 3, median"
    yield Figure(work, median(first), "ms", median(first) / bare, at_most=2)

    experts = ["--no-animation", "--tactics", "expert,expert"]
    _, last = key_times(teams(4), *experts, keys=100)
    yield Figure(
        "A whole 4 v 4 round of experts, 95th percentile",
        p95(last),
        "ms",
        p95(last) / bare,
        at_most=10,
    )
    _, last = key_times(teams(8), *experts, size=(200, 60), keys=100)
    yield Figure("The same with 16 fighters at 200x60", p95(last), "ms", p95(last) / bare)
    giant = str(hoard.giant())
    _, last = key_times([giant, giant], *experts)
    yield Figure("The same in a duel of 2,000 hp and 12 attacks", p95(last), "ms", p95(last) / bare)


def _doors():
    """From a key to the next screen, first time, with 50 careers and a pack of 1,000 fighters."""
    hoard.save_careers(50)
    command = [*ARENA, "--pack", str(hoard.pack_of(1000))]
    walks = [
        [("Saved careers", "s", "Hoarded")],
        [("Hall of fame", "f", "Hoarded")],
        [
            ("Exhibition", "e", "Side B"),
            ("", ["down"] * 6, "Health"),
            ("Fighter list", "enter", "Find"),
        ],
        [("Lab", "l", "Esc")],
        [("Demo", "d", "Esc")],
        [
            ("New career", "n", "Begin the career"),
            ("The school", "enter", "Smithy"),
            ("Market", "m", "The stalls"),
            ("", "escape", "Smithy"),
            ("Offers", "g", "Against you"),
            ("Who goes in", "enter", "Resting"),
            ("A career's bout", "enter", "crowd"),
        ],
    ]
    for walk in walks:
        with Terminal(command) as terminal:
            terminal.until("New career")
            for screen, keys, words in walk:
                terminal.until_quiet(0.2)
                sent = terminal.press(*([keys] if isinstance(keys, str) else keys))
                took = 1000 * (terminal.until(words) - sent)
                if screen:
                    yield Figure(f"Open: {screen}", took, "ms")


def _memory():
    sizes = []
    with Terminal([*ARENA, "--no-animation"]) as terminal:
        terminal.until("New career")
        terminal.press("e")
        for _ in range(100):
            terminal.until("Side B")
            terminal.press("f")
            terminal.until("crowd")
            while "continue" not in terminal.text:
                terminal.press("enter")
                terminal.listen(1)
                terminal.until_quiet(0.003)
            terminal.press("q")
            sizes.append(terminal.memory())
    yield Figure(
        "Memory after 100 bouts, beside 150 MB", sizes[-1], "MB", sizes[-1] / 150, at_most=1
    )
    yield Figure("The same, beside 50 bouts", sizes[-1], "MB", sizes[-1] / sizes[49], at_most=1.1)
