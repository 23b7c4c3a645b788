"""Casts, pictures, pages and reports to take out of the game."""
