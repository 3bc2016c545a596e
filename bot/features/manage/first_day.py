"""Setting a server up in one tap, from the bot's hello."""

import re

import discord

from bot.features.manage import routes
from bot.features.manage.choosing import set_channel, show_with
from bot.model.servers import Choice
from bot.service import server_settings
from bot.text.catalogue import N_, _
from bot.ui.delivery.permissions import can_view, missing_to_post
from bot.ui.kit import reach
from bot.ui.kit.moderator import moderator
from bot.ui.kit.reply import Reply

# Translators: words that may be in the name of a channel for games, in lower case, between commas.
_FOR_GAMES = N_("games, gaming, play, bots, bot")


@routes.quick_setup.answered_by
async def quick_setup(reply: Reply) -> None:
    """Results and puzzles would bury the lobby, so they go elsewhere if there is anywhere."""
    guild_id, guild = moderator(reply).guild_id, reply.interaction.guild
    reach.check_installed(reply)
    assert guild is not None
    chosen = await server_settings.choices(reply.db, guild_id)
    lobby_in = chosen.lobby_in or next(iter(_for_games(guild)), reply.channel_id)
    news_in = next((it for it in _for_games(guild) if it != lobby_in), reply.channel_id)
    wanted = {Choice.LOBBY: lobby_in, Choice.RESULTS: news_in, Choice.PUZZLE: news_in}
    for choice, channel_id in wanted.items():
        if getattr(chosen, choice) is None:
            await set_channel(reply, choice, channel_id)
    note = _(
        "✅ **The lobby, results and the puzzle are set up.** Pin the lobby, so that chat doesn't "
        "bury it. You can change all of this here, or later in `/manage setup`."
    )
    await show_with(reply, note)


def _for_games(guild: discord.Guild) -> list[int]:
    """The public channels whose names say so, the likeliest first."""
    words = ["lockout", "lobby", *re.findall(r"\w+", f"{_(_FOR_GAMES)}, {_FOR_GAMES}")]
    return [
        channel.id
        for word in words
        for channel in guild.text_channels
        if word in re.findall(r"[^\W_]+", channel.name.casefold())
        and can_view(guild, guild.default_role, channel.id)
        and not missing_to_post(channel, channel.permissions_for(guild.me))
    ]
