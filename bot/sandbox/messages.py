"""The bot's messages, as users see them."""

import copy
import mimetypes
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import quote

from discord import ComponentType
from discord.utils import snowflake_time

from bot.sandbox.errors import Json
from bot.sandbox.world import Channel, User, World

EPHEMERAL, LOADING = 1 << 6, 1 << 7
_MENTION = re.compile(r"<@!?(?P<users>\d+)>|<@&(?P<roles>\d+)>|@(?P<everyone>everyone|here)")


@dataclass(frozen=True)
class File:
    name: str
    data: bytes = field(repr=False)

    def host(self, world: World) -> Json:
        """Put the file where the bot can download it, and describe it as an attachment."""
        world.files[key := world.new_id()] = self
        url = f"{world.url}/attachments/{key}/{quote(self.name, safe='')}"
        facts = {"filename": self.name, "size": len(self.data), "content_type": mimetypes.guess_file_type(self.name)[0]}
        return {"id": str(key), "url": url, "proxy_url": url, **facts}


@dataclass(frozen=True)
class Control:
    """A button, a menu or a form's input. A menu's label is its placeholder."""

    label: str
    data: Json = field(repr=False)

    @property
    def kind(self) -> ComponentType:
        return ComponentType(self.data["type"])

    @property
    def is_button(self) -> bool:
        return self.kind is ComponentType.button

    @property
    def custom_id(self) -> str:
        return str(self.data.get("custom_id", ""))

    @property
    def disabled(self) -> bool:
        return bool(self.data.get("disabled"))

    @property
    def options(self) -> list[str]:
        return [option["label"] for option in self.data.get("options", ())]


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel = field(repr=False)
    viewer: User | None = None
    content: str = ""
    embeds: list[Json] = field(default_factory=list)
    components: list[Json] = field(default_factory=list, repr=False)
    attachments: list[Json] = field(default_factory=list, repr=False)
    pings: set[User | str] = field(default_factory=set)
    thinking: bool = False
    edited: bool = False
    deleted: bool = False
    origin: Json | None = field(default=None, repr=False)

    @property
    def private(self) -> bool:
        return self.viewer is not None

    @property
    def text(self) -> str:
        parts = [self.content, *(text for embed in self.embeds for text in embed_texts(embed))]
        return "\n".join(filter(None, parts))

    @property
    def rows(self) -> list[list[Control]]:
        return [[Control(_label(item), item) for item in row["components"]] for row in self.components]

    @property
    def controls(self) -> list[Control]:
        return [control for row in self.rows for control in row]

    @property
    def files(self) -> dict[str, bytes]:
        return {item["filename"]: self.channel.world.files[int(item["id"])].data for item in self.attachments}

    def shows_to(self, user: User) -> bool:
        return not self.deleted and self.viewer in (None, user)

    def copy(self) -> Message:
        # A shallow copy is enough, because an edit replaces the lists.
        return copy.copy(self)

    def write(self, body: Json, files: list[File], pinging: list[str]) -> None:
        """Post or edit. `pinging` holds the kinds of mention that count when the body has no `allowed_mentions`."""
        world = self.channel.world
        before = self.copy() if self.id in world.messages else None
        if "content" in body:
            self.content = (body["content"] or "").strip()
            allowed = body.get("allowed_mentions")
            self.pings = set(self._pings({"parse": pinging} if allowed is None else allowed))
        if "embeds" in body:
            self.embeds = body["embeds"] or []
        if "components" in body:
            self.components = body["components"] or []
        if "attachments" in body:
            kept = {str(item["id"]) for item in body["attachments"] or ()}
            self.attachments = [item for item in self.attachments if item["id"] in kept]
        self.attachments = self.attachments + [file.host(world) for file in files]
        if before:
            self.edited, self.thinking = not before.thinking, False
        else:
            world.messages[self.id] = self
            self.channel.messages.append(self)
        self._tell_watchers(before)

    def delete(self) -> None:
        before, self.deleted = self.copy(), True
        self._tell_watchers(before)

    def _tell_watchers(self, before: Message | None) -> None:
        for watcher in self.channel.world.watchers:
            watcher(self, before)

    def _pings(self, allowed: Json) -> Iterator[User | str]:
        for found in _MENTION.finditer(self.content):
            kind = str(found.lastgroup)
            if kind in allowed.get("parse", ()) or found[kind] in map(str, allowed.get(kind, ())):
                yield self.channel.world.users.get(int(found[kind]), found[0]) if kind == "users" else found[0]

    def json(self) -> Json:
        return {
            "id": str(self.id),
            "type": 0,
            "channel_id": str(self.channel.id),
            "author": self.channel.world.bot.json(),
            "timestamp": snowflake_time(self.id).isoformat(),
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": self.attachments,
            "flags": EPHEMERAL * self.private | LOADING * self.thinking,
        } | (self.origin or {})


def embed_texts(embed: Json) -> Iterator[str]:
    """The parts of an embed that count towards a message's 6,000 characters, from top to bottom."""
    yield embed.get("author", {}).get("name", "")
    yield embed.get("title", "")
    yield embed.get("description", "")
    for item in embed.get("fields", ()):
        yield item["name"]
        yield item["value"]
    yield embed.get("footer", {}).get("text", "")


def _label(item: Json) -> str:
    return str(item.get("label") or item.get("placeholder") or (item.get("emoji") or {}).get("name", ""))
