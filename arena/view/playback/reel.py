"""A recording made ready to watch: any moment of it can be had at once."""

from collections import defaultdict
from collections.abc import Sequence

from arena.engine.apply import apply
from arena.engine.setup import SIDES, Side
from arena.engine.world import World
from arena.replay.recording import Recording
from arena.view.bout.moments import Beat, afterglow, beats_of
from arena.view.bout.scene import Scene
from arena.view.cast import cast_of
from arena.view.log.narration import tell
from arena.view.picture import Line
from arena.view.playback.highlights import Highlight, highlight_of

_KEYFRAME_GAP = 32
# More turns than the tallest log shows.
_LOG_TURNS = 200

_SECONDS_TO_READ_A_LINE = 0.45
_SECONDS_FOR_A_STEP = 0.1
_SECONDS_AT_EITHER_END = 1.2


class Reel:
    """A position is how many turns have been played, from 0 to `last`."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.turns = recording.turns
        self.last = len(self.turns)
        self.cast = cast_of(recording.setup)
        # What the timeline shows, at each position.
        self.health: list[dict[Side, tuple[int, int]]] = []
        self.rounds: list[int] = []
        self.highlights: dict[int, Highlight] = {}
        self._keyframes: list[World] = []
        world = World(recording.setup)
        bodies: dict[int, object] = {}
        for position, turn in enumerate(((), *self.turns)):
            for event in turn:
                apply(world, event)
            if position % _KEYFRAME_GAP == 0:
                self._keyframes.append(world.copy())
            if world.body != bodies:
                bodies, health = dict(world.body), health_of(world)
            self.health.append(health)
            self.rounds.append(world.round)
            if highlight := highlight_of(turn, self.cast):
                self.highlights[position] = highlight
        self.end = world

    def round_of(self, position: int) -> int:
        """That of the turn which leads to a position. Initiative is part of the first."""
        return max(1, self.rounds[position - 1])

    def world_at(self, position: int) -> World:
        """A world of the caller's own."""
        keyframe = position // _KEYFRAME_GAP
        world = self._keyframes[keyframe].copy()
        for turn in self.turns[keyframe * _KEYFRAME_GAP : position]:
            for event in turn:
                apply(world, event)
        return world

    def scene_at(self, position: int, footer: Sequence[Line] = ()) -> Scene:
        """The bout at rest after a turn, seen from the stands."""
        world = self.world_at(position)
        turns = self.turns[max(0, position - _LOG_TURNS) : position]
        return Scene(world, turns, beat=afterglow(turns[-1:], world, self.cast), footer=footer)

    def beats_at(self, position: int, animated: bool = True) -> list[Beat]:
        """How the turn that leads to a position plays. The last beat is a pause to read it."""
        scene = self.scene_at(position)
        if position == 0:
            return [scene.beat._replace(seconds=_SECONDS_AT_EITHER_END)]
        turn, world = self.turns[position - 1], scene.world
        lines = sum(len(entry.lines) for entry in tell(turn, self.cast, world.rules.edition))
        seconds = _SECONDS_FOR_A_STEP + min(lines, 6) * _SECONDS_TO_READ_A_LINE
        if position == self.last:
            seconds += _SECONDS_AT_EITHER_END
        moving = beats_of(turn, world, self.cast) if animated else []
        return [*moving, scene.beat._replace(seconds=seconds)]


def health_of(world: World) -> dict[Side, tuple[int, int]]:
    """What each side has left to lose, and what it had."""
    health = dict.fromkeys(SIDES, (0, 0))
    for who, body in world.body.items():
        left, most = health[world.side[who]]
        mine = body.health if body.state == "standing" else 0
        health[world.side[who]] = left + mine, most + body.max_health
    return health


def by_round(reels: Sequence[Reel]) -> list[tuple[int, list[list[int]]]]:
    """Each round, and in each bout the positions that its turns lead to."""
    positions: dict[int, list[list[int]]] = defaultdict(lambda: [[] for _ in reels])
    for which, reel in enumerate(reels):
        for position in range(1, reel.last + 1):
            positions[reel.round_of(position)][which].append(position)
    return sorted(positions.items())
