"""Which server's ladder is meant, when it is asked for in a DM."""

from typing import NamedTuple

import discord

from bot.features.leaderboard.service import profiles
from bot.service.refusals import Refused, Why
from bot.text.catalogue import _
from bot.text.names import as_text, bare
from bot.ui.kit import reach
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import MOST_OPTIONS, ButtonId, Menu, Screen, lines, small


class Server(NamedTuple):
    id: int
    you: discord.Member | None
    name: str | None  # unless this is on it

    def named_in(self, screen: Screen) -> Screen:
        return screen._replace(footer=lines(screen.footer, self.name and small(as_text(self.name))))


async def played_on(reply: Reply) -> list[discord.Guild]:
    known = map(
        reply.interaction.client.get_guild, await profiles.servers_of(reply.db, reply.user_id)
    )
    return [guild for guild in known if guild]


async def meant(reply: Reply, guild_id: int, again: ButtonId) -> Server | None:
    """None if it has had to ask. `again` is the route that takes the answer."""
    if reply.guild_id:
        return Server(reply.guild_id, await reach.as_member(reply, reply.guild_id), None)
    if not guild_id:
        if not (guilds := await played_on(reply)):
            raise Refused(Why.NO_SERVER_YET)
        if len(guilds) > 1:
            names = {str(guild.id): bare(guild.name) for guild in guilds[:MOST_OPTIONS]}
            menu = Menu(_("Pick a server"), again, names)
            await reply.update(Screen(_("**Which server?**"), menus=[menu]))
            return None
        guild_id = guilds[0].id
    if (you := await reach.as_member(reply, guild_id)) is None:
        raise Refused(Why.LEFT_THAT_SERVER)
    return Server(guild_id, you, you.guild.name)
