"""Asking for a game's own messages, and for the DMs that they go to."""

from bot.game.board import SEATS
from bot.model import kinds
from bot.model.games import Game
from bot.model.messages import Kind, Topic
from bot.store import outbox, people
from bot.store.database import Transaction


async def changed(tx: Transaction, game_id: int, is_cosmetic: bool = False) -> None:
    await outbox.changed(tx, Topic.GAME, game_id, is_cosmetic=is_cosmetic)


async def send(tx: Transaction, game: Game, kind: Kind, seat: int = 0, loud: bool = False) -> None:
    """A new message, in place of any that there is."""
    guild_id, channel_id, _ = game.venue
    channel_id = 0 if kind is kinds.DM_TABLE else channel_id
    await outbox.post(tx, kind.of(game.id, seat), guild_id, channel_id, afresh=True, loud=loud)


async def drop_alerts(tx: Transaction, game_id: int, *seats: int) -> None:
    for seat in seats or SEATS:
        await outbox.retire(tx, kinds.ALERT.of(game_id, seat))


async def review_thread(tx: Transaction, game: Game) -> None:
    """A game that is measured in days has begun or ended, which its thread should follow."""
    if game.parent_id:
        await send(tx, game, kinds.THREAD_LIFE)


async def open_dm(tx: Transaction, user_id: int) -> None:
    """On the member's own tap, so that no game has to open it unasked."""
    if not await people.dm_channel(tx, user_id) and (await people.settings(tx, user_id)).by_dm:
        await outbox.post(tx, kinds.OPEN_DM.of(user_id), 0)
