"""Solving a puzzle, and sharing that."""

from functools import partial

from bot.features.puzzle import routes
from bot.features.puzzle.screens import puzzle, shared
from bot.features.puzzle.service import puzzles
from bot.game.actions import parse_action
from bot.model.puzzles import number_at
from bot.model.steps import Panel, Step
from bot.ui.delivery.failures import DISCORD_ERRORS
from bot.ui.kit.reply import Reply, person


@routes.today.answered_by
async def today(reply: Reply) -> None:
    await show(reply, number_at(reply.db.clock()))


@routes.puzzle.answered_by
async def show(reply: Reply, number: int, line: str = "", step: Step = Panel.MAIN) -> None:
    cards = [parse_action(it) for it in line.split(",") if it]
    standing, progress = await puzzles.go(reply.db, reply.guild_id, reply.who, number, cards)
    screen = puzzle(standing, progress, cards, step, await puzzles.solution(standing, progress))
    await reply.update(await reply.as_preferred(screen))


@routes.solution.answered_by
async def show_solution(reply: Reply, number: int) -> None:
    await puzzles.reveal(reply.db, reply.user_id, number)
    await show(reply, number)


@routes.share.answered_by
async def share(reply: Reply, number: int) -> None:
    standing = await puzzles.share(reply.db, reply.venue, reply.user_id, number)
    try:
        await reply.post(partial(shared, person(reply.interaction.user).name, standing))
    except DISCORD_ERRORS:
        await puzzles.unshare(reply.db, reply.user_id, number)
        raise
