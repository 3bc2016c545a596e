"""The only source module that knows simcord, which is young and may change."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from typing import Any
from unittest.mock import patch

import discord
import simcord
import simcord.env

from bot.app import LockoutBot, create_bot
from bot.config import Config
from bot.ui.message.payload import for_sending, payload
from bot.ui.message.screen import Screen

Member = simcord.MemberActor

SETTLE_WITHIN = 90  # An expert's whole turn, on a machine that is slow and busy.
SOON = 2  # A timer due within this is waited for, such as a place under the rate limit.


class Server:
    """One simulated server, with one channel."""

    def __init__(self, env: simcord.Env, bot: LockoutBot) -> None:
        self.env, self.bot = env, bot
        env.backend.bot_user.name = "Lockout!"
        self.guild = env.create_guild("Simulated Discord")
        self.channel = self.guild.create_text_channel("lockout-demo")
        may_manage = discord.Permissions(manage_guild=True, manage_roles=True)
        self._moderators = self.guild.create_role("Demo", permissions=may_manage)

    def join(self, name: str) -> Member:
        """Members of the demo may try /manage too."""
        return self.guild.add_member(self.env.create_user(name), roles=[self._moderators])

    async def forbid_threads(self) -> None:
        """The page shows one channel, so games must stay in it."""
        channel = self.bot.get_channel(self.channel.id)
        assert isinstance(channel, discord.TextChannel)
        await channel.set_permissions(channel.guild.me, create_public_threads=False)

    async def announce(self, screen: Screen) -> None:
        channel = self.bot.get_partial_messageable(self.channel.id)
        await channel.send(**for_sending(await payload(screen, self.bot.runtime.pictures)))

    @asynccontextmanager
    async def page(self, viewers: Sequence[Member]) -> AsyncIterator[simcord.Preview]:
        """An interactive page on loopback."""
        async with self.env.preview(self.channel, viewers=viewers, layout="channel") as preview:
            publish = preview._publish

            def publish_as_of_now(*args: Any, **options: Any) -> None:
                # Otherwise "in 3 minutes" is counted from when the demo started.
                preview._advance_presentation_time()
                publish(*args, **options)

            with patch.object(preview, "_publish", publish_as_of_now):
                yield preview


@contextmanager
def _not_waiting_for_timers() -> Iterator[None]:
    """After an action, simcord would sit out every timer that is due within its settle time."""
    loop = asyncio.get_running_loop()

    def soon(name: str) -> Callable[[object, object, float], object]:
        is_parked = getattr(simcord.env, name)
        return lambda state, it, deadline: is_parked(state, it, min(deadline, loop.time() + SOON))

    checks: dict[str, Any] = {name: soon(name) for name in ("_callback_is_parked", "_is_parked")}
    with patch.multiple(simcord.env, **checks):
        yield


@asynccontextmanager
async def simulated(config: Config, real_time: bool = False) -> AsyncIterator[Server]:
    bot = create_bot(config)
    env = simcord.Env(bot, settle_timeout=SETTLE_WITHIN)
    if real_time:  # simcord's own clock stands still, and so would every cool-down and deadline.
        env.backend.clock.now = lambda: datetime.now(UTC)  # type: ignore[method-assign]
    with _not_waiting_for_timers():
        try:
            await env.start()
            server = Server(env, bot)
            await env.settle()
            yield server
        finally:
            await bot.runtime.close()
            await env.shutdown()
