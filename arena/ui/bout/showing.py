"""A bout on show: its picture, and the beats that play until a person has a turn to take."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from copy import copy

from arena.engine.events import Turn
from arena.engine.grid import neighbours
from arena.engine.legality import or_forgone
from arena.replay.recording import Recording
from arena.storage.journal import Journal
from arena.tactics.match import Match
from arena.ui.bout import hints, prompts
from arena.ui.bout.chores import Chores
from arena.ui.bout.draft_turn import DraftTurn
from arena.ui.bout.lesson import Lesson
from arena.ui.bout.running import WATCHING_PACE, Running
from arena.ui.canvas import PictureScreen
from arena.view.bout.moments import STILL, Beat, beats_of
from arena.view.bout.plan import ScenePlan, plan_for
from arena.view.bout.scene import Scene, draw_scene
from arena.view.log.narration import verdict
from arena.view.palette import BAD, KEY
from arena.view.picture import Line, Picture, line

# Enough for the nine cells of a turn, and for what was foreseen of the next.
_PICTURES_KEPT = 16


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
        self._chores = Chores(self)
        # Each with all that it depends on.
        self._drawn: deque[tuple[object, Picture]] = deque(maxlen=_PICTURES_KEPT)
        self._scrolled = 0
        self._lesson = Lesson() if lesson else None
        self._rules_may_change = rules_may_change
        self._beat = STILL
        self._paused = False

    def on_mount(self) -> None:
        self._play_on()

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
        if self.message or self._news() or self._scrolled:
            return draw_scene(self.scene(), width, height)
        return self._picture(self.running, self.choice, self.viewer, self._beat)

    def _picture(
        self, running: Running, choice: DraftTurn | None, viewer: int | None, beat: Beat
    ) -> Picture:
        """Of this bout, or of a copy played ahead. The same turns make the same world."""
        shown = choice and choice.pose, viewer, beat, self._lesson, self.app.size
        grounds = shown, running.news, running.orders.given.copy(), running.turns.copy()
        picture = next((drawn for was, drawn in self._drawn if was == grounds), None)
        if picture is None:
            scene = self._scene_of(running, choice, viewer)._replace(beat=beat)
            picture = draw_scene(scene, *self.app.size)
            self._drawn.append((grounds, picture))
        return picture

    def _think_ahead(self, choice: DraftTurn | None) -> Iterator[object]:
        """The turns to come, and then each of the nine cells, so that the odds follow an arrow."""
        yield from self._foresee_enter(choice)
        if choice:
            for cell in (*neighbours(choice.home), choice.home):
                tried = copy(choice)
                tried.place(cell)
                yield self._picture(self.running, tried, tried.who, STILL)

    def _foresee_enter(self, choice: DraftTurn | None) -> Iterator[object]:
        """Play and draw what Enter would bring on. With no `choice`, it cuts an animation short.

        Most of what that leaves in the caches serves as well for any other command.
        """
        ahead, targets = self.running.copy(), self._last_targets.copy()
        choice = choice or (yield from self._foresee_choice(ahead, targets))
        if not (choice and choice.allows(command := choice.obvious())):
            return
        targets[choice.who] = choice.target
        ahead.play(command)
        yield ahead
        if self.app.animated:
            beat = beats_of(ahead.turns[-1], ahead.world, self.cast)[0]
            yield self._picture(ahead, None, choice.who, beat)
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
            yield self._picture(ahead, choice, choice.who, ahead.afterglow())
        return choice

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
        self.stop_clock()
        running = self.running
        was_saved, was_choosing = not running.unsaved, self.choice
        beat = running.next_beat(skip=skip)
        if was_saved and running.unsaved:
            self.app.refuse(running.unsaved)
        self._beat, self.choice = beat or running.afterglow(), None
        if beat:
            self.after(beat.seconds, self._tick)
        elif self.match.awaits_person:
            self.viewer = self.world.actor
            self.choice = DraftTurn(self.world, self._last_targets.get(self.viewer))
            if (cause := running.orders.recalled_for) is not None:
                self.message, running.orders.recalled_for = prompts.recall(self.world, cause), None
                self.app.latch(firm=True)
        # What was foreseen as an animation began holds until it ends.
        if self.choice or was_choosing:
            self._chores.begin(self._think_ahead(self.choice))

    def _tick(self) -> None:
        if self.in_view and not self._paused:
            self._play_on()
            if self.world.ending:
                self.app.latch()
            self.redraw()
        else:
            self.after(WATCHING_PACE, self._tick)

    def _skip(self) -> bool:
        """Cut any animation short. False if the key that did so must do no more."""
        if self.clock is None:
            return True
        self._paused = False
        self._play_on(skip=True)
        if self.world.ending:
            self.app.latch(firm=True)
        return not (self.world.ending or self.message)
