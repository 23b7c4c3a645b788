"""A new career."""

from datetime import date
from math import ceil

from msgspec.structs import replace

from arena.career.calendar import draw_calendar, open_games
from arena.career.member import LEAD, Member
from arena.career.programme import Programme
from arena.career.record import Career
from arena.career.recruits import with_places_filled
from arena.rules.body import fresh_body
from arena.rules.falling import fall
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset

STARTING_GOLD = 30
# The share of their hit points that the tour's fighters have, as written.
_WITHOUT_FOOTWORK = 0.5


def new_career(
    name: str,
    fighter: Fighter,
    programme: Programme,
    rules: Ruleset,
    seed: int,
    *,
    as_written: bool = False,
) -> Career:
    """`fighter` is the gladiator type, whose own name becomes the school's."""
    career = Career(
        troupe=(Member(LEAD, replace(fighter, name=name, about=""), fighter.name),),
        seed=seed,
        rules=rules,
        as_written=as_written,
        programme=_for_standing_still(programme) if as_written else programme,
        calendar=draw_calendar(programme, seed),
        gold=STARTING_GOLD,
    )
    return open_games(with_places_filled(career))


def _for_standing_still(programme: Programme) -> Programme:
    """The tour's teams are matched against manoeuvres, and could not be beaten without them."""
    cast = [
        (id_, replace(fighter, hp=ceil(fighter.hp * _WITHOUT_FOOTWORK)))
        for id_, fighter in programme.cast
    ]
    return replace(programme, cast=tuple(cast))


def seed_of_the_day(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def every_fall_is_fatal(fighter: Fighter, rules: Ruleset) -> bool:
    """Whether even the gentlest felling blow kills this fighter."""
    return fall(0, fighter, fresh_body(fighter, rules), rules).body.state == "dead"
