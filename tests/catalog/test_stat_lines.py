"""Each row is a line, its edition, and what it must be read as: name | hp | AC | attacks."""

# ruff: noqa: E501  (a stat line is one line)

import pytest

from arena.errors import Refusal
from arena.rules.gear import PLAIN_CRITICAL
from arena.rules.swing import armor_class

GOBLIN_5E = """Goblin
Small humanoid (goblinoid), neutral evil
Armor Class 15 (leather armor, shield)
Hit Points 7 (2d6)
Speed 30 ft.
STR DEX CON INT WIS CHA
8 (−1) 14 (+2) 10 (+0) 10 (+0) 8 (−1) 8 (−1)
Challenge 1/4 (50 XP)
Actions
Knife. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage.
Sling. Ranged Weapon Attack: +4 to hit, range 30/120 ft., one target. Hit: 4 (1d4 + 2) damage."""

LINES = [
    # The forms that the manual promises.
    ("Pit dog: AC 7 [12], HD 2+2 (11hp), Att 1 × bite (1d6), THAC0 17 [+2], MV 120’ (40’), ML 8", "3.5", "Pit dog|11|12|+2 1d6"),
    ("Slaver: HD 3; AC 6[13]; Atk longsword (1d8) or dagger (1d4); Move 12; Save 14", "5e", "Slaver|13|13|+3 1d8"),
    ("Bear: AC 6 [13], HD 4, Att 2 x claw (1d3), 1 x bite (1d6), THAC0 16", "1e", "Bear|18|13|+3 1d3,+3 1d3,+3 1d6"),
    ("Guards (3): AC 5; MV 9; HD 1; hp 6, 5, 3; #AT 1; D 1-8", "1e", "Guards|6|15|+1 1d8"),
    ("Ape: AC 6; hp 20; THAC0 15; #AT 2; Dmg 1d4/1d4", "2e", "Ape|20|14|+5 1d4,+5 1d4"),
    ("Raider: AC 14 (11), HD 1-1, #At 1 weapon, Dam 1d6 or by weapon", "basic-fantasy", "Raider|3|14|+1 1d6"),
    ("Veteran: AC 16, touch 9 (+7 armor, –1 Dex); hp 22 (3d10+6); Melee glaive +7 (1d10+3/×3)", "bx", "Veteran|22|16|+7 1d10+3 20 x3"),
    # B/X and its clones.
    ("Lurker AC 6 [13] HD 3** (13hp) Att 1 × bite (1d10 + poison) THAC0 17 [+2] MV 90’ (30’) SV D12 W13 P14 B15 S16 (2) ML 8 AL Neutral XP 65 NA 1d3 (1d6) TT C", "ose", "Lurker|13|13|+2 1d10"),
    ("Imp: AC 7 [12], HD ½ (2hp), Att 1 × weapon (1d4 or by weapon – 1), THAC0 19 [0], SV D 14, W 15, P 16", "ose", "Imp|2|12|+0 1d4"),
    ("Drake: AC –1 [20], HD 10**, Att [2 × claw (1d8), 1 × bite (4d8)] or breath, THAC0 11 [+8]", "ose", "Drake|45|20|+8 1d8,+8 1d8,+8 4d8"),
    ("Ghast: AC 6 [13], HD 2*, Att 2 × claw (1d3 + paralysis), 1 × bite (1d3 + paralysis)", "bx", "Ghast|9|13|+1 1d3,+1 1d3,+1 1d3"),
    ("Stoner: AC 4 [15], HD 6+1, Att 1 × bite (1d10), 1 × gaze (petrification), THAC0 13", "bx", "Stoner|28|15|+6 1d10"),
    ("Captain: AC 2 [17], HD 4, Att 1 × sword +1 (1d8+1), THAC0 15 [+4]", "ose", "Captain|18|17|+4 1d8+1"),
    ("4 Orcs (AC 6; HD 1; hp 4 each; MV 120' (40'); #AT 1; D 1-6; Save F1; ML 8; AL C)", "bx", "Orcs|4|13|+0 1d6"),
    ("Rats (2-8): AC 7, HD 1/2, hp 2 each, #AT 1, D 1-3 + disease, MV (40'), Save NM, ML 8.", "bx", "Rats|2|12|+0 1d3"),
    ("Owlcat (1) [AL N, MV 120' (40'), AC 5, HD 5, #AT 3 (2 claws, bite), DG 1d8/1d8/2d6, SV F3]", "labyrinth-lord", "Owlcat|22|14|+4 1d8,+4 1d8,+4 2d6"),
    ("Troll: AC 4; HD 6+3*; hp 30; #AT 2 claws/1 bite; D 1-6/1-6/1-10; Save F6", "becmi", "Troll|30|15|+6 1d6,+6 1d6,+6 1d10"),
    ("Leech: AC 7 [12], HD 1 hp, Att bite (1), THAC0 19", "bx", "Leech|1|12|+0 1"),
    ("Wight: AC 5 [14], HD 3, Att touch (1d4 + 1 level drain)", "bx", "Wight|13|14|+2 1d4"),
    # Swords & Wizardry.
    ("Ogre: HD 4+1; HP 21; AC 5[14]; Atk 1 weapon (1d10+1); Move 9; Save 13; AL C; CL/XP 4/120; Special: None.", "0e", "Ogre|21|14|+4 1d10+1"),
    ("Lion: HD 5+2; AC 6[13]; Atk 2 claws (1d4), bite (1d8); Special: rake, damage 2d4", "swords-and-wizardry", "Lion|24|13|+5 1d4,+5 1d4,+5 1d8"),
    ("Kobold: HD 1d4 hp; AC 6[13]; Atk weapon (1d6); Save 18", "0e", "Kobold|2|13|+0 1d6"),
    ("Cube: HD 4; AC 10[9]; Atk touch (2d4 plus paralysis)", "0e", "Cube|18|9|+3 2d4"),
    ("Wolf: HD 2; AC 12 [7]; Atk bite (1d4+1)", "3.5", "Wolf|9|12|+2 1d4+1"),
    ("Hound: HD 3; AC 4[15]; Atk breath or 2 claws (1d4) and bite (1d6)", "0e", "Hound|13|15|+2 1d4,+2 1d4,+2 1d6"),
    # AD&D and OSRIC.
    ('Bugbear (AC 5; MV 9"; HD 3+1; hp 15; #AT 1; D 2-8; SA surprise on 1-3; AL CE)', "1e", "Bugbear|15|15|+4 2d4"),
    ("Troll: AC 4; HD 6+6; #AT 3; D 5–8/5–8/2–12; SD regenerates 3 hp per round", "osric", "Troll|33|16|+7 1d4+4,+7 1d4+4,+7 2d6"),
    ("Kobolds: AC 7; HD 1-4 hp; #AT 1; D 1-4 or by weapon", "1e", "Kobolds|2|13|-1 1d4"),
    ("Giant: AC 4; HD 8+1-2; #AT 1; D 2-16", "1e", "Giant|37|16|+8 2d8"),
    ("Landshark: AC -2/4/6; HD 9; #AT 3; D 4-48/3-18/3-18", "1e", "Landshark|40|22|+8 4d12,+8 3d6,+8 3d6"),
    ("Aldo: AC 3 (plate mail); F4; hp 27; THAC0 17; #AT 1; Dmg 1d8+1 (long sword); S 17, I 9, W 8, D 12, C 15, Ch 10", "2e", "Aldo|27|17|+3 1d8+1"),
    ("Gnoll: Int Low; AL CE; AC 5; MV 9; HD 2; hp 9; THACO 19; #AT 1; Dmg 2-8 (weapon); SZ L (7½'); ML 11; XP 35.", "2e", "Gnoll|9|15|+1 2d4"),
    ("Boar\nARMOR CLASS: 7\nMOVE: 15\nHIT DICE: 3+3\nNO. OF ATTACKS: 1\nDAMAGE/ATTACK: 3-12\nSPECIAL ATTACKS: Nil", "1e", "Boar|16|13|+4 3d4"),
    ("Crab: AC 3; HD 3; #AT 2; D 2-8", "1e", "Crab|13|17|+4 2d4,+4 2d4"),
    ("Crab: AC 3; HD 3; #AT 2; Dmg 1d4 (x2)", "2e", "Crab|13|17|+3 1d4,+3 1d4"),
    ("Sergeant: AC 4; HD 2; hp 12; #AT 1; D 1-8+2", "1e", "Sergeant|12|16|+4 1d8+2"),
    ("Peasant: AC 10; HD 1-1; D 1-4", "1e", "Peasant|3|10|+0 1d4"),
    ("Spider: AC8; HD1+1; hp5; #AT1; D1-3 plus poison", "1e", "Spider|5|12|+2 1d3"),
    ("Mule: AC 7; HD 3; #AT 1 or 2; D 1-2 or 1-6/1-6", "1e", "Mule|13|13|+4 1d2"),
    # Basic Fantasy, ACKS and their neighbours.
    ("Bear: AC 14, HD 4, #At 2 claws/1 bite + hug, Dam 1d4/1d4/1d6 + 2d6 hug, Mv 40', Sv F4, Ml 7", "basic-fantasy", "Bear|18|14|+4 1d4,+4 1d4,+4 1d6"),
    ("Cat: AC 14, HD 3+2, #At 2 claws, 1 bite, Dam 1d3 claw, 1d6 bite, Mv 50'", "basic-fantasy", "Cat|15|14|+3 1d3,+3 1d3,+3 1d6"),
    ("Adder: AC 13, HD 1*, #At 1 bite + poison, Dam 1d4 + poison", "basic-fantasy", "Adder|4|13|+1 1d4"),
    ("Bandit: AC 13, Thief 2, AB +1, #At 1, Dam 1d6, HP 7", "basic-fantasy", "Bandit|7|13|+1 1d6"),
    ("Orc: AC 3, HD 1, hp 5, #AT 1, Dmg 1d6, SV F1, ML 0", "acks", "Orc|5|13|+0 1d6"),
    ("Wyrm: AC 11, HD 9, #AT 1 (bite 2+), Dmg 3d8", "acks", "Wyrm|40|21|+8 3d8"),
    ("Cultist: Init +1; Atk club +2 melee (1d4+1); AC 11; HD 2d8+2; MV 30’; Act 1d20; SV Fort +1, Ref +1, Will +0", "3.5", "Cultist|11|11|+2 1d4+1"),
    ("AC 11, HP 4, ATK 1 dagger +0 (1d4), MV near, S +0, D +1, C +0, I -1, W -1, Ch -2, AL C, LV 1", "5e", "Monster|4|11|+0 1d4"),
    # d20 and Pathfinder.
    ("Knight: CR 6; hp 52 (6d10+18); Init +1; AC 21, touch 11, flat-footed 20 (+8 armor, +1 Dex, +2 shield); Melee +1 longsword +11/+6 (1d8+5/19–20); Ranged longbow +7 (1d8/×3)", "pathfinder", "Knight|52|21|+11 1d8+5 19-20 x2,+6 1d8+5 19-20 x2"),
    ("Troll: HD 6d8+36 (63 hp); AC 16 (–1 size, +2 Dex, +5 natural), touch 11; Base Atk +4; Grp +14; Atk claw +9 melee (1d6+6); Full Atk 2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3); Str 23, Dex 14, Con 23, Int 6", "3.5", "Troll|63|16|+9 1d6+6,+9 1d6+6,+4 1d6+3"),
    ("Orc: CR 1/2; HD 1d8; hp 4; AC 14; Atk +3 melee (1d12+3/x3, greataxe) or +1 ranged (1d6+2, javelin); SV Fort +2", "3.0", "Orc|4|14|+3 1d12+3 20 x3"),
    ("Ape: HD 4d8+8; AC 14; Atk +7 melee (1d6+5, 2 claws), +2 melee (1d6+2, bite)", "3.0", "Ape|26|14|+7 1d6+5,+7 1d6+5,+2 1d6+2"),
    ("Zombie: AC 9, touch 9; hp 16 (2d12+3); Melee slam +2 (1d6+1); Str 12, Dex 8, Con —", "3.5", "Zombie|16|9|+2 1d6+1"),
    ("Viper: AC 17; hp 4 (1d8); Melee bite +4 (1d2–2 plus poison)", "pathfinder", "Viper|4|17|+4 1d2-2"),
    ("Hound: AC 16; hp 22 (4d8+4); Melee bite +5 (1d8+1 plus 1d6 fire)", "3.5", "Hound|22|16|+5 1d8+1d6+1"),
    ("Reaper: AC 15; hp 30 (4 HD; 2d8+2d10+8); Melee scythe +6 (2d4+4/19-20/x4)", "pathfinder", "Reaper|30|15|+6 2d4+4 19-20 x4"),
    ("Rat: AC 14; hp 1; Melee bite -1 (1d3-4)", "3.5", "Rat|1|14|-1 1d3-4"),
    # 4e and 5e.
    (GOBLIN_5E, "5e", "Goblin|7|15|+4 1d6+2"),
    ("Bear: AC 11 (natural armor); HP 34 (4d10 + 12); Multiattack. The bear makes two attacks: one with its bite and one with its claws. Bite. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 8 (1d8 + 4) piercing damage. Claws. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) slashing damage.", "5e", "Bear|34|11|+6 1d8+4,+6 2d6+4"),
    ("Thug: AC 11; HP 32 (5d8+10); Multiattack. It makes two melee attacks. Mace. Melee Weapon Attack: +4 to hit. Hit: 5 (1d6+2) bludgeoning damage.", "5e", "Thug|32|11|+4 1d6+2,+4 1d6+2"),
    ("Zombie: AC 8; HP 22 (3d8+9); Slam +3 to hit, Hit: 4 (1d6+1)", "5e", "Zombie|22|8|+3 1d6+1"),
    ("Guard: AC 16 (chain shirt, shield); hp 11 (2d8+2); spear +3 (1d6+1)", "5e", "Guard|11|16|+3 1d6+1"),
    ("Skirmisher: Level 1; HP 29; Bloodied 14; AC 16; Fortitude 13, Reflex 15, Will 12; Spear (standard; at-will) +6 vs. AC; 1d8 + 2 damage", "4e", "Skirmisher|29|16|+6 1d8+2"),
    ("Wolf: AC 13, HP 11 (2d8+2), Bite +4 (2d4+2 piercing)", "5e", "Wolf|11|13|+4 2d4+2"),
    ("Wolf: AC 13, HP 11, Attack: Bite +4 to hit, 7 (2d4+2) piercing", "5e", "Wolf|11|13|+4 2d4+2"),
    # Words and numbers that look like something else.
    ("Hulk: AC 17; hp 20; Melee two-handed sword +7 (2d6+1)", "3.5", "Hulk|20|17|+7 2d6+1"),
    ("Hulk: AC 4; HD 3; Att 2-handed sword (1d10)", "bx", "Hulk|13|15|+2 1d10"),
    ("Snake: AC 5; HD 6; #AT 2; D 1-4/special", "1e", "Snake|27|15|+7 1d4"),
    ("Beast: AC 5; HD 6; #AT 2; D 1-10/15-20", "1e", "Beast|27|15|+7 1d10,+7 1d6+14"),
    ("Giant: AC 17‡, HD 10* (+9), #At 1, Dam 4d6, HP 41 ☐☐☐☐☐", "basic-fantasy", "Giant|41|17|+9 4d6"),
    ("Imp: AC 13, HD 1-4 HP, #At 2 claws/1 bite, Dam 1-3 each", "basic-fantasy", "Imp|2|13|+0 1d3,+0 1d3,+0 1d3"),
    ("Watch\nAC 18, touch 10\nhp 19 (3d10+3)\nMelee pike +5 (1d10)\nFeats Power Attack\nGear pike", "pathfinder", "Watch|19|18|+5 1d10"),
    ("Cat: AC 6; HD 2; Att claws (2) (1d4)", "bx", "Cat|9|13|+1 1d4,+1 1d4"),
    ("Orc: AC 6; HD 2; Att sword (+1) (1d8+1); THAC0 17", "bx", "Orc|9|13|+2 1d8+1"),
    ("Orc: AC 6; HD 2; D 1 to 8", "bx", "Orc|9|13|+1 1d8"),
    ("Orc: AC 13 hp 9 Melee falchion +4 (2d4+4) Ranged javelin +1 (1d6+3)", "3.5", "Orc|9|13|+4 2d4+4"),
    ("Lynx: AC 14, HD 4, #At 1 bite, 2 claws, Dam 1d4 claw, 1d8 bite", "basic-fantasy", "Lynx|18|14|+4 1d8,+4 1d4,+4 1d4"),
    ("Bruin: AC 14, HD 4, #At 2 claws, 1 bite + hug, Dam 1d4 claw, 1d6 bite, 2d6 hug", "basic-fantasy", "Bruin|18|14|+4 1d4,+4 1d4,+4 1d6"),
    ("Archer: HD 1; AC 7[12]; Atk longbow x2 (1d6) or axe (1d8)", "0e", "Archer|4|12|+0 1d8"),
    ("2 bugbears (H.P.: 16, 14; AC 5; HD 3+1; #AT 1; D 2-8)", "1e", "bugbears|16|15|+4 2d4"),
    ("Raider (AC 14, HD 1, #At 1, Dam 1d8, Ml 8) HP 6 ☐☐☐☐☐ ☐", "basic-fantasy", "Raider|6|14|+1 1d8"),
    ("Raider (AC 14, HD 1, #At 1, Dam 1d8, Ml 8)\nhp 7", "basic-fantasy", "Raider|7|14|+1 1d8"),
    ("Imp AC 15 HP 7 (2d6) Scimitar +4 to hit, 1d6+2 slashing", "5e", "Imp|7|15|+4 1d6+2"),
    ("Brute, AC 11, HP 59, +6 to hit, 2d8+4", "5e", "Brute|59|11|+6 2d8+4"),
    ("Cur (AC 13; 11 hit points; bite +4, 2d4+2 piercing)", "5e", "Cur|11|13|+4 2d4+2"),
    ("Orcs (AC 6, HD 1, D 1-6) guard a chief with hp 15.", "bx", "Orcs|4|13|+0 1d6"),
    ("Orc\nAC 13\nHP 15\nGreataxe: +5 to hit, 9 (1d12+3) slashing", "5e", "Orc|15|13|+5 1d12+3"),
    ("Asp: AC 13, HP 11, bite +6, 1d4+4 piercing plus 1d6 fire", "5e", "Asp|11|13|+6 1d4+1d6+4"),
    ("Archer: AC 13, HP 16, longbow +4, 1d8+2, shortsword +4, 1d6+2", "5e", "Archer|16|13|+4 1d6+2"),
    ("Imp — AC 6 [13] — HD 1-1 (3hp) — Att 1 × spear (1d6) — THAC0 19 [0]", "bx", "Imp|3|13|+0 1d6"),
    ("OGRE: A.C. 5; H.D. 4+1; H.P. 19; #AT 1; D 1-10", "bx", "OGRE|19|14|+4 1d10"),
    ("Chief (HP 16, AC 4, attacks as a 3 HD monster, D 2-8)", "1e", "Chief|16|16|+4 2d4"),
    # One damage for several attacks.
    ("Ghoul: AC 6, HD 2*, #AT 2 claws/1 bite, D 1-3 all + special", "bx", "Ghoul|9|13|+1 1d3,+1 1d3,+1 1d3"),
    ("Hydra: AC 5; HD 3; #AT 3; D 1-10 per head", "bx", "Hydra|13|14|+2 1d10,+2 1d10,+2 1d10"),
    ("Cat: AC 7; HD 5; #AT 1 bite, 2 claws; D 1-4 per claw, 1-8 per bite", "2e", "Cat|22|13|+5 1d8,+5 1d4,+5 1d4"),
    ("Ape: AC 6; HD 4; #AT 2; Dmg 1-4 x2", "2e", "Ape|18|14|+3 1d4,+3 1d4"),
    ("Bear: AC 6; HD 4; #AT 3; D 1d3x2/1d6", "bx", "Bear|18|13|+3 1d3,+3 1d3,+3 1d6"),
    ("Duellist: AC 7; HD 1; #AT 2/1; Dmg 1d8", "2e", "Duellist|4|13|+1 1d8,+1 1d8"),
    ("Cat: AC 3, HD 4, #AT 3 (2 claws 7+: 1d4 slashing, bite 8+: 1d8 + rot)", "acks", "Cat|18|13|+3 1d4,+3 1d4,+2 1d8"),
    ("Cat: AC 7, HD 4, #AT 3 (2 claws 1d4, bite 1d8)", "bx", "Cat|18|12|+3 1d4,+3 1d4,+3 1d8"),
    ("Cat: AC 7, HD 4, Dmg 2 claws (1d4), bite (1d8)", "bx", "Cat|18|12|+3 1d4,+3 1d4,+3 1d8"),
    ("Cat: AC 7, HD 4, #AT 3, Dmg bite (1d8), 2 claws (1d4)", "bx", "Cat|18|12|+3 1d8,+3 1d4,+3 1d4"),
    # Of alternatives, the first hand to hand, with its own count.
    ("Archer: AC 7; HD 1; Dmg 1d6 (bow) or 1d8 (sword)", "2e", "Archer|4|13|+1 1d8"),
    ("Archer: AC 7; HD 1; #AT 2 or 1; Dmg 1d6 (bow) or 1d8 (sword)", "2e", "Archer|4|13|+1 1d8"),
    ("Archer: AC 7; HD 1; #AT 2 arrows or 1 sword; Dmg 1d6/1d6 or 1d8", "2e", "Archer|4|13|+1 1d8"),
    ("Drake: AC 7; HD 1; #AT 1 breath or 2 claws; Dmg special or 1-4/1-4", "2e", "Drake|4|13|+1 1d4,+1 1d4"),
    ("Guard: AC 7; HD 1; #AT 1; Dmg 1d8 (sword), 1d4 (dagger)", "2e", "Guard|4|13|+1 1d8"),
    ("Guard: AC 7; HD 1; Att sword or bow (1d8) or dagger (1d4)", "2e", "Guard|4|13|+1 1d8"),
    ("Guard: AC 17; HD 1; Atk javelin +3 melee (1d6) or dagger +2 melee (1d4)", "3.5", "Guard|4|17|+3 1d6"),
    ("Guard: AC 5; HD 1; #AT 1; D by weapon (bow or long sword)", "1e", "Guard|4|15|+1 1d8"),
    ("Guard: AC 5; HD 1; #AT 1 dagger; D by weapon type", "1e", "Guard|4|15|+1 1d4"),
    # Levels, hit dice and hp.
    ("Captain: AC 2; F3; hp 24; #AT 1; D 1-8+2; Save F5", "bx", "Captain|24|17|+0 1d8+2"),
    ('Priest (AC 3, MV 9", C4, hp 12, #AT 1, D 1-6)', "bx", "Priest|12|16|+0 1d6"),
    ("Peasant: AC 10; 0-level; hp 3; #AT 1; D 1-2", "1e", "Peasant|3|10|-1 1d2"),
    ("Harl (Ftr5): HP 32; AC 3[16]; Atk +1 longsword (1d8+1)", "0e", "Harl (Ftr5)|32|16|+2 1d8+1"),
    ("Ram: AC 7; HD 3 (attacks as 6 HD); D 1-6", "1e", "Ram|13|13|+7 1d6"),
    ("Ram: AC 7; HD 3; D 1-6; SA attacks as a 6 HD monster", "1e", "Ram|13|13|+7 1d6"),
    ("Ram: AC 7; HD 3; D 1-6; SA when enraged, attacks as 6 HD", "1e", "Ram|13|13|+4 1d6"),
    ("Goat: AC 7; HD 1½; D 1-4", "1e", "Goat|6|13|+2 1d4"),
    ("Goat: AC 7; hp 2d8 (11); D 1-4", "1e", "Goat|11|13|+4 1d4"),
    ("Goat: AC 7; hp 2d8+1; D 1-4", "1e", "Goat|10|13|+4 1d4"),
    ("Orc: AC 13, hp 15, +5 to hit, 1d12+3 damage", "5e", "Orc|15|13|+5 1d12+3"),
    # An ascending AC with a label of its own.
    ("Ooze: AAC 9; HD 1; Atk touch (1d6)", "3.5", "Ooze|4|9|+1 1d6"),
    ("Orc: AC 6, AAC 13; HD 1; Atk spear (1d6)", "3.5", "Orc|4|13|+1 1d6"),
    ("Orc: AC 6 (AAC 13); HD 1; Atk spear (1d6)", "3.5", "Orc|4|13|+1 1d6"),
    ("Orc: AC 13, AAC 13; HD 1; Atk spear (1d6)", "bx", "Orc|4|13|+0 1d6"),
    ("Orc: AC [13] 6; HD 1; Atk spear (1d6)", "3.5", "Orc|4|13|+1 1d6"),
    # Alternatives and riders.
    ("Ape: AC 4; HD 4; Attacks 2 (fist, fist) or 1 (rock); Damage 1d4/1d4 or 1d6; THAC0 16", "bx", "Ape|18|15|+3 1d4,+3 1d4"),
    ("Newt: AC 4; HD 4; Attacks 3 or 1 (2 claws and 1 bite, or weapon); Damage 1d3/1d3/1d8 or by weapon + 1; THAC0 16", "bx", "Newt|18|15|+3 1d3,+3 1d3,+3 1d8"),
    ("Guard: AC 4; HD 4; Att 2 or 4 x sabre (1d6); THAC0 16", "bx", "Guard|18|15|+3 1d6,+3 1d6"),
    ("Stoat: AC 14, HD 2, #At 1 bite + hold, Dam 1d4 + 1d4/round", "basic-fantasy", "Stoat|9|14|+2 1d4"),
    ("Eel: AC 14, HD 2, #At 2 fins, 1 bite + lightning, Dam 1d6 fin, 1d8 bite, 5d6 lightning", "basic-fantasy", "Eel|9|14|+2 1d6,+2 1d6,+2 1d8"),
    ("Mix: AC 14, HD 2, #At 1 cat bite, 1 asp bite or breath, Dam 2d4 bite, 3d4 asp breath", "basic-fantasy", "Mix|9|14|+2 2d4,+2 2d4"),
    ("Imp: AC 4; HD 1; Att 1 poisonous tail (1d4), 1 gaze (1d6); THAC0 19", "bx", "Imp|4|15|+0 1d4"),
    ("Ettin: AC 18; hp 65; Melee 2 flails +12/+7 (2d6/3)", "3.5", "Ettin|65|18|+12 2d6 20 x3,+7 2d6 20 x3,+12 2d6 20 x3,+7 2d6 20 x3"),
    ("Giant: AC 4; HD 15 (+1d6 hit points); D 7d6; THAC0 8", "osric", "Giant|71|16|+12 7d6"),
    ("Golem: AC 4; HD 50 hp; D 3d10; THAC0 9", "osric", "Golem|50|16|+11 3d10"),
    ("12. GUARD ROOM. Four orcs (AC 6; HD 1; hp 5; #AT 1; D 1-8) sit here.", "1e", "orcs|5|14|+1 1d8"),
    # As typed and pasted.
    ("Cave\u00a0bear: AC\u00a05 [14], HD 7,\r\nAtt 2 ×\nclaw (1d8), 1 × bite\n(2d6), THAC0 13", "bx", "Cave bear|31|14|+6 1d8,+6 1d8,+6 2d6"),
    ("rex: ac 14, hd 2, hp 9, att bite 1d6 + 1, mv 12", "3.5", "rex|9|14|+2 1d6+1"),
    ("Attack dog: 2 HD, 9 hp, AC 12, Atk +3, Dmg 1D6", "3.5", "Attack dog|9|12|+3 1d6"),
    ("Rex [/ the <b>, Jr.: AC 12; HD 1; D 1d6", "3.5", "Rex [/ the <b>, Jr.|4|12|+1 1d6"),
    ("**Žižka 剣闘士:** **AC** 12, **HD** 1, **Att** flail (1d6)", "3.5", "Žižka 剣闘士|4|12|+1 1d6"),
    ("Atk claw/claw/bite (1d4/1d4/1d8); HD 3; AC 15", "3.5", "Monster|13|15|+3 1d4,+3 1d4,+3 1d8"),
    ("Gaul: AC 15; HD 2; Atk shield bash (1d4); armor Chain Mail; helmet metal cap", "3.5", "Gaul|9|15|+2 1d4"),
]  # fmt: skip

