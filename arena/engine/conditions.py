"""Every condition: what it adds to a roll, what it forbids, when it ends, and its words."""

from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from arena.rules.hazards import Hazard
from arena.value import Value

# Their next turn begins; it ends; they are attacked; they hit or are hit; they are pushed, floored
# or caught; they fall.
Moment = Literal["turn", "end", "attacked", "hit", "spoiled", "fall"]


class Condition(Value, frozen=True, eq=False):
    id: str
    # A condition with no name is not shown.
    name: str = ""
    about: str = ""
    # Beside the fighter's letter on the sand.
    mark: str = ""
    # For the log, after the fighter's name: on gaining it, and on losing it to someone else.
    gained: str = ""
    spoiled: str = ""
    # On losing it in any way but by a fall.
    ended: str = ""
    # What a roll calls it, if not by its name.
    reason: str = ""

    until: tuple[Moment, ...] = ("fall",)
    # If above 0, it ends with that many of the fighter's turns.
    turns: int = 0
    # Suffered as each of their turns ends.
    tick: Hazard | None = None

    attack: int = 0
    damage: int = 0
    defense: int = 0
    dex: int = 0
    # Their knack that adds to `damage`, or to `defense`.
    damage_knack: str = ""
    defense_knack: str = ""
    # To hit them: against AC, and under contested rolls.
    opening: tuple[int, int] = (0, 0)
    # To the damage of a blow on them.
    exposure: int = 0
    # They lose the combat bonus from a defense roll.
    distracts: bool = False
    # It changes nothing about a missile.
    melee_only: bool = False
    # A point can find the gaps in their armor.
    bares: bool = False
    # Against a shove.
    footing: int = 0
    # They cannot be pushed into a hazard.
    shuns: bool = False
    # A foe who parries the flat-footed cannot parry them.
    eludes: bool = False
    # Nothing but a pit puts them down.
    steadies: bool = False
    # They cannot be held.
    slips: bool = False
    # A heavy blow goes past its `defense`, and a feint ends it.
    guards: bool = False
    # They answer a blow that misses with one of their own.
    ripostes: bool = False
    # A riposte does them double damage.
    headlong: bool = False

    # Why they cannot move, if they cannot.
    pins: str = ""
    # The only verb left to them, and why.
    compels: str = ""
    compulsion: str = ""
    # What they have declared is lost with it.
    commits: bool = False
    # They are hit with no roll, and count for nothing in a line or a check of morale.
    disables: bool = False
    # They take no further part.
    withdraws: bool = False

    def term(self, amount: int) -> tuple[int, str]:
        return amount, self.reason or self.name

    @property
    def changes_attack(self) -> bool:
        return bool(self.attack or self.damage or self.dex or self.damage_knack or self.eludes)

    @property
    def changes_defense(self) -> bool:
        """Against an attack. `footing` tells only on a trial."""
        exposes = any(self.opening) or self.exposure or self.distracts
        return bool(self.defense or self.dex or exposes or self.bares or self.headlong)


Held = frozenset[Condition]
NO_CONDITIONS: Held = frozenset()

