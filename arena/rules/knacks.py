"""What a weapon, talent or injury changes, as numbers that the rules and the engine read."""

from typing import Annotated

from msgspec import Meta

from arena.value import Value

Amount = Annotated[int, Meta(ge=-20, le=20)]


class Knacks(Value, frozen=True, forbid_unknown_fields=True):
    # Talents and injuries with these apply to every roll, in the stand-up duel too.
    attack: Amount = 0
    damage: Amount = 0
    defense: Amount = 0
    perception: Amount = 0
    initiative: Amount = 0

    # Bonuses on the sand.
    charge: Amount = 0  # damage on a charge
    guard: Amount = 0  # defense while guarding
    riposte: Amount = 0  # to hit with a riposte
    heavy: Amount = 0  # damage of a heavy blow
    shove: Amount = 0  # to shove
    footing: Amount = 0  # against shoves
    feint: Amount = 0  # to the difficulty of seeing through a feint
    throw: Amount = 0  # to hit with javelin and net
    sunder: Amount = 0  # wear for each point of a sunder
    opportunist: Amount = 0  # damage against a flanked, open, netted or retreating foe
    fury: Amount = 0  # damage at half hp or less
    showman: Amount = 0  # favour for playing to the crowd
    healer: Amount = 0  # hp given by reviving an ally

    # Abilities on the sand, present when above 0.
    sweep: Amount = 0  # a strike also swings at one more adjacent foe
    flurry: Amount = 0  # a strike swings twice, less surely
    gaps: Amount = 0  # gets past the armor of a netted or prone foe
    hook: Amount = 0  # gets around shields
    nimble: Amount = 0  # never turns their back
    wary: Amount = 0  # cannot be flanked
    scent: Amount = 0  # surer against a foe at half hp or less
    stalk: Amount = 0  # surer and harder against a foe with no comrade beside them
    favourite: Amount = 0  # roused each turn while their side has the more favour
    cleave: Amount = 0  # a strike that fells goes on into another foe
    cover: Amount = 0  # a guard answers any strike at a comrade beside them
    whirl: Amount = 0  # a heavy blow falls on every side
    plough: Amount = 0  # a charge goes through everyone in its line

    # From here on they change what an action does, and not just its roll.
    stride: Amount = 0  # cells added to a charge
    push: Amount = 0  # a hit drives the foe back
    lunge: Amount = 0  # steps and strikes in one turn
    trip: Amount = 0  # a shove that works always floors the foe
    bash: Amount = 0  # a shove that works is a blow as well
    trample: Amount = 0  # a charge that hits floors the foe
    pounce: Amount = 0  # a charge makes every attack
    seize: Amount = 0  # a hit holds the foe fast for a turn
    topple: Amount = 0  # a hit on a flanked foe floors them
    swap: Amount = 0  # a hit trades places with the foe
    slip: Amount = 0  # springs two cells back after a strike
    relentless: Amount = 0  # a hit also winds up a heavy blow
    entangle: Amount = 0  # a missile that binds, and does no harm

    # From here on they tell on another fighter's turn too.
    reach: Amount = 0  # strikes two cells away
    counter: Amount = 0  # a riposte that hits drives the foe back
    poised: Amount = 0  # answers every miss, unless flanked
    parry: Amount = 0  # turns and answers the blow of anyone who has not stepped
    immovable: Amount = 0  # cannot be pushed or shoved down


NO_KNACKS = Knacks()
ABILITIES = Knacks.__struct_fields__[Knacks.__struct_fields__.index("sweep") :]
SHAPING_KNACKS = Knacks.__struct_fields__[Knacks.__struct_fields__.index("stride") :]
ANSWERING_KNACKS = SHAPING_KNACKS[SHAPING_KNACKS.index("reach") :]


def reach_of(knacks: Knacks) -> int:
    return 2 if knacks.reach > 0 else 1


class Trait(Value, frozen=True):
    """A talent, an injury or a beast's nature."""

    id: str
    name: str
    about: str = ""
    knacks: Knacks = NO_KNACKS
    # A champion's or a beast's own rule, which no trainer teaches.
    innate: bool = False
