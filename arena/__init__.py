"""A terminal gladiator roguelike for playtesting tabletop combat rules."""
