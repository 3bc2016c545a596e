"""One attempt to bring a tracked message up to date, and what follows if it fails."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord

from bot.memo import Memo
from bot.model.messages import LITTER, Address, Kind, Lane, Life, Message, Urgency, Where
from bot.store import deliveries, outbox
from bot.store.database import Database, Transaction
from bot.text.catalogue import speaking
from bot.ui.delivery.compose import Composed, Drawing, Tracked
from bot.ui.delivery.dms import MOST_TRIES, Dms, Unopened
from bot.ui.delivery.failures import DISCORD_ERRORS, QUARANTINED, Remedy, code_of, is_outage, remedy
from bot.ui.delivery.permissions import lacking_in
from bot.ui.delivery.transport import Transport
from bot.ui.message.screen import Screen

log = logging.getLogger(__name__)
DOUBLINGS, LONGEST_WAIT = 5, 25
MOST_FAILURES = 150  # about an hour of them
SLOW_AFTER = 2
SERVER_LOOKED_FOR_EVERY = 10


class Writer:
    def __init__(self, client: discord.Client, db: Database, transport: Transport) -> None:
        self._client, self._db, self._transport = client, db, transport
        self.dms = Dms(db, transport)
        self.tracked: dict[Kind, Tracked] = {LITTER: Tracked(LITTER)}
        # Writes are served in order, so a move would otherwise wait behind every writer's notes.
        self._one_at_a_time = asyncio.Lock()
        self._salt = secrets.token_hex()  # After a crash, nothing is certain of any message.

    async def write(self, row: Message, lane: Lane, shared: Memo[Any]) -> bool:
        """Returns whether that left nothing more to do."""
        now, composed, tracked = self._db.clock(), None, self.tracked[row.kind]
        drawing = Drawing(self._client, self._db, self._transport, self.dms, row, shared)
        try:
            if row.kind is LITTER:
                await self._clear(row, now)
            elif wait := self._wait_for_server(row):
                async with self._noting() as tx:
                    await deliveries.put_off(tx, row.id, tx.now + wait, row.failures)
            elif row.kind.life is Life.PINNED and self._cannot_post(row):
                await self._refuse(row)
            elif row.kind.where is Where.EPHEMERAL and row.live_token(now) is None:
                await self._refuse(row, is_kept=True)  # It says which game a tap on it may play.
            else:
                if row.needs_sending(now):
                    await tracked.prepare(drawing)
                if composed := await tracked.compose(drawing):
                    composed = _as_permitted(drawing, composed)
                    return await self._bring_up(row, lane, composed, now)
                async with self._noting() as tx:
                    await deliveries.remove(tx, row)
        except Unopened as unopened:
            if unopened.is_final or row.failures + 1 >= MOST_TRIES:
                await self._refuse(row)
            else:
                async with self._noting() as tx:
                    await deliveries.put_off(tx, row.id, tx.now + 2**row.failures, row.failures + 1)
        except DISCORD_ERRORS as error:
            await self._recover(row, composed, now, error)
        return False

    def _wait_for_server(self, row: Message) -> int:
        """Until a server has arrived, the bot knows none of its channels or permissions."""
        guild, is_ready = self._client.get_guild(row.guild_id), self._client.is_ready()
        if row.kind.where is not Where.SERVER or not (guild.unavailable if guild else not is_ready):
            return 0
        return SERVER_LOOKED_FOR_EVERY if is_ready else 1

    def _cannot_post(self, row: Message) -> bool:
        return lacking_in(self._client, row.guild_id, row.channel_id) != []

    def _digest(self, screen: Screen) -> int:
        picture = screen.picture and (screen.picture.version, screen.picture.language)
        return hash((self._salt, screen.content, *map(tuple, screen.rows), picture))

    async def _bring_up(self, row: Message, lane: Lane, composed: Composed, now: float) -> bool:
        is_sent = not row.needs_sending(now)
        if is_sent and composed.afresh:
            async with self._noting() as tx:
                await deliveries.post_again(tx, row)
            return False
        if is_sent and row.digest == self._digest(composed.screen):
            return await self._note_edit(row, composed)
        channel_id = composed.channel_id or row.channel_id
        if composed.dm_to and not is_sent:
            channel_id = await self.dms.channel(composed.dm_to)
        has_waited = lane is Lane.COUNTED and await self._transport.queue()
        if has_waited and not await deliveries.is_same(self._db, row):
            return False
        if not is_sent:
            await self._send(row, channel_id, composed)
            return False
        receipt = composed.receipt
        if not (receipt and receipt.is_on_the_clock and row.urgency == Urgency.TAPPED):
            return await self._edit(row, composed, now)
        # A tapped table that is slow holds its clock. A bank might not last until a time-out.
        editing = asyncio.create_task(self._edit(row, composed, now))
        try:
            await asyncio.wait([editing], timeout=SLOW_AFTER)
            if editing.done():
                return await editing
            async with self._noting() as tx:
                await receipt.delayed(tx)
            await editing
            async with self._noting() as tx:
                await receipt.shown(tx)
            return False
        finally:
            editing.cancel()

    async def _edit(self, row: Message, composed: Composed, now: float) -> bool:
        sent_id = None
        if token := row.live_token(now):
            sent_id, is_private = await self._transport.edit_by_token(token, composed.screen)
            if is_private and row.kind.where is Where.SERVER:
                # The reply that it was meant to be got no further than a private placeholder.
                async with self._noting() as tx:
                    await deliveries.post_again(tx, row)
                return False
        elif row.message_id:
            await self._transport.edit(row.channel_id, row.message_id, composed.screen)
        return await self._note_edit(row, composed, sent_id)

    async def _note_edit(
        self, row: Message, composed: Composed, sent_id: int | None = None
    ) -> bool:
        async with self._one_at_a_time, self._db.autocommit() as tx:
            return await self._note_shown(tx, row, composed, sent_id)

    async def _note_shown(
        self, tx: Transaction, row: Message, composed: Composed, sent_id: int | None = None
    ) -> bool:
        if composed.receipt:
            await composed.receipt.shown(tx)
        if composed.is_last:
            await deliveries.forget(tx, row)
        is_settled = composed.is_settled or row.kind.where is Where.EPHEMERAL
        digest = self._digest(composed.screen)
        return await deliveries.set_shown(tx, row, digest, is_settled, sent_id)

    async def _send(self, row: Message, channel_id: int, composed: Composed) -> None:
        async with self._noting() as tx:
            nonce = await deliveries.begin_send(tx, row.id, channel_id)
        if nonce is None:
            return
        is_loud = row.loud
        if is_loud and composed.can_wait:
            is_loud = self.dms.is_first_in_a_minute(channel_id, row.subject)
        message_id = await self._transport.send(channel_id, composed.screen, nonce, is_loud)
        async with self._noting() as tx:
            await deliveries.end_send(tx, row, Address(channel_id, message_id))
            if composed.receipt:
                await composed.receipt.posted(tx)
            # A repeated send may have been answered with the older message, so an edit follows.
            if row.sent_to is None:
                await self._note_shown(tx, row, composed)

    async def _clear(self, row: Message, now: float) -> None:
        if row.sent_to is not None:
            # A send may have got through unheard. Its nonce is the only way to learn its id.
            await self._transport.queue()
            return await self._send(row, row.sent_to, Composed(Screen("…")))
        if token := row.live_token(now):
            await self._transport.delete_by_token(token)
        elif row.message_id:
            await self._transport.delete(row.channel_id, row.message_id)
        async with self._noting() as tx:
            return await deliveries.forget(tx, row)

    @asynccontextmanager
    async def _noting(self) -> AsyncIterator[Transaction]:
        async with self._one_at_a_time, self._db.write(durable=False) as tx:
            yield tx

    async def _refuse(self, row: Message, is_kept: bool = False) -> None:
        """Go on without it. If it has become something else meanwhile, that gets its own try."""
        async with self._one_at_a_time, self._db.write() as tx:
            if not await deliveries.is_same(tx, row):
                return
            if is_kept:
                await deliveries.set_shown(tx, row, None, is_settled=True)
            elif row.kind.retry_after is None:
                await deliveries.forget(tx, row)
            if refused := self.tracked[row.kind].refused:
                await refused(tx, row)
            # Last, or whatever its feature has just changed would wake it again.
            if row.kind.retry_after is not None and await deliveries.is_same(tx, row):
                await outbox.park(tx, row.kind.of(row.subject, row.part))

    async def _recover(
        self, row: Message, composed: Composed | None, began: float, error: Exception
    ) -> None:
        has_picture = bool(composed and composed.screen.picture)
        cure, failures = remedy(error, row, began, has_picture), row.failures + 1
        if composed and not composed.is_settled and (is_outage(error) or not code_of(error)):
            failures = min(failures, max(row.failures, DOUBLINGS))  # That isn't its own fault.
        if cure is Remedy.WAIT and failures > MOST_FAILURES and not await self._transport.is_down():
            cure = Remedy.GIVE_UP
        if cure is not Remedy.WAIT or not row.failures:
            # The error's own text can quote the message, and so a hand.
            facts = (getattr(error, "status", type(error).__name__), code_of(error), cure.name)
            log.info("%s %s, %s: %s/%s, so %s", row.kind.topic, row.subject, row.kind.name, *facts)
        if code_of(error) == QUARANTINED:
            await self.dms.note_quarantine()
        if cure is Remedy.GIVE_UP:
            return await self._refuse(row)
        async with self._noting() as tx:
            if cure is Remedy.DROP_TOKEN:
                return await deliveries.drop_token(tx, row)
            if cure is Remedy.DROP_PICTURE:
                return await deliveries.set_plain(tx, row.id)
            if cure is Remedy.POST_AGAIN:
                return await deliveries.post_again(tx, row)
            if composed and composed.receipt and is_outage(error):
                await composed.receipt.delayed(tx)
            until = began + min(2 ** min(row.failures, DOUBLINGS), LONGEST_WAIT)
            until = max(until, tx.now + getattr(error, "retry_after", 0))
            return await deliveries.put_off(tx, row.id, until, failures)


def _as_permitted(drawing: Drawing, composed: Composed) -> Composed:
    """With its picture in words, where the bot may not post one."""
    picture, row = composed.screen.picture, drawing.row
    if picture is None or row.kind.where is not Where.SERVER:
        return composed
    if drawing.may_attach(composed.channel_id or row.channel_id):
        return composed
    with speaking(picture.language):
        return composed._replace(screen=composed.screen.without_picture())
