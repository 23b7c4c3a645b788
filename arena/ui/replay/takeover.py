"""Taking over a replay: who to play and under which rules, then onto the sand."""

import secrets

from textual.app import ComposeResult

from arena.engine.apply import world_after
from arena.engine.setup import SIDES
from arena.replay.takeover import take_over
from arena.rules.ruleset import Ruleset
from arena.storage.journal import Journal, new_replay_path
from arena.tactics.match import PERSON, Match
from arena.ui.bout.screen import BoutScreen
from arena.ui.replay.rules_dialog import RulesDialog
from arena.ui.rows import Choice
from arena.view.picture import clip
from arena.view.playback.reel import Reel


class TakeOverDialog(RulesDialog):
    def __init__(self, reel: Reel, position: int) -> None:
        over = reel.world_at(position).ending is not None
        self._reel, self._position = reel, position - 1 if over else position
        self._world = reel.world_at(self._position)
        when = "just before the last turn" if over else f"round {max(1, self._world.round)}"
        words = f"Play on from {when}, with fresh dice. It becomes a new replay; this one stays."
        super().__init__("Take over", words, self._world.rules)

    def body(self) -> ComposeResult:
        parts, seats = self._parts(), self._reel.recording.seats
        played = tuple(who for who, seat in enumerate(seats) if seat == PERSON)
        chosen = played if played and played in parts else next(iter(parts))
        self._people = Choice("Play as", parts, chosen, id="people")
        yield self._people
        options = {self.recorded: f"{self.recorded.title}, as recorded"}
        options |= {rules: rules.title for rules in self.others()}
        yield from self.rules_rows(options, self.recorded)

    def _parts(self) -> dict[tuple[int, ...], str]:
        world, cast = self._world, self._reel.cast
        parts: dict[tuple[int, ...], str] = {}
        for side in SIDES:
            parts |= {(who,): clip(cast.labels[who], 36) for who in world.team[side]}
            team = tuple(cast.setup.members(side))
            parts.setdefault(team, f"all of {clip(cast.team_name(side), 29)}")
        return parts | {tuple(world.side): "both sides", (): "nobody: watch the computer"}

    def play_on(self, rules: Ruleset) -> None:
        app, seed = self.app, secrets.randbits(32)
        recording = take_over(self._reel.recording, self._position, self._people.value, rules, seed)
        journal = Journal.begin(new_replay_path(), recording)
        match = Match(world_after(recording.setup, recording.turns), recording.seats)
        app.push_screen(
            BoutScreen(match, recording.turns, journal, rules_may_change=True),
            lambda _: app.notify("Your bout is in Replays. This is the original again."),
        )