YIELDED = Condition(
    "yielded", "yielded", "out of the bout", "~", gained=" yields.", until=(), withdraws=True
)
FLED = Condition("fled", "fled", "out of the bout", "~", gained=" flees.", until=(), withdraws=True)
PARALYSED = Condition(
    "paralysed",
    "paralysed",
    "cannot act, and is hit with no roll",
    "=",
    gained=" is paralysed!",
    ended=" can move again.",
    pins="You are paralysed.",
    compels="endure",
    compulsion="You are paralysed.",
    disables=True,
)
WINDING = Condition(
    "winding",
    "winding up",
    "a heavy blow falls next turn",
    "/",
    gained=" winds up a heavy blow!",
    spoiled="'s heavy blow is spoiled.",
    until=("spoiled", "fall"),
    defense=-2,
    footing=4,
    commits=True,
    compels="release",
    compulsion="The heavy blow must fall first.",
)
SUNK = Condition(
    "sunk",
    "in the pit",
    "loses a turn to climb out, and another to get up",
    "_",
    gained=" drops into the pit!",
    pins="Climb out first.",
    compels="climb",
    compulsion="Climb out first.",
)
PRONE = Condition(
    "prone",
    "prone",
    "{attack} to hit and to defense; cannot move",
    "_",
    gained=" is prone.",
    attack=-4,
    defense=-4,
    bares=True,
    pins="Get up first.",
)
NETTED = Condition(
    "netted",
    "netted",
    "{attack} to hit and to DEX; cannot move",
    "#",
    attack=-2,
    dex=-2,
    distracts=True,
    bares=True,
    footing=-4,
    pins="Get free of the net first.",
)
SEIZED = Condition(
    "seized",
    "held",
    "cannot move on their next turn",
    "#",
    gained=" is held fast.",
    turns=1,
    pins="You are held fast.",
)
# Gained with a hold, and it outlasts that by a turn, so that nobody is held twice running.
WRITHING = Condition("writhing", turns=2, slips=True)
AIMING = Condition(
    "aiming",
    reason="aiming",
    spoiled="'s aim is spoiled.",
    until=("end", "spoiled", "fall"),
    footing=-4,
    commits=True,
)
GUARDING = Condition(
    "guarding",
    "guarding",
    "{defense} defense; answers the first foe to land no blow, twice as hard if they charge",
    "]",
    gained=" guards.",
    reason="guard",
    until=("turn", "spoiled", "fall"),
    defense=4,
    defense_knack="guard",
    guards=True,
    ripostes=True,
)
COVERED = replace(
    GUARDING,
    id="covered",
    name="covered",
    about="{defense} defense; has made their riposte",
    gained="",
    ripostes=False,
)
OPEN = Condition(
    "open",
    "open",
    "the next attack on them is easier",
    "?",
    gained=" is left open.",
    reason="opening",
    until=("attacked", "fall"),
    opening=(4, 2),
    distracts=True,
)
FOOLED = Condition(
    "fooled", "fooled", "{attack} to hit on their next turn", "?", turns=1, attack=-4
)
ROUSED = Condition(
    "roused",
    "roused",
    "{attack} to hit and damage until they hit or are hit",
    "*",
    until=("hit", "fall"),
    attack=2,
    damage=2,
)
AVENGING = Condition(
    "avenging",
    "avenging",
    "{attack} to hit and {damage} damage, for {turns} turns after a comrade falls in a career",
    "*",
    gained=" cries vengeance!",
    turns=2,
    attack=2,
    damage=4,
)
RETREATING = Condition(
    "retreating",
    "back turned",
    "easier to hit",
    until=("turn", "fall"),
    opening=(2, 0),
    distracts=True,
)
STEADY = Condition(
    "steady",
    "steady",
    "just up, and cannot be floored until their next turn",
    until=("turn", "fall"),
    steadies=True,
)
CHARGING = Condition(
    "charging",
    "charged",
    "{defense} defense until their next turn",
    until=("turn", "fall"),
    defense=-2,
    footing=-4,
    headlong=True,
)
MOVING = Condition("moving", until=("end", "fall"), eludes=True)
REVIVED = Condition("revived", "hauled up", "cannot be hauled up again", until=())
WARY = Condition("wary", "wary", "cannot be pushed into a hazard again", until=(), shuns=True)
FEINTED = Condition("feinted", until=())
# It has no name in the list of fighters, since everyone comes to it in the same round.
TIRED = Condition("tired", reason="tired", gained=" tires, and is easier to hit.", opening=(2, 4))

# Nobody holds these: they are true of one attack, from where it is made and how hurt its maker is.
FLANKED = Condition(
    "flanked", reason="flank", opening=(4, 2), exposure=2, distracts=True, melee_only=True
)
BRINK = replace(FLANKED, id="brink", reason="on the brink")
CRAMPED = Condition("cramped", reason="too close", attack=-2, melee_only=True)
BLOODIED = Condition("bloodied", until=(), damage_knack="fury")
SCENTING = Condition("scenting", reason="scent of blood", until=(), attack=4)
STALKING = Condition("stalking", reason="prey alone", until=(), attack=2, damage=4)
HELPLESS = Condition("helpless", until=())

# In the order written: the most pressing first.
CONDITIONS = {each.id: each for each in list(globals().values()) if isinstance(each, Condition)}
WITHDRAWN = frozenset([each for each in CONDITIONS.values() if each.withdraws])
DISABLING = frozenset([each for each in CONDITIONS.values() if each.disables])
PINNED = frozenset([each for each in CONDITIONS.values() if each.pins])
# A foe in one of these is better struck at once than tricked.
VULNERABLE = frozenset([OPEN, PRONE])
GUARDS = frozenset([each for each in CONDITIONS.values() if each.guards])
RIPOSTING = frozenset([each for each in CONDITIONS.values() if each.ripostes])


@lru_cache(maxsize=1024)
def in_order(held: Held) -> tuple[Condition, ...]:
    return tuple([each for each in CONDITIONS.values() if each in held])


def meaning(condition: Condition) -> str:
    """Its `about`, with its own numbers filled in."""
    modifiers = {key: f"{getattr(condition, key):+}" for key in ("attack", "damage", "defense")}
    return condition.about.format(turns=condition.turns, **modifiers)
