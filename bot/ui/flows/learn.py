"""Learning by playing: the tutorial, the computer, hints and reviews."""

from bot.game.level import Level
from bot.game.view import Ending
from bot.service import games, practice
from bot.store.messages import MAIN
from bot.ui.reply import Reply, person
from bot.ui.screens import review as review_screen
from bot.ui.screens.table import hint_step
from bot.ui.screens.tutorial import tutorial


async def lesson(reply: Reply, number: int = 0, done: int = 0, tap: str = MAIN) -> None:
    await reply.update(await reply.as_preferred(tutorial(number, done, tap)))


async def start_practice(reply: Reply, level: Level, ending: Ending = Ending.PLAY_OUT) -> None:
    who = person(reply.interaction.user)
    by_button = reply.interaction.message is not None
    game_id = await practice.start(reply.db, reply.venue, ending, level, who, by_button)
    game = await games.get(reply.db, game_id)
    await reply.table(game_id, games.seat_in(game, who.id))


async def hint(reply: Reply, game_id: int) -> None:
    number, action = await practice.hint(reply.db, reply.runtime.thinking, game_id, reply.user_id)
    _, view = await games.view_for(reply.db, game_id, reply.user_id)
    await reply.table(game_id, view.seat, hint_step(number, action))


async def open_review(reply: Reply, game_id: int) -> None:
    """In a message of its own, so that the result and its Rematch button stay."""
    finished = await games.finished(reply.db, game_id, reply.user_id, reply.guild_id)
    await reply.think()
    seat = finished.game.seat_of(reply.user_id) or 0
    found = await reply.runtime.thinking.review(reply.user_id, finished, seat)
    screen = review_screen.review(finished, seat, found, 0)
    await reply.private(await reply.as_preferred(screen))


async def review(reply: Reply, game_id: int, seat: int, item: int) -> None:
    finished = await games.finished(reply.db, game_id, reply.user_id, reply.guild_id)
    found = await reply.runtime.thinking.review(reply.user_id, finished, seat)
    await reply.update(await reply.as_preferred(review_screen.review(finished, seat, found, item)))
