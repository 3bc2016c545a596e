"""The bot on simcord, which is young and may change. Only this and `client` import it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from typing import Any
from unittest.mock import patch

import discord
import simcord
import simcord.env
from simcord.backend import serializers

from bot.app import LockoutBot, create_bot
from bot.config import Config

SETTLE_WITHIN = 90  # An expert's whole turn, on a machine that is slow and busy.
SOON = 0.2  # A timer due within this is waited for. Others run when the clock is moved.


class _Env(simcord.Env):
    async def advance_time(self, seconds: float) -> None:
        # A timer that has just fired moves the clock too, and each would wait for the other.
        while (moving := self._real_advance_task) and not moving.done():
            await asyncio.wait([moving])
        await super().advance_time(seconds)


class Server:
    """One simulated server, with one channel to begin with."""

    def __init__(self, env: simcord.Env, bot: LockoutBot) -> None:
        self.env, self.bot, self.backend = env, bot, env.backend
        env.backend.bot_user.name = "Lockout!"
        self.guild = env.create_guild("Simulated server")
        self.channel = self.guild.create_text_channel("games")
        may_manage = discord.Permissions(manage_guild=True, manage_roles=True)
        self._moderators = self.guild.create_role("Demo", permissions=may_manage)

    def join(self, name: str) -> int:
        """Members of the demo may try /manage too."""
        return self.guild.add_member(self.env.create_user(name), roles=[self._moderators]).id

    async def invite_bot(self) -> None:
        """simcord tells the bot of a server before that has a channel to say hello in."""
        whole = serializers.guild_create_payload(
            self.backend, self.backend.get_guild(self.guild.id)
        )
        self.backend.emit("GUILD_CREATE", {**whole, "unavailable": None})
        await self.env.settle()

    async def restart(self) -> None:
        await self.env.settle()
        with self.env.time_context():
            await self.bot.runtime.close()
        self.bot = create_bot(self.bot.runtime.config)
        await self.env.restart_bot(self.bot)

    def watch(self, changed: Callable[[], None]) -> None:
        """Hear of each request and event, which simcord would otherwise keep for ever."""

        class Forgetful(list[Any]):
            def append(self, _: Any) -> None:
                changed()

        self.backend.transcript, self.backend.http_requests = Forgetful(), Forgetful()

    def forget_old_files(self) -> None:
        messages = [it for channel in self.backend.messages.values() for it in channel.values()]
        in_use = {file["url"] for message in messages for file in message.attachments}
        for url in self.backend.cdn._blobs.keys() - in_use:
            del self.backend.cdn._blobs[url]

    def dms_are_closed(self, user_id: int) -> bool:
        return self._closed_dms(user_id) in self.backend.faults

    def close_dms(self, user_id: int, closed: bool) -> None:
        fault = self._closed_dms(user_id)
        self.backend.faults[:] = [it for it in self.backend.faults if it != fault] + [
            fault
        ] * closed

    def _closed_dms(self, user_id: int) -> dict[str, Any]:
        path = f"/channels/{self.backend.get_dm_channel(user_id).id}/messages"
        refusal = {"status": 403, "code": 50007, "message": "Cannot send messages to this user"}
        return {"method": "POST", "path": path, "times": None, **refusal}


@contextmanager
def _not_waiting_for_timers() -> Iterator[None]:
    """After an action, simcord would sit out every timer that is due within its settle time."""
    loop = asyncio.get_running_loop()

    def soon(name: str) -> Callable[[object, object, float], object]:
        is_parked = getattr(simcord.env, name)
        return lambda state, it, deadline: is_parked(state, it, min(deadline, loop.time() + SOON))

    checks: dict[str, Any] = {name: soon(name) for name in ("_callback_is_parked", "_is_parked")}
    # It has its own list of the bot's timers, and needn't also search the loop's for each task.
    no_search = patch("simcord._dpy_internals.is_sleep_waiter", lambda *_: False)
    with patch.multiple(simcord.env, **checks), no_search:
        yield


@asynccontextmanager
async def simulated(config: Config, from_now: bool = False) -> AsyncIterator[Server]:
    bot = create_bot(config)
    env = _Env(bot, settle_timeout=SETTLE_WITHIN)
    if from_now:  # Otherwise simcord's clock begins at a fixed date. Either way, it must be moved.
        env.backend.clock._epoch = datetime.now(UTC)
    with _not_waiting_for_timers():
        server = None
        try:
            await env.start()
            server = Server(env, bot)
            await env.settle()
            yield server
        finally:
            with env.time_context():
                await (server.bot if server else bot).runtime.close()
            await env.shutdown()
