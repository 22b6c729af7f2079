"""New Earth as messages."""
