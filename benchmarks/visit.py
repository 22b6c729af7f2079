"""One pass of the survey through one campaign: it times and checks each step, and notes what it has covered."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from benchmarks.campaigns import Table
from benchmarks.fights import Move, controls, route_of
from benchmarks.rig import Failed, Rig, succeeded
from benchmarks.sizes import Size
from bot.sandbox import Reply, User


class Step(NamedTuple):
    covers: str  # "/combat add", "/roll what:" for an autocomplete, or a route.
    note: str


class Visit:
    """`note` tells two uses of one thing apart. `plain` gives the words of a success that looks like a refusal."""

    def __init__(self, rig: Rig, table: Table, size: Size) -> None:
        self.rig, self.discord, self.table, self.size = rig, rig.discord, table, size
        self.channel, self.em, self.player = table.channel, table.em, table.players[0]
        self.times: list[tuple[Step, float, float]] = []

    async def _time(self, step: Step, act: Callable[[], Awaitable[Reply]], plain: str = "") -> Reply:
        reply, taken, cpu = await self.rig.timed(act)
        self.times.append((step, taken, cpu))
        return succeeded(reply, plain, plain=True)

    async def slash(self, user: User, command: str, note: str = "", /, *, plain: str = "", **options: object) -> Reply:
        act = partial(self.discord.slash, user, self.channel, command, **options)
        return await self._time(Step(f"/{command}", note), act, plain)

    async def make(self, move: Move, note: str = "", plain: str = "") -> Reply:
        return await self._time(Step(route_of(move.control), note), partial(move.make, self.discord), plain)

    async def use(self, user: User, route: str, label: str = "", *, note: str = "", plain: str = "") -> Reply:
        """The newest control for a route. `label` is the start of a button's or of a menu option's."""
        for message in reversed(self.channel.seen_by(user)):
            for control in controls(message, route):
                for name in [control.label] if control.is_button else control.options:
                    if name.startswith(label):
                        return await self.make(Move(user, message, control, name), note, plain)
        raise Failed(f"{user.name} is offered no {route} control{label and f' called {label}'}.")

    async def submit(self, form: Reply, answers: dict[str, str], note: str = "", plain: str = "") -> Reply:
        assert form.modal
        step = Step(form.modal.data["custom_id"].partition(":")[0], note)
        return await self._time(step, partial(self.discord.submit, form.user, form, answers), plain)

    async def complete(self, user: User, command: str, option: str) -> None:
        """Types the longest name on offer with its last letter wrong, which takes the slowest kind of matching."""
        complete = partial(self.discord.autocomplete, user, self.channel, command, option)
        name = max(map(str, succeeded(await complete("")).choices.values()), key=len)
        await self._time(Step(f"/{command} {option}:", ""), partial(complete, f"{name[:-1]}x"))
