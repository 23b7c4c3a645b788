"""Records the example replays and the README's GIF afresh: `python -m tests.examples`.

Each is the first seed that makes a short fight, won by side a, with what its title promises.
"""

from pathlib import Path

from arena.engine.events import Acted, Struck
from arena.engine.setup import set_up
from arena.export.replay.formats import export
from arena.replay.recording import Recording, encode
from arena.tactics.match import seats_for
from arena.view.playback.reel import Reel
from tests.recordings import played_on
from tests.sand import catalog, events

ROOT = Path(__file__).parents[1]


def blows(recording):
    return [each for turn in recording.turns for each in events(turn, Struck)]


def caught(recording, who):
    return any(
        each.defender == who and each.outcome.caught and each.outcome.absorbed >= 3
        for each in blows(recording)
    )


def lively(recording):
    """A hazard, a heavy blow and a good spread of actions."""
    verbs = {each.command.verb for turn in recording.turns for each in events(turn, Acted)}
    return len(verbs) >= 7 and {"hazard", "release"} <= {each.how for each in blows(recording)}


def rescued(recording):
    """The first fighter is caught by armor, and goes on to strike the last blow."""
    return caught(recording, 0) and blows(recording)[-1].attacker == 0


def rescued_in_style(recording):
    return rescued(recording) and any(each.how == "hazard" for each in blows(recording))


# The title, the rules and edition, the two sides, the most turns, and what it must show.
EXAMPLES = {
    "armor-save": (
        "Caught by the armor", "drzhp 3.5", "rodrick secutor", "brixa gaul thug", 26,
        rescued_in_style,
    ),
    "old-school": (
        "Alive at 0 hp, in B/X", "drzhp bx", "secutor tiro", "retiarius thraex", 26, rescued,
    ),
    "contested": (
        "Blade against armor die", "contested 3.5", "murmillo secutor", "thraex crupellarius", 34,
        lively,
    ),
    "three-a-side": (
        "Three a side", "drzhp 3.5", "murmillo retiarius hoplomachus",
        "secutor thraex dimachaerus", 40, lively,
    ),
    "beast-hunt": (
        "The morning hunt", "hybrid 3.5", "hoplomachus huntress murmillo", "boar wolf leopard", 44,
        lively,
    ),
}  # fmt: skip


def record(title, rules, ours, theirs, most_turns, shows):
    ruleset = catalog().ruleset(*rules.split())
    teams = [[catalog().fighter(each, ruleset) for each in it.split()] for it in (ours, theirs)]
    for seed in range(10_000):
        setup = set_up(*teams, ruleset, seed, title=title)
        recording = played_on(Recording(setup, seats_for(setup, "none", ["expert"])))
        won = recording.turns[-1][-1].winner == "a"
        if won and len(recording.turns) <= most_turns and shows(recording):
            return recording
    raise AssertionError(f"no seed shows {title}")


if __name__ == "__main__":
    for name, example in EXAMPLES.items():
        recording = record(*example)
        (ROOT / "content" / "replays" / f"{name}.arena").write_bytes(encode(recording))
        print(name, "seed", recording.setup.seed)
        if name == "armor-save":
            list(export(Reel(recording), ROOT / "docs" / "bout.gif", may_replace=True))
