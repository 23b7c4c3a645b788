"""The combat rules. Play, odds, computer players and the lab all get their answers here."""
