"""Discord's calls for messages, by stored id or by stored interaction token.

discord.py's public API can't edit through a stored token or set a time-out, so this goes one
level below it. That is why pyproject.toml holds discord.py to one minor version.
"""

import asyncio
from collections import deque
from typing import Any

import aiohttp
import discord
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context

from bot.ui.parts import Pictures, for_sending, parts
from bot.ui.screen import Screen

GLOBAL_LIMIT = 50
TIMEOUT = 20
_MESSAGES = "/channels/{channel_id}/messages"
_MESSAGE = _MESSAGES + "/{message_id}"


class Transport:
    def __init__(self, client: discord.Client, pictures: Pictures) -> None:
        self._client, self._pictures = client, pictures
        self._slots: deque[float] = deque(maxlen=GLOBAL_LIMIT)

    async def queue(self) -> bool:
        """Wait for a place under the global limit, and say if that took any time.

        Call it before each send, edit or delete by id, and only then decide what to show.
        """
        now = asyncio.get_running_loop().time()
        slot = max(now, self._slots[0] + 1) if len(self._slots) == GLOBAL_LIMIT else now
        self._slots.append(slot)
        if slot > now:
            await asyncio.sleep(slot - now)
        return slot > now

    async def open_dm(self, user_id: int) -> int:
        await self.queue()
        route = Route("POST", "/users/@me/channels")
        return int((await self._counted(route, json={"recipient_id": user_id}))["id"])

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        await self.queue()
        path = "/guilds/{guild_id}/members/{user_id}"
        try:
            await self._counted(Route("GET", path, guild_id=guild_id, user_id=user_id))
        except (discord.NotFound, discord.Forbidden):
            return True
        return False

    async def open_thread(self, channel_id: int, name: str) -> int:
        await self.queue()
        route = Route("POST", "/channels/{channel_id}/threads", channel_id=channel_id)
        thread = {"name": name[:100], "type": discord.ChannelType.public_thread.value}
        return int((await self._counted(route, json=thread))["id"])

    async def send(self, channel_id: int, screen: Screen, nonce: str) -> int:
        """Discord answers a repeated nonce with the first message, and posts nothing."""
        message = for_sending(await parts(screen, self._pictures))
        route = Route("POST", _MESSAGES, channel_id=channel_id)
        return int((await self._with_body(route, nonce=nonce, **message))["id"])

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        route = Route("PATCH", _MESSAGE, channel_id=channel_id, message_id=message_id)
        await self._with_body(route, **await parts(screen, self._pictures))

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._counted(Route("DELETE", _MESSAGE, channel_id=channel_id, message_id=message_id))

    async def edit_by_token(self, token: str, screen: Screen) -> int:
        with handle_message_parameters(**await parts(screen, self._pictures)) as body:
            sent = await self._free(
                "PATCH", token, payload=body.payload, multipart=body.multipart, files=body.files
            )
        return int(sent["id"])

    async def delete_by_token(self, token: str) -> None:
        await self._free("DELETE", token)

    async def _with_body(self, route: Route, **message: Any) -> Any:
        with handle_message_parameters(**message) as body:
            if body.files:
                return await self._counted(route, files=body.files, form=body.multipart)
            return await self._counted(route, json=body.payload)

    async def _counted(self, route: Route, **body: Any) -> Any:
        # Not asyncio.timeout: cancelled during a global 429, discord.py blocks every later call.
        timeout = aiohttp.ClientTimeout(TIMEOUT)
        return await self._client.http.request(route, timeout=timeout, **body)

    async def _free(self, method: str, token: str, **body: Any) -> Any:
        application_id = self._client.application_id or 0
        path = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
        route = Route(method, path, webhook_id=application_id, webhook_token=token)
        session = discord.Webhook.partial(application_id, token, client=self._client).session
        async with asyncio.timeout(TIMEOUT):
            return await async_context.get().request(route, session, **body)
