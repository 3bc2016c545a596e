"""Giving a game a thread. It has begun in its channel, and stays there unless this works."""

import discord

from bot.model.games import Game
from bot.model.messages import Message
from bot.service import games, placement
from bot.store import messages
from bot.store.database import Database
from bot.text.catalogue import _, speaking
from bot.text.names import bare, name_of
from bot.ui.delivery.failures import DISCORD_ERRORS, FINAL, code_of
from bot.ui.delivery.permissions import thread_type
from bot.ui.delivery.transport import Transport

MOST_THREAD_FAILURES = 5  # After half a minute, a game is better left where it is.


async def give_thread(
    client: discord.Client, db: Database, transport: Transport, row: Message
) -> None:
    """One step: make the thread, or once it is made, add the players."""
    game = await games.get(db, row.game_id or 0)
    try:
        if row.channel_id:
            for player in game.players:
                await transport.add_to_thread(row.channel_id, player.id)
        elif not game.result and (kind := thread_type(client, game.venue)):
            made = await transport.open_thread(game.venue.channel_id, _name(game), kind, game.id)
            return await placement.move_to_thread(db, row, game, made)
    except DISCORD_ERRORS as error:
        final = isinstance(error, discord.RateLimited) or code_of(error) in FINAL
        if not final and row.failures < MOST_THREAD_FAILURES:
            return await _put_off(db, row, 2**row.failures)
    return await placement.done_with_thread(db, row, game)


def _name(game: Game) -> str:
    with speaking(game.language):
        first, second = (bare(name_of(player)) for player in game.players)
        return _("Lockout! {game}: {first} v {second}", game=game.id, first=first, second=second)


async def _put_off(db: Database, row: Message, seconds: float) -> None:
    async with db.write(durable=False) as tx:
        await messages.put_off(tx, row.id, tx.now + seconds, row.failures + 1)
