"""How a command, a control or an autocomplete reaches its handler."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate

from discord import Interaction, app_commands

from bot.responder import PATIENCE, Answer, Call
from bot.rules.errors import Refused
from bot.rules.names import suggest

if TYPE_CHECKING:
    from bot.client import Bot

log = logging.getLogger(__name__)

type Handler = Callable[..., Awaitable[Answer]]
type Completer = Callable[[Interaction[Bot], str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]

_ROUTES: dict[str, tuple[Handler, list[Callable[[str], object]]]] = {}


def answered[C, **P](
    handler: Callable[Concatenate[C, Call, P], Coroutine[Any, Any, Answer]],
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
        _ROUTES[name] = handler, [_integer if each.annotation is int else each.annotation for each in parameters]
        return handler

    return register


def _integer(text: str) -> int:
    if (number := int(text)).bit_length() > 63:
        raise ValueError("SQLite holds no such number.")
    return number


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
    """Turns a source of names into an autocomplete. That cannot be deferred, so a slow source offers nothing."""

    async def complete(interaction: Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        try:
            async with asyncio.timeout(PATIENCE):
                fitting = (name for name in await names(Call(interaction)) if len(name) <= 100)
            return [app_commands.Choice(name=name, value=name) for name in suggest(typed[:100], fitting)]
        except Refused, TimeoutError:
            pass
        except Exception:
            log.exception("An autocomplete failed")
        return []

    return complete
