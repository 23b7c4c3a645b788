"""How foes fight: habits that a person can learn, read and punish."""

from functools import partial

from arena.engine.commands import Command, Verb
from arena.engine.legality import legal_commands
from arena.engine.world import World
from arena.tactics.plain import plain


def _prefers(verbs: tuple[Verb, ...], world: World, who: int) -> Command:
    last = world.last_command.get(who)
    fresh = tuple(verb for verb in verbs if last is None or verb != last.verb)
    return next(iter(legal_commands(world, who, fresh)), None) or plain(world, who)


STYLES = {
    "net-fighter": partial(_prefers, ("net",)),
    "shield-wall": partial(_prefers, ("shove",)),
    "berserker": partial(_prefers, ("charge",)),
    "beast": partial(_prefers, ("charge",)),
    "skirmisher": partial(_prefers, ("throw",)),
    "duelist": partial(_prefers, ("feint",)),
    "brute": partial(_prefers, ("heavy",)),
    "showman": partial(_prefers, ("crowd",)),
}

STYLE_ABOUT = {
    "net-fighter": "Casts the net, then stabs from out of reach.",
    "shield-wall": "Waits behind the shield, and answers every miss.",
    "berserker": "Charges and swings. Never guards, never dodges.",
    "beast": "Pounces on the weakest prey.",
    "skirmisher": "Throws from afar and gives ground.",
    "duelist": "Feints, then strikes at the opening.",
    "brute": "Shoves and winds up heavy blows.",
    "showman": "Plays to the crowd between blows.",
}
