"""What moderators can do. Each flow checks the permission itself: admins can override Discord's."""

import discord

from bot.game.view import Ending
from bot.model.games import Pace
from bot.model.people import Person
from bot.model.servers import Defaults
from bot.service import moderation
from bot.service.moderation import Moderator
from bot.service.refusals import Refused, Why
from bot.store import servers
from bot.ui import reach
from bot.ui.permissions import FOR_THREADS, missing, missing_for_pictures, missing_to_post
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from bot.ui.screens import manage
from bot.ui.screens.leaderboard import season_ended
from bot.ui.words import as_text


def _moderator(reply: Reply) -> Moderator:
    permissions = reply.interaction.permissions
    if reply.guild_id is None or not (permissions.manage_guild or permissions.administrator):
        raise Refused(Why.NOT_MODERATOR)
    return Moderator(reply.guild_id, reply.who, reply.channel_id)


async def check(reply: Reply) -> None:
    by, interaction = _moderator(reply), reply.interaction
    reach.check_server(reply)
    if await reach.is_uninvited(reply):
        return await reply.private(manage.UNINVITED)
    have, usual = interaction.app_permissions, await servers.defaults(reply.db, by.guild_id)
    wants_threads = usual.threads and isinstance(interaction.channel, discord.TextChannel)
    screen = manage.permissions(
        missing_to_post(interaction.channel, have),
        missing_for_pictures(interaction.client, reply.venue),
        missing(have, *FOR_THREADS) if wants_threads else [],
    )
    return await reply.private(screen)


async def live_games(reply: Reply, page: int = 1) -> None:
    found, shown = await moderation.live_games(reply.db, _moderator(reply), page)
    await reply.update(manage.live_games(found, shown))


async def ask_end(reply: Reply, game_id: int) -> None:
    game = await moderation.endable(reply.db, _moderator(reply), game_id)
    await reply.update(manage.ask_end(game))


async def end(reply: Reply, game_id: int) -> None:
    await moderation.end_game(reply.db, _moderator(reply), game_id)
    await reply.update(Screen(f"Game {game_id} is called off, with no result."))


async def ask_void(reply: Reply, game_id: int) -> None:
    game = await moderation.voidable(reply.db, _moderator(reply), game_id)
    await reply.private(manage.ask_void(game))


async def void(reply: Reply, game_id: int) -> None:
    await moderation.void(reply.db, _moderator(reply), game_id)
    reply.runtime.chores.ring()
    await reply.update(Screen(f"Game {game_id} is void. Ratings will be right in a moment."))


async def ask_season(reply: Reply) -> None:
    outlook = await moderation.season_to_end(reply.db, _moderator(reply))
    await reply.private(manage.ask_season(outlook))


async def season(reply: Reply, number: int) -> None:
    champions = await moderation.end_season(reply.db, _moderator(reply), number)
    await reply.update(Screen(f"Season {number + 1} has begun."))
    await reply.post(season_ended(number, champions))


async def defaults(
    reply: Reply, ending: str | None, pace: str | None, threads: bool | None
) -> None:
    by = _moderator(reply)
    old = await servers.defaults(reply.db, by.guild_id)
    new = Defaults(
        Ending(ending or old.ending),
        Pace(pace or old.pace),
        old.threads if threads is None else threads,
    )
    if new != old:
        await moderation.set_defaults(reply.db, by, new)
    await reply.private(manage.defaults(new))


async def bar(reply: Reply, member: Person, barred: bool) -> None:
    await moderation.set_barred(reply.db, _moderator(reply), member, barred)
    then = (
        "can't start rated games here until `/manage unbar`. `/manage games` can call one off."
        if barred
        else "may play rated games again."
    )
    await reply.private(Screen(f"{as_text(member.name)} {then}"))


async def log(reply: Reply, page: int = 1) -> None:
    deeds, shown = await moderation.log(reply.db, _moderator(reply), page)
    await reply.update(manage.log(deeds, shown))
