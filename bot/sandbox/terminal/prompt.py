"""The interactive prompt, which completes from the synced commands and the bot's own autocomplete."""

from collections.abc import AsyncGenerator, Iterable, Iterator
from contextlib import suppress

from discord import AppCommandOptionType as Kind
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.patch_stdout import patch_stdout

from bot.rules.errors import Refused
from bot.sandbox import Impossible, User
from bot.sandbox.commands import Command, runnable
from bot.sandbox.terminal import syntax
from bot.sandbox.terminal.forms import CLEAR
from bot.sandbox.terminal.table import Table

_WORDS = ("press ", "pick ", "as ", "in ", "save", "help", "quit")


async def converse(table: Table) -> None:
    session: PromptSession[str] = PromptSession(completer=TableCompleter(table))
    while not table.closed:
        default = table.form.default.replace("\n", "\\n") if table.form else ""
        try:
            with patch_stdout(raw=True):  # A message that a timer posts goes above the line being typed.
                line = await session.prompt_async([("bold ansigreen", table.prompt())], default=default)
        except KeyboardInterrupt:
            table.form = None
        except EOFError:
            return
        else:
            # A value that was offered and is unchanged is kept; one that was rubbed out is emptied.
            await table.do("" if line == default else line or CLEAR)


class TableCompleter(Completer):
    def __init__(self, table: Table) -> None:
        self._table = table

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        """Unused: asking the bot takes an `await`."""
        return ()

    async def get_completions_async(self, document: Document, _: CompleteEvent) -> AsyncGenerator[Completion]:
        for completion in await self.complete(document.text_before_cursor):
            yield completion

    async def complete(self, line: str) -> list[Completion]:
        table = self._table
        if table.form:
            return list(_starting(line, table.form.waiting[0].options))
        user, line = table.speaker(line)
        if not line.startswith("/"):
            return list(self._table_words(user, line))
        commands = {f"/{command.name} ": command.description for command in runnable(table.world.commands)}
        if not any(line.lower().startswith(name) for name in commands):
            return list(_starting(line, dict(sorted(commands.items()))))
        try:
            return await self._options(user, *syntax.split_command(line, table.world))
        except Impossible, Refused:
            return []

    def _table_words(self, user: User, line: str) -> Iterator[Completion]:
        table = self._table
        word, space, rest = line.partition(" ")
        seats = syntax.seats(table.world)
        if not space:
            return _starting(word, [*_WORDS, *(f"{name}: " for name in seats)] if word else ())
        controls = table.controls(user)
        following: dict[str, Iterable[str]] = {
            "press": (control.label for control in controls if control.is_button),
            "pick": (label for control in controls for label in control.options),
            "as": seats,
            "in": [*(f"#{channel.name}" for channel in table.server.channels), "dm"],
        }
        return _starting(rest, following.get(word.lower(), ()))

    async def _options(self, user: User, command: Command, text: str) -> list[Completion]:
        """Values for the option being typed, then the names of those not yet given."""
        if not (options := command.options):
            return []
        typed = syntax.split_options(command, text)
        unused = {f"{name}:": option["description"] for name, option in options.items() if name not in typed}
        names = list(_starting(text.rpartition(" ")[2], unused))
        name = [*typed][-1] if typed else next(iter(options))
        partial = typed.pop(name, "").lstrip()
        values = await self._values(user, command, name, partial, typed)
        return names + values if partial.endswith(" ") else values + names

    async def _values(
        self, user: User, command: Command, name: str, partial: str, others: dict[str, str]
    ) -> list[Completion]:
        table, option = self._table, command.options[name]
        if option.get("autocomplete"):
            known = {}
            for other, text in others.items():
                with suppress(Impossible, Refused):
                    known[other] = syntax.convert(command.options[other], text, table.world)
            known = {other: value for other, value in known.items() if isinstance(value, str | int | User)}
            asked = command.name, name, partial.strip().strip('"')
            choices = (await table.discord.autocomplete(user, table.channel(user), *asked, **known)).choices
            return [Completion(str(value), -len(partial), label) for label, value in choices.items()]
        fixed: dict[Kind, Iterable[str]] = {
            Kind.boolean: ("true", "false"),
            Kind.user: syntax.seats(table.world),
            Kind.channel: (channel.name for channel in table.server.channels),
        }
        choices_shown = [choice["name"] for choice in option.get("choices", ())]
        return list(_starting(partial, choices_shown or fixed.get(Kind(option["type"]), ())))


def _starting(typed: str, words: Iterable[str]) -> Iterator[Completion]:
    """The words that start with what was typed. A dict's values describe them."""
    described = words if isinstance(words, dict) else dict.fromkeys(words, "")
    for word, description in described.items():
        if word.casefold().startswith(typed.casefold()):
            yield Completion(word, -len(typed), display_meta=description)
