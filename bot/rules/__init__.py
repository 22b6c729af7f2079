"""The games, with no Discord, SQL, clock or randomness of their own: dice are handed in."""
