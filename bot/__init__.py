"""A Discord bot for New Earth: Basic Edition and Marvel Super Heroes."""
