"""A form that is being filled in, a line to each input."""

from dataclasses import dataclass, field

from discord import ComponentType

from bot.rules.names import match
from bot.sandbox import Control, Reply
from bot.sandbox.controls import Answer, Pick, fill
from bot.sandbox.terminal.syntax import find_seat
from bot.sandbox.world import World

CLEAR = "-"


@dataclass
class Filling:
    reply: Reply
    waiting: list[Control]
    answers: dict[str, Answer] = field(default_factory=dict)

    @property
    def default(self) -> str:
        data = self.waiting[0].data
        chosen = (option["label"] for option in data.get("options", ()) if option.get("default"))
        return str(data.get("value") or ", ".join(chosen))

    def take(self, line: str) -> None:
        """Answer the next input. If the answer will not do, that input is still the next."""
        control, channel = self.waiting[0], self.reply.channel
        answer: Answer | None
        if not line:
            answer = None
        elif control.kind is ComponentType.text_input:
            answer = "" if line == CLEAR else line.replace("\\n", "\n")
        else:
            answer = [] if line == CLEAR else picks(line, control.options, channel.world)
        fill(control, answer, channel, {})
        if answer is not None:
            self.answers[control.custom_id] = answer
        del self.waiting[0]


def picks(text: str, labels: list[str], world: World) -> list[Pick]:
    """What was picked: labels or @seats with commas between, unless the comma is part of a label."""
    if match(text, (label[: len(text)] for label in labels)):
        return [text]
    parts = [part.strip() for part in text.split(",")]
    return [find_seat(part, world) if part.startswith("@") else part for part in parts]
