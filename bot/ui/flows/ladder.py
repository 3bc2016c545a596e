"""The leaderboard, profiles, past games and their replays."""

from bot.model.people import Person
from bot.service import games, profiles, standings
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from bot.ui.screens import profile as profile_screen
from bot.ui.screens import replay as replay_screen
from bot.ui.screens.leaderboard import leaderboard


async def show(reply: Reply, season: int) -> None:
    await reply.post(await _page(reply, season, 1))


async def turn_page(reply: Reply, caller_id: int, season: int, page: int) -> None:
    """Whoever posted it turns its pages. Anyone else gets their own copy, with their own place."""
    await reply.update(await _page(reply, season, page), even_in_public=reply.user_id == caller_id)


async def profile(reply: Reply, member: Person) -> None:
    found = await profiles.profile(reply.db, reply.guild_id or 0, member.id, reply.user_id)
    screen = profile_screen.profile(member, found, member.id == reply.user_id)
    await reply.private(await reply.as_preferred(screen))


async def history(reply: Reply, user_id: int, page: int) -> None:
    found, shown = await profiles.past_games(reply.db, reply.guild_id or 0, user_id, page)
    await reply.update(profile_screen.history(user_id, found, shown, user_id == reply.user_id))


async def open_replay(reply: Reply, game_id: int) -> None:
    await reply.private(await _replay(reply, game_id, 0))


async def step(reply: Reply, game_id: int, number: int, _label: str) -> None:
    await reply.update(await _replay(reply, game_id, number))


async def download(reply: Reply, game_id: int) -> None:
    finished = await games.finished(reply.db, game_id, reply.user_id, reply.guild_id)
    await reply.private(replay_screen.download(finished))


async def _replay(reply: Reply, game_id: int, number: int) -> Screen:
    finished = await games.finished(reply.db, game_id, reply.user_id, reply.guild_id)
    return await reply.as_preferred(replay_screen.replay(finished, number))


async def _page(reply: Reply, season: int, page: int) -> Screen:
    table = await standings.table(reply.db, reply.guild_id or 0, reply.user_id, season, page)
    return leaderboard(table, reply.user_id)