REFUSED = [
    ("Thug: AC 7; HD 1; Dmg 1-6", "3.5", "is AC 7 descending? Write `7 [12]`"),
    ("Thug: AC 14; hp 5; THAC0 19; Dmg 1-6", "3.5", "count from 19 or 20"),
    ("Thug: AC 7 [15]; HD 1; Dmg 1-6", "bx", "does not add up"),
    ("Thug: AC 7; HD 1; THAC0 17 [+9]; Dmg 1-6", "bx", "does not add up"),
    ("Thug: HD 1; Dmg 1-6", "bx", "no AC"),
    ("Thug: AC 7; Dmg 1-6", "bx", "neither HD nor hp"),
    ("Thug: AC 7; hp 4; Dmg 1-6", "bx", "no attack bonus"),
    ("Thug: AC 7; HD 1", "bx", "no attack is given"),
    ("Thug: AC 7; HD 1; #AT 1; D by weapon", "bx", "no dice"),
    ("Thug: AC 7; HD 1; #AT 3/2; D 1-8", "1e", "whole number"),
    ("Thug: AC 7; HD 1; #AT 3; D 1-4/1-8", "1e", "do not match"),
    ("Thug: AC 7; HD 1; #AT 1; D 1-4/1-8", "1e", "do not match"),
    ("Thug: AC 7; HD 1; #AT 13; D 1-4", "1e", "limit of 12"),
    ("Thug: AC 7; HD 1; Att 2 claws and bite (1d6)", "1e", "no dice"),
    ("Thug: AC 7; HD 3-8; D 1-4", "1e", "is a range"),
    ("Thug: AC 7; HD 1; hp 0; D 1-4", "1e", "hp must be"),
    ("Thug: AC 7; HD 1; hp 2-8; D 1-4", "1e", "cannot read the hp"),
    ("Thug: AC 7; HD 1; D 1d4x10", "1e", "multiplies its dice"),
    ("Thug: AC 7; HD 1; D 1d6+", "1e", "cannot read the damage"),
    ("Thug: AC 7; HD 1; D 1d6x", "1e", "cannot read the damage"),
    ("Thug: AC 7; HD 1; D 1-8 (+2)", "1e", "is the last number"),
    ("Thug: AC 7; HD 1; D 1-8, +2 for strength", "1e", "is the last number"),
    (
        "Thug: AC 7; HD 1; #At 2 claws, 1 bite, Dam 1d4 claw, 1d6 bite, 1d8 tail",
        "bx",
        "belongs to none of the attacks",
    ),
    (
        "Thug: AC 18; HD 6; Atk +9/+9/+4 melee (1d6+6, 2 claws; 1d6+3, bite)",
        "3.0",
        "unlike attacks",
    ),
    ("Thug: AC 7; HD 1; #AT 1; D 1-4 x2", "1e", "cannot read the damage"),
    ("Thug: AC 7; HD 1; #AT 3; D 1-4 x2", "1e", "cannot read the damage"),
    ("Thug: AC 7; HD 5; D 1-10 per head", "1e", "Add a count"),
    ("Thug: AC 7; HD 5; #AT 1 per head; D 1-10", "1e", "how many attacks"),
    ("Thug: AC 7; HD 5; #AT 2 claws, 1 bite; D 1-4 per claw", "1e", "do not match"),
    ("Thug: AC 7; HD 5; #AT 1; D 1-4 per hit die", "1e", "no dice"),
    ("Thug: AC 7; HD 5; #AT 2/1; D 1-4/1-8", "1e", "whole number"),
    ("Thug: AC 7; HD 1; #AT 2 or 1; D 1-6 (bow) or 1-4 (sling) or 1-8", "1e", "which attacks go"),
    ("Thug: AC 7; HD 1; #AT 1; D by weapon (earspoon)", "1e", "no dice"),
    ("Thug: AC 7; hp 9; D 1-8; Save F3", "bx", "no attack bonus"),
    ("Thug: AC 7; F3/MU2; hp 9; D 1-8", "bx", "no attack bonus"),
    ("Thug: AC 6, AAC 17; HD 1; D 1-8", "bx", "does not add up"),
    ("Thug: AC 7 [12]; HD 1; Atk +3 sword (1d8)", "0e", "magic or the attack bonus"),
    ("Thug: AC 7; HD 1; Dmg 2 claws 1d4", "1e", "cannot read the damage"),
    ("Thug: AC 7; HD 1; D 1d6*2", "1e", "cannot read the damage"),
    ("Thug: AC 7; HD 1; D 1d6r1", "1e", "cannot read the damage"),
    ("Thug: AC 7; HD 1; D 1d6-1d4", "1e", "cannot read the damage"),
    ("Gnats: AC 18; hp 9 (2d8); Melee swarm (2d6 plus poison)", "pathfinder", "no attack roll"),
    ("Shade: AC 13; hp 9; Melee touch +3 (1d6 Str)", "3.5", "no dice of damage to hit points"),
    ("Ants: AC 3 [17] 4 [16]; HD 2 3; D 1d6", "osric", "side by side"),
    ("Thug: AC 7; HD 1; D 8-2", "1e", "not a range"),
    ("Thug: AC 12; HD 1; Atk +1 sword (1d8+1)", "3.5", "magic or the attack bonus"),
    ("Thug: AC 7 [12]; HD 3; Atk sword +1 (1d8+1)", "0e", "magic or the attack bonus"),
    ("Thug: AC 7; HD 3; D by weapon +2 (1d8)", "1e", "no dice"),
    ("Thug: AC 12; hp 9; Multiattack (2); Atk mace +4 (1d6)", "5e", "multiattack"),
    ("Thug: AC 7; HD 1; #AT 0; D 1-2", "1e", "no attack"),
    ("Thug: AC 7; HD 1; #AT 1d4; D 1-6", "1e", "whole number"),
    ("Thug: AC 7; HD 1; Att bite (1d4); D 1-6", "1e", "both give dice"),
    ("Thug: AC 7; HD 1; Att 1-3 bites (1d6)", "1e", "two sets of dice"),
    ("Thug: AC 12; HD 1; Atk bite (1d8", "3.5", "never closes"),
    ("Orc: AC 6; HD 1; D 1-8. Chief: AC 4; HD 3; D 1-10", "1e", "given twice"),
    ("Thug: AC 16; HD 1; D 1d6; armor tinfoil", "3.5", "unknown armor"),
    ("Thug\x1b[2J: AC 12; HD 1; D 1d6", "3.5", "control character"),
    ("Thug: AC 12; HD 1; D 1d6; " + "x" * 40_000, "3.5", "over the limit"),
]


