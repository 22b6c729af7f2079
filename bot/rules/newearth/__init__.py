"""New Earth: Basic Edition, a module a chapter. `engine.play` is the one way in."""
