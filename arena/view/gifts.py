"""How the crowd's gifts look on the sand, and what each is worth to whoever takes it."""

from arena.engine.components import Gift, GiftKind
from arena.engine.systems.gifts import WINE, after_drinking
from arena.engine.world import World
from arena.view.palette import NIGHT, ink

GIFT_MARKS: dict[GiftKind, str] = {"coins": "$", "wine": "♥", "wreath": "♣"}
GIFT_NAMES: dict[GiftKind, str] = {"coins": "coins", "wine": "wine", "wreath": "a laurel wreath"}
GIFT_STYLE = ink(NIGHT, "#f3e9a8", bold=True)


def worth_words(world: World, who: int, gift: Gift) -> str:
    if gift.kind == WINE:
        return f"{after_drinking(world, who).health - world.body[who].health} hp"
    return f"{gift.gold} gold" if gift.gold else "a laurel"
