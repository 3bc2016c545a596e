"""Whether a member may moderate. It is checked on every tap: admins can override Discord's."""

from bot.service.deeds import Moderator
from bot.service.refusals import Refused, Why
from bot.ui.kit.reply import Reply


def moderator(reply: Reply) -> Moderator:
    permissions = reply.interaction.permissions
    if reply.guild_id is None or not (permissions.manage_guild or permissions.administrator):
        raise Refused(Why.NOT_MODERATOR)
    return Moderator(reply.guild_id, reply.who, reply.channel_id)
