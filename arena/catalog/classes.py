"""Class names, and which of the books' four stands in for each."""

import re
from functools import lru_cache

from arena.catalog.spelling import slug
from arena.errors import Refusal, quote, suggest
from arena.rules.book import Book, row_for
from arena.rules.fighter import GLADIATOR, MONSTER

# From the best at arms to the worst, which settles a mixed class.
_NEAREST = {
    "fighter": "warrior barbarian paladin ranger knight cavalier berserker soldier samurai warlord "
    "warden swashbuckler gunslinger slayer brawler bloodrager blackguard duelist archer explorer "
    "fighting veteran champion mercenary guard vaultguard spellsword hexblade ftr",
    "cleric": "priest priestess druid monk mystic shaman oracle inquisitor warpriest bladedancer "
    "craftpriest acolyte healer artificer avenger friar clr",
    "thief": "rogue assassin bard acrobat ninja scout burglar alchemist magus investigator expert "
    "nightblade aristocrat specialist thf",
    "mage": "magic magicuser mu wizard sorcerer sorceress warlock witch illusionist necromancer "
    "enchanter conjurer magician arcanist summoner psion adept commoner",
}
# In the older games a people is a class. Beside another class, it is only a people.
_PEOPLES = ("dwarf", "elf", "halfling", "gnome", "hobbit")

CLASSES = (*_NEAREST, GLADIATOR, MONSTER)


@lru_cache(maxsize=64)
def nearest_class(name: str, book: Book) -> str:
    """The class that serves in any edition. A book's own class needs no known name."""
    words = set(re.split(r"[^a-z]+", slug(name)))
    for own in (GLADIATOR, MONSTER):
        if own in words:
            return own
    for core, others in _NEAREST.items():
        if words & {core, *others.split()}:
            return core
    if words.intersection(_PEOPLES) or row_for(slug(name), book.classes):
        return "fighter"
    known = dict.fromkeys((*CLASSES, *(row.id for row in book.classes)))
    raise Refusal(f"unknown class {quote(name)}.{suggest(name, known)}")
