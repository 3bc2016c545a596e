"""A live trial: each kind of call that a game makes to Discord, with Discord's own answer."""

import asyncio
import secrets
from collections.abc import Awaitable
from typing import TypeVar

import discord

from bot.features.learn.rules import guide_picture
from bot.features.manage import routes
from bot.memo import Latest
from bot.model.durations import MINUTE
from bot.service.refusals import Refused, Why
from bot.text.catalogue import _
from bot.text.names import as_text
from bot.ui.delivery.failures import DISCORD_ERRORS
from bot.ui.delivery.permissions import thread_kind
from bot.ui.kit import reach
from bot.ui.kit.moderator import moderator
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Screen, lines, small
from bot.ui.play.threads import AN_HOUR, delete_thread_line

T = TypeVar("T")
LONGEST_ERROR = 100  # characters
_began: Latest[float] = Latest(1000)  # by server. A trial costs a dozen requests.


@routes.trial.answered_by
async def run_trial(reply: Reply) -> None:
    server, now = (reply.db, moderator(reply).guild_id), reply.db.clock()
    reach.check_installed(reply)
    if 0 <= now - (_began.peek(server) or 0) < MINUTE:
        raise Refused(Why.TRIAL_JUST_RAN)
    _began.put(server, now)
    await reply.update(await Trial(reply).run())


class Trial:
    def __init__(self, reply: Reply) -> None:
        self._reply, self._transport = reply, reply.runtime.transport
        self._said: list[str] = []
        self._failures = 0
        self._posted: list[tuple[int, int]] = []  # each message's channel and id
        self._text = Screen(_("🔧 A moderator is testing me. I'll delete this in a moment."))
        self._pictured = self._text._replace(picture=guide_picture())

    async def run(self) -> Screen:
        token = (await self._reply.own_message()).token or ""
        waiting = self._pictured._replace(text=_("Trying everything out…"))
        await self._step(
            _("Update a private message"), self._transport.edit_by_token(token, waiting)
        )
        await self._try_the_channel()
        thread_id = await self._try_a_thread()
        await self._step(_("Send you a DM"), self._send_dm())
        if self._posted:
            await self._step(_("Delete my messages"), self._delete_all())
        if thread_id:
            await self._step(_("Archive the thread"), self._transport.archive(thread_id))
        head = _("**Some steps failed.**") if self._failures else _("**Every step worked.**")
        return Screen(lines(head, *self._said))

    async def _step(self, name: str, call: Awaitable[T]) -> T | None:
        try:
            answer = await call
        except DISCORD_ERRORS as error:
            self._failures += 1
            self._said += [f"❌ {name}", small(as_text(_in_discords_words(error)))]
            return None
        self._said.append(f"✅ {name}")
        return answer

    async def _try_the_channel(self) -> None:
        channel_id = self._reply.channel_id
        if message_id := await self._step(_("Post here"), self._post(channel_id, self._text)):
            edited = self._text._replace(footer=small("✏️"))
            await self._step(_("Edit that post"), self._edit(channel_id, message_id, edited))
            attaching = self._edit(channel_id, message_id, self._pictured)
            await self._step(_("Attach a picture"), attaching)

    async def _try_a_thread(self) -> int | None:
        interaction, name = self._reply.interaction, _("Lockout! test")
        if not isinstance(channel := interaction.channel, discord.TextChannel):
            self._said.append(
                _("➖ I didn't try a thread, because I make them only in text channels.")
            )
            return None
        making = self._transport.open_thread(
            channel.id, name, thread_kind(channel), AN_HOUR, interaction.id
        )
        if thread_id := await self._step(_("Make a thread"), making):
            await self._step(_("Post in the thread"), self._post(thread_id, self._text))
            can_read = interaction.app_permissions.read_message_history
            clearing = delete_thread_line(self._transport, channel.id, thread_id, name, can_read)
            await self._step(_("Delete Discord's “started a thread” line"), clearing)
        return thread_id

    async def _send_dm(self) -> None:
        await self._post(await self._transport.open_dm(self._reply.user_id), self._pictured)

    async def _post(self, channel_id: int, screen: Screen) -> int:
        await self._transport.queue()
        message_id = await self._transport.send(channel_id, screen, secrets.token_hex(12), False)
        self._posted.append((channel_id, message_id))
        return message_id

    async def _edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        await self._transport.queue()
        await self._transport.edit(channel_id, message_id, screen)

    async def _delete_all(self) -> None:
        """One that can't be deleted leaves no other behind."""
        deleting = (self._transport.delete(*message) for message in self._posted)
        for failure in filter(None, await asyncio.gather(*deleting, return_exceptions=True)):
            raise failure


def _in_discords_words(error: Exception) -> str:
    """A network's error may quote an address, and so a token."""
    if isinstance(error, discord.HTTPException):
        return f"{error.status} · {error.code} · {' '.join(error.text.split())[:LONGEST_ERROR]}"
    return type(error).__name__
