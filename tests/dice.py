"""Dice that show what a test tells them to."""


class ScriptedDice:
    """Fails on a missing roll or an impossible face. `then` takes over once the script has run out."""

    def __init__(self, *rolls, then=None):
        self.rolls, self.then = list(rolls), then

    def roll(self, low, high):
        if not self.rolls and self.then:
            return self.then.roll(low, high)
        assert self.rolls, f"a die from {low} to {high} was rolled, but the script has run out"
        face = self.rolls.pop(0)
        assert low <= face <= high, f"the script's {face} is not on a die from {low} to {high}"
        return face

    def many(self, count, low, high):
        return [self.roll(low, high) for _ in range(count)]
