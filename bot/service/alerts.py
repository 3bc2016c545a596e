"""The one place that decides whether a game notifies one of its players."""

from bot.model import kinds
from bot.model.games import Dm, Game
from bot.service import showing
from bot.store.database import Transaction


async def alert(tx: Transaction, game: Game, seat: int) -> None:
    if game.players[seat].alerts and not game.is_practice:
        await summon(tx, game, seat)


async def summon(tx: Transaction, game: Game, seat: int) -> None:
    """Whatever their settings say, because the game ends if they don't come."""
    if game.players[seat].dm is Dm.ON:
        await knock(tx, game, seat)
    elif not game.channel_lost:
        await showing.send(tx, game, kinds.ALERT, seat)


async def send_table(tx: Transaction, game: Game, seat: int, is_news: bool) -> None:
    """A DM that goes anyway. It is their alert too, if they want those."""
    await showing.send(tx, game, kinds.DM_TABLE, seat, loud=is_news and game.players[seat].alerts)


async def knock(tx: Transaction, game: Game, seat: int) -> None:
    """Send their table by DM, and notify them, even if that DM was closed when last tried."""
    await showing.send(tx, game, kinds.DM_TABLE, seat, loud=True)
