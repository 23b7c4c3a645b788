"""A recorded bout as a file for people who do not have the game."""
