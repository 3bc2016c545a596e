"""A server's daily post of the puzzle."""

from dataclasses import replace

from bot.model.durations import HOUR
from bot.model.games import Venue
from bot.model.messages import Kind
from bot.model.puzzles import number_at
from bot.service import puzzles, settings
from bot.text.catalogue import speaking
from bot.ui.delivery.compose import Composed, Drawing
from bot.ui.delivery.permissions import missing_for_pictures
from bot.ui.puzzle.screens import posted


async def compose(drawing: Drawing) -> Composed | None:
    db, row = drawing.db, drawing.row
    venue, number = Venue(row.guild_id or 0, row.channel_id or 0, ""), row.subject or 1
    if number < number_at(db.clock() - HOUR):
        return None  # It was held up until it was no longer today's.
    start, solvers = await puzzles.daily(db, venue.guild_id, number)
    with speaking(await settings.server_language(db, venue.guild_id)):
        screen = posted(number, start, solvers)
    if missing_for_pictures(drawing.client, venue):
        screen = replace(screen, picture=None)
    return Composed(screen)


COMPOSERS = {Kind.PUZZLE: compose}
