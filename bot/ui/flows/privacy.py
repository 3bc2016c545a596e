"""A member's own data."""

from bot.service import privacy
from bot.ui.reply import Reply
from bot.ui.screens import privacy as screens


async def explain(reply: Reply) -> None:
    await reply.private(screens.privacy(reply.runtime.config.contact))


async def export(reply: Reply) -> None:
    await reply.think()
    await reply.private(screens.exported(await privacy.export(reply.db, reply.user_id)))


async def ask_forget(reply: Reply) -> None:
    await reply.update(screens.ASK_DELETE)


async def forget(reply: Reply) -> None:
    await privacy.delete(reply.db, reply.user_id)
    await reply.update(screens.DELETED)
