"""A member's own settings and data."""

import asyncio

from bot.features.account import routes
from bot.features.account.away import away_screen, welcome_back
from bot.features.account.privacy import ask_delete, deleted, exported, notice
from bot.features.account.service import away, preferences, privacy
from bot.features.account.settings import blocked_screen, settings_screen
from bot.model.people import Setting
from bot.service import games, settings
from bot.text.catalogue import _, languages, speaking
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Screen


async def show_settings(reply: Reply) -> None:
    has_blocked = bool(await preferences.blocked(reply.db, reply.user_id))
    chosen = await settings.of(reply.db, reply.user_id)
    code = await preferences.chosen_language(reply.db, reply.user_id)
    await reply.update(settings_screen(chosen, code, has_blocked))


@routes.language.answered_by
async def choose_language(reply: Reply, code: str = "") -> None:
    await preferences.choose_language(
        reply.db, reply.user_id, code if code in languages() else None
    )
    await reply.note_member()
    with speaking(reply.language):
        await show_settings(reply)


@routes.choose.answered_by
async def choose(reply: Reply, setting: Setting, on: bool) -> None:
    await preferences.choose(reply.db, reply.user_id, setting, on)
    await show_settings(reply)


@routes.blocked.answered_by
async def show_blocked(reply: Reply, page: int) -> None:
    if found := await preferences.blocked(reply.db, reply.user_id):
        return await reply.update(blocked_screen(found, page))
    return await reply.update(Screen(_("You aren't blocking anyone.")))


@routes.unblock.answered_by
async def unblock(reply: Reply, user_id: int, page: int) -> None:
    await preferences.unblock(reply.db, reply.user_id, user_id)
    await show_blocked(reply, page)


async def show_away(reply: Reply) -> None:
    absence = await away.of(reply.db, reply.user_id)
    running = await away.running_on(reply.db, reply.user_id)
    await reply.update(away_screen(absence, running, reply.user_id))


@routes.away.answered_by
async def go_away(reply: Reply, days: int) -> None:
    await away.go(reply.db, reply.user_id, days)
    if days:
        return await show_away(reply)
    turns = sum(view.on_turn for _game, view in await games.mine(reply.db, reply.user_id))
    return await reply.update(welcome_back(await away.of(reply.db, reply.user_id), turns))


async def show_privacy(reply: Reply) -> None:
    await reply.private(notice(reply.runtime.config.contact))


@routes.export.answered_by
async def export(reply: Reply) -> None:
    def server_name(guild_id: int) -> str:
        guild = reply.interaction.client.get_guild(guild_id)
        return guild.name if guild else str(guild_id or "")

    await reply.think()
    data = await privacy.export(reply.db, reply.user_id)
    await reply.private(await asyncio.to_thread(exported, data, server_name))


@routes.ask_forget.answered_by
async def ask_forget(reply: Reply) -> None:
    await reply.update(ask_delete())


@routes.forget.answered_by
async def forget(reply: Reply) -> None:
    await privacy.delete(reply.db, reply.user_id)
    await reply.update(deleted())
