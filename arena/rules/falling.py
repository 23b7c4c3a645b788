"""A blow landing on a fighter: lost hit points, DRZhp and the fall. No dice."""

from msgspec.structs import replace

from arena.rules.armor import drzhp
from arena.rules.body import Body, drain
from arena.rules.dying import fail_saves, judge, stable
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.strike import Blow
from arena.value import Value


class Outcome(Value, frozen=True):
    body: Body
    # This blow took the fighter off their feet.
    fell: bool = False
    absorbed: int = 0
    # What the fall would have been with no DRZhp, when DRZhp changed it.
    without_drzhp: Body | None = None
    # The blow would have felled the fighter, and destroyed their shield instead.
    splintered: bool = False

    @property
    def caught(self) -> bool:
        """The armor save: DRZhp left the fighter out at 0, alive and stable."""
        return self.without_drzhp is not None and self.body.state == "out"


def land(blow: Blow, fighter: Fighter, body: Body, rules: Ruleset) -> Outcome:
    harm = blow.harm
    if harm <= 0 or body.state == "dead":
        return Outcome(body)
    if body.state != "standing":
        return Outcome(_hit_while_down(harm, fighter, body, rules))
    after = drain(body, harm, vital=blow.vital)
    if after.life > 0:
        return Outcome(after)
    if rules.splinter and fighter.shield:
        return Outcome(body, splintered=True)
    return fall(-after.life, fighter, after, rules)


def stands_by_the_soak(blow: Blow, after: Body) -> bool:
    """Whether what armor soaked of the blow would have felled them."""
    unsoaked = drain(after, blow.soaked, vital=blow.vital)
    return after.state == "standing" and unsoaked.life <= 0 < after.life


def fall(excess: int, fighter: Fighter, body: Body, rules: Ruleset) -> Outcome:
    """A standing fighter takes `excess` more than they had left."""
    bare = judge(-excess, fighter, body, rules)
    protection = drzhp(fighter, rules)
    if not protection:
        return Outcome(bare, fell=True)
    absorbed = min(excess, protection)
    if absorbed == excess:
        after = replace(body, life=0, state="out")
    else:
        after = judge(absorbed - excess, fighter, body, rules)
    return Outcome(after, True, absorbed, bare if absorbed or after != bare else None)


def _hit_while_down(harm: int, fighter: Fighter, body: Body, rules: Ruleset) -> Body:
    after = judge(body.life - harm, fighter, body, rules)
    if rules.edition.blows_kill_the_fallen:
        return finish(after)
    if after.state == "dying" and rules.edition.dying == "death-saves":
        return fail_saves(after, 2)
    return after


def finish(body: Body) -> Body:
    """A deliberate blow on the fallen."""
    return replace(body, state="dead")


def heal(body: Body, points: int) -> Body:
    """Any healing stops the dying; only life above 0 puts a fighter back in the fight."""
    if body.state == "dead":
        return body
    life = min(body.max_life, body.life + points)
    return replace(stable(body), life=life, state="standing" if life > 0 else "out")


def catch_breath(body: Body) -> Body:
    """Under `vigor`: regain half of it. The price is a level of exhaustion."""
    return replace(body, vigor=min(body.max_vigor, body.vigor + body.max_vigor // 2))
