"""Serves the page on loopback, keeps it up to date, and carries out what is done on it."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from bot.demo.client import Json, Message
from bot.demo.guide import Guide
from bot.demo.simulation import Simulation
from bot.demo.snapshot import snapshot
from bot.model.durations import DAY
from bot.text.catalogue import languages
from bot.ui.kit.languages import chosen_name

PAGE = Path(__file__).with_name("page")
MERGES_FOR = 0.05
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


@web.middleware
async def _only_its_own_page(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    """Any site that the visitor has open can aim a request at loopback, or a name of its own."""
    port = request.transport.get_extra_info("sockname")[1] if request.transport else 0
    own = f"http://{request.host}"
    is_local = request.host in (f"127.0.0.1:{port}", f"localhost:{port}")
    if not is_local or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden(text="The demo answers only its own page.")
    return await handler(request)


class Site:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._guide = simulation, Guide(simulation)
        self._sockets: set[web.WebSocketResponse] = set()
        self._changed = asyncio.Event()
        simulation.server.watch(self._changed.set)
        self.app = web.Application(middlewares=[_only_its_own_page])
        self.app.on_response_prepare.append(self._add_headers)
        self.app.router.add_get("/", self._index)
        self.app.router.add_get("/socket", self._socket)
        self.app.router.add_get("/files/{id}/{name}", self._file)
        self.app.router.add_static("/page", PAGE)

    async def publish(self) -> None:
        while await self._changed.wait():
            await asyncio.sleep(MERGES_FOR)
            self._changed.clear()
            if self._sockets:
                state = {"state": await self._state()}
                for socket in list(self._sockets):
                    with suppress(ConnectionError):
                        await socket.send_json(state)

    async def _state(self) -> Json:
        simulation, you = self._simulation, self._simulation.you
        advice, live = await self._guide.advice(), await simulation.your_games()
        return {
            **snapshot(you, simulation.members),
            "now": simulation.now,
            "guide": advice._asdict(),
            "language": you.language,
            "languages": [{"id": code, "name": chosen_name(code)} for code in languages()],
            "dmsClosed": simulation.server.dms_are_closed(you.id),
            "isPlaying": bool(live),
        }

    async def _add_headers(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)

    async def _index(self, _: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGE / "index.html")

    async def _file(self, request: web.Request) -> web.Response:
        for message in self._simulation.you.messages():
            for file in message.attachments:
                if file["id"] == request.match_info["id"]:
                    data = self._simulation.server.backend.cdn.get(file["url"])
                    return web.Response(body=data, content_type=file["content_type"])
        return web.Response(status=204)  # An edit has just replaced it.

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=2**16, compress=False)
        await socket.prepare(request)
        self._sockets.add(socket)
        self._simulation.is_watched = True
        self._changed.set()
        try:
            async with asyncio.TaskGroup() as answers:
                async for frame in socket:
                    answers.create_task(self._answer(socket, frame.data))
        finally:
            self._sockets.remove(socket)
            self._simulation.is_watched = bool(self._sockets)
        return socket

    async def _answer(self, socket: web.WebSocketResponse, text: str) -> None:
        asked: Json = {}
        try:
            answer = await self._do(asked := dict(json.loads(text)))
        except (LookupError, TypeError):
            answer = {"problem": "That is no longer there."}
        except ValueError as error:
            answer = {"problem": str(error)}
        self._changed.set()
        with suppress(ConnectionError):
            await socket.send_json({"to": asked.get("number"), **answer})

    async def _do(self, asked: Json) -> Json:
        you = self._simulation.you
        channels = {str(it.id): it.id for it in you.channels()}
        match asked["do"]:
            case "tap":
                sent = await you.tap(self._message(asked), asked["id"], *asked["values"])
            case "answer":
                sent = await you.answer(self._message(asked), asked["id"], asked["typed"])
            case "run":
                where, typing_in = channels[asked["channel"]], asked.get("typingIn")
                sent = await you.run(where, asked["name"], asked["options"], typing_in)
            case "say":
                you.say(channels[asked["channel"]], asked["text"][:2000])
                return {}
            case "guide":
                if isinstance(shown := await self._guide.take(asked["step"]), int):
                    return {"show": [str(shown)]}
                return {"show": [str(shown.channel_id), str(shown.id)]}
            case _:
                await self._simulate(asked["do"], asked.get("value", ""))
                return {}
        if not sent.responded:
            return {"problem": "The application did not respond."}
        return {"modal": sent.modal, "choices": sent.autocomplete_choices}

    def _message(self, asked: Json) -> Message:
        return {str(it.id): it for it in self._simulation.you.messages()}[asked["message"]]

    async def _simulate(self, what: str, value: str) -> None:
        simulation, you = self._simulation, self._simulation.you
        match what:
            case "become":
                await simulation.become({str(it.id): it for it in simulation.members}[value])
            case "rename":
                you.rename(value.strip()[:32])
            case "language" if value in languages():
                you.language = value
            case "closeDms":
                simulation.server.close_dms(you.id, bool(value))
            case "skip":
                await simulation.skip(min(int(value), DAY))
            case "finish":
                await simulation.play_for_you()
            case "restart":
                await simulation.restart_bot()
            case _:
                raise LookupError(what)
