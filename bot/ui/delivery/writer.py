"""One attempt to bring a tracked message up to date, and what follows if it fails."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord

from bot.memo import Memo
from bot.model.messages import Address, Kind, Message, Urgency
from bot.service import placement, turns
from bot.store import messages, people
from bot.store.database import Database, Transaction
from bot.ui.delivery.compose import Composed, Composer, Drawing
from bot.ui.delivery.failures import DISCORD_ERRORS, Remedy, code_of, is_outage, remedy
from bot.ui.delivery.permissions import lacking_in
from bot.ui.delivery.roles import pass_role
from bot.ui.delivery.threads import give_thread
from bot.ui.delivery.transport import Transport
from bot.ui.message.screen import Screen

log = logging.getLogger(__name__)
DOUBLINGS, LONGEST_WAIT = 5, 25
MOST_FAILURES = 150  # about an hour of them
SLOW_AFTER = 2


class Writer:
    def __init__(self, client: discord.Client, db: Database, transport: Transport) -> None:
        self._client, self._db, self._transport = client, db, transport
        # Writes are served in order, so a move would otherwise wait behind every writer's notes.
        self._one_at_a_time = asyncio.Lock()
        self.composers: dict[Kind, Composer] = {}

    async def write(self, row: Message, shared: Memo[Any]) -> bool:
        """Returns whether that left nothing more to do."""
        now, composed = self._db.clock(), None
        drawing = Drawing(self._client, self._db, self._transport, row, shared)
        try:
            if row.kind is Kind.LITTER:
                await self._clear(row, now)
            elif (row.guild_id or row.kind is Kind.THREAD) and not self._client.is_ready():
                # Until then, the bot knows no channel's type or permissions.
                async with self._noting() as tx:
                    await messages.put_off(tx, row.id, tx.now + 1, row.failures)
            elif row.kind.is_lasting and self._cannot_post(row):
                await placement.unreachable(self._db, row)
            elif row.kind is Kind.ROLE:
                await pass_role(self._client, self._db, self._transport, row)
            elif row.kind is Kind.THREAD:
                await give_thread(self._client, self._db, self._transport, row)
            elif row.kind.is_ephemeral and row.live_token(now) is None:
                # Its token has died. The row stays, to say which game a tap on it may play.
                async with self._noting() as tx:
                    await messages.set_shown(tx, row)
                    if row.game_id is not None:
                        await turns.lose_table(tx, row.game_id)
            elif composed := await self.composers[row.kind](drawing):
                return await self._show_in_time(row, composed, now)
            else:
                await self._forget(row)
        except DISCORD_ERRORS as error:
            await self._recover(row, composed, now, error)
        return False

    def _cannot_post(self, row: Message) -> bool:
        return lacking_in(self._client, row.guild_id or 0, row.channel_id or 0) != []

    async def _show_in_time(self, row: Message, composed: Composed, now: float) -> bool:
        """A tapped table that is slow holds its clock. A bank might not last until a time-out."""
        game = composed.game if composed.shows_turn else None
        if game is None or game.clock.held or row.urgency != Urgency.TAPPED:
            return await self._show(row, composed, now)
        showing = asyncio.create_task(self._show(row, composed, now))
        try:
            await asyncio.wait([showing], timeout=SLOW_AFTER)
            if showing.done():
                return await showing
            async with self._noting() as tx:
                await turns.delayed(tx, row, game)
            await showing
            async with self._noting() as tx:
                await turns.arrived(tx, game)
            return False
        finally:
            showing.cancel()

    async def _show(self, row: Message, composed: Composed, now: float) -> bool:
        screen, game = composed.screen, composed.game
        token, sent_id = row.live_token(now), None
        if row.needs_sending(now):
            await self._send(row, await self._channel(row, composed), composed)
            return False
        if token:
            sent_id = await self._transport.edit_by_token(token, screen)
        elif game and game.channel_lost and row.kind is Kind.BOARD:
            # Only a new message can show that the bot may post there again.
            async with self._noting() as tx:
                await messages.post_again(tx, row)
            return False
        elif row.channel_id and row.message_id:
            await self._transport.edit(row.channel_id, row.message_id, screen)
        async with self._one_at_a_time, self._db.jot() as tx:
            if game:
                await placement.delivered(tx, row, game, by_send=False)
                await self._start_clock(tx, composed)
            return await messages.set_shown(tx, row, sent_id)

    async def _send(self, row: Message, channel_id: int, composed: Composed) -> None:
        screen, game = composed.screen, composed.game
        async with self._noting() as tx:
            nonce = await messages.begin_send(tx, row.id, channel_id)
        if nonce is None:
            return
        message_id = await self._transport.send(channel_id, screen, nonce)
        async with self._noting() as tx:
            await messages.end_send(tx, row, Address(channel_id, message_id))
            if game:
                await placement.delivered(tx, row, game, by_send=True)
            # A repeated send may have been answered with the older message, so an edit follows.
            if row.sent_to is None:
                await messages.set_shown(tx, row)
                await self._start_clock(tx, composed)

    async def _start_clock(self, tx: Transaction, composed: Composed) -> None:
        game = composed.game
        if game and composed.shows_turn and (game.clock.held or game.clock.cut_off_at is not None):
            await turns.arrived(tx, game)

    async def _channel(self, row: Message, composed: Composed) -> int:
        game, user_id = composed.game, composed.dm_to
        if game and row.kind is Kind.DM:
            user_id = game.players[row.seat].id
        if user_id is None:
            return composed.channel_id or (game.venue.channel_id if game else row.channel_id or 0)
        if (channel_id := await people.dm_channel(self._db, user_id)) is None:
            channel_id = await self._transport.open_dm(user_id)
            async with self._noting() as tx:
                await people.keep_dm_channel(tx, user_id, channel_id)
        return channel_id

    async def _clear(self, row: Message, now: float) -> None:
        if row.sent_to is not None:
            # A send may have got through unheard. Its nonce is the only way to learn its id.
            return await self._send(row, row.sent_to, Composed(Screen("…")))
        if token := row.live_token(now):
            await self._transport.delete_by_token(token)
        elif row.channel_id and row.message_id:
            await self._transport.delete(row.channel_id, row.message_id)
        return await self._forget(row)

    @asynccontextmanager
    async def _noting(self) -> AsyncIterator[Transaction]:
        async with self._one_at_a_time, self._db.write(durable=False) as tx:
            yield tx

    async def _forget(self, row: Message) -> None:
        async with self._noting() as tx:
            await messages.forget(tx, row)

    async def _recover(
        self, row: Message, composed: Composed | None, began: float, error: Exception
    ) -> None:
        game, shows_turn = (composed.game, composed.shows_turn) if composed else (None, False)
        cure = remedy(error, row, began)
        failures = row.failures + 1
        if game and not game.result and (is_outage(error) or not code_of(error)):
            # A live game waits out Discord's own trouble, however long, with its clock held.
            failures = min(failures, DOUBLINGS)
        if cure is Remedy.WAIT and failures > MOST_FAILURES and not await self._transport.is_down():
            cure = Remedy.GIVE_UP
        if cure is not Remedy.WAIT or not row.failures:
            # The error's own text can quote the message, and so a hand.
            facts = (getattr(error, "status", type(error).__name__), code_of(error), cure.name)
            log.info("Game %s, %s: %s/%s, so %s", row.game_id, row.kind, *facts)
        if cure is Remedy.GIVE_UP:
            return await placement.unreachable(self._db, row)
        async with self._noting() as tx:
            if cure is Remedy.DROP_TOKEN:
                return await messages.drop_token(tx, row)
            if cure is Remedy.DROP_PICTURE:
                return await messages.set_plain(tx, row.id)
            if cure is Remedy.POST_AGAIN:
                return await messages.post_again(tx, row)
            if game and shows_turn and is_outage(error):
                await turns.delayed(tx, row, game)
            until = began + min(2 ** min(row.failures, DOUBLINGS), LONGEST_WAIT)
            until = max(until, tx.now + getattr(error, "retry_after", 0))
            return await messages.put_off(tx, row.id, until, failures)
