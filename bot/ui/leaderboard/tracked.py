"""News that a void has moved a season's title."""

from bot.model.messages import Kind
from bot.service import standings
from bot.text.catalogue import speaking
from bot.ui.delivery.compose import Composed, Drawing
from bot.ui.leaderboard.table import title_moved


async def compose(drawing: Drawing) -> Composed:
    db, row = drawing.db, drawing.row
    number, champions, language = await standings.title(db, row.season_id or 0)
    with speaking(language):
        return Composed(title_moved(number, champions))


COMPOSERS = {Kind.TITLE: compose}
