"""Brings each tracked message up to date. A message has one writer, and waits for no other."""

import asyncio
import logging
from collections import Counter

import discord

from bot.service import tables
from bot.store import messages, people
from bot.store.database import Database
from bot.store.games import Game
from bot.store.messages import Address, Kind, Message
from bot.ui.alarm import RETRY_AFTER, Alarm, log_failure
from bot.ui.compose import compose
from bot.ui.failures import Failure, Remedy, remedy
from bot.ui.screen import Screen
from bot.ui.transport import Transport

log = logging.getLogger(__name__)
LONGEST_WAIT = 300
FINISH_WITHIN = 3


class Delivery:
    def __init__(self, client: discord.Client, db: Database, transport: Transport) -> None:
        self._client, self._db, self._transport = client, db, transport
        self._writers: dict[int, asyncio.Task[None]] = {}
        # Rows whose failure couldn't even be recorded, and when to try them again.
        self._resting: dict[int, float] = {}
        # Games with a tap being answered. Its token is about to make their edits free.
        self.held: Counter[int] = Counter()
        self.alarm = Alarm(self._start_writers, db.clock)

    async def stop(self) -> None:
        await self.alarm.stop()
        if writers := list(self._writers.values()):
            await asyncio.wait(writers, timeout=FINISH_WITHIN)
            for writer in writers:
                writer.cancel()
            await asyncio.wait(writers)

    async def _start_writers(self) -> float | None:
        now = self._db.clock()
        self._resting = {row_id: until for row_id, until in self._resting.items() if until > now}
        later = list(self._resting.values())
        for row in await messages.behind(self._db, now, [*self._writers, *self._resting]):
            if row.due_at > now:
                later.append(row.due_at)
            elif row.game_id not in self.held:
                self._writers[row.id] = asyncio.create_task(self._write(row))
        return min(later, default=None)

    async def _write(self, row: Message) -> None:
        now, settled = self._db.clock(), False
        try:
            by_id = row.needs_sending(now) or not row.live_token(now)
            if by_id and await self._transport.queue():
                # Moves made during the wait merge into this one request.
                if not (latest := await messages.load(self._db, row.id)):
                    return
                row, now = latest, self._db.clock()
            try:
                if row.kind is Kind.LITTER:
                    await self._clear(row, now)
                else:
                    settled = await self._show(row, now)
            except Failure as error:
                await self._recover(row, now, error)
        except Exception as error:
            log_failure(f"Message {row.id} of game {row.game_id} will be tried again", error)
            self._resting[row.id] = self._db.clock() + RETRY_AFTER
        finally:
            del self._writers[row.id]
            # A later write rings for itself, unless a search that skips this row has begun.
            if not settled or self.alarm.busy:
                self.alarm.ring()

    async def _show(self, row: Message, now: float) -> bool:
        """Returns whether that left nothing more to do."""
        token, sent_id = row.live_token(now), None
        out_of_reach = row.kind is Kind.PRIVATE and token is None
        if out_of_reach or not (composed := await compose(self._client, self._db, row)):
            await self._forget(row)
            return False
        screen, game = composed
        if row.needs_sending(now):
            await self._send(row, await self._channel(row, game), screen)
            return False
        if token:
            sent_id = await self._transport.edit_by_token(token, screen)
        elif row.channel_id and row.message_id:
            await self._transport.edit(row.channel_id, row.message_id, screen)
        async with self._db.jot() as tx:
            return await messages.set_shown(tx, row, sent_id)

    async def _send(self, row: Message, channel_id: int, screen: Screen) -> None:
        async with self._db.write(durable=False) as tx:
            nonce = await messages.begin_send(tx, row.id, channel_id)
        if nonce is None:
            return
        message_id = await self._transport.send(channel_id, screen, nonce)
        async with self._db.write(durable=False) as tx:
            await messages.end_send(tx, row, Address(channel_id, message_id))
            # A repeated send may have been answered with the older message, so an edit follows.
            if row.sent_to is None:
                await messages.set_shown(tx, row)

    async def _channel(self, row: Message, game: Game | None) -> int:
        if game is None:
            return row.channel_id or 0
        if row.kind is not Kind.DM:
            return game.venue.channel_id
        user_id = game.players[row.seat].id
        if (channel_id := await people.dm_channel(self._db, user_id)) is None:
            channel_id = await self._transport.open_dm(user_id)
            async with self._db.write(durable=False) as tx:
                await people.keep_dm_channel(tx, user_id, channel_id)
        return channel_id

    async def _clear(self, row: Message, now: float) -> None:
        if row.sent_to is not None:
            # A send may have got through unheard. Its nonce is the only way to learn its id.
            return await self._send(row, row.sent_to, Screen("…"))
        if token := row.live_token(now):
            await self._transport.delete_by_token(token)
        elif row.channel_id and row.message_id:
            await self._transport.delete(row.channel_id, row.message_id)
        return await self._forget(row)

    async def _forget(self, row: Message) -> None:
        async with self._db.write(durable=False) as tx:
            await messages.forget(tx, row)

    async def _recover(self, row: Message, now: float, error: Exception) -> None:
        cure = remedy(error, row, now)
        # The error's own text can quote the message, and so a hand.
        facts = (getattr(error, "status", type(error).__name__), getattr(error, "code", "-"))
        log.info("Game %s, %s: %s/%s, so %s", row.game_id, row.kind, *facts, cure.name.lower())
        if cure is Remedy.GIVE_UP:
            return await tables.unreachable(self._db, row)
        async with self._db.write(durable=False) as tx:
            if cure is Remedy.DROP_TOKEN:
                return await messages.drop_token(tx, row)
            if cure is Remedy.DROP_PICTURE:
                return await messages.set_plain(tx, row.id)
            if cure is Remedy.POST_AGAIN:
                return await messages.post_again(tx, row)
            wait = max(
                min(2 ** min(row.failures, 10), LONGEST_WAIT), getattr(error, "retry_after", 0)
            )
            return await messages.put_off(tx, row.id, tx.now + wait)
