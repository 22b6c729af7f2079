"""Marvel heroes and their FEATs as messages."""
