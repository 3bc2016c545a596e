"""Learning: help, the rules, the tutorial, the computer, hints and reviews."""

from bot.features.learn import routes
from bot.features.learn.help import help_screen
from bot.features.learn.review import review, reviewing
from bot.features.learn.rules import START, rules
from bot.features.learn.tutorial import tutorial
from bot.game.actions import Action
from bot.game.board import SEATS
from bot.game.level import Level
from bot.game.view import Ending
from bot.model.steps import Panel, Step
from bot.service import games, practice
from bot.service.games import Finished
from bot.ui.kit import reach
from bot.ui.kit.reply import Reply, person
from bot.ui.message.screen import Screen


async def show_help(reply: Reply) -> None:
    await reply.private(help_screen())


@routes.rules.answered_by
async def show_rules(reply: Reply, page: str = START) -> None:
    await reply.update(await reply.as_preferred(rules(page)))


@routes.open_rules.answered_by
async def open_rules(reply: Reply) -> None:
    await reply.private(await reply.as_preferred(rules(START)))


@routes.lesson.answered_by
async def lesson(
    reply: Reply, number: int = 0, done: int = 0, tap: Action | Step = Panel.MAIN
) -> None:
    await reply.update(await reply.as_preferred(tutorial(number, done, tap)))


@routes.open_lesson.answered_by
async def open_lesson(reply: Reply, number: int) -> None:
    await reply.private(await reply.as_preferred(tutorial(number, 0, Panel.MAIN)))


@routes.practice.answered_by
async def start_practice(reply: Reply, level: Level, ending: Ending = Ending.PLAY_OUT) -> None:
    who, by_button = person(reply.interaction.user), reply.interaction.message is not None
    game_id = await practice.start(reply.db, reply.venue, ending, level, who, by_button)
    await reply.table(game_id, await games.seat_of(reply.db, game_id, who.id))


@routes.hint.answered_by
async def hint(reply: Reply, game_id: int) -> None:
    seat, step = await practice.hint(reply.db, reply.runtime.thinking, game_id, reply.user_id)
    await reply.table(game_id, seat, step)


@routes.undo.answered_by
async def undo(reply: Reply, game_id: int, number: int) -> None:
    await reach.check_game(reply, game_id)
    reply.pause_drawing(game_id)
    await reply.table(game_id, await practice.undo(reply.db, game_id, reply.user_id, number))


@routes.retry.answered_by
async def retry(reply: Reply, game_id: int, number: int) -> None:
    finished = await games.finished(reply.db, game_id, reply.user_id, reply.guild_id)
    who = person(reply.interaction.user)
    game_id = await practice.retry(reply.db, reply.venue, finished, number, who)
    await reply.table(game_id, await games.seat_of(reply.db, game_id, who.id))


@routes.open_review.answered_by
async def open_review(reply: Reply, game_id: int, seat: int = routes.OWN_SEAT) -> None:
    """In a message of its own, so that the result and its Rematch button stay."""
    finished = await games.finished(reply.db, game_id, reply.user_id, reply.guild_id)
    await reply.think()
    if seat not in SEATS:
        seat = finished.game.seat_of(reply.user_id) or 0
    await reply.private(await _review(reply, finished, seat, 0))


@routes.review.answered_by
async def turn_review(reply: Reply, game_id: int, seat: int, item: int) -> None:
    finished = await games.finished(reply.db, game_id, reply.user_id, reply.guild_id)
    if reply.on_own_message and not reply.runtime.thinking.has_review(game_id, seat):
        await reply.update(reviewing())
    await reply.update(await _review(reply, finished, seat, item))


async def _review(reply: Reply, finished: Finished, seat: int, item: int) -> Screen:
    found = await reply.runtime.thinking.review(reply.user_id, finished, seat)
    return await reply.as_preferred(review(finished, seat, found, item, reply.user_id))
