"""What each of Discord's REST routes does."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from discord import InteractionResponseType as Response
from discord import InteractionType

from bot.sandbox import limits
from bot.sandbox.errors import ApiError, InvalidForm, Json
from bot.sandbox.messages import EPHEMERAL, File, Message
from bot.sandbox.replies import Modal, Reply
from bot.sandbox.world import Channel, World

# What pings when a message has no `allowed_mentions`.
_THROUGH_TOKEN, _THROUGH_CHANNEL = ["users"], ["users", "roles", "everyone"]


@dataclass
class Request:
    method: str
    path: str
    body: Any = None
    files: list[File] = field(default_factory=list)
    status: int | None = None  # None until it has been answered.
    ids: dict[str, str] = field(default_factory=dict, repr=False)

    def __str__(self) -> str:
        return f"{self.method} {self.path}"


class Routes:
    def __init__(self, world: World, strict: bool) -> None:
        self.world, self.strict = world, strict
        self.replies: dict[str, Reply] = {}

    def table(self) -> dict[str, Callable[[Request], object]]:
        webhook, channel = "/webhooks/{application}/{token}", "/channels/{channel}"
        return {
            "GET /users/@me": lambda _: self.world.bot.json(),
            "GET /oauth2/applications/@me": self.application,
            "GET /gateway/bot": self.gateway,
            "GET /applications/{application}/commands": lambda _: self.world.commands,
            "PUT /applications/{application}/commands": self.sync,
            "GET /guilds/{server}/members/{user}": self.member,
            "POST /interactions/{interaction}/{token}/callback": self.respond,
            f"POST {webhook}": self.follow_up,
            f"GET {webhook}/messages/{{message}}": lambda request: self._token_message(request).json(),
            f"PATCH {webhook}/messages/{{message}}": self.edit_response,
            f"DELETE {webhook}/messages/{{message}}": self.delete_response,
            f"GET {channel}": lambda request: self._channel(request).json(),
            f"POST {channel}/messages": self.post,
            f"GET {channel}/messages/{{message}}": lambda request: self._channel_message(request).json(),
            f"PATCH {channel}/messages/{{message}}": self.edit,
            f"DELETE {channel}/messages/{{message}}": lambda request: self._channel_message(request).delete(),
        }

    def application(self, _: Request) -> Json:
        bot = self.world.bot
        unused = {"description": "", "icon": None, "verify_key": "", "bot_require_code_grant": False}
        return {"id": str(bot.id), "name": bot.name, "owner": self.world.owner.json(), "bot_public": True, **unused}

    def gateway(self, _: Request) -> Json:
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": f"{self.world.url}/gateway", "shards": 1, "session_start_limit": starts}

    def sync(self, request: Request) -> list[Json]:
        if self.strict:
            limits.check_commands(request.body)
        world = self.world
        ids = {command["name"]: command["id"] for command in world.commands}
        added = {"application_id": str(world.bot.id), "version": str(world.new_id())}
        world.commands = [
            command | added | {"id": ids.get(command["name"]) or str(world.new_id())} for command in request.body
        ]
        return world.commands

    def member(self, request: Request) -> Json:
        server = self.world.servers.get(int(request.ids["server"]))
        user = self.world.users.get(int(request.ids["user"]))
        if not server or not server.has_bot:
            raise ApiError(404, 10004, "Unknown Guild")
        if not user or user in server.departed:
            raise ApiError(404, 10007, "Unknown Member")
        return user.member_json()

    def respond(self, request: Request) -> Json:
        reply = self.replies.get(request.ids["token"])
        if reply and reply.answered:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.", mistake=not reply.excused)
        if not reply or reply.expired:
            raise ApiError(404, 10062, "Unknown interaction")
        kind, data = Response(request.body["type"]), request.body.get("data") or {}
        if not _may_answer(reply, kind):
            raise InvalidForm("type", f"{kind.name} cannot answer this {reply.kind.name} interaction.")
        self._first_response(reply, kind, data, request.files)
        reply.answered, reply.latency = True, time.perf_counter() - reply.started
        reply.deferred = kind in (Response.deferred_channel_message, Response.deferred_message_update)
        reply.released.set()
        interaction: Json = {"id": str(reply.id), "type": reply.kind.value}
        resource: Json = {"type": kind.value}
        if message := reply.original:
            interaction["response_message_id"] = str(message.id)
            interaction["response_message_loading"] = message.thinking
            interaction["response_message_ephemeral"] = message.private
            if not reply.deferred:
                resource["message"] = message.json()
        return {"interaction": interaction, "resource": resource}

    def _first_response(self, reply: Reply, kind: Response, data: Json, files: list[File]) -> None:
        if kind is Response.autocomplete_result:
            if self.strict:
                limits.check_choices(data["choices"])
            reply.choices = {choice["name"]: choice["value"] for choice in data["choices"]}
        elif kind is Response.modal:
            if self.strict:
                limits.check_modal(data)
            reply.modal = Modal(data)
        elif kind in (Response.channel_message, Response.deferred_channel_message):
            message = self._new_message(reply, data)
            message.thinking = kind is Response.deferred_channel_message
            self._write_for(reply, message, data, files)
            reply.original = message
        else:
            assert reply.source
            message = self.world.messages[reply.source.id]
            if kind is Response.message_update:
                self._write_for(reply, _existing(message), data, files)
            reply.original = message

    def follow_up(self, request: Request) -> Json:
        reply = self._acknowledged(request)
        # The first follow-up after thinking takes the placeholder's place, and with it its privacy.
        message = reply.original if reply.original and reply.thinking else self._new_message(reply, request.body)
        return self._write_for(reply, message, request.body, request.files)

    def edit_response(self, request: Request) -> Json:
        return self._write_for(self._acknowledged(request), self._token_message(request), request.body, request.files)

    def delete_response(self, request: Request) -> None:
        message = self._token_message(request)
        message.delete()
        self._acknowledged(request).written.pop(message.id, None)

    def post(self, request: Request) -> Json:
        channel = self._channel(request)
        may = channel.bot_permissions
        if (
            not (may.send_messages_in_threads if channel.is_thread else may.send_messages)
            or (request.files and not may.attach_files)
            or (request.body.get("embeds") and not may.embed_links)
        ):
            raise ApiError(403, 50013, "Missing Permissions")
        if not channel.takes_messages:
            raise ApiError(400, 50008, "Cannot send messages in a non-text channel", mistake=True)
        if channel.archived:
            channel.archive(False)
        return self._write(Message(self.world.new_id(), channel), request.body, request.files, _THROUGH_CHANNEL)

    def edit(self, request: Request) -> Json:
        message = self._channel_message(request)
        if message.channel.archived:
            raise ApiError(400, 50083, "Thread is archived")
        return self._write(message, request.body, request.files, _THROUGH_CHANNEL)

    def _new_message(self, reply: Reply, body: Json) -> Message:
        if reply.channel.deleted:
            raise ApiError(404, 10003, "Unknown Channel")
        viewer = reply.user if (body.get("flags") or 0) & EPHEMERAL else None
        return Message(self.world.new_id(), reply.channel, viewer, origin=reply.origin())

    def _write_for(self, reply: Reply, message: Message, body: Json, files: list[File]) -> Json:
        written = self._write(message, body, files, _THROUGH_TOKEN)
        reply.written[message.id] = message.copy()
        return written

    def _write(self, message: Message, body: Json, files: list[File], pinging: list[str]) -> Json:
        posted = message.id in self.world.messages
        if self.strict and (posted or not message.thinking):
            limits.check_message(body, files, message if posted else None)
        message.write(body, files, pinging)
        return message.json()

    def _acknowledged(self, request: Request) -> Reply:
        reply = self.replies.get(request.ids["token"])
        if not reply or not reply.answered:
            raise ApiError(404, 10015, "Unknown Webhook", mistake=not (reply and reply.excused))
        if reply.expired:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return reply

    def _token_message(self, request: Request) -> Message:
        reply, key = self._acknowledged(request), request.ids["message"]
        message = reply.original if key == "@original" else self.world.messages.get(int(key))
        if not message or not (message is reply.original or message.origin == reply.origin()):
            raise ApiError(404, 10008, "Unknown Message", mistake=True)
        return _existing(message)

    def _channel(self, request: Request) -> Channel:
        channel = self.world.channels.get(int(request.ids["channel"]))
        if not channel or channel.deleted:
            raise ApiError(404, 10003, "Unknown Channel")
        if (channel.server and not channel.server.has_bot) or not channel.bot_permissions.view_channel:
            raise ApiError(403, 50001, "Missing Access")
        return channel

    def _channel_message(self, request: Request) -> Message:
        channel, message = self._channel(request), self.world.messages.get(int(request.ids["message"]))
        if not message or message.channel is not channel:
            raise ApiError(404, 10008, "Unknown Message")
        if message.private:
            error = ApiError(404, 10008, "Unknown Message", mistake=True)
            error.add_note("A private message can be reached only through its interaction's token.")
            raise error
        return _existing(message)


def _existing(message: Message) -> Message:
    if message.deleted or message.channel.deleted:
        raise ApiError(404, 10008, "Unknown Message")
    return message


def _may_answer(reply: Reply, kind: Response) -> bool:
    if reply.kind is InteractionType.autocomplete:
        return kind is Response.autocomplete_result
    if kind is Response.modal:
        return reply.kind is not InteractionType.modal_submit
    if kind in (Response.message_update, Response.deferred_message_update):
        return reply.source is not None
    return kind in (Response.channel_message, Response.deferred_channel_message)
