"""The words in the rule above the log: whose turn it is, and what a cell would mean."""

from functools import partial

from arena.engine.grid import distance, heading
from arena.engine.intents import danger_cells
from arena.engine.legality import objection
from arena.engine.systems.gifts import within_grasp
from arena.engine.systems.movement import step_effects
from arena.engine.world import World
from arena.tactics.first_aid import can_be_hauled_up
from arena.tactics.perils import ends_on
from arena.tactics.vantage import shelters
from arena.ui.bout.draft_turn import DraftTurn
from arena.ui.bout.hints import MARK, step_arrow
from arena.ui.bout.keys import NO_ACTION
from arena.view.bout import tiles
from arena.view.bout.roster import next_to_act
from arena.view.cast import Cast, cast_of
from arena.view.gifts import GIFT_MARKS, GIFT_STYLE, worth_words
from arena.view.hints import hint
from arena.view.palette import BAD, GOOD, KEY, QUIET
from arena.view.picture import Line, line

_LONGEST_NAME = 20
_OFFERS = {tiles.FLANK: "flank", tiles.BRINK: "brink", tiles.AID: "first aid"}

ONE_STEP = line(
    ("One step a turn. ", BAD), hint("Enter", "acts from here; "), hint(NO_ACTION, "only steps")
)
STILL_MARKED = line(("That leaves you on ", BAD), MARK, "  ", hint("Enter", "does it anyway"))
ON_AUTO = line(("The computer has your side", KEY), (", until one of them falls", QUIET))
PLEADING = line(("Your side asks for mercy", KEY), (", each on their turn", QUIET))


def recall(world: World, cause: int) -> Line:
    plight = "is in trouble" if world.in_fight(cause) else "has fallen"
    return line(_named(cast_of(world.setup), cause), (f" {plight}: you are back in command.", KEY))


def prompt(choice: DraftTurn) -> Line:
    """Whose turn it is and what the marks around them mean or, with a ghost, what it stands on."""
    world, who = choice.world, choice.who
    cast, obvious = cast_of(world.setup), choice.obvious()
    if choice.leaning:
        return _leaning(choice)
    if reason := objection(world, who, obvious):
        return line((reason, BAD))
    name = _named(cast, who)
    if choice.ghost is not None:
        moves = f" steps {step_arrow(choice, obvious)}" if choice.step else " stays put"
        return line(name, moves, *[line(", ", each) for each in _prospects(choice)])
    key = line(_key_to_gifts(choice), _key_to_marks(choice))
    if choice.home in danger_cells(world, who):
        return line(name, " to act, ", ("standing on ", BAD), MARK, key)
    team = world.setup.members(world.side[who])
    if (saved := next(filter(partial(can_be_hauled_up, world), team), None)) is not None:
        key = key or line("  ", cast.token(saved), (" is safe there, or can be hauled up", QUIET))
    follower = next_to_act(world, who)
    if key or follower is None or len(world.side) == 2:
        return line(name, " to act", key)
    return line(name, " to act", (", then ", QUIET), _named(cast, follower))


def _named(cast: Cast, who: int) -> Line:
    return line(cast.token(who), " ", cast.name(who, _LONGEST_NAME))


def _leaning(choice: DraftTurn) -> Line:
    assert choice.leaning
    way = heading(choice.ghost or choice.home, choice.leaning)
    foe = _named(cast_of(choice.world.setup), choice.target)
    if all(way):
        return line(hint("Enter", "strikes "), foe)
    again, past = hint(tiles.ARROWS[way], "again strikes "), "↑↓" if way[0] else "←→"
    return line(again, foe, "  ", hint(past, "steps past"))


def _key_to_gifts(choice: DraftTurn) -> Line:
    """Those that are a step away, and whether they would wait for another turn."""
    world, key = choice.world, []
    for cell, gift in within_grasp(world, choice.who).items():
        if distance(cell, choice.home) <= 1:
            words = worth_words(world, choice.who, gift)
            going = " (last turn)" if gift.last_round == world.round else ""
            key.append(line("  ", (GIFT_MARKS[gift.kind], GIFT_STYLE), f" {words}", (going, QUIET)))
    return line(*key)


def _key_to_marks(choice: DraftTurn) -> Line:
    """Of those that are on show."""
    covered = {choice.home, *danger_cells(choice.world, choice.who)}
    shown = [each for cell, each in choice.vantages.items() if cell not in covered]
    marks = set(map(tiles.offer_mark, shown))
    key = [
        line("  ", (mark, tiles.OFFERING), (f" {name}", QUIET))
        for mark, name in _OFFERS.items()
        if mark in marks
    ]
    if safest := shelters(choice.world, choice.vantages):
        where = "here" if safest == {choice.home} else "here too" if choice.home in safest else ""
        key.append(
            line("  ", (tiles.SHELTER, tiles.SHELTERED), (f" safest {where}".rstrip(), QUIET))
        )
    return line(*key)


def _prospects(choice: DraftTurn) -> list[Line]:
    world, cast, vantages = choice.world, cast_of(choice.world.setup), choice.vantages
    words = []
    if gift := within_grasp(world, choice.who).get(choice.ghost or choice.home):
        words.append(line((f"gains {worth_words(world, choice.who, gift)}", GOOD)))
    if choice.ghost in vantages:
        there, here = vantages[choice.ghost], vantages[choice.home]
        # A strike with a second step may walk back into reach.
        stays = ends_on(world, choice.obvious()) == choice.ghost
        for before, fighters, after in (
            ("beside ", there.aids, ""),
            ("with ", there.brinks, " on the brink"),
            ("flanking ", there.flanks, ""),
            ("clear of ", sorted(here.assailants - there.assailants) if stays else (), ""),
        ):
            if fighters:
                words.append(line((before, GOOD), *map(cast.token, fighters), (after, GOOD)))
    gained = step_effects(world, choice.who).gained_at(choice.step) if choice.step else ()
    return words + [line((each.name, BAD)) for each in gained if each.name]
