"""The champion's role: whether it is safe to give, and passing it on."""

import discord

from bot.features.leaderboard.service import seasons
from bot.text.catalogue import _
from bot.ui.delivery.compose import Drawing
from bot.ui.delivery.failures import FINAL, NEEDS_TWO_FACTOR, NO_PERMISSION, code_of

_ROLE_GONE = 10011
# Whoever wins a season must not become a moderator by it.
_MODERATING = discord.Permissions.elevated() | discord.Permissions(
    view_audit_log=True,
    manage_nicknames=True,
    manage_events=True,
    mention_everyone=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    pin_messages=True,
    bypass_slowmode=True,
)


def role_fault(guild: discord.Guild, role_id: int) -> str | None:
    """Why the bot won't give this role."""
    if (role := guild.get_role(role_id)) is None:
        return _("That role has been deleted.")
    if role.is_default() or role.managed:
        return _("Discord doesn't let a bot give that role.")
    granted = role.permissions & ~guild.default_role.permissions
    for channel in guild.channels:
        granted |= channel.overwrites_for(role).pair()[0]
    if (granted & _MODERATING).value:
        return _("That role has moderation permissions, and winning a game shouldn't earn those.")
    if not guild.me.guild_permissions.manage_roles:
        return _("I need the Manage Roles permission to give that role.")
    if role >= guild.me.top_role:
        return _("That role isn't below my own. Move mine above it in Server Settings → Roles.")
    return None


def hidden_channels(guild: discord.Guild) -> int:
    """Discord doesn't tell the bot what a role may do in a channel that the bot can't view."""
    return sum(not channel.permissions_for(guild.me).view_channel for channel in guild.channels)


async def pass_role(drawing: Drawing) -> None:
    """Each step is noted so that a crash can leave no role behind. `/manage check` names faults."""
    db, guild_id = drawing.db, drawing.row.guild_id

    async def set_role(crown: tuple[int, int], held: bool) -> bool:
        """False if that isn't allowed. It is tried again when the server's roles change."""
        try:
            await drawing.transport.set_role(guild_id, *crown, held)
        except discord.HTTPException as error:
            if code_of(error) not in (*FINAL, _ROLE_GONE):
                raise
            return code_of(error) not in (NO_PERMISSION, NEEDS_TWO_FACTOR)
        return True

    if (guild := drawing.client.get_guild(guild_id)) is None:
        return
    given, due = await seasons.crowned(db, guild_id)
    for crown in given - due:
        if await set_role(crown, False):
            await seasons.set_crowned(db, guild_id, crown, False)
    for crown in due:
        if role_fault(guild, crown[1]) is None:
            await seasons.set_crowned(db, guild_id, crown, True)
            if not await set_role(crown, True) and crown not in given:
                await seasons.set_crowned(db, guild_id, crown, False)
