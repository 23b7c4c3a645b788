"""A whole bout as one picture. Play, the replay viewer and every export draw this."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from arena.engine.commands import Command
from arena.engine.events import Turn
from arena.engine.grid import Cell, heading
from arena.engine.systems.crowd import MOST_FAVOUR
from arena.engine.systems.gifts import wreath_to_come
from arena.engine.systems.wishes import DEEDS, is_granted
from arena.engine.world import World
from arena.tactics.paths import nearest_foe
from arena.tactics.vantage import Vantage
from arena.view.bout.banner import draw_banner
from arena.view.bout.gains import gains_of
from arena.view.bout.log_pane import LogPane, log_pane
from arena.view.bout.moments import STILL, Beat
from arena.view.bout.notes import ground_key, notes_on, take_notes
from arena.view.bout.odds_table import draw_odds
from arena.view.bout.plan import LEAST_ODDS, ScenePlan, plan_for
from arena.view.bout.roster import Roster, draw_roster
from arena.view.bout.sand import draw_sand
from arena.view.bout.tiles import ARROWS, Spotlight
from arena.view.bout.turn_odds import if_staying, likely_turn, outlook_of
from arena.view.cast import cast_of
from arena.view.gifts import GIFT_MARKS
from arena.view.log.narration import LogEntry
from arena.view.log.specials import wish_words
from arena.view.palette import BONE, FADED, GOLD, GOOD, QUIET, SHADE, ink
from arena.view.picture import (
    Line,
    Picture,
    bar,
    box,
    clip,
    fit,
    line,
    overlay,
    rule,
    shorten,
    spread,
    whole_clauses,
    width_of,
)

_BANNER_WIDTH = 44
# Rows enough for the odds of two attacks on a fighter, and of five.
_GOOD_ODDS, _ROOMY_ODDS = 6, 9


class Scene(NamedTuple):
    """With no viewer it is seen from the stands, with every intent on show."""

    world: World
    # All that has happened so far, for the log.
    turns: Sequence[Turn]
    viewer: int | None = None
    target: int | None = None
    # The legal command that the viewer is thinking of giving.
    aim: Command | None = None
    # Where they have put their ghost, whether or not they could stand there.
    ghost: Cell | None = None
    # What each cell that they could step to has to offer.
    vantages: Mapping[Cell, Vantage] | None = None
    cursor: Cell | None = None
    beat: Beat = STILL
    # Written into the rule above the log.
    message: Line = ()
    # The last rows of the picture: keys, or a timeline.
    footer: Sequence[Line] = ()
    # Shown in place of the log.
    pane: Sequence[Line] | None = None
    # Shown under the log, which makes room for it.
    tip: Sequence[Line] = ()
    # How many of the last turns are new, and how many rows the log is scrolled back.
    news: int = 0
    back: int = 0
    # Whether the keys that lead to more of the log work here.
    scrolls: bool = True

    def plan(self, width: int, height: int) -> ScenePlan:
        return plan_for(width, height, len(self.world.side), len(self.footer))

    def log(self, plan: ScenePlan) -> LogPane:
        area = plan.log._replace(height=max(0, plan.log.height - len(self.tip)))
        # With several to command, what came before the news is still this round's.
        recap = self.viewer is not None and len(self.world.side) > 2
        return log_pane(self.world, self.turns, self.news, self.back, area, recap=recap)

    def scrolled(self, plan: ScenePlan, rows: int) -> int:
        """How far back the log is after scrolling back by this much more."""
        abridged = rows > 0 and self.log(plan).abridged
        return self._replace(back=1 if abridged else max(0, self.back + rows)).log(plan).back

    def roster(self, plan: ScenePlan) -> Roster:
        """Names and states may squeeze the odds, but gear may not."""
        width, height = plan.panel.width, plan.panel.height
        if plan.crowded:
            return draw_roster(self.world, self.spotlight(), width, height, height)
        odds = _ROOMY_ODDS if height > 2 * _ROOMY_ODDS else _GOOD_ODDS
        return draw_roster(self.world, self.spotlight(), width, height - LEAST_ODDS, height - odds)

    def fighter_at(self, plan: ScenePlan, x: int, y: int) -> int | None:
        """Whoever the roster shows at this column and row of the picture."""
        row = plan.panel.row_at(x, y)
        owners = [] if row is None else self.roster(plan).owners[row:]
        return owners[0] if owners else None

    def cell_at(self, plan: ScenePlan, x: int, y: int) -> Cell | None:
        """That of the sand there, or of whoever the roster shows there."""
        listed = self.fighter_at(plan, x, y)
        return plan.cell_at(x, y) if listed is None else self.world.cell[listed]

    def entry_at(self, plan: ScenePlan, x: int, y: int) -> LogEntry | None:
        """Whatever the log tells there."""
        row = plan.log.row_at(x, y)
        rows = [] if row is None else self.log(plan).rows[row:]
        return rows[0][0] if rows else None

    def spotlight(self) -> Spotlight:
        world = self.world
        actor = self.beat.actor
        if actor is None and world.order and not world.ending:
            actor = world.actor
        target = self.target if self.target is not None and self.aim else None
        return Spotlight(
            self.viewer, actor, target, self.aim, self.ghost, self.cursor, self.vantages
        )


def draw_scene(scene: Scene, width: int, height: int) -> Picture:
    """At least 80x24."""
    plan = scene.plan(width, height)
    below, right, keyed = _notes_and_panel(scene, plan)
    left = _arena(scene, plan, below, keyed) + _log(scene, plan)
    gutter = fit((), 1)
    middle = [row + gutter + right[y] if y < len(right) else row for y, row in enumerate(left)]
    return [_header(scene, width), *middle, *box(scene.footer, width, len(scene.footer))]


def _notes_and_panel(scene: Scene, plan: ScenePlan) -> tuple[Picture, Picture, bool]:
    """Notes that have no room under the sand go to the foot of a tall panel.

    With them comes whether the key to the ground, which is the last note, found room.
    """
    under, panel = plan.notes, plan.panel
    roster = scene.roster(plan)
    notes = notes_on(scene.world, _pair(scene), with_gear=not roster.with_gear)
    key = notes[-1]
    below = _odds(scene, under.width, under.height) if plan.crowded else []
    below = below + take_notes(notes, under.width, under.height - len(below))
    rows = roster.rows
    if rows[-1] and panel.height - len(rows) > _GOOD_ODDS:
        rows = [*rows, ()]
    spare = panel.height - len(rows) - (0 if plan.crowded else _ROOMY_ODDS)
    foot = take_notes(notes, panel.width, spare)
    if not plan.crowded:
        rows = rows + _odds(scene, panel.width, panel.height - len(rows) - len(foot))
    top = box(rows, panel.width, panel.height - len(foot))
    return below, top + box(foot, panel.width, len(foot)), key not in notes


def _pair(scene: Scene) -> tuple[int, int]:
    """The two whose gear matters now."""
    world = scene.world
    who = world.actor if scene.viewer is None else scene.viewer
    if scene.target is not None and scene.target != who:
        return who, scene.target
    if world.foes(who):
        return who, nearest_foe(world, who)
    return who, next(other for other in world.side if world.side[other] != world.side[who])


def _odds(scene: Scene, width: int, height: int) -> Picture:
    """None while a turn is being shown, or while the viewer waits for theirs."""
    world, aim, foe = scene.world, scene.aim, scene.target
    if world.ending or not world.order:
        return []
    if scene.viewer is None:
        aim, foe = likely_turn(world)
    elif aim is None or foe is None:
        return []
    outlook = outlook_of(world, aim, foe, scene.viewer)
    title = "Next turn" if scene.viewer is None else "Odds"
    if aim:
        outlook = outlook._replace(gains=gains_of(world, aim).words)
    if scene.viewer is not None and aim and aim.cell:
        title = f"Odds after {ARROWS[heading(world.cell[world.actor], aim.cell)]}"
        if scene.ghost is None:
            outlook = outlook._replace(staying=if_staying(world, scene.viewer))
    return draw_odds(outlook, cast_of(world.setup), title, width, height)


def _arena(scene: Scene, plan: ScenePlan, below: Picture, keyed: bool) -> Picture:
    """The sand and what lies under it. A banner goes at the foot, where it hides nobody."""
    world, beat, column = scene.world, scene.beat, plan.notes.width
    sand = draw_sand(world, cast_of(world.setup), plan.scale, beat, scene.spotlight(), plan.stands)
    if not keyed and (key := ground_key(world.layout, plan.sand.width)):
        # The last row is all wall and stands.
        sand = overlay(sand, [key], (plan.sand.width - width_of(key)) // 2, len(sand) - 1)
    if wish := wish_line(world, plan.sand.width):
        sand = overlay(sand, [wish], (plan.sand.width - width_of(wish)) // 2, 0)
    if column > plan.sand.width:
        margin = fit((), plan.sand.left)
        sand = [fit(margin + row, column) for row in sand]
    rows = sand + box(below, column, plan.notes.height)
    if beat.banner:
        width = min(column, _BANNER_WIDTH)
        banner = draw_banner(beat.banner, width, large=plan.scale > 1 and plan.stands[1] > 0)
        top = min(len(sand), len(rows) - len(banner))
        rows = overlay(
            sand + box([], column, plan.notes.height), banner, (column - width) // 2, top
        )
    return rows


def _log(scene: Scene, plan: ScenePlan) -> Picture:
    """With the rule above it."""
    width, height = plan.log.width, plan.log.height
    if scene.pane is not None:
        return [rule(shorten(scene.message, width - 3), width), *box(scene.pane, width, height)]
    pane = scene.log(plan)
    way = line(" ", pane.way_to_more, " ") if pane.way_to_more and scene.scrolls else ()
    room = width - width_of(way)
    told = box([row for _, row in pane.rows], width, max(0, height - len(scene.tip)))
    rows = box([*told, *scene.tip], width, height)
    return [rule(whole_clauses(scene.message, room - 3), room) + way, *rows]


def _header(scene: Scene, width: int) -> Line:
    world = scene.world
    side = "a" if scene.viewer is None else world.side[scene.viewer]
    favour = None if world.as_written else world.favour[side]
    prize = GIFT_MARKS["wreath"] if side == "a" and wreath_to_come(world) else ""
    when = f"round {max(1, world.round)}"
    if 0 < world.setup.tiring <= world.round:
        when += ", tiring"
    return _header_line(world.setup.title, when, world.rules.title, favour, prize, width)


@lru_cache(maxsize=64)
def _header_line(
    title: str, when: str, rules: str, favour: int | None, prize: str, width: int
) -> Line:
    plain, quiet, gold = ink(BONE, SHADE), ink(FADED, SHADE), ink(GOLD, SHADE, bold=True)
    crowd = line(("as written", quiet))
    if favour is not None:
        crowd = line(("crowd ", quiet), bar(favour, MOST_FAVOUR, MOST_FAVOUR, gold), (prize, gold))
    right = line((f" {clip(rules, 26)}  ", plain), crowd, (" ", plain))
    title = clip(title, width - width_of(right) - len(when) - 3)
    return spread(line((f" {title}", gold), (f"  {when}", plain)), right, width, plain)


def wish_line(world: World, width: int) -> Line:
    """The crowd's wish, as it is chalked on the arena's wall."""
    wish = world.setup.wish
    if wish is None:
        return ()
    style, mark = ink(GOLD), ":"
    if is_granted(world):
        style, mark = GOOD, " ✓"
    elif world.ending or not DEEDS[wish.deed].is_open(world, wish):
        style, mark = QUIET, " ✗"
    words = wish_words(wish, cast_of(world.setup))
    return shorten(line((f" Wish{mark} {words} ", style)), width)
