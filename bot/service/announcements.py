"""Showing a game's own players and channel what has become of it."""

from bot.model.games import Dm
from bot.model.messages import Kind
from bot.model.news import News
from bot.service import games
from bot.store import challenges, messages, notices
from bot.store.database import Bell, Transaction


async def result(tx: Transaction, news: News) -> bool:
    game = await games.get(tx, news.game_id or 0)
    await messages.retire(tx, game.id, Kind.ALERT)
    tx.bells.add(Bell.MATCHMAKER)  # Its channel is free for its players again.
    await messages.redraw(tx, game.id)
    for seat, player in enumerate(game.players):
        wants_telling = player.id != news.user_id and player.alerts and player.dm is Dm.ON
        untold = wants_telling and not player.at_table
        if untold or player.dm is Dm.CLOSED:  # A closed DM gets its last try now.
            await messages.want_fresh(tx, game.id, Kind.DM, seat)
    return True


async def void(tx: Transaction, news: News) -> bool:
    await messages.redraw(tx, news.game_id or 0)
    await notices.redraw_result(tx, news.game_id or 0)
    return True


async def deletion(tx: Transaction, news: News) -> bool:
    """Take a former player's name off the messages that are still kept current."""
    for challenge in await challenges.involving(tx, news.user_id or 0):
        await messages.redraw_prompt(tx, challenge.id)
    for game_id, _ in await messages.seats_shown(tx, news.user_id or 0):
        await messages.redraw(tx, game_id)
        await notices.redraw_result(tx, game_id)
    return True
