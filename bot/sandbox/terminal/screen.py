"""Prints the bot's messages, and numbers their buttons and menu options."""

from collections.abc import Iterator
from dataclasses import dataclass

from discord import ButtonStyle
from rich.console import Console
from rich.filesize import decimal
from rich.text import Text

from bot.sandbox import Channel, Control, Message
from bot.sandbox.errors import Json
from bot.sandbox.terminal import markdown
from bot.sandbox.terminal.markdown import literal

_COLOURS = {ButtonStyle.primary.value: "blue", ButtonStyle.success.value: "green", ButtonStyle.danger.value: "red"}

type Line = tuple[str | None, Text]  # The colour of the embed that it is in, if any, and the text.


@dataclass(frozen=True)
class Numbered:
    message: Message
    control: Control
    value: str | None = None


class Screen:
    """Numbers start again with each line's output that has controls, and carry on through later messages."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.numbered: list[Numbered] = []
        self.renumber = False
        self.printed: list[str] = []
        self._changes: dict[Message, Message | None] = {}

    def say(self, text: Text | str = "", style: str = "", gutter: Text | str = "") -> None:
        text = literal(text, style) if isinstance(text, str) else text
        for piece in text.wrap(self.console, max(self.console.width - len(gutter), 10)):
            line = Text.assemble(gutter, piece)
            line.rstrip()
            self.console.print(line, soft_wrap=True)
            self.printed.append(line.plain)

    def note(self, message: Message, before: Message | None) -> None:
        self._changes.setdefault(message, before)

    def flush(self, here: Channel) -> None:
        """Show each message that changed, once, as it now stands."""
        changes, self._changes = self._changes, {}
        for message, before in changes.items():
            if not message.deleted:
                self._show(message, None if before and before.thinking else before, here)
            elif before and before.text:
                self.say(f"(deleted: {_body(before)[0][1].plain})", "dim", "  ")

    def _show(self, message: Message, before: Message | None, here: Channel) -> None:
        body = _body(message)
        marks = [] if message.channel is here else [f"in {place(message.channel)}"]
        if before:
            old = {text.plain for _, text in _body(before)}
            changed = [line for line in body if line[1].plain not in old]
            if not changed and not message.controls:
                return
            if len(changed) > len(body) / 2:
                marks.append("edited")
            else:
                marks.append("edited; changes only")
                body = body[:1] + [line for line in changed if line is not body[0]]
        header = Text(message.channel.world.bot.name, "bold magenta")
        header.append("".join(f" · {mark}" for mark in marks), "not bold dim default")
        if message.viewer:
            header.append(f" · only {message.viewer.name} can see this", "not bold yellow")
        self.say(header, gutter="  ")
        for colour, text in body:
            self.say(text, gutter=Text("  ▌ ", colour) if colour else "  ")
        for row in message.rows:
            self._flow([cell for control in row for cell in self._cells(message, control)])

    def _flow(self, cells: list[Text]) -> None:
        """Wrap between cells, so that no label is parted from its number."""
        line = Text()
        for cell in cells:
            if line and line.cell_len + cell.cell_len + 2 > self.console.width:
                self.say(line, gutter="  ")
                line = Text()
            line.append(cell).append("  ")
        self.say(line, gutter="  ")

    def _cells(self, message: Message, control: Control) -> Iterator[Text]:
        if control.disabled or not control.custom_id:
            yield literal(f"[{control.label}]", "dim")
        elif control.is_button:
            label = literal(control.label, _COLOURS.get(control.data["style"], ""))
            yield Text.assemble("[", self._number(Numbered(message, control)), " ", label, "]")
        else:
            yield literal(f"▾ {control.label or 'Choose'}:", "italic")
            if not control.options:
                yield Text("pick @NAME", "dim")
            for option in control.data.get("options", ()):
                number = self._number(Numbered(message, control, option["value"]))
                label = literal(option["label"] + " ✓" * bool(option.get("default")))
                detail = f" ({option['description']})" if option.get("description") else ""
                yield Text.assemble(number, ". ", label, literal(detail, "dim"))

    def _number(self, target: Numbered) -> Text:
        if self.renumber:
            self.numbered, self.renumber = [], False
        self.numbered.append(target)
        return Text(str(len(self.numbered)), "bold yellow")


def place(channel: Channel) -> str:
    return f"#{channel.name}" if channel.server else f"{channel.name}'s DM"


def _body(message: Message) -> list[Line]:
    world = message.channel.world
    body: list[Line] = [(None, line) for line in markdown.lines(message.content, world)]
    for embed in message.embeds:
        colour = f"#{embed['color']:06x}" if embed.get("color") else "bright_black"
        body += [(colour, line) for line in _embed(embed, message)]
    for name, data in message.files.items():
        body.append((None, literal(f"File: {name} ({decimal(len(data))}); type “save” to keep it", "dim")))
    return body or [(None, Text("thinking…" if message.thinking else "", "dim"))]


def _embed(embed: Json, message: Message) -> Iterator[Text]:
    world = message.channel.world
    if "author" in embed:
        yield literal(embed["author"]["name"])
    yield from markdown.lines(embed.get("title", ""), world, "bold")
    yield from markdown.lines(embed.get("description", ""), world)
    for field in embed.get("fields", ()):
        name, value = markdown.lines(field["name"], world, "bold"), markdown.lines(field["value"], world)
        if field.get("inline") and len(name) == len(value) == 1:
            yield Text.assemble(name[0], ": ", value[0])
        else:
            yield from name + value
    if "footer" in embed:
        yield from (literal(line, "dim") for line in embed["footer"].get("text", "").splitlines())