def read(catalog, line, edition="3.5"):
    return catalog.fighter(line, catalog.ruleset("classic", edition))


@pytest.mark.parametrize(("line", "edition", "expected"), LINES, ids=[row[2] for row in LINES])
def test_a_line_is_read_as_a_game_master_would_read_it(catalog, line, edition, expected):
    fighter = read(catalog, line, edition)
    attacks = ",".join(
        f"{each.bonus:+} {each.damage}" + f" {each.critical}" * (each.critical != PLAIN_CRITICAL)
        for each in fighter.attacks
    )
    ac = armor_class(fighter, catalog.ruleset("classic", edition))
    assert f"{fighter.name}|{fighter.hp}|{ac}|{attacks}" == expected


@pytest.mark.parametrize(("line", "edition", "cause"), REFUSED, ids=[row[2] for row in REFUSED])
def test_an_unclear_line_is_refused_with_the_cause(catalog, line, edition, cause):
    with pytest.raises(Refusal) as refusal:
        read(catalog, line, edition)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    "case",
    [
        "1-8=1d8",
        "2-8=2d4",
        "2-7=1d6+1",
        "2-5=1d4+1",
        "3-12=3d4",
        "2-12=2d6",
        "3-18=3d6",
        "4-9=1d6+3",
        "3-9=2d4+1",
        "2-4=1d3+1",
        "2-6=2d3",
        "3-6=1d4+2",
        "4-14=2d6+2",
        "5-20=5d4",
        "2-20=2d10",
        "0-3=1d4-1",
        "1-2=1d2",
        "1-100=1d100",
    ],
)
def test_a_range_is_the_dice_that_span_it(catalog, case):
    span, dice = case.split("=")
    assert str(read(catalog, f"AC 12; HD 1; D {span}").attacks[0].damage) == dice


