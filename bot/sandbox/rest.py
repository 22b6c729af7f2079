"""The HTTP side of Discord's API: reading requests, logging them, injecting faults and sending errors."""

import asyncio
import re
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import orjson
from aiohttp import BodyPartReader, web

from bot.sandbox.errors import ApiError
from bot.sandbox.messages import File
from bot.sandbox.routes import Request, Routes

TOKEN = "sandbox.only.token"
API = "/api/v10"
# discord.py wants this content type exactly, and takes a 429 without `Via` for a ban.
_HEADERS = {"Content-Type": "application/json", "Via": "1.1 sandbox"}


@dataclass
class Fault:
    pattern: str
    times: float
    status: int | None = None
    seconds: float = 0
    acted: bool = False  # The request takes effect, and only its answer is lost.


class Rest:
    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self.requests: list[Request] = []
        self.problems: list[str] = []
        self.faults: list[Fault] = []
        self._open: Counter[int] = Counter()
        self._last_heard: dict[int, float] = {}

    def add_to(self, app: web.Application) -> None:
        for line, handler in self._routes.table().items():
            method, path = line.split()
            app.router.add_route(method, API + path, partial(self._serve, handler))
        app.router.add_get("/attachments/{file}/{name}", self._download)
        app.router.add_route("*", "/{unknown:.*}", partial(self._serve, _unknown))

    def silence(self, channel: int) -> float:
        """Seconds since the bot last made a request about a channel."""
        return 0 if self._open[channel] else time.perf_counter() - self._last_heard.get(channel, 0)

    async def _download(self, http: web.Request) -> web.Response:
        return web.Response(body=self._routes.world.files[int(http.match_info["file"])].data)

    async def _serve(self, handler: Callable[[Request], object], http: web.Request) -> web.Response:
        request = Request(http.method, http.path.removeprefix(API), ids=dict(http.match_info))
        self.requests.append(request)
        reply = self._routes.replies.get(request.ids.get("token", ""))
        channel = reply.channel.id if reply else int(request.ids.get("channel", 0))
        self._open[channel] += 1
        try:
            await _read(http, request)
            if "token" not in request.ids and http.headers.get("Authorization") != f"Bot {TOKEN}":
                raise ApiError(401, 0, "401: Unauthorized")
            if fault := self._fault(request):
                if reply:
                    reply.excused = True
                await asyncio.sleep(fault.seconds)
                if fault.acted:
                    handler(request)
                if fault.status:
                    raise _injected(fault.status, request)
            body = handler(request)
            request.status = 204 if body is None else 200
        except ApiError as error:
            request.status, body = error.status, error.body
            if error.mistake:
                cause = f"{reply.user.name}'s {reply.action}" if reply else "The bot"
                self.problems.append(" ".join([f"{cause}: {request} got {error}", *getattr(error, "__notes__", ())]))
            elif reply:
                reply.excused = True
        except ConnectionError:  # The bot was killed in mid-request.
            request.status, body = 400, None
        finally:
            self._open[channel] -= 1
            self._last_heard[channel] = time.perf_counter()
        if body is None:
            return web.Response(status=request.status)
        return web.Response(status=request.status, body=orjson.dumps(body), headers=_HEADERS)

    def _fault(self, request: Request) -> Fault | None:
        for fault in self.faults:
            if fault.times > 0 and re.search(fault.pattern, str(request)):
                fault.times -= 1
                return fault
        return None


async def _read(http: web.Request, request: Request) -> None:
    if http.content_type != "multipart/form-data":
        request.body = orjson.loads(await http.read() or b"null")
        return
    async for part in await http.multipart():
        assert isinstance(part, BodyPartReader)
        data = bytes(await part.read())
        if part.filename:
            request.files.append(File(part.filename, data))
        else:
            request.body = orjson.loads(data)


def _unknown(_: Request) -> None:
    error = ApiError(404, 0, "404: Not Found", mistake=True)
    error.add_note("The sandbox does not have this route.")
    raise error


def _injected(status: int, request: Request) -> ApiError:
    match status:
        case 403:
            return ApiError(403, 50013, "Missing Permissions")
        case 404 if "interaction" in request.ids:
            return ApiError(404, 10062, "Unknown interaction")
        case 404 if "message" in request.ids:
            return ApiError(404, 10008, "Unknown Message")
        case 404 if "token" in request.ids:
            return ApiError(404, 10015, "Unknown Webhook")
        case 404:
            return ApiError(404, 10003, "Unknown Channel")
        case 429:
            return ApiError(429, 0, "You are being rate limited.", retry_after=0.05)
        case _:
            return ApiError(status, 0, f"{status}: Error")
