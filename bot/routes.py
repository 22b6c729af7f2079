"""How a command, a control or an autocomplete reaches its handler."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate

from discord import Interaction, app_commands

from bot.responder import Answer, Call
from bot.rules.errors import Refused
from bot.rules.names import suggest

if TYPE_CHECKING:
    from bot.client import Bot

type Handler = Callable[..., Awaitable[Answer]]
type Completer = Callable[[Interaction[Bot], str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]

_ROUTES: dict[str, tuple[Handler, list[Callable[[str], object]]]] = {}


def answered[C, **P](
    handler: Callable[Concatenate[C, Call, P], Awaitable[Answer]],
) -> Callable[Concatenate[C, Interaction[Bot], P], Coroutine[Any, Any, None]]:
    """Lets a slash command take a `Call` and return its answer."""

    @wraps(handler)
    async def command(cog: C, interaction: Interaction[Bot], /, *args: P.args, **options: P.kwargs) -> None:
        call = Call(interaction)
        await call.answer(handler(cog, call, *args, **options))

    return command


def route[H: Handler](name: str) -> Callable[[H], H]:
    """Handles the controls and forms at `address(name, ...)`. Each argument is converted by its annotation.

    Names and arguments sit in messages that outlive upgrades, so change them with care.
    """

    def register(handler: H) -> H:
        _, *parameters = inspect.signature(handler).parameters.values()
        _ROUTES[name] = handler, [parameter.annotation for parameter in parameters]
        return handler

    return register


async def follow(call: Call, custom_id: str) -> Answer:
    name, _, rest = custom_id.partition(":")
    try:
        handler, types = _ROUTES[name]
        texts = rest.split(":", len(types) - 1) if types else []
        arguments = [convert(text) for convert, text in zip(types, texts, strict=True)]
    except KeyError, ValueError:
        raise Refused("That control is from another version of the bot. Run the command again.") from None
    return await handler(call, *arguments)


def completer(names: Callable[[Call], Awaitable[Iterable[str]]]) -> Completer:
    """Turns a source of names into an autocomplete. Where the source refuses, there is nothing to offer."""

    async def complete(interaction: Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        with suppress(Refused):
            fitting = (name for name in await names(Call(interaction)) if len(name) <= 100)
            return [app_commands.Choice(name=name, value=name) for name in suggest(typed[:100], fitting)]
        return []

    return complete
