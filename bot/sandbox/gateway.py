"""Discord's gateway, for one shard: hello, identify, heartbeats, events and resuming."""

import asyncio
from collections import deque
from contextlib import suppress

import orjson
from aiohttp import WSMsgType, web

from bot.sandbox.errors import Json
from bot.sandbox.world import World

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self, world: World) -> None:
        self._world = world
        world.announce = self.announce
        self.connected = asyncio.Event()
        self.sequence = 0
        self._history: deque[tuple[int, bytes]] = deque(maxlen=1000)
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._socket: web.WebSocketResponse | None = None

    def announce(self, event: str, data: Json) -> int:
        """Send an event, or keep it for a bot that resumes. Returns its sequence number."""
        self.sequence += 1
        frame = orjson.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self._history.append((self.sequence, frame))
        if self.connected.is_set():
            self._outbox.put_nowait(frame)
        return self.sequence

    async def drop(self, code: int = 4000) -> None:
        self.connected.clear()
        if self._socket is not None:
            await self._socket.close(code=code)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = self._socket = web.WebSocketResponse(compress=False)
        outbox = self._outbox = asyncio.Queue()
        await socket.prepare(request)
        outbox.put_nowait(orjson.dumps({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
        sender = asyncio.create_task(_send(outbox, socket))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(orjson.loads(frame.data))
        finally:
            sender.cancel()
            if self._socket is socket:
                self.connected.clear()
        return socket

    def _receive(self, frame: Json) -> None:
        if frame["op"] == HEARTBEAT:
            self._outbox.put_nowait(orjson.dumps({"op": HEARTBEAT_ACK}))
        elif frame["op"] == IDENTIFY:
            self._identify()
        elif frame["op"] == RESUME:
            for sequence, missed in self._history:
                if sequence > frame["d"]["seq"]:
                    self._outbox.put_nowait(missed)
            self.connected.set()
            self.announce("RESUMED", {})

    def _identify(self) -> None:
        world = self._world
        servers = [server for server in world.servers.values() if server.has_bot]
        self.sequence = 0
        self._history.clear()
        self.connected.set()
        ready = {
            "v": 10,
            "user": world.bot.json(),
            "application": {"id": str(world.bot.id), "flags": 0},
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
            "session_id": str(world.new_id()),
            "resume_gateway_url": f"{world.url}/gateway",
            "shard": [0, 1],
        }
        self.announce("READY", ready)
        for server in servers:
            if not server.in_outage:
                self.announce("GUILD_CREATE", server.json() | {"unavailable": False})


async def _send(outbox: asyncio.Queue[bytes], socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_frame(await outbox.get(), WSMsgType.TEXT)
