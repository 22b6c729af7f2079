"""Slash commands and buttons, a file an area. They build an action and hand it over."""
