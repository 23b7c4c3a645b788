"""Playing as at the table: a foe at random, healing and binding by a fixed policy, no tricks."""

from arena.dice.rollers import draw
from arena.engine.actions import BIND, HEAL, THROW, blow_at
from arena.engine.actions.healing import can_be_freed
from arena.engine.commands import Command, step_or_stay
from arena.engine.grid import distance, within
from arena.engine.layout import WIDTH
from arena.engine.legality import if_legal, objection
from arena.engine.ranks import approaches
from arena.engine.systems.lines import holds_back, post_against, the_line, worth_attacking
from arena.engine.world import World
from arena.rules.recovery import share_left
from arena.tactics.paths import nearest_foe
from arena.tactics.plain import plain

# The tactic for each value of `targets`.
BY_TARGETS = {"random": "table", "weakest": "table-weakest"}
# In a fight, healing is kept for those with no more than this share of their hit points.
DESPERATE = 1 / 4
# Nearer than this, a foe is upon an archer before the next shot.
_BOWSHOT = 3


def table(world: World, who: int, *, weakest: bool = False) -> Command:
    if world.conditions[who] and not world.in_ranks:
        return plain(world, who)
    shoots, targets = False, _beside(world, who)
    if not targets:
        if world.rules.edition.at_zero != "dead" and (aid := _binding(world, who)):
            return aid
        if not world.in_ranks:
            return plain(world, who)
        shoots, targets = _further_off(world, who)
        if not targets:
            return step_or_stay(None)
    if weakest:
        least = min([world.body[foe].hp for foe in targets])
        targets = [foe for foe in targets if world.body[foe].hp == least]
    pick = draw(len(targets), f"{world.seed} {world.round} {who} foe") if len(targets) > 1 else 0
    return _attack(targets[pick], shoots)


def _attack(foe: int, shoots: bool) -> Command:
    return Command(THROW.verb, foe) if shoots else blow_at(foe)


def attack_in_ranks(world: World, who: int, foe: int) -> Command | None:
    """The attack that they would make if the lot fell on this foe. None if it could not."""
    beside = _beside(world, who)
    shoots, targets = (False, beside) if beside else _further_off(world, who)
    return _attack(foe, shoots) if foe in targets else None


def _beside(world: World, who: int) -> list[int]:
    near, cell = within(world.cell[who]), world.cell
    able = [foe for foe in world.foes(who) if cell[foe] in near and not world.disabled(foe)]
    return able or [foe for foe in worth_attacking(world, who) if cell[foe] in near]


def _further_off(world: World, who: int) -> tuple[bool, list[int]]:
    """Whether they would have to shoot, and whom they could get at."""
    foes = worth_attacking(world, who)
    targets = [] if holds_back(world, who) else _after_walking_up(world, who, foes)
    return (False, targets) if targets else (True, _in_range(world, who, foes))


def second_nature(world: World, who: int) -> Command | None:
    """What any computer player does before their own tactic: heal, or use a bow."""
    aid = healing(world, who) if world.fighter[who].specials.heals else None
    return aid or bowshot(world, who)


def bowshot(world: World, who: int) -> Command | None:
    fighter = world.fighter[who]
    if world.in_ranks or all(each.missile in ("none", "thrown") for each in fighter.missiles):
        return None
    nearest = nearest_foe(world, who)
    far = world.apart(who, nearest) >= (2 if fighter.weapon.range else _BOWSHOT)
    return if_legal(world, who, THROW.verb, nearest) if far else None


def healing(world: World, who: int) -> Command | None:
    """The worst off of those who are down, paralysed or nearly spent."""
    side, sides, held = world.side[who], world.side, world.conditions
    needy = [
        (
            0 if held[ally] and can_be_freed(world, ally) else share_left(body),
            world.cell[ally],
            ally,
        )
        for ally, body in world.body.items()
        if sides[ally] == side
        and (body.life <= DESPERATE * body.max_life or body.max_vigor or held[ally])
    ]
    if not needy or HEAL.objection(world, who):
        return None
    wanted = (Command(HEAL.verb, ally) for left, _, ally in sorted(needy) if left <= DESPERATE)
    return next((command for command in wanted if not objection(world, who, command)), None)


def _after_walking_up(world: World, who: int, foes: list[int]) -> list[int]:
    """Those in reach from the nearest place in the line."""
    line, side = the_line(world, foes), world.side[who]
    post = post_against(world, who, line)
    return [foe for foe in line if post in approaches(side, world.cell[foe])] if post else []


def _binding(world: World, who: int) -> Command | None:
    """Of the dying, whoever is nearest to death."""
    side, sides = world.side[who], world.side
    dying = [
        (-body.failures, body.life, world.cell[ally], ally)
        for ally, body in world.body.items()
        if body.state == "dying" and sides[ally] == side
    ]
    bindings = (if_legal(world, who, BIND.verb, ally) for *_, ally in sorted(dying))
    return next(filter(None, bindings), None)


def _in_range(world: World, who: int, foes: list[int]) -> list[int]:
    """None is beside the fighter."""
    farthest, cell = THROW.farthest(world, who), world.cell
    if farthest >= WIDTH:
        return foes
    return [foe for foe in foes if distance(cell[who], cell[foe]) <= farthest] if farthest else []
