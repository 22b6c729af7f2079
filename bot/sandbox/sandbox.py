"""The sandbox itself. The package's docstring is its manual."""

import asyncio
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from aiohttp import web
from discord import ChannelType, Client, InteractionType

from bot.sandbox import controls, launch
from bot.sandbox.commands import find_command
from bot.sandbox.controls import Answer, Pick, Where
from bot.sandbox.errors import Impossible, Json
from bot.sandbox.gateway import Gateway
from bot.sandbox.limits import LARGEST_REQUEST
from bot.sandbox.messages import Message
from bot.sandbox.replies import Reply
from bot.sandbox.rest import TOKEN, Fault, Rest
from bot.sandbox.routes import Routes
from bot.sandbox.runners import InProcess, Process
from bot.sandbox.world import Channel, Server, User, World

PATIENCE = 60  # Seconds after which a bot that has not started, or a handler that has not ended, is taken to hang.


class Sandbox:
    def __init__(self, *, strict: bool = True, quiet: float = 0.2, deadline: float = 3) -> None:
        self.quiet, self.deadline = quiet, deadline
        self.world = World()
        self._gateway = Gateway(self.world)
        self._routes = Routes(self.world, strict)
        self._rest = Rest(self._routes)
        self.requests, self.problems = self._rest.requests, self._rest.problems
        self._bot: InProcess | Process | None = None
        self._cleanup = AsyncExitStack()

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=LARGEST_REQUEST)
        app.router.add_get("/gateway", self._gateway.serve)
        self._rest.add_to(app)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.world.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        self.folder = Path(self._cleanup.enter_context(TemporaryDirectory(prefix="newearth-")))
        self._cleanup.push_async_callback(runner.cleanup)
        self._cleanup.push_async_callback(self.stop)
        return self

    async def __aexit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        for reply in self._routes.replies.values():
            if reply.thinking and not reply.excused:
                self.problems.append(f"{reply.user.name}'s {reply.action} was left thinking.")
        await self._cleanup.aclose()
        if self.problems and self._routes.strict:
            report = "\n".join(["The bot broke Discord's rules:", *self.problems])
            if error is None:
                raise AssertionError(report)
            error.add_note(report)

    # Places and people

    def add_server(self, name: str, *, key: int = 0) -> Server:
        server = Server(self.world, key or self.world.new_id(), name)
        self.world.servers[server.id] = server
        server.add_bot()
        return server

    def add_user(self, name: str, manager: bool = False, *, key: int = 0) -> User:
        user = User(key or self.world.new_id(), name, manager)
        self.world.users[user.id] = user
        return user

    def dm(self, user: User) -> Channel:
        channels = self.world.channels
        if found := next((channel for channel in channels.values() if channel.recipient is user), None):
            return found
        channel = Channel(self.world, self.world.new_id(), user.name, ChannelType.private, recipient=user)
        channels[channel.id] = channel
        return channel

    @property
    def commands(self) -> list[Json]:
        return self.world.commands

    # Running a bot

    async def run(self, bot: Client) -> None:
        await self.stop()
        launch.redirect(self.world.url)
        running = InProcess(bot)
        await self._start(running)
        await running.received(self._gateway.sequence)
        if running.ended.done():
            await self.stop()  # Raises whatever ended it.

    async def spawn(
        self,
        module: str = "bot",
        env: Mapping[str, str | Path | None] | None = None,
        cwd: Path | None = None,
        args: Sequence[str] = (),
    ) -> Process:
        await self.stop()
        own = {"DISCORD_TOKEN": TOKEN, "NEWEARTH_DATABASE": self.folder / "newearth.db", "PYTHONUNBUFFERED": "1"}
        settings = {
            name: str(value) for name, value in {**os.environ, **own, **(env or {})}.items() if value is not None
        }
        log = self.folder / f"{self.world.new_id()}.log"
        command = [sys.executable, launch.__file__, self.world.url, module, *args]
        with log.open("wb") as output:
            started = await asyncio.create_subprocess_exec(
                *command,
                env=settings,
                cwd=cwd or self.folder,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        await self._start(process := Process(started, log))
        return process

    async def _start(self, bot: InProcess | Process) -> None:
        self._bot = bot
        bot.ended.add_done_callback(self._abandon)
        connected = asyncio.create_task(self._gateway.connected.wait())
        done, _ = await asyncio.wait([connected, bot.ended], timeout=PATIENCE, return_when=asyncio.FIRST_COMPLETED)
        connected.cancel()
        if not done:
            raise TimeoutError(f"The bot did not connect within {PATIENCE} s.")

    def _abandon(self, _: object) -> None:
        for reply in self._routes.replies.values():
            if not reply.released.is_set() or (reply.thinking and isinstance(self._bot, Process)):
                reply.excused = True
                reply.released.set()

    async def stop(self) -> None:
        if self._bot:
            try:
                await self._bot.stop()
            finally:
                await self._gateway.drop()
                self._bot = None

    # Acting

    async def slash(self, user: User, channel: Channel, command: str, /, **options: object) -> Reply:
        found = find_command(self.commands, command)
        data = found.data(user, channel, options)
        return await self._interact(InteractionType.application_command, user, channel, f"/{found.name}", data)

    async def autocomplete(
        self, user: User, channel: Channel, command: str, option: str, typed: str = "", /, **options: object
    ) -> Reply:
        found = find_command(self.commands, command)
        data = found.data(user, channel, options | {option: typed}, focused=option)
        return await self._interact(InteractionType.autocomplete, user, channel, f"/{found.name} {option}:…", data)

    async def press(self, user: User, where: Where, button: str) -> Reply:
        message, control = controls.find_button(user, where, button)
        data = controls.control_data(control, (), message.channel)
        action = f"press of “{control.label}”"
        return await self._interact(InteractionType.component, user, message.channel, action, data, message)

    async def choose(self, user: User, where: Where, *picks: Pick, menu: str | None = None) -> Reply:
        message, control = controls.find_menu(user, where, picks[0] if picks else None, menu)
        data = controls.control_data(control, picks, message.channel)
        action = f"pick from “{control.label}”"
        return await self._interact(InteractionType.component, user, message.channel, action, data, message)

    async def submit(self, user: User, reply: Reply, answers: Mapping[str, Answer] | None = None) -> Reply:
        if not reply.modal or reply.user is not user:
            raise Impossible(f"{user.name} was shown no form by {reply!r}.")
        data = controls.form_data(reply.modal, answers or {}, reply.channel)
        action = f"form “{reply.modal.title}”"
        return await self._interact(InteractionType.modal_submit, user, reply.channel, action, data, reply.source)

    async def _interact(
        self,
        kind: InteractionType,
        user: User,
        channel: Channel,
        action: str,
        data: Json,
        source: Message | None = None,
    ) -> Reply:
        bot = self._bot
        if not bot or bot.ended.done():
            raise Impossible(f"The bot is not running.\n{bot.log if isinstance(bot, Process) else ''}".strip())
        _check_present(user, channel)
        if channel.archived and kind is InteractionType.application_command:
            channel.archive(False)
        reply = Reply(self.world.new_id(), kind, user, channel, action, source)
        self._routes.replies[reply.token] = reply
        sequence = self._gateway.announce("INTERACTION_CREATE", reply.json(data))
        with suppress(TimeoutError):
            async with asyncio.timeout(self.deadline):
                await reply.released.wait()
        if not reply.answered:
            reply.expired = True
            if not reply.excused:
                self.problems.append(f"{user.name}'s {action} got no response within {self.deadline:g} s.")
        async with asyncio.timeout(PATIENCE):
            if isinstance(bot, InProcess):
                await bot.handled(sequence, only=True)
            elif self.quiet and kind is not InteractionType.autocomplete:
                await self.until(lambda: bot.ended.done() or self._is_quiet(reply), PATIENCE)
        return reply

    def _is_quiet(self, reply: Reply) -> bool:
        return (reply.excused or not reply.thinking) and self._rest.silence(reply.channel.id) >= self.quiet

    # Waiting

    async def until[T](self, condition: Callable[[], T | None], within: float = 5) -> T:
        """Wait for a condition to give something true, and return that."""
        async with asyncio.timeout(within):
            while not (result := condition()):  # noqa: ASYNC110  A condition may look at anything, files included.
                await asyncio.sleep(0.005)
        return result

    async def settle(self) -> None:
        if isinstance(self._bot, InProcess):
            async with asyncio.timeout(PATIENCE):
                await self._bot.handled(self._gateway.sequence, only=False)
        else:
            await asyncio.sleep(self.quiet)

    # Faults

    def fail(self, status: int, pattern: str = "", times: float = 1, *, acted: bool = False) -> None:
        self._rest.faults.append(Fault(pattern, times, status=status, acted=acted))

    def delay(self, seconds: float, pattern: str = "", times: float = 1) -> None:
        self._rest.faults.append(Fault(pattern, times, seconds=seconds))

    def expire_tokens(self) -> None:
        """As if 15 minutes had passed for every interaction so far."""
        for reply in self._routes.replies.values():
            reply.expired = reply.excused = True

    async def drop_gateway(self, code: int = 4000) -> None:
        """Close the bot's connection. When it resumes, it is sent the events that it missed."""
        await self._gateway.drop(code)


def _check_present(user: User, channel: Channel) -> None:
    server = channel.server
    if channel.deleted or not channel.takes_messages:
        raise Impossible(f"Nobody can type in {channel.name}.")
    belongs = user not in server.departed if server else user is channel.recipient
    if not belongs:
        raise Impossible(f"{user.name} cannot see that channel.")
    if server and not server.has_bot:
        raise Impossible(f"The bot is not in {server.name}.")
