"""What a recorded bout, or a comparison of two, is called and how it came out."""

from arena.engine.setup import SIDES
from arena.view.log.narration import verdict
from arena.view.picture import printable
from arena.view.playback.reel import Reel
from arena.view.playback.versus import Versus
from arena.view.wording import capital, count

UNFINISHED = "Unfinished"
REFOUGHT = "The game has changed since this was recorded, so both bouts are fought afresh."
STOPS_HERE = "The recording stops here, unfinished."


def title_of(subject: Reel | Versus) -> str:
    if isinstance(subject, Versus):
        return f"{title_of(subject.reels[0])}: same fight, other rule"
    return printable(" against ".join(map(subject.cast.team_name, SIDES)))


def occasion_of(reel: Reel) -> str:
    """`Exhibition, DRZhp (3.5), as written, seed 7.`"""
    setup = reel.recording.setup
    parts = [setup.title, reel.end.rules.title, "as written" if setup.as_written else ""]
    return f"{', '.join(filter(None, parts))}, seed {setup.seed}."


def result_of(reel: Reel) -> str:
    world = reel.end
    result = verdict(world.ending, reel.cast) if world.ending else UNFINISHED
    return f"{result} after {count(world.round, 'round')}."


def difference_of(versus: Versus) -> list[str]:
    """A sentence and, if the two differ, how it went under each rule."""
    if versus.parting is None:
        return ["No difference: on these dice, both rules make the same fight."]
    outcomes = zip(versus.titles, versus.parting.words, strict=True)
    return [
        f"On the same dice, the first difference is in round {versus.parting.round}.",
        *[f"{title}: {capital(words)}." for title, words in outcomes],
    ]


def reliefs_of(versus: Versus) -> list[str]:
    """Where the two bouts are not as they were recorded."""
    reliefs = [
        f"The computer played {versus.reels[1].cast.labels[who]} from round {round_}."
        for who, round_ in versus.relieved.items()
    ]
    return [REFOUGHT, *reliefs] if versus.refought else reliefs
