"""A bout on show: its picture, and the beats that play until a person has a turn to take."""

from collections.abc import Generator, Iterable, Iterator
from typing import NamedTuple

from textual.timer import Timer

from arena.engine.events import Turn
from arena.engine.legality import or_forgone
from arena.replay.recording import Recording
from arena.storage.journal import Journal
from arena.tactics.match import Match
from arena.ui.bout import hints, prompts
from arena.ui.bout.draft_turn import DraftTurn
from arena.ui.bout.lesson import Lesson
from arena.ui.bout.previews import Previews
from arena.ui.bout.running import WATCHING_PACE, Running
from arena.ui.canvas import PictureScreen
from arena.view.bout.moments import STILL, Beat, beats_of
from arena.view.bout.plan import ScenePlan, plan_for
from arena.view.bout.scene import Scene, draw_scene
from arena.view.log.narration import verdict
from arena.view.palette import BAD, KEY
from arena.view.picture import Line, Picture, line


class _Foreseen(NamedTuple):
    grounds: object
    picture: Picture


class ShownBout(PictureScreen[Recording]):
    """Plays on from `match.world`. Each turn is saved before it is shown."""

    def __init__(
        self,
        match: Match,
        turns: Iterable[Turn] = (),
        journal: Journal | None = None,
        *,
        lesson: bool = False,
        rules_may_change: bool = False,
    ) -> None:
        super().__init__()
        self.running = Running(match, turns, journal, lambda: self.app.animated)
        self.match, self.world, self.cast = match, match.world, self.running.cast
        self.viewer = next(iter(self.running.people), None)
        # While a person's turn is waited for.
        self.choice: DraftTurn | None = None
        self.message: Line = ()
        self._last_targets: dict[int, int] = {}
        self._previews = Previews(self, self._preview, self._think_ahead)
        self._foreseen: list[_Foreseen] = []
        self._scrolled = 0
        self._lesson = Lesson() if lesson else None
        self._rules_may_change = rules_may_change
        self._beat = STILL
        self._timer: Timer | None = None
        self._paused = False

    def on_mount(self) -> None:
        self._play_on()

    def on_unmount(self) -> None:
        self._stop_timer()

    def scene(self) -> Scene:
        scene = self._scene_of(self.running, self.choice, self.viewer)
        message = self.message or self._news() or scene.message
        return scene._replace(beat=self._beat, message=message, back=self._scrolled)

    def _scene_of(self, running: Running, choice: DraftTurn | None, viewer: int | None) -> Scene:
        """With nothing laid over it."""
        viewer = choice.who if choice else None if running.only_watching else viewer
        footer = self._footer(running, choice, viewer)
        scene = Scene(running.world, running.turns, viewer, footer=footer, news=running.news)
        if choice is None:
            return scene
        obvious = choice.obvious()
        at_a_foe = obvious.target in running.world.foes(choice.who)
        scene = scene._replace(
            target=obvious.target if at_a_foe else choice.target,
            aim=or_forgone(running.world, choice.who, obvious),
            ghost=choice.ghost,
            vantages=choice.vantages,
            message=prompts.prompt(choice),
        )
        return self._lesson.teach(scene, self._plan()) if self._lesson else scene

    def draw(self, width: int, height: int) -> Picture:
        if not (self.message or self._news() or self._scrolled):
            grounds = self._grounds(self.running, self.choice, self.viewer, self._beat)
            for each in self._foreseen:
                if each.grounds == grounds:
                    return each.picture
            if self.choice and self._beat == STILL:
                return self._previews.of(self.choice)
        return draw_scene(self.scene(), width, height)

    def _preview(self, choice: DraftTurn) -> Picture:
        return draw_scene(self._scene_of(self.running, choice, choice.who), *self.app.size)

    def _think_ahead(self, choice: DraftTurn | None) -> Iterator[object]:
        """Play and draw what Enter would bring on. With no `choice`, it cuts an animation short.

        Most of what that leaves in the caches serves as well for any other command.
        """
        ahead, targets = self.running.copy(), self._last_targets.copy()
        self._foreseen = []
        choice = choice or (yield from self._foresee_choice(ahead, targets))
        if not (choice and choice.allows(command := choice.obvious())):
            return
        targets[choice.who] = choice.target
        ahead.play(command)
        yield ahead
        if self.app.animated:
            beat = beats_of(ahead.turns[-1], ahead.world, self.cast)[0]
            yield self._foresee(ahead, None, choice.who, beat)
        else:
            yield from self._foresee_choice(ahead, targets)

    def _foresee_choice(
        self, ahead: Running, targets: dict[int, int]
    ) -> Generator[object, None, DraftTurn | None]:
        yield from ahead.play_others()
        if not ahead.match.awaits_person:
            return None
        choice = DraftTurn(ahead.world, targets.get(ahead.world.actor))
        # A lesson would count its tip as shown.
        if not self._lesson:
            yield self._foresee(ahead, choice, choice.who, ahead.afterglow())
        return choice

    def _foresee(
        self, ahead: Running, choice: DraftTurn | None, viewer: int, beat: Beat
    ) -> Picture:
        scene = self._scene_of(ahead, choice, viewer)._replace(beat=beat)
        picture = draw_scene(scene, *self.app.size)
        self._foreseen.append(_Foreseen(self._grounds(ahead, choice, viewer, beat), picture))
        return picture

    def _grounds(
        self, running: Running, choice: DraftTurn | None, viewer: int | None, beat: Beat
    ) -> object:
        """All that a picture depends on. The same turns make the same world."""
        shown = choice and choice.pose, viewer, beat, self.app.size
        return shown, running.news, running.orders.given.copy(), running.turns.copy()

    def _plan(self) -> ScenePlan:
        return plan_for(*self.app.size, len(self.world.side))

    def _footer(self, running: Running, choice: DraftTurn | None, viewer: int | None) -> list[Line]:
        if running.world.ending:
            return hints.ENDED
        if viewer is None:
            return hints.WATCHING
        if running.unattended:
            return hints.UNATTENDED
        width = self.app.size.width
        others = hints.other_hints(
            width,
            with_ghost=bool(choice and choice.pinned),
            many_foes=len(running.world.foes(viewer)) > 1,
            handed_over=bool(running.under_orders),
            rules_may_change=self._rules_may_change,
        )
        return [hints.action_hints(choice, width) if choice else (), others]

    def _news(self) -> Line:
        running = self.running
        if running.unsaved:
            return line(("Not saved. Play goes on once it can be.", BAD))
        if self.world.ending:
            return line((f"{verdict(self.world.ending, self.cast)}.", KEY))
        if self._paused:
            return line(("Paused", KEY))
        if running.unattended and not running.only_watching:
            return prompts.PLEADING if "plead" in running.orders.given.values() else prompts.ON_AUTO
        return ()

    def _play_on(self, *, skip: bool = False) -> None:
        """Show the next beat, or settle down to wait for the player."""
        self._stop_timer()
        running = self.running
        was_saved, was_choosing = not running.unsaved, self.choice
        beat = running.next_beat(skip=skip)
        if was_saved and running.unsaved:
            self.app.refuse(running.unsaved)
        self._beat, self.choice = beat or running.afterglow(), None
        if beat:
            self._timer = self.set_timer(beat.seconds, self._tick)
        elif self.match.awaits_person:
            self.viewer = self.world.actor
            self.choice = DraftTurn(self.world, self._last_targets.get(self.viewer))
            if (cause := running.orders.recalled_for) is not None:
                self.message, running.orders.recalled_for = prompts.recall(self.world, cause), None
                self.app.latch(firm=True)
        # What was foreseen as an animation began holds until it ends.
        if self.choice or was_choosing:
            self._previews.begin(self.choice)

    def _tick(self) -> None:
        if self.in_view and not self._paused:
            self._play_on()
            if self.world.ending:
                self.app.latch()
            self.redraw()
        else:
            self._timer = self.set_timer(WATCHING_PACE, self._tick)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def _skip(self) -> bool:
        """Cut any animation short. False if the key that did so must do no more."""
        if self._timer is None:
            return True
        self._paused = False
        self._play_on(skip=True)
        if self.world.ending:
            self.app.latch(firm=True)
        return not (self.world.ending or self.message)
