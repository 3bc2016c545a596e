"""News that a season has ended by itself, or that a void has moved its title."""

from bot.model.messages import Kind
from bot.service import standings
from bot.text.catalogue import speaking
from bot.ui.delivery.compose import Composed, Drawing
from bot.ui.leaderboard.table import season_ended, title_moved


async def compose(drawing: Drawing) -> Composed:
    db, row = drawing.db, drawing.row
    number, champions, language = await standings.title(db, row.season_id or 0)
    news = title_moved if row.kind is Kind.TITLE else season_ended
    with speaking(language):
        return Composed(news(number, champions))


COMPOSERS = dict.fromkeys((Kind.TITLE, Kind.SEASON), compose)
