"""One interaction, and what the bot did with it."""

import asyncio
import time
from dataclasses import dataclass, field

from discord import InteractionType

from bot.sandbox.errors import Json
from bot.sandbox.limits import LARGEST_FILE
from bot.sandbox.messages import Control, Message
from bot.sandbox.world import Channel, User


@dataclass(frozen=True)
class Modal:
    data: Json

    @property
    def title(self) -> str:
        return str(self.data["title"])

    @property
    def inputs(self) -> list[Control]:
        return [Control(item["label"], item["component"]) for item in self.data["components"] if "component" in item]


@dataclass(eq=False, repr=False)
class Reply:
    """`text`, `files` and `pings` stay as this interaction left them; `messages` follow later edits."""

    id: int
    kind: InteractionType
    user: User
    channel: Channel
    action: str
    source: Message | None  # The message that was pressed, as the user saw it.
    original: Message | None = None
    modal: Modal | None = None
    choices: dict[str, str | float] = field(default_factory=dict)
    answered: bool = False
    deferred: bool = False
    latency: float = float("inf")  # Seconds to the first response.
    expired: bool = False
    excused: bool = False  # A fault or a kill got in the bot's way.
    started: float = field(default_factory=time.perf_counter)
    written: dict[int, Message] = field(default_factory=dict)
    released: asyncio.Event = field(default_factory=asyncio.Event)  # There is no first response left to wait for.

    def __repr__(self) -> str:
        return f"<Reply to {self.user.name}'s {self.action}: {self.text!r}>"

    @property
    def token(self) -> str:
        return f"token-{self.id}"

    @property
    def messages(self) -> list[Message]:
        return [self.channel.world.messages[key] for key in self.written]

    @property
    def message(self) -> Message:
        assert self.written, f"{self.user.name}'s {self.action} left no message."
        return self.messages[-1]

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self.written.values())

    @property
    def private(self) -> bool:
        """There are messages, and only the user can see any of them."""
        return bool(self.written) and all(message.private for message in self.written.values())

    @property
    def files(self) -> dict[str, bytes]:
        return {name: data for message in self.written.values() for name, data in message.files.items()}

    @property
    def pings(self) -> set[User | str]:
        return {ping for message in self.written.values() for ping in message.pings}

    @property
    def thinking(self) -> bool:
        return bool(self.original and self.original.thinking and not self.original.deleted)

    def origin(self) -> Json:
        """What a message says about the interaction that it answers."""
        metadata = {"id": str(self.id), "type": self.kind.value, "user": self.user.json()}
        application = str(self.channel.world.bot.id)
        return {"interaction_metadata": metadata, "application_id": application, "webhook_id": application}

    def json(self, data: Json) -> Json:
        channel, server = self.channel, self.channel.server
        event: Json = {
            "id": str(self.id),
            "application_id": str(channel.world.bot.id),
            "type": self.kind.value,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel": channel.json(),
            "channel_id": str(channel.id),
            "app_permissions": str(channel.bot_permissions.value),
            "attachment_size_limit": channel.world.upload_limit or LARGEST_FILE,
            "authorizing_integration_owners": {"0": str(server.id if server else 0)},
            "context": 0 if server else 1,
            "locale": "en-GB",
        }
        if self.source:
            event["message"] = self.source.json()
        if not server:
            return event | {"user": self.user.json()}
        member = self.user.member_json() | {"permissions": str(self.user.permissions)}
        guild = {"id": str(server.id), "locale": "en-GB", "features": []}
        return event | {"guild_id": str(server.id), "guild": guild, "member": member}
