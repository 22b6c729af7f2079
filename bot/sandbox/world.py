"""Servers, channels and people. Each change is announced to the bot as Discord would announce it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from discord import ChannelType, Permissions
from discord.utils import time_snowflake, utcnow

from bot.sandbox.errors import Json

if TYPE_CHECKING:
    from bot.sandbox.messages import File, Message

EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_application_commands=True,
).value
MANAGE_SERVER = Permissions(manage_guild=True).value
LONG_AGO = "2025-01-01T00:00:00+00:00"


@dataclass(eq=False)
class User:
    id: int
    name: str
    manager: bool = False
    bot: bool = False

    @property
    def mention(self) -> str:
        return f"<@{self.id}>"

    @property
    def permissions(self) -> int:
        return EVERYONE | (MANAGE_SERVER if self.manager else 0)

    def json(self) -> Json:
        names = {"username": self.name.lower(), "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), "avatar": None, "bot": self.bot, **names}

    def member_json(self) -> Json:
        return {"user": self.json(), "roles": [], "flags": 0, "joined_at": LONG_AGO, "deaf": False, "mute": False}


class World:
    """Everything that has an id. `watchers` are told of each message's change, with what it was before."""

    announce: Callable[[str, Json], int]  # Set by the gateway.

    def __init__(self) -> None:
        self.url = ""
        self.upload_limit: int | None = None  # What interactions say that it is, if not Discord's usual one.
        self._last_id = 0
        self.bot = User(self.new_id(), "New Earth", bot=True)
        self.owner = User(self.new_id(), "Owner")
        self.users = {self.bot.id: self.bot}
        self.servers: dict[int, Server] = {}
        self.channels: dict[int, Channel] = {}
        self.messages: dict[int, Message] = {}
        self.files: dict[int, File] = {}
        self.commands: list[Json] = []
        self.watchers: list[Callable[[Message, Message | None], object]] = []

    def new_id(self) -> int:
        # discord.py reads an interaction's age from its id.
        self._last_id = max(self._last_id + 1, time_snowflake(utcnow()))
        return self._last_id


@dataclass(eq=False)
class Server:
    world: World = field(repr=False)
    id: int
    name: str
    has_bot: bool = False
    in_outage: bool = False
    channels: list[Channel] = field(default_factory=list, repr=False)
    departed: set[User] = field(default_factory=set, repr=False)

    def add_channel(self, name: str, category: Channel | None = None, *, key: int = 0) -> Channel:
        return self.add(name, ChannelType.text, category, key)

    def add_forum(self, name: str, category: Channel | None = None) -> Channel:
        return self.add(name, ChannelType.forum, category)

    def add_category(self, name: str) -> Channel:
        return self.add(name, ChannelType.category, None)

    def add(self, name: str, kind: ChannelType, parent: Channel | None, key: int = 0) -> Channel:
        channel = Channel(self.world, key or self.world.new_id(), name, kind, self, parent)
        self.world.channels[channel.id] = channel
        self.channels.append(channel)
        channel.announce("CREATE")
        return channel

    def add_bot(self) -> None:
        self.has_bot = True
        # Discord leaves the field out, but for its first 2 s discord.py would not take that for a join.
        self.world.announce("GUILD_CREATE", self.json() | {"unavailable": None})

    def remove_bot(self) -> None:
        self.has_bot = False
        self.world.announce("GUILD_DELETE", {"id": str(self.id)})

    def start_outage(self) -> None:
        self.in_outage = True
        self.world.announce("GUILD_DELETE", {"id": str(self.id), "unavailable": True})

    def remove_member(self, user: User) -> None:
        """Without the members intent, the bot is not told."""
        self.departed.add(user)

    def json(self) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.world.owner.id),
            "member_count": len(self.world.users) - len(self.departed),
            "members": [self.world.bot.member_json()],
            "roles": [{"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE)}],
            "channels": [channel.json() for channel in self.channels if not channel.is_thread],
            "threads": [channel.json() for channel in self.channels if channel.is_thread and not channel.archived],
        }


@dataclass(eq=False)
class Channel:
    """A text channel, category, forum, thread or DM."""

    world: World = field(repr=False)
    id: int
    name: str
    kind: ChannelType
    server: Server | None = field(default=None, repr=False)
    parent: Channel | None = field(default=None, repr=False)
    recipient: User | None = field(default=None, repr=False)
    messages: list[Message] = field(default_factory=list, repr=False)
    denied: int = 0
    archived: bool = False
    deleted: bool = False

    @property
    def is_thread(self) -> bool:
        return self.kind is ChannelType.public_thread

    @property
    def takes_messages(self) -> bool:
        return self.kind not in (ChannelType.category, ChannelType.forum)

    @property
    def bot_permissions(self) -> Permissions:
        if self.is_thread and self.parent:
            return Permissions(self.parent.bot_permissions.value & ~self.denied)
        return Permissions(EVERYONE & ~self.denied)

    def seen_by(self, user: User) -> list[Message]:
        return [message for message in self.messages if message.shows_to(user)]

    def add_thread(self, name: str) -> Channel:
        assert self.server, "A DM has no threads."
        return self.server.add(name, ChannelType.public_thread, self)

    def deny(self, *permissions: str) -> None:
        """Take permissions from the bot, named as in `discord.Permissions`."""
        self.denied |= Permissions(**dict.fromkeys(permissions, True)).value
        self.announce("UPDATE")

    def archive(self, archived: bool = True) -> None:
        self.archived = archived
        self.announce("UPDATE")

    def delete(self) -> None:
        """A channel's threads go with it; a category's channels stay."""
        assert self.server, "A DM cannot be deleted."
        for child in [channel for channel in self.server.channels if channel.parent is self]:
            if child.is_thread:
                child.deleted = True
                self.server.channels.remove(child)
            else:
                child.parent = None
                child.announce("UPDATE")
        self.deleted = True
        self.server.channels.remove(self)
        self.announce("DELETE")

    def announce(self, change: str) -> None:
        if self.server and self.server.has_bot:
            self.world.announce(f"{'THREAD' if self.is_thread else 'CHANNEL'}_{change}", self.json())

    def json(self) -> Json:
        data: Json = {"id": str(self.id), "type": self.kind.value}
        if self.recipient:
            return data | {"recipients": [self.recipient.json()]}
        assert self.server
        data |= {"guild_id": str(self.server.id), "name": self.name, "parent_id": self.parent and str(self.parent.id)}
        if self.is_thread:
            metadata = {"archived": self.archived, "auto_archive_duration": 1440, "archive_timestamp": LONG_AGO}
            counts = {"message_count": len(self.messages), "member_count": 1}
            return data | counts | {"owner_id": str(self.world.owner.id), "thread_metadata": metadata}
        overwrite = {"id": str(self.world.bot.id), "type": 1, "allow": "0", "deny": str(self.denied)}
        return data | {"position": 0, "permission_overwrites": [overwrite] if self.denied else []}
