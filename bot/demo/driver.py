"""The only source module that knows simcord, which is young and may change."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

import discord
import simcord

from bot.app import LockoutBot, create_bot
from bot.config import Config
from bot.ui.message.payload import for_sending, payload
from bot.ui.message.screen import Screen

Member = simcord.MemberActor


class Server:
    """One simulated server, with one channel."""

    def __init__(self, env: simcord.Env, bot: LockoutBot) -> None:
        self.env, self.bot = env, bot
        env.backend.bot_user.name = "Lockout!"
        self.guild = env.create_guild("Simulated Discord")
        self.channel = self.guild.create_text_channel("lockout-demo")
        may_manage = discord.Permissions(manage_guild=True)
        self._moderators = self.guild.create_role("Demo", permissions=may_manage)

    def join(self, name: str) -> Member:
        """Members of the demo may try /manage too."""
        return self.guild.add_member(self.env.create_user(name), roles=[self._moderators])

    async def announce(self, screen: Screen) -> None:
        channel = self.bot.get_partial_messageable(self.channel.id)
        await channel.send(**for_sending(await payload(screen, self.bot.runtime.pictures)))

    async def command(self, member: Member, name: str, **options: Any) -> None:
        await member.slash(self.channel, name, **options)

    async def tap(self, member: Member, custom_id: str) -> None:
        """Tap the latest button with that id that the member can see."""
        for message in reversed(self.channel.history(viewer=member)):
            rows = [getattr(row, "children", ()) for row in message.components]
            if any(button.custom_id == custom_id for row in rows for button in row):
                await member.click(message, custom_id=custom_id)
                return
        raise LookupError(f"no button has the id {custom_id!r}")

    @asynccontextmanager
    async def page(self, viewers: Sequence[Member]) -> AsyncIterator[simcord.Preview]:
        """An interactive page on loopback."""
        async with self.env.preview(self.channel, viewers=viewers, layout="channel") as preview:
            yield preview


@asynccontextmanager
async def simulated(config: Config) -> AsyncIterator[Server]:
    bot = create_bot(config)
    env = simcord.Env(bot)
    try:
        await env.start()
        server = Server(env, bot)
        await env.settle()
        yield server
    finally:
        await bot.runtime.close()
        await env.shutdown()
