"""The table's line interpreter: who is speaking, where, and what each typed line does."""

import asyncio
import re
from collections.abc import Awaitable
from pathlib import Path

from rich.console import Console
from rich.text import Text

from bot.rules.errors import Refused
from bot.rules.names import match, tidy
from bot.sandbox import Channel, Control, Impossible, Message, Reply, Sandbox, User
from bot.sandbox.terminal import syntax
from bot.sandbox.terminal.forms import CLEAR, Filling, picks
from bot.sandbox.terminal.markdown import literal
from bot.sandbox.terminal.screen import Screen, place

HELP = {
    "/help": "The bot's own guide. Tab completes commands.",
    "/combat add Officer count:3": "The first option needs no name. A file is a path.",
    "3": "Press or pick by the latest numbers shown.",
    "press Join": "Press the newest button whose label starts so.",
    "pick Officer 1": "Pick from the newest menu that has it.",
    "as Ada": "Change seat: EM (the manager), Ada, Bram or Cleo.",
    "Bram: /roll dodge": "Play one line from another seat.",
    "in #tavern, in dm": "Change channel, making it if it is new.",
    "save [path]": "Keep the newest file that the bot sent.",
    "quit": "Leave. Nothing at this table is kept.",
}


class Table:
    def __init__(self, discord: Sandbox, console: Console) -> None:
        self.discord, self.world, self.screen = discord, discord.world, Screen(console)
        self.server = discord.add_server("The table")
        self.seat = discord.add_user("EM", manager=True)
        for name in ("Ada", "Bram", "Cleo"):
            discord.add_user(name)
        self.form: Filling | None = None
        self.closed = False
        self.mistakes: list[str] = []  # Why lines could not be played. The bot's own refusals are not among them.
        self._channel: Channel | None = self.server.add_channel("table")  # None in DMs, where each seat has its own.
        self._playing = False
        self.world.watchers.append(self._changed)

    def channel(self, user: User) -> Channel:
        return self._channel or self.discord.dm(user)

    def prompt(self, user: User | None = None) -> str:
        if self.form:
            return f"  {self.form.waiting[0].label} › "
        user = user or self.seat
        return f"{user.name} in {place(self.channel(user))} › "

    def speaker(self, line: str) -> tuple[User, str]:
        """Who plays a line, and the line without any `Name:` before it."""
        name, colon, rest = line.partition(":")
        seats = syntax.seats(self.world)
        seat = match(name, seats) if colon else None
        return (seats[seat], rest.lstrip()) if seat else (self.seat, line.lstrip())

    def welcome(self) -> None:
        self.screen.say()
        self.screen.say(f"You are {self.seat.name}. Type / for the bot's commands, or help for the table's.", "bold")

    async def do(self, line: str, echo: bool = False) -> str:
        """Play one line, and return what it printed as plain text."""
        screen, line = self.screen, line.removeprefix("\ufeff").strip()
        user, command = (self.form.reply.user, line) if self.form else self.speaker(line)
        screen.printed, screen.renumber, self._playing = [], True, True
        try:
            if self.form or (line and not line.startswith("#")):
                if echo:
                    screen.say(Text.assemble((self.prompt(user), "bold green"), literal(command, "bold")))
                await (self._fill(self.form, line) if self.form else self._play(user, command))
            elif echo:
                screen.say(line.lstrip("# "), "italic cyan")
        except (Impossible, Refused) as mistake:
            self._complain(str(mistake))
        except OSError as error:
            self._complain(f"{error.filename}: {error.strerror}." if error.filename else repr(error))
        finally:
            self._playing = False
        screen.flush(self.channel(user))
        screen.renumber = False
        while self.discord.problems:
            self._complain(self.discord.problems.pop(0))
        if self.form:
            self._describe(self.form)
        return "\n".join(screen.printed)

    async def _play(self, user: User, line: str) -> None:
        word, rest = [*line.split(maxsplit=1), "", ""][:2]
        channel = self.channel(user)
        match word.lower():
            case _ if line.startswith("/"):
                command, text = syntax.split_command(line, self.world)
                typed = syntax.split_options(command, text)
                options = {name: syntax.convert(command.options[name], typed[name], self.world) for name in typed}
                await self._act(self.discord.slash(user, channel, command.name, **options))
            case _ if re.fullmatch(r"(?i)((press|pick)\s+)?\d{1,4}([\s,]+\d{1,4})*", line):
                await self._by_number(user, [int(number) for number in re.findall(r"\d+", line)])
            case "press" if rest:
                await self._act(self.discord.press(user, channel, syntax.unquote(rest)))
            case "pick" if rest:
                labels = [label for control in self.controls(user) for label in control.options]
                await self._act(self.discord.choose(user, channel, *picks(syntax.unquote(rest), labels, self.world)))
            case "as" if rest:
                self.seat = syntax.find_seat(rest, self.world)
            case "in" if rest:
                self._move(tidy(rest.removeprefix("#")).lower().replace(" ", "-"))
            case "save":
                self._save(user, syntax.unquote(rest))
            case "help" | "?":
                for example, meaning in HELP.items():
                    self.screen.say(Text.assemble((f"{example:<29}", "bold"), meaning), gutter="  ")
            case "quit" | "exit":
                self.closed = True
            case _:
                raise Impossible(f"The table does not understand “{line}”. Commands start with /, or type help.")

    def controls(self, user: User) -> list[Control]:
        """What a seat could use in this channel, newest first."""
        messages = reversed(self.channel(user).seen_by(user))
        return [control for message in messages for control in message.controls if not control.disabled]

    async def _by_number(self, user: User, numbers: list[int]) -> None:
        numbered = self.screen.numbered
        if not all(1 <= number <= len(numbered) for number in numbers):
            raise Impossible(
                f"The numbers shown run from 1 to {len(numbered)}." if numbered else "Nothing is numbered."
            )
        first, *others = chosen = [numbered[number - 1] for number in numbers]
        if others and (first.control.is_button or any(other.control != first.control for other in others)):
            raise Impossible("Several numbers must all be options of one menu.")
        if first.control.is_button:
            await self._act(self.discord.press(user, first.message, first.control.custom_id))
        else:
            values = [str(each.value) for each in chosen]
            await self._act(self.discord.choose(user, first.message, *values, menu=first.control.custom_id))

    async def _act(self, action: Awaitable[Reply]) -> None:
        reply = await action
        if reply.modal:
            self.form = Filling(reply, reply.modal.inputs)
            self.screen.say(f"Form: {reply.modal.title}", "bold magenta", "  ")
            keys = f"Enter keeps a value, {CLEAR} empties it, \\n starts a new line. Or type submit or cancel."
            self.screen.say(keys, "dim", "  ")

    def _describe(self, form: Filling) -> None:
        control = form.waiting[0]
        hints = {"now": form.default, "one of": ", ".join(control.options), "hint": control.data.get("placeholder")}
        for name, hint in hints.items():
            if hint:
                self.screen.say(f"{control.label}, {name}: {hint}", "dim", "  ")

    async def _fill(self, form: Filling, line: str) -> None:
        if line.lower() == "cancel":
            self.form = None
            return
        if line.lower() != "submit":
            form.take(line)
            if form.waiting:
                return
        while form.waiting:
            form.take("")
        self.form = None
        await self._act(self.discord.submit(form.reply.user, form.reply, form.answers))

    def _move(self, name: str) -> None:
        existing = next((channel for channel in self.server.channels if channel.name == name), None)
        self._channel = None if name == "dm" else existing or self.server.add_channel(name)

    def _save(self, user: User, where: str) -> None:
        path = syntax.file_path(where)
        messages = reversed(self.channel(user).seen_by(user))
        if not (files := next((message.files for message in messages if message.files), None)):
            raise Impossible(f"{user.name} has been sent no file here.")
        for name, data in files.items():
            target = path / Path(name).name if path.is_dir() else path
            with target.open("xb") as file:
                file.write(data)
            self.screen.say(f"Saved {target}", "dim", "  ")

    def _complain(self, text: str) -> None:
        self.mistakes.append(text)
        self.screen.say(text, "red", "  ")

    def _changed(self, message: Message, before: Message | None) -> None:
        self.screen.note(message, before)
        if not self._playing:
            asyncio.get_running_loop().call_soon(self.screen.flush, self.channel(self.seat))
