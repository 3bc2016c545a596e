"""Discord's calls for messages, by stored id or by stored interaction token.

discord.py's public API can't set a time-out, or reach a stored token's original response: Webhook
would send "@original" as "%40original". So this goes one level below it, and that is why
pyproject.toml holds discord.py to one minor version.
"""

import time
from asyncio import sleep, timeout
from collections import deque
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import cached_property
from math import inf
from typing import Any

import aiohttp
import discord
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context

from bot.model.durations import MINUTE
from bot.ui.delivery.failures import DISCORD_ERRORS, FINAL, NOBODY, code_of, is_outage
from bot.ui.delivery.upload import OnePiece, in_one_piece
from bot.ui.message.commands import mentions_of
from bot.ui.message.payload import for_sending, payload
from bot.ui.message.pictures import Pictures
from bot.ui.message.screen import Screen

GLOBAL_LIMIT = 50
# Discord blocks a host after 10,000 refusals in ten minutes. These allow 7,000.
FREE_FAILURES_A_MINUTE, FAILURE_COSTS = 100, 5
TIMEOUT = 10
# Discord accepts no acknowledgement after 3 seconds, so a call that takes much longer is lost.
ACKNOWLEDGE_WITHIN = 5
DOWN_FOR = 30  # How long a lost tap shows that Discord is down.
ENTRY_POINT = 4  # a type of command that discord.py doesn't know
_MESSAGES = "/channels/{channel_id}/messages"
_MESSAGE = _MESSAGES + "/{message_id}"
_THREAD_MEMBER = "/channels/{channel_id}/thread-members/{user_id}"


