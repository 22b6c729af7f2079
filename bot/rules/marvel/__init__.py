"""Marvel Super Heroes (FASERIP): rolling up a hero, and FEATs."""
