"""A server's daily post of the puzzle."""

from bot.features.puzzle.screens import posted
from bot.features.puzzle.service import puzzles
from bot.model.puzzles import number_at
from bot.service import server_settings
from bot.text.catalogue import speaking
from bot.ui.delivery.compose import Composed, Drawing, Tracked


async def compose(drawing: Drawing) -> Composed | None:
    db, row = drawing.db, drawing.row
    guild_id, number = row.guild_id, row.part
    if number < number_at(db.clock()) - 1:
        return None  # It was held up until it would count for nobody's streak.
    start, solvers = await puzzles.daily(db, guild_id, number)
    with speaking(await server_settings.language(db, guild_id)):
        return Composed(posted(number, start, solvers))


TRACKED = (Tracked(puzzles.DAILY_POST, compose),)
