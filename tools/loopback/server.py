"""simcord's model of Discord behind real HTTP and a real gateway socket, with faults to order."""

import asyncio
import io
import json
import re
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from types import SimpleNamespace
from typing import Any, Self, cast

from aiohttp import BodyPartReader, web
from simcord import interactions
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Message
from simcord.http import router, routes  # noqa: F401 (importing routes registers them)

TOKEN = "loopback.test.token-that-must-not-be-printed"
FAULTS = ("429", "global 429", "500", "503", "reset", "lost reply")
# Discord publishes no limit for a channel. This is what is reported, for sends and for edits.
BUCKET, BUCKET_LASTS = 5, 5

Payload = dict[str, Any]


def reply(data: object, status: int = 200, **headers: str) -> web.Response:
    # discord.py wants exactly this Content-Type, with no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


class FakeDiscord:
    port: int
    fault: Callable[[str, str], str | None]
    faults: Counter[str | None]
    counted: Counter[str]
    portal: Payload
    closed_dms: set[int]
    logins: dict[str, int]
    headers: dict[str, dict[str, str]]
    _socket: web.WebSocketResponse | None
    _silenced: web.WebSocketResponse | None = None
    _sent: deque[Payload]
    _acks: dict[int, asyncio.Future[float]]
    _nonces: dict[str | int, str]

    def __init__(self) -> None:
        clock = SimpleNamespace(now=lambda: datetime.now(UTC))
        self.backend = Backend(clock=clock)  # type: ignore[arg-type]
        latest: Any = deque(maxlen=1)  # in place of lists
        self.backend.transcript = self.backend.http_requests = latest
        self.guild = self.backend.create_guild("Loopback")
        self.fault = lambda method, path: None
        self.faults, self.counted = Counter(), Counter()
        self.portal, self.closed_dms, self.logins = {}, set(), {}
        self.headers = {}  # to add to an answer, by how its path ends
        self.is_up, self.hanging = True, 0
        self.connected, self.resumes = asyncio.Event(), 0
        self._socket, self._sent, self._sequence = None, deque(maxlen=500), 0
        self._acks, self._nonces = {}, {}
        self.refuses_threads = False
        self._buckets: dict[tuple[str, str], tuple[float, int]] = {}  # its end, and its calls

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[Self]:
        app = web.Application(client_max_size=2**23)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_route("*", "/api/v10{path:/.*}", self._rest)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.port = runner.addresses[0][1]
        try:
            yield self
        finally:
            await runner.cleanup()

    def member(self, name: str) -> int:
        user = self.backend.make_user(name)
        self.backend.add_member(self.guild.id, user.id)
        return user.id

    def add_server(self) -> None:
        """Members and channels made from now on are on it."""
        self.guild = self.backend.create_guild("Loopback")

    def channel(self) -> int:
        return self.backend.create_channel(self.guild.id, "games", announce=False).id

    def messages(self, channel_id: int | None) -> list[Message]:
        return list(self.backend.messages.get(channel_id, {}).values())  # type: ignore[arg-type]

    async def tap(self, user_id: int, message: Message, custom_id: str) -> float | None:
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(3, user_id, message.channel_id, data, message)

    async def slash(
        self, user_id: int, channel_id: int, name: str, **options: object
    ) -> float | None:
        command = cast(Payload, self.backend.find_command(name, None))
        types = {it["name"]: it["type"] for it in command.get("options") or ()}
        given = [{"name": key, "type": types[key], "value": it} for key, it in options.items()]
        data = {"id": command["id"], "name": name, "type": 1, "options": given}
        return await self._interact(2, user_id, channel_id, data)

    async def outage(self, seconds: float, fault: str) -> None:
        """The API answers every request with `fault`, while the gateway stays up."""
        usual, self.fault, self.is_up = self.fault, lambda method, path: fault, False
        await asyncio.sleep(seconds)
        self.fault, self.is_up = usual, True

    async def silence(self, seconds: float) -> None:
        """The gateway's socket stays open and carries nothing, as when a router forgets it."""
        self._silenced, self.is_up = self._socket, False
        self.connected.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.connected.wait(), seconds)  # The bot may open another.
        if not self.connected.is_set():
            await self.drop_gateway()
            await self.connected.wait()
        self.is_up = True

    async def drop_gateway(self) -> None:
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_json({"op": 7, "d": None})

    async def _interact(
        self,
        kind: int,
        user_id: int,
        channel_id: int,
        data: Payload,
        message: Message | None = None,
    ) -> float | None:
        """Seconds until it was acknowledged, or None if it wasn't within Discord's three."""
        guild_id = self.backend.get_channel(channel_id).guild_id
        record, payload = interactions.base_payload(
            self.backend,
            type=kind,
            channel_id=channel_id,
            guild_id=guild_id,
            user_id=user_id,
            data=data,
        )
        if message:
            payload["message"] = serializers.message_payload(self.backend, message)
            record.source_message_id = message.id
        acknowledged = self._acks[record.id] = asyncio.get_running_loop().create_future()
        began = time.perf_counter()
        await self._dispatch("INTERACTION_CREATE", payload)
        await asyncio.wait([acknowledged], timeout=3.1)
        del self._acks[record.id]
        return acknowledged.result() - began if acknowledged.done() else None

    async def _dispatch(self, event: str, data: Payload) -> None:
        self._sequence += 1
        self._sent.append({"op": 0, "t": event, "s": self._sequence, "d": data})
        if self.connected.is_set():
            with suppress(ConnectionError):
                await cast(web.WebSocketResponse, self._socket).send_json(self._sent[-1])

    async def _gateway(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(compress=False)
        with suppress(ConnectionError):
            await socket.prepare(request)
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                await self._hear(socket, json.loads(frame.data))
        if self._socket is socket:
            self.connected.clear()
        return socket if socket.prepared and socket._writer else web.Response()  # It was killed.

    async def _hear(self, socket: web.WebSocketResponse, frame: Payload) -> None:
        if socket is self._silenced:
            return
        if frame["op"] == 1:
            await socket.send_json({"op": 11})
            return
        self._socket = socket
        self.connected.set()
        if frame["op"] == 6:
            self.resumes += 1
            for missed in [it for it in self._sent if it["s"] > frame["d"]["seq"]]:
                await socket.send_json(missed)
            await self._dispatch("RESUMED", {})
            return
        ready = {
            "user": serializers.user_payload(self.backend.bot_user),
            "guilds": [{"id": str(it), "unavailable": True} for it in self.backend.guilds],
            "session_id": "session",
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
            "shard": [0, 1],
            "application": {"id": str(self.backend.application_id), "flags": 0},
        }
        await self._dispatch("READY", ready)
        me = str(self.backend.bot_user.id)
        for each in self.backend.guilds.values():
            guild: Payload = dict(
                serializers.guild_create_payload(self.backend, each), unavailable=False
            )
            guild["members"] = [it for it in guild["members"] if it["user"]["id"] == me]
            await self._dispatch("GUILD_CREATE", guild)

    async def _rest(self, request: web.Request) -> web.Response:
        method, path = request.method, request.match_info["path"]
        try:
            body, files = await self._body(request)
        except (ConnectionError, ValueError):  # The bot was killed while it was sending.
            return web.Response(status=400)
        if not path.startswith(("/interactions", "/webhooks")):
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return reply({"code": 0, "message": "401: Unauthorized"}, 401)
            self.counted[method] += 1
        limits, wait = self._take_from_bucket(method, path)
        if wait:
            return reply({"retry_after": wait, "global": False}, 429, Via="1.1 loopback", **limits)
        fault = self.fault(method, path)
        self.faults[fault] += 1
        if fault in ("429", "global 429"):
            return reply({"retry_after": 0.2, "global": fault != "429"}, 429, Via="1.1 loopback")
        if fault in ("500", "503"):
            return reply({"code": 0, "message": "Server error"}, int(fault))
        response = web.Response()
        if fault == "hang":
            self.hanging += 1
            while request.transport and not request.transport.is_closing():
                await asyncio.sleep(0.1)
            self.hanging -= 1
        elif fault != "reset":
            try:
                data = self._answer(method, path, body, files, dict(request.query))
                response = web.Response(status=204) if data is None else reply(data)
            except BackendError as error:
                response = reply(error.to_json(), error.status)
        response.headers.update(limits | self.headers.get(path[path.rfind("/") :], {}))
        if fault and request.transport:
            request.transport.abort()
        return response

    def _take_from_bucket(self, method: str, path: str) -> tuple[dict[str, str], float]:
        """The headers that tell of a channel's limit, and how long to wait if it is used up."""
        channel, now = re.match(r"/channels/(\d+)/messages", path), time.monotonic()
        if not channel or method not in ("POST", "PATCH"):
            return {}, 0
        ends, used = self._buckets.get((method, channel[1]), (0, 0))
        if now >= ends:
            ends, used = now + BUCKET_LASTS, 0
        self._buckets[method, channel[1]] = ends, used + 1
        facts = {"Bucket": method, "Limit": BUCKET, "Remaining": max(0, BUCKET - used - 1)}
        headers = {f"X-RateLimit-{name}": str(it) for name, it in facts.items()}
        headers["X-RateLimit-Reset-After"] = f"{ends - now:.3f}"
        return headers, ends - now if used >= BUCKET else 0

    async def _body(self, request: web.Request) -> tuple[Any, list[SimpleNamespace]]:
        if request.content_type != "multipart/form-data":
            return (await request.json() if request.can_read_body else None), []
        reader = cast(AsyncIterator[BodyPartReader], await request.multipart())
        parts = [(it.filename, bytes(await it.read())) async for it in reader]
        body = json.loads(parts[0][1])
        return body, [
            SimpleNamespace(
                fp=io.BytesIO(data), filename=name, description=about.get("description")
            )
            for (name, data), about in zip(
                parts[1:], body.get("data", body)["attachments"], strict=True
            )
        ]

    def _answer(
        self, method: str, path: str, body: Any, files: list[SimpleNamespace], query: dict[str, str]
    ) -> Any:
        if path == "/gateway/bot":
            return {
                "url": f"ws://127.0.0.1:{self.port}/gateway",
                "shards": 1,
                "session_start_limit": self.logins,
            }
        if path == "/users/@me/channels" and int(body["recipient_id"]) in self.closed_dms:
            raise BackendError(403, 50007, "Cannot send messages to this user")
        if self.refuses_threads and path.endswith("/threads"):
            raise BackendError(403, 50013, "Missing Permissions")
        nonce = body.pop("nonce", None) if isinstance(body, dict) else None
        if nonce and body.pop("enforce_nonce") and nonce in self._nonces:
            return {"id": self._nonces[nonce]}
        data = router.dispatch(self.backend, method, path, json=body, params=query, files=files)
        if nonce:
            self._nonces[nonce] = data["id"]
        if path.endswith("/callback") and (waiting := self._acks.get(int(path.split("/")[2]))):
            waiting.set_result(time.perf_counter())
        return data | self.portal if path == "/oauth2/applications/@me" else data
