"""The leaderboard."""

from bot.service import standings
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from bot.ui.screens.leaderboard import leaderboard


async def show(reply: Reply) -> None:
    await reply.post(await _page(reply, 1))


async def turn_page(reply: Reply, caller_id: int, page: int) -> None:
    """Whoever posted it turns its pages. Anyone else gets their own copy, with their own place."""
    await reply.update(await _page(reply, page), even_in_public=reply.user_id == caller_id)


async def _page(reply: Reply, page: int) -> Screen:
    table = await standings.leaderboard(reply.db, reply.guild_id or 0, reply.user_id, page)
    return leaderboard(table, reply.user_id)