@pytest.mark.parametrize(
    ("worn", "armor", "rest"),
    [
        ("AC 16; armor chain", "chain", 1),
        ("AC 16, touch 9 (+7 armor, –1 Dex)", "half-plate", -1),
        ("AC 17, +5 armor", "chain", 2),
        ("AC 2 [17], chain mail", "chain", 2),
        ("AC 14 (+4 armor)", "chain-shirt", 0),
        ("AC 4 [15] (chain mail)", "chain", 0),
        ("AC 15 (+1 Dex, +3 studded leather, +1 buckler)", "studded", 1),
        ("AC 14 (+4 natural armor)", None, 0),
        ("AC 16 (-1 size, +4 natural, +3 hide armor)", "hide", -1),
        ("AC 14 (+4 mage armor)", None, 4),
        ("AC 14 (+1 ring, +3 natural)", None, 1),
        ("AC 18; Gear halberd, +1 half-plate", "half-plate", 1),
        ("AC 5 [15] (chain)", "chain", 0),
        ("AC 2 [18] (+1 plate mail)", "plate", 1),
        ("AC 1 [19] (+3 splint mail)", "splint", 3),
        ("AC 17 (+7 armor); Dex 18", "half-plate", 0),
    ],
)
def test_what_armor_and_hide_do_not_explain_is_defense_bonus(catalog, worn, armor, rest):
    fighter = read(catalog, f"{worn}; HD 1; D 1d6")
    assert (fighter.armor and fighter.armor.id, fighter.defense_bonus) == (armor, rest)


