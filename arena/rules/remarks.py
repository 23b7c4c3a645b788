"""What a sheet has to say beside its numbers: what was made of the file, and what is not played."""

from arena.rules.abilities import book_of, class_of
from arena.rules.book import row_for
from arena.rules.fighter import GLADIATOR, MONSTER, Fighter, Stated
from arena.rules.morale import alarms, morale_roll
from arena.rules.refit import armor_row, stated_ac
from arena.rules.ruleset import BASE_AC, Edition, Ruleset

# The four classes by their other names. Any other class has abilities of its own.
_SAME_CLASSES = ("warrior", "fighting-man", "priest", "rogue", "wizard", "magic-user", "mu")
_UNSTATED = 10


def surprises(fighter: Fighter, edition: Edition) -> list[str]:
    """Where the file is not played as its writer may think. Every command tells these."""
    stated = fighter.stated
    if stated is None:
        return []
    said = []
    if stated.class_name != fighter.class_name:
        said.append(f"{stated.class_name} is played as {fighter.class_name}, the nearest class")
        attacks = class_of(fighter, edition).attacks.at(fighter.level)
        if attacks > 2 and not (stated.attack_count or stated.attacks):
            said.append(f"that gives {attacks} attacks a round. For fewer, write attacks = 2")
    if stated.shield and not fighter.shield and fighter.weapon.two_handed:
        said.append(f"the {fighter.weapon.name} takes two hands, so the shield is not used")
    if _borrows_a_row(fighter, edition):
        said.append(f"plain plate is played as half plate in {edition.name}, not as full-plate")
    if _may_not_ascend(stated, edition):
        said.append(f'AC {stated.ac} is read as ascending. If it is not, write it like "5 [14]"')
    if fighter.class_name not in (GLADIATOR, MONSTER):
        said += _beyond_the_book(fighter, stated, edition)
    return said


def overstated_defense(fighter: Fighter, rules: Ruleset) -> list[str]:
    """With no scores, the ability in a monster's attack bonus cannot be taken out of it."""
    stated = fighter.stated
    if not (stated and rules.contested and rules.edition.modifiers == "d20"):
        return []
    unscored = fighter.class_name == MONSTER and fighter.strength == fighter.dexterity == _UNSTATED
    mighty = any(each.bonus and each.damage.bonus > 0 for each in stated.attacks)
    if unscored and mighty and (stated.combat_bonus, stated.thac0) == (None, None):
        whole = f"its whole {fighter.combat_bonus:+} to hit counts on its defense roll"
        return [f"with no Str or Dex given, {whole}. Add its scores"]
    return []


def remarks(fighter: Fighter, edition: Edition) -> list[str]:
    """The surprises, and the lesser things that only a sheet tells."""
    said = surprises(fighter, edition)
    book, weapon = book_of(fighter, edition), fighter.weapon
    if fighter.class_name == GLADIATOR:
        return said
    armor = None if _borrows_a_row(fighter, edition) else fighter.armor
    worn = ((armor, book.armor), (fighter.shield, book.shields))
    for piece, rows in (*worn, (weapon if weapon.price else None, book.weapons)):
        if piece and rows and not piece.house and not any(row.id == piece.id for row in rows):
            said.append(f"{edition.name} lists no {piece.name}, so it has Arena's numbers")
    row = row_for(weapon.id, book.weapons)
    if row and row.versatile and not (weapon.two_handed or fighter.shield):
        said.append(f"the {weapon.name} is in one hand; two_handed it would do {row.versatile}")
    if weapon.missile != "none":
        said.append(f"the {weapon.name} is used toe to toe too, with nothing added for range")
    return said


def not_played(fighter: Fighter, edition: Edition) -> list[str]:
    """What the book gives this class and weapon, or the file lists, and Arena leaves out."""
    features = class_of(fighter, edition).not_played
    names = [each.name for each in features if each.first <= fighter.level <= each.last]
    written = fighter.stated.class_name if fighter.stated else fighter.class_name
    if written not in (fighter.class_name, *_SAME_CLASSES):
        shared = [name for name in names if name == "spells" or fighter.class_name in written]
        names = [*shared, f"{written} abilities"]
    row = row_for(fighter.weapon.id, book_of(fighter, edition).weapons)
    if row and row.not_played:
        names.append(f"the {fighter.weapon.name}'s {row.not_played}")
    return list(dict.fromkeys((*fighter.left_out, *names)))


def played(fighter: Fighter) -> list[str]:
    """The special abilities that count in a bout, by their plain words."""
    own = fighter.specials
    has = {
        "ranged": any(not each.knacks.entangle for each in fighter.missiles),
        "resistance": own.resists,
        "regeneration": own.regeneration,
        "poison": own.poison,
        "paralysis": own.paralysis,
        "healing": own.heals,
        "morale": own.morale is not None,
    }
    return list(dict.fromkeys([*fighter.played, *[word for word in has if has[word]]]))


def beyond_a_duel(fighter: Fighter, edition: Edition, *, as_foe: bool) -> list[str]:
    """The abilities that would change a stand-up duel, and that only a bout plays."""
    own, book = fighter.specials, edition.book
    roll = None if own.morale is None or not as_foe else morale_roll(own.morale, book)
    alone = bool(alarms(book, 1, 0, 0, half_hp=True))
    has = {
        "regeneration": own.regeneration,
        "poison": own.poison,
        "paralysis": own.paralysis,
        "healing": own.heals,
        "morale": roll and not roll.fearless and (alone or roll.craven),
    }
    return [word for word in has if has[word]]


def _borrows_a_row(fighter: Fighter, edition: Edition) -> bool:
    if fighter.armor is None:
        return False
    row = armor_row(book_of(fighter, edition), fighter.armor)
    return row is not None and row.id != fighter.armor.id


def _may_not_ascend(stated: Stated, edition: Edition) -> bool:
    if stated.aac is not None or stated.ac is None or stated_ac(stated, edition) != stated.ac:
        return False
    return edition.book.ac_from_zero or (stated.ac < BASE_AC and not edition.descending_from)


def _beyond_the_book(fighter: Fighter, stated: Stated, edition: Edition) -> list[str]:
    book, said = edition.book, []
    if not fighter.armor and not fighter.attacks and (stated.ac, stated.aac) != (None, None):
        said.append("the AC is stated with no armor named: no DRZhp and no soak")
    if fighter.level > book.last_level and (stated.combat_bonus, stated.thac0) == (None, None):
        said.append(f"Arena has the table of {edition.name} up to level {book.last_level}")
    if fighter.percentile and not class_of(fighter, edition).percentile_str:
        said.append(f"a {fighter.class_name} has no exceptional STR in {edition.name}, so it is 18")
    row = row_for(fighter.weapon.id, book.weapons)
    if row and fighter.shield and fighter.strength < row.one_hand_str:
        said.append(f"the {fighter.weapon.name} needs STR {row.one_hand_str} in one hand")
    return said
