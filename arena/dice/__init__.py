"""Dice notation, and the dice that the rules are handed."""
