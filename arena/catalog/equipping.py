"""From a fighter as a file has it to a fighter with gear, in one edition."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from arena.catalog.classes import nearest_class
from arena.catalog.fighters import PLAIN_FIELDS, STATED_FIELDS, WrittenAttack, WrittenFighter
from arena.catalog.missiles import carried_by
from arena.catalog.problems import attempt_all
from arena.catalog.spelling import slug
from arena.catalog.storeroom import Storeroom
from arena.dice.notation import MOST_DICE, Pool
from arena.errors import Refusal, quote, suggest
from arena.rules.book import ARENA_BOOK, Book
from arena.rules.fighter import GLADIATOR, MONSTER, Fighter, Stated, StatedAttack
from arena.rules.gear import FISTS, Armor, Piece, Shield, Weapon
from arena.rules.knacks import Trait
from arena.rules.refit import armor_in, refit, weapon_in
from arena.rules.ruleset import Edition
from arena.rules.specials import NO_SPECIALS, Specials

T = TypeVar("T")
P = TypeVar("P", bound=Piece)

_NOTHING = ("none", "", "no", "unarmored", "unarmed", "no-armor", "no-shield", "clothing", "robes")


def equipped(written: WrittenFighter, catalog: Storeroom, edition: Edition) -> Fighter:
    class_name = written.class_name or (MONSTER if written.hit_dice else "fighter")
    stock = partial(catalog.stock, book=edition.book)
    lookups: list[Callable[[], Any]] = [
        lambda: nearest_class(class_name, edition.book),
        lambda: _unless_none(partial(stock, Weapon), written.weapon),
        lambda: _unless_none(partial(stock, Shield), written.shield),
        lambda: _unless_none(partial(stock, Armor), written.armor),
        lambda: _with_wear(_unless_none(catalog.helmet, written.helmet), written.helmet_wear),
        lambda: carried_by(written, catalog.shelves, edition.book),
        *(partial(catalog.record, "talents", name, Trait) for name in written.talents),
        *(partial(catalog.record, "injuries", name, Trait) for name in written.injuries),
    ]
    nearest, weapon, shield, armor, helmet, carried, *traits = attempt_all(lookups)
    book = ARENA_BOOK if nearest == GLADIATOR else edition.book
    _check_hands(written, weapon, shield, book)
    stated = Stated(
        **{field: getattr(written, field) for field in STATED_FIELDS},
        class_name=slug(class_name),
        nearest_class=nearest,
        attacks=tuple(map(_stated_attack, written.attacks)),
        weapon=weapon or FISTS,
        carried=carried,
        armor=_with_wear(armor, written.armor_wear, armor and armor_in(book, armor)),
        shield=shield,
    )
    by_dice = written.hit_dice.dice if written.hit_dice else 1
    bare = Fighter(
        **{field: getattr(written, field) for field in PLAIN_FIELDS},
        level=by_dice if written.level is None else written.level,
        combat_bonus=0,
        helmet=helmet,
        traits=tuple(traits),
        stated=stated,
        specials=_specials(written),
    )
    fighter = refit(bare, edition)
    if _same_in_every_edition(stated):
        return replace(fighter, stated=None, fitted_to="")
    return fighter


def _specials(written: WrittenFighter) -> Specials:
    specials = Specials(**{key: getattr(written, key) for key in Specials.__struct_fields__})
    touch = specials.paralysis and specials.paralysis.instead
    arms = [each.name for each in written.attacks] + [each.name for each in written.ranged]
    arms += [touch.name] if touch else []
    for key, rider in (("poison", specials.poison), ("paralysis", specials.paralysis)):
        for name in rider.attacks if rider and written.attacks else ():
            if name.casefold() not in map(str.casefold, arms):
                raise Refusal(f"{key}: there is no attack {quote(name)}.{suggest(name, arms)}")
    poison = specials.poison
    if poison and not poison.damage and (poison.half or poison.saps != "hp"):
        raise Refusal('poison: half and saps need its dice, such as damage = "2d6"')
    return NO_SPECIALS if specials == NO_SPECIALS else specials


def _same_in_every_edition(stated: Stated) -> bool:
    return (
        stated.nearest_class == GLADIATOR
        and (stated.ac, stated.aac, stated.thac0) == (None, None, None)
        and all(attack.bonus is not None for attack in stated.attacks)
        and not (stated.two_handed or stated.attack_count)
        and not (stated.weapon.two_handed and stated.shield)
    )


def _check_hands(
    written: WrittenFighter, weapon: Weapon | None, shield: Shield | None, book: Book
) -> None:
    """A shield is only slung beside a bow, or a weapon that takes two hands in some books alone."""
    if weapon and written.attacks:
        raise Refusal("attacks stand in place of weapon. Keep one of the two.")
    if written.attack_count and written.attacks:
        raise Refusal("attack_count is for a weapon. List an attack again to repeat it.")
    if written.two_handed and shield:
        raise Refusal("shield: two_handed = true leaves no hand for it")
    if weapon is None or shield is None or weapon.missile != "none":
        return
    if weapon.two_handed and weapon_in(book, weapon).two_handed:
        raise Refusal(f"shield: the {weapon.name} is two-handed, and allows no shield")


def _stated_attack(attack: WrittenAttack) -> StatedAttack:
    damage, extra = attack.damage, attack.extra
    if extra:
        damage = Pool(damage.dice + extra.dice, damage.bonus + extra.bonus)
    if damage.count > MOST_DICE:
        raise Refusal(f"{quote(attack.name)}: roll at most {MOST_DICE} dice, with the extra ones")
    return StatedAttack(attack.name, damage, attack.attack, attack.plus, attack.critical, extra)


def _unless_none(find: Callable[[str], T], name: str) -> T | None:
    return None if slug(name) in _NOTHING else find(name)


def _with_wear(piece: P | None, wear: int, in_book: P | None = None) -> P | None:
    """Wear that only one edition's piece can take breaks the piece in the other."""
    if piece is None or not wear:
        return piece
    durability = max(piece.durability, (in_book or piece).durability)
    if wear > durability:
        raise Refusal(f"the wear is {wear}, but {quote(piece.name)} breaks at {durability}")
    return replace(piece, wear=wear)
