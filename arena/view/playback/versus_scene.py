"""A comparison at one step: its picture, its marks and its pace, for the screen and for exports."""

from arena.view.log.narration import verdict
from arena.view.log.perception import perception_line
from arena.view.palette import KEY, QUIET
from arena.view.picture import Line, Picture, fit, line, rule, title_bar
from arena.view.playback.captions import REFOUGHT, UNFINISHED
from arena.view.playback.highlights import MARKS
from arena.view.playback.side_by_side import DIFFERS, Half, draw_halves, draw_track
from arena.view.playback.versus import Versus

_SECONDS_AT_THE_DIFFERENCE = 3
_SECONDS_AT_THE_START = 1


class VersusScene:
    def __init__(self, versus: Versus) -> None:
        self.versus = versus
        self.parts_at = versus.parting.step if versus.parting else None
        # The difference comes last, so that it shows where marks share a column.
        self.marks = {
            step: MARKS[reel.highlights[position].kind]
            for step, each in enumerate(versus.steps)
            for reel, position, turn in zip(
                versus.reels, each.positions, versus.turns_at(step), strict=True
            )
            if turn and position in reel.highlights and step != self.parts_at
        }
        if self.parts_at is not None:
            self.marks[self.parts_at] = DIFFERS

    def seconds_at(self, step: int) -> float:
        """Long enough to read the longer of the two turns."""
        versus = self.versus
        moves = zip(versus.reels, versus.steps[step].positions, versus.turns_at(step), strict=True)
        pauses = [reel.beats_at(at, False)[-1].seconds for reel, at, turn in moves if turn]
        extra = _SECONDS_AT_THE_DIFFERENCE if step == self.parts_at else 0
        return max(pauses, default=_SECONDS_AT_THE_START) + extra

    def at_rest(self, step: int, width: int, height: int, status: Line, hints: Line) -> Picture:
        note = line(status, "   ", self._note(step))
        return self._draw(step, self._halves(step), width, height, note, hints)[-1]

    def pages(self, step: int, width: int, height: int, legend: Line) -> list[Picture]:
        """As many pictures as it takes to show every roll of the step."""
        versus = self.versus
        halves = [
            half._replace(aside=perception_line(turn, reel.cast))
            for half, reel, turn in zip(
                self._halves(step), versus.reels, versus.turns_at(step), strict=True
            )
        ]
        return self._draw(step, halves, width, height, self._note(step), legend)

    def _draw(
        self, step: int, halves: list[Half], width: int, height: int, note: Line, footer: Line
    ) -> list[Picture]:
        round_ = max(1, self.versus.steps[step].round)
        top = title_bar("Same fight, other rule", f"same dice, round {round_}", width)
        track = draw_track(step, self.versus.last, self.marks, width)
        bottom = [rule(note, width), track, fit(footer, width)]
        left, right = halves
        pages = draw_halves(left, right, width, height - 1 - len(bottom))
        return [[top, *page, *bottom] for page in pages]

    def _halves(self, step: int) -> list[Half]:
        versus, halves = self.versus, []
        for which, turn in enumerate(versus.turns_at(step)):
            reel, position = versus.reels[which], versus.steps[step].positions[which]
            scene, result, differs = reel.scene_at(position), "", ""
            if position == reel.last:
                ending = scene.world.ending
                result = verdict(ending, reel.cast) if ending else UNFINISHED
            if versus.parting and step == self.parts_at:
                differs = versus.parting.words[which]
            halves.append(Half(versus.titles[which], scene, result, differs, bool(turn)))
        return halves

    def _note(self, step: int) -> Line:
        parting = self.versus.parting
        if self.versus.refought and step == 0:
            return line((REFOUGHT, QUIET))
        if parting is None:
            return line(("No difference: these rules made the same fight.", KEY))
        if step == parting.step:
            afresh = ". An older game: both are fought afresh" if self.versus.refought else ""
            return line((f"{DIFFERS} The first difference", KEY), (afresh, QUIET))
        relieved = min(self.versus.relieved.values(), default=None)
        if relieved is not None and relieved <= self.versus.steps[step].round:
            return line((f"On the right, the computer plays from round {relieved}", QUIET))
        so_far = "The same so far; they differ" if step < parting.step else "They differed"
        return line((f"{so_far} in round {parting.round}", QUIET))
