"""Same fight, other rule: two bouts side by side. It opens where they first differ."""

from arena.replay.recording import Recording
from arena.rules.ruleset import Ruleset
from arena.ui.replay.player import PlayerScreen
from arena.view.bout.moments import Beat
from arena.view.hints import hint_line
from arena.view.picture import Picture
from arena.view.playback.versus import Versus
from arena.view.playback.versus_scene import VersusScene


class VersusScreen(PlayerScreen):
    def __init__(self, recording: Recording, other_rules: Ruleset) -> None:
        self.versus = versus = Versus(recording, other_rules)
        self._scene = VersusScene(versus)
        rounds = [step.round for step in versus.steps]
        super().__init__(rounds, self._scene.marks, self._scene.parts_at or versus.last)

    def beats_at(self, position: int) -> list[Beat]:
        return [Beat(self._scene.seconds_at(position), {})]

    def timeline_rows(self) -> range:
        return range(self.app.size.height - 2, self.app.size.height - 1)

    def draw(self, width: int, height: int) -> Picture:
        hints = (
            ("Space", "pause" if self.playing else "play"), ("←→", "step"), ("d", "difference"),
            ("a", "left"), ("b", "right"), ("e", "export"), ("Esc", "back"), ("?", "help"),
        )  # fmt: skip
        return self._scene.at_rest(self.position, width, height, self.status(), hint_line(hints))

    def pressed(self, key: str) -> None:
        if key == "d" and self._scene.parts_at is not None:
            self.seek(self._scene.parts_at)
        elif key in ("a", "b"):
            which = "ab".index(key)
            position = self.versus.steps[self.position].positions[which]
            self.app.watch_replay(self.versus.reels[which].recording, position)
        elif key == "e":
            from arena.ui.replay.exporting import offer_export

            offer_export(self.app, self.versus)
        elif key in ("?", "f1"):
            from arena.ui.replay import help

            self.app.push_screen(help.help_screen("Side-by-side keys", help.VERSUS))
        else:
            super().pressed(key)
