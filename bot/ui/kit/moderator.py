"""Whether a member may moderate. It is checked on every tap: admins can override Discord's."""

from bot.service.deeds import Moderator
from bot.service.refusals import Refused, Why
from bot.ui.kit.reply import Reply


def moderator(reply: Reply) -> Moderator:
    if reply.guild_id is None or not _manages_server(reply):
        raise Refused(Why.NOT_MODERATOR)
    return Moderator(reply.guild_id, reply.who, reply.channel_id)


def organiser(reply: Reply) -> Moderator:
    """Of tournaments."""
    manages_server = _manages_server(reply)
    if reply.guild_id is None or not (
        manages_server or reply.interaction.permissions.manage_events
    ):
        raise Refused(Why.NOT_ORGANISER)
    return Moderator(reply.guild_id, reply.who, reply.channel_id, only_organises=not manages_server)


def _manages_server(reply: Reply) -> bool:
    permissions = reply.interaction.permissions
    return permissions.manage_guild or permissions.administrator
