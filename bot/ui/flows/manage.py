"""What moderators can do. Each flow checks the permission itself: admins can override Discord's."""

from bot.service.refusals import Refused, Why
from bot.ui.permissions import missing
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from bot.ui.words import listed


def moderated(reply: Reply) -> int:
    """The server that the user may manage."""
    if reply.guild_id is None or not reply.interaction.permissions.manage_guild:
        raise Refused(Why.NOT_MODERATOR)
    return reply.guild_id


async def check(reply: Reply) -> None:
    moderated(reply)
    text = "I have every permission that I need in this channel."
    if lacking := missing(reply.interaction.app_permissions):
        text = (
            f"In this channel I lack **{listed(lacking)}**. "
            "Allow that for my role, under Edit Channel → Permissions."
        )
    await reply.private(Screen(text))
