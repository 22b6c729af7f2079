"""How far one action plays a fight on without asking anyone. None of it is stored."""

from msgspec import Struct


class Tempo(Struct):
    rounds_closed: int = 0  # By this action, so far.
    auto_rounds: int = 0  # How many it was asked to play.
    overdue: bool = False  # The round's deadline has passed.
    alarm: str = ""  # Why Auto should stop when this round closes.
    relentless: bool = False  # A simulation, which no alarm stops.

    @property
    def auto(self) -> bool:
        """Everyone plays sensibly by themselves."""
        return self.rounds_closed < self.auto_rounds

    @property
    def hurried(self) -> bool:
        """Defaults answer every question. A deadline hurries only its own round."""
        return self.auto or (self.overdue and not self.rounds_closed)
