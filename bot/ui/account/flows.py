"""A member's own settings and data."""

from bot.model.people import Setting
from bot.service import privacy, settings
from bot.ui.account import routes
from bot.ui.account.privacy import ask_delete, deleted, exported, notice
from bot.ui.account.settings import settings_screen
from bot.ui.kit.reply import Reply


async def show_settings(reply: Reply) -> None:
    await reply.update(settings_screen(await settings.of(reply.db, reply.user_id)))


@routes.choose.answered_by
async def choose(reply: Reply, setting: Setting, on: bool) -> None:
    await settings.choose(reply.db, reply.user_id, setting, on)
    await show_settings(reply)


async def show_privacy(reply: Reply) -> None:
    await reply.private(notice(reply.runtime.config.contact))


@routes.export.answered_by
async def export(reply: Reply) -> None:
    await reply.think()
    await reply.private(exported(await privacy.export(reply.db, reply.user_id)))


@routes.ask_forget.answered_by
async def ask_forget(reply: Reply) -> None:
    await reply.update(ask_delete())


@routes.forget.answered_by
async def forget(reply: Reply) -> None:
    await privacy.delete(reply.db, reply.user_id)
    await reply.update(deleted())
