"""News that a season has ended by itself, or that a void has moved its title; a shared replay."""

from bot.features.leaderboard.film import film
from bot.features.leaderboard.roles import pass_role
from bot.features.leaderboard.service import replays, seasons, standings
from bot.features.leaderboard.table import season_ended, title_moved
from bot.service import games
from bot.text.catalogue import speaking
from bot.ui.delivery.compose import Composed, Drawing, Tracked


async def compose(drawing: Drawing) -> Composed:
    db, row = drawing.db, drawing.row
    number, champions, language = await standings.title(db, row.subject)
    news = title_moved if row.kind is seasons.TITLE_MOVED else season_ended
    with speaking(language):
        return Composed(news(number, champions))


async def compose_replay(drawing: Drawing) -> Composed | None:
    row = drawing.row
    try:
        finished = await games.finished(drawing.db, row.subject, 0, row.guild_id)
    except games.Unplayable:
        return None
    with speaking(finished.game.language):
        return Composed(film(finished))


TRACKED = (
    Tracked(seasons.ENDED, compose),
    Tracked(seasons.TITLE_MOVED, compose),
    Tracked(seasons.ROLE, prepare=pass_role),
    Tracked(replays.SHARED, compose_replay),
)
