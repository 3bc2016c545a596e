"""Asking the gateway whether it is there. It can go silent without closing.

discord.py would take a minute to notice, and has no public way to ask, so this sends one of its
heartbeats early.
"""

import asyncio
import time

import discord
from discord.gateway import DiscordWebSocket

from bot.ui.delivery.failures import DISCORD_ERRORS

ANSWER_WITHIN = 5
LEAST_GAP = 1  # Discord closes a connection that sends 120 frames in a minute.
_LOOK_EVERY = 0.02


class Gateway:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client, self._asked_at = client, 0.0

    async def answers(self) -> bool:
        """Frames come in order, so any tap that Discord had before the question has arrived."""
        sockets = [self._client._get_websocket(shard_id=it) for it in self._client.shards]
        if not any(isinstance(it, DiscordWebSocket) for it in sockets):
            return True  # A simulator hands its events straight to the bot.
        await asyncio.sleep(max(0, self._asked_at + LEAST_GAP - time.monotonic()))
        self._asked_at = time.monotonic()
        try:
            async with asyncio.timeout(ANSWER_WITHIN):
                return all(await asyncio.gather(*map(_ask, sockets)))
        except (*DISCORD_ERRORS, discord.ConnectionClosed):
            return False


async def _ask(socket: DiscordWebSocket) -> bool:
    if (pulse := socket._keep_alive) is None:
        return False
    asked_at = time.perf_counter()
    await socket.send_as_json(pulse.beat())
    while pulse._last_ack < asked_at:
        await asyncio.sleep(_LOOK_EVERY)
    return True
