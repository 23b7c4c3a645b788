"""Computer players. They use the same commands and odds as a person, and see no dice."""