@pytest.mark.parametrize(
    ("fields", "level", "combat_bonus"),
    [("HD 4+1; THAC0 12", 4, 7), ("hp 9; THAC0 15", 4, 4), ("hp 22 (3d10+6); AB +7", 3, 7)],
)
def test_level_is_hit_dice_or_else_the_attack_bonus(catalog, fields, level, combat_bonus):
    fighter = read(catalog, f"AC 7 [12]; {fields}; D 1d6")
    assert (fighter.level, fighter.combat_bonus) == (level, combat_bonus)


def test_whatever_is_not_played_is_noted(catalog):
    read(catalog, "Asp: AC 12; HD 1; Att bite (1d4 + poison) or spit (1d2); TH4C0 9")
    notes = "\n".join(catalog.take_notes())
    for expected in ("poison", "spit", "TH4C0 9", "no DRZhp and no soak"):
        assert expected in notes
    assert catalog.notes == []


@pytest.mark.parametrize(
    ("fields", "note"),
    [
        ("AC 13 (bone armor); HD 1; D 1d6", "'bone armor' is not one armor of the table"),
        ("AC 13; HD 1; #AT 1 or 2; D 1-2 or 1-6/1-6", "the choice of 1-6/1-6"),
        ("AC 13; F3; hp 9; D 1d6", "'f3' attacks as a fighter of level 3"),
        ("AC 13; HD 1; D by weapon (mace)", "the table's mace, 1d8"),
        ("AC 13; HD 1; Att sword (1d8) or boulder", "left out of the fight: ranged"),
    ],
)
def test_whatever_stands_in_for_a_missing_number_is_noted(catalog, fields, note):
    read(catalog, fields)
    assert note in "\n".join(catalog.notes)


@pytest.mark.parametrize(
    ("edition", "ac"), [("basic-fantasy", 8), ("acks", 18), ("bx", 11), ("1e", 12)]
)
def test_a_lone_ac_runs_as_its_book_has_it(catalog, edition, ac):
    ooze = read(catalog, "Ooze: AC 8, HD 4, Dam 2d4", edition)
    assert armor_class(ooze, catalog.ruleset("classic", edition)) == ac


def test_abilities_told_after_the_bracket_are_named(catalog):
    asp = read(catalog, "Asps (AC 12; HD 1; D 1-4) lurk here. They are venomous, and regenerate.")
    assert asp.left_out == ("regeneration", "poison")