class Transport:
    def __init__(self, client: discord.Client, pictures: Pictures) -> None:
        self._client, self._pictures = client, pictures
        self._slots: deque[float] = deque(maxlen=GLOBAL_LIMIT)
        self._free_failures: deque[float] = deque(maxlen=FREE_FAILURES_A_MINUTE)
        self._in_doubt = False  # The latest call got no answer from Discord.
        self._worked_at = self._tap_lost_at = -inf
        self._commands: dict[str, str] = {}  # their mentions, once a sync has given their ids

    async def payload(self, screen: Screen) -> dict[str, Any]:
        return await payload(screen, self._pictures, self._commands)

    async def queue(self) -> bool:
        """Wait for a place under the global limit, and say if that took any time.

        Call it before each `send` and `edit`. The other calls do it themselves.
        """
        if wait := self._book():
            await sleep(wait)
        return wait > 0

    async def is_down(self, trust_for: float = inf) -> bool:
        """Whether Discord's API has stopped answering. It is asked if no call has worked lately."""
        now = time.monotonic()
        if now < self._tap_lost_at + DOWN_FOR:
            return True  # Interactions can be out by themselves, and only a tap can tell.
        if self._in_doubt or now - self._worked_at > trust_for:
            with suppress(*DISCORD_ERRORS):
                await self._counted(Route("GET", "/users/@me"))
        return self._in_doubt

    @asynccontextmanager
    async def by_token(self, within: float = TIMEOUT) -> AsyncIterator[None]:
        """Around a call through an interaction's token, which has no time-out of its own."""
        with self._watching():
            async with timeout(within):
                yield

    @asynccontextmanager
    async def acknowledging(self) -> AsyncIterator[None]:
        """Around the first answer to an interaction."""
        try:
            async with self.by_token(ACKNOWLEDGE_WITHIN):
                yield
        except DISCORD_ERRORS as error:
            if is_outage(error):
                self._tap_lost_at = time.monotonic()
            raise
        self._tap_lost_at = -inf

    async def sync_commands(self, commands: list[dict[str, Any]]) -> None:
        """Globally and nowhere else: DMs need that, and a second copy would show twice."""
        path, app = "/applications/{application_id}/commands", self._client.application_id
        registered = await self._counted(
            Route("GET", path, application_id=app), params={"with_localizations": "true"}
        )
        self._commands = mentions_of(registered)  # These still work if the new list is refused.
        # Enabling Activities adds one, and Discord refuses any list that leaves it out.
        kept = [it for it in registered if it.get("type") == ENTRY_POINT]
        route = Route("PUT", path, application_id=app)
        self._commands = mentions_of(await self._counted(route, json=[*commands, *kept]))

    async def login_allowance(self) -> tuple[int, float]:
        """How many logins are left today, and the seconds until there are more."""
        limit = (await self._counted(Route("GET", "/gateway/bot")))["session_start_limit"]
        return limit.get("remaining", 1000), limit.get("reset_after", 0) / 1000

    async def open_dm(self, user_id: int) -> int:
        await self.queue()
        route = Route("POST", "/users/@me/channels")
        return int((await self._counted(route, json={"recipient_id": user_id}))["id"])

    async def member_of(self, guild: discord.Guild, user_id: int) -> discord.Member | None:
        """None if they have left the server."""
        path = "/guilds/{guild_id}/members/{user_id}"
        data = await self._find(Route("GET", path, guild_id=guild.id, user_id=user_id), NOBODY)
        return discord.Member(data=data, guild=guild, state=guild._state) if data else None

    async def set_role(self, guild_id: int, user_id: int, role_id: int, held: bool) -> None:
        await self.queue()
        path = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}"
        facts = {"guild_id": guild_id, "user_id": user_id, "role_id": role_id}
        route = Route("PUT" if held else "DELETE", path, metadata=None, **facts)
        await self._counted(route)

    async def make_role(self, guild_id: int, name: str) -> int:
        await self.queue()
        route = Route("POST", "/guilds/{guild_id}/roles", guild_id=guild_id)
        return int((await self._counted(route, json={"name": name, "permissions": "0"}))["id"])

    async def events(self, method: str, guild_id: int, event_id: int = 0, **body: Any) -> Any:
        """A server's scheduled events, or one of them."""
        await self.queue()
        path = "/guilds/{guild_id}/scheduled-events" + "/{event_id}" * bool(event_id)
        return await self._counted(
            Route(method, path, guild_id=guild_id, event_id=event_id), **body
        )

    async def messages_after(self, channel_id: int, message_id: int, most: int) -> list[Any]:
        await self.queue()
        route = Route("GET", _MESSAGES, channel_id=channel_id)
        return list(await self._counted(route, params={"after": message_id, "limit": most}))

    async def is_in_thread(self, thread_id: int) -> bool:
        me = self._client.user.id if self._client.user else 0
        route = Route("GET", _THREAD_MEMBER, channel_id=thread_id, user_id=me)
        return await self._find(route, FINAL) is not None

    async def open_thread(
        self, channel_id: int, name: str, kind: discord.ChannelType, minutes: int, bucket: int
    ) -> int:
        # discord.py refuses any call in a bucket with a long window, used up or not. The unused
        # parameter gives this call a bucket of its own, so that only Discord can refuse it.
        path = "/channels/{channel_id}/threads"
        route = Route("POST", path, channel_id=channel_id, webhook_id=bucket)
        thread = {"name": name[:100], "type": kind.value, "auto_archive_duration": minutes}
        await self.queue()
        return int((await self._counted(route, json=thread))["id"])

    async def archive_after(self, thread_id: int, minutes: int) -> None:
        await self.queue()
        route = Route("PATCH", "/channels/{channel_id}", channel_id=thread_id)
        await self._counted(route, json={"auto_archive_duration": minutes})

    async def archive(self, thread_id: int) -> None:
        await self.queue()
        route = Route("PATCH", "/channels/{channel_id}", channel_id=thread_id)
        await self._counted(route, json={"archived": True})

    async def add_to_thread(self, thread_id: int, user_id: int) -> None:
        await self.queue()
        await self._counted(Route("PUT", _THREAD_MEMBER, channel_id=thread_id, user_id=user_id))

    async def send(self, channel_id: int, screen: Screen, nonce: str, loud: bool) -> int:
        """Discord answers a repeated nonce with the first message, and posts nothing."""
        message = for_sending(await self.payload(screen))
        route = Route("POST", _MESSAGES, channel_id=channel_id)
        flags = discord.MessageFlags(suppress_notifications=not (loud or screen.pings))
        return int((await self._with_body(route, nonce=nonce, flags=flags, **message))["id"])

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        route = Route("PATCH", _MESSAGE, channel_id=channel_id, message_id=message_id)
        await self._with_body(route, **await self.payload(screen))

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self.queue()
        await self._counted(Route("DELETE", _MESSAGE, channel_id=channel_id, message_id=message_id))

    async def edit_by_token(self, token: str, screen: Screen) -> tuple[int, bool]:
        """Returns the message's id, and whether it is private."""
        with handle_message_parameters(**await self.payload(screen)) as body:
            sent = await self._free(
                "PATCH", token, payload=body.payload, multipart=body.multipart, files=body.files
            )
        return int(sent["id"]), bool(sent.get("flags", 0) & discord.MessageFlags.ephemeral.flag)

    async def delete_by_token(self, token: str) -> None:
        await self._free("DELETE", token)

    async def _with_body(self, route: Route, **message: Any) -> Any:
        with handle_message_parameters(**message) as body:
            if body.files:
                return await self._counted(
                    route,
                    files=body.files,
                    form=body.multipart,
                    middlewares=[in_one_piece(body.multipart or [])],
                )
            return await self._counted(route, json=body.payload)

    async def _counted(self, route: Route, **body: Any) -> Any:
        # Not asyncio.timeout: cancelled during a global 429, discord.py blocks every later call.
        limit = aiohttp.ClientTimeout(TIMEOUT)
        try:
            with self._watching():
                return await self._client.http.request(route, timeout=limit, **body)
        except DISCORD_ERRORS:
            self._pay_for_failure()
            raise

    def _pay_for_failure(self) -> None:
        now, free = time.monotonic(), self._free_failures
        if len(free) < FREE_FAILURES_A_MINUTE or now - free[0] >= MINUTE:
            free.append(now)
            return
        for _ in range(FAILURE_COSTS - 1):
            self._book()

    async def _find(self, route: Route, not_found: Collection[int]) -> Any:
        await self.queue()
        try:
            return await self._counted(route)
        except discord.HTTPException as error:
            if code_of(error) in not_found:
                return None
            raise

    def _book(self) -> float:
        """Take the next place under the limit, and return how long it is until then."""
        now = time.monotonic()
        slot = max(now, self._slots[0] + 1) if len(self._slots) == GLOBAL_LIMIT else now
        self._slots.append(slot)
        return slot - now

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except DISCORD_ERRORS as error:
            self._in_doubt = is_outage(error)
            raise
        self._in_doubt, self._worked_at = False, time.monotonic()

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        """discord.py's own, which it lends only to a webhook."""
        return discord.Webhook.partial(0, "", client=self._client).session

    async def _free(self, method: str, token: str, **body: Any) -> Any:
        application_id = self._client.application_id or 0
        path = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
        route = Route(method, path, webhook_id=application_id, webhook_token=token)
        session: Any = self._session
        if multipart := body.get("multipart"):
            session = OnePiece(session, multipart)
        async with self.by_token():
            return await async_context.get().request(route, session, **body)
