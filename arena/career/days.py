"""The days before the games. Each gladiator spends them at rest, with the surgeon or at drill."""

from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from arena.career.member import Member, without_trait
from arena.career.purse import pay
from arena.career.record import Career, Payee
from arena.career.trainer import experience_wanted, gain_experience
from arena.errors import Refusal
from arena.rules.body import fresh_body
from arena.rules.knacks import Trait

# Days of rest that heal a gladiator from nothing to whole, at most.
_CONVALESCENCE = 15
# What a day heals, in days of rest.
PACE = {"rest": 1, "surgeon": 3, "trainer": 0}
DAYS_TO_A_POINT = 2


class Appointment(NamedTuple):
    """A way to spend the days that costs gold."""

    payee: Payee
    cost: int
    # The member once it is paid for, with the days still to pass.
    member: Member
    cures: Trait | None = None


def daily_healing(career: Career, member: Member) -> int:
    """At rest."""
    return ceil(fresh_body(member.fighter, career.rules).max_life / _CONVALESCENCE)


def on_the_day(career: Career, member: Member) -> Member:
    """As the next games will find them."""
    if career.engagement or career.ending:
        return member
    healed = career.days_to_games * daily_healing(career, member) * PACE[member.regimen]
    return replace(member, hurt=max(0, member.hurt - healed), regimen="rest")


def after_sitting_out(career: Career, member: Member) -> Member:
    """As the games after the next would find them, if they rested in between."""
    member, after = on_the_day(career, member), career.games_after
    days = after.day - career.games.day if after else 0
    return replace(member, hurt=max(0, member.hurt - days * daily_healing(career, member)))


def injuries(career: Career, member: Member) -> list[Trait]:
    return [trait for trait in member.fighter.traits if trait in career.programme.injuries]


def appointments(career: Career, member: Member) -> list[Appointment]:
    """Only those that would do this member some good."""
    if member.regimen != "rest" or not career.days_to_games:
        return []
    purse, nursed = career.venue.purse, replace(member, regimen="surgeon")
    found = [Appointment("surgeon", purse // 4, nursed)] if on_the_day(career, member).hurt else []
    for injury in injuries(career, member):
        cured = replace(nursed, fighter=without_trait(member.fighter, injury))
        found.append(Appointment("surgeon", purse // 2, cured, injury))
    if experience_wanted(member) and not trainee(career):
        points = max(1, career.days_to_games // DAYS_TO_A_POINT)
        drilled = gain_experience(replace(member, regimen="trainer"), points)
        found.append(Appointment("trainer", points * purse // 6, drilled))
    return found


def trainee(career: Career) -> Member | None:
    """The trainer takes one at a time."""
    return next((member for member in career.troupe if member.regimen == "trainer"), None)


def book(career: Career, appointment: Appointment) -> Career:
    member = appointment.member
    if appointment not in appointments(career, career.member(member.number)):
        raise Refusal(f"{member.name} cannot spend the days that way.")
    return pay(career, appointment.payee, appointment.cost, member.name).with_member(member)
