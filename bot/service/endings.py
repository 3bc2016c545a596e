"""Showing a game's own players and channel what has become of it."""

from bot.model.bells import Bell
from bot.model.games import Dm
from bot.model.messages import Topic
from bot.model.news import News
from bot.service import alerts, games, showing
from bot.store import outbox
from bot.store.database import Transaction


async def show_result(tx: Transaction, news: News) -> bool:
    game = await games.get(tx, news.game_id or 0)
    await showing.drop_alerts(tx, game.id)
    await showing.changed(tx, game.id)
    tx.bells.add(Bell.MATCHMAKER)  # Its players may have had all the games that they can.
    if game.terms.pace.is_in_days:
        await showing.review_thread(tx, game)
    for seat, player in enumerate(game.players):
        is_untold = player.id != news.user_id and not player.at_table
        # A closed DM gets its last try now.
        if player.dm is Dm.CLOSED or (player.dm is Dm.ON and is_untold and player.alerts):
            await alerts.send_table(tx, game, seat, is_untold)
    return True


async def show_void(tx: Transaction, news: News) -> bool:
    await showing.changed(tx, news.game_id or 0)
    return True


async def drop_name(tx: Transaction, news: News) -> bool:
    """Take a former player's name off their games' messages."""
    shown = await outbox.games_shown(tx, news.user_id or 0)
    await outbox.changed(tx, Topic.GAME, *(game_id for game_id, _ in shown))
    return True
