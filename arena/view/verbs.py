"""Each verb and condition as the player meets it: key, name and one line of help."""

from typing import NamedTuple

from arena.engine import edges, reach
from arena.engine.commands import Verb
from arena.engine.events import Condition
from arena.engine.systems.manoeuvres import SUNDER_WEAR


class VerbWords(NamedTuple):
    key: str
    name: str
    about: str


# In the order that they are offered. Verbs that share a key are never legal together.
VERB_WORDS: dict[Verb, VerbWords] = {
    "rise": VerbWords("r", "get up", "Stand up. It leaves you open."),
    "untangle": VerbWords("r", "untangle", "Roll STR or DEX to get free of the net."),
    "strike": VerbWords("Enter", "strike", "Attack. It steps after a retreating or open foe."),
    "charge": VerbWords(
        "c", "charge", f"Run 2-3 cells and attack: +{edges.CHARGE} to hit, -{edges.CHARGE} defense."
    ),
    "net": VerbWords("e", "net", f"Entangle a foe up to {reach.NET_RANGE} cells off."),
    "throw": VerbWords("t", "throw", f"A javelin, up to {reach.JAVELIN_RANGE} cells."),
    "bind": VerbWords("m", "bind", "Stop an ally dying."),
    "revive": VerbWords("m", "revive", "Put an ally who is out back in the fight, once."),
    "guard": VerbWords(
        "g", "guard", f"+{edges.GUARD} defense, and strike back. Not twice running."
    ),
    "heavy": VerbWords("w", "wind up", "Double damage next turn, if they stay on the !!."),
    "shove": VerbWords("s", "shove", "Push back; floors a foe with no room behind."),
    "feint": VerbWords("f", "feint", "Leave a foe open and fooled. The first works best."),
    "sunder": VerbWords("d", "sunder", f"{SUNDER_WEAR} wear on their armor a point, and no harm."),
    "breathe": VerbWords("z", "breathe", "Regain half your vigor; -1 to rolls for good."),
    "crowd": VerbWords(
        "p", "play to crowd", f"Favour, and +{edges.ROUSED} until you hit or are hit."
    ),
    "wait": VerbWords(".", "wait", "Let the turn pass."),
    "finish": VerbWords("K", "finish", "Kill a fallen foe. The crowd dislikes it."),
    "yield": VerbWords("Y", "yield", "Give up, if the crowd allows it."),
}

ATTACK_NAMES = {
    "strike": "strike",
    "charge": "charge",
    "release": "heavy blow",
    "throw": "javelin",
    "riposte": "riposte",
    "sweep": "sweep",
    "net": "net",
    "sunder": "sunder",
}


class ConditionWords(NamedTuple):
    # Beside the fighter's letter on the sand.
    mark: str
    name: str
    about: str


# The most pressing first.
CONDITION_WORDS: dict[Condition, ConditionWords] = {
    "yielded": ConditionWords("~", "yielded", "out of the bout"),
    "winding": ConditionWords("/", "winding up", "a heavy blow falls next turn"),
    "prone": ConditionWords("_", "prone", f"-{edges.PRONE} to hit and to defense; cannot move"),
    "netted": ConditionWords("#", "netted", f"-{edges.NETTED} to hit and to DEX; cannot move"),
    "guarding": ConditionWords(
        "]", "guarding", f"+{edges.GUARD} defense; answers a strike, and a charge for double damage"
    ),
    "open": ConditionWords(
        "?", "open", "the next attack on them is easier, and a strike can follow"
    ),
    "fooled": ConditionWords("?", "fooled", f"-{edges.FOOLED} to hit on their next turn"),
    "roused": ConditionWords(
        "*", "roused", f"+{edges.ROUSED} to hit and damage until they hit or are hit"
    ),
    "retreating": ConditionWords("", "back turned", "easier to hit, and a strike can follow"),
    "charging": ConditionWords("", "charged", f"-{edges.CHARGE} defense until their next turn"),
    "revived": ConditionWords("", "revived", "cannot be revived again"),
}
