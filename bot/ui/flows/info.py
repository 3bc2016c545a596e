"""Help, rules, a player's games, and their settings."""

from bot.model.people import Setting
from bot.service import games
from bot.service import settings as stored_settings
from bot.store import people
from bot.ui.reply import Reply
from bot.ui.screens import games as games_screen
from bot.ui.screens import rules as rules_screen
from bot.ui.screens import settings as settings_screen
from bot.ui.screens.confirm import UNCHANGED
from bot.ui.screens.help import HELP


async def rules(reply: Reply, page: str = rules_screen.START) -> None:
    await reply.update(await reply.as_preferred(rules_screen.rules(page)))


async def my_games(reply: Reply, page: int = 1) -> None:
    await reply.update(games_screen.my_games(await games.mine(reply.db, reply.user_id), page))


async def settings(reply: Reply) -> None:
    await reply.update(settings_screen.settings(await people.settings(reply.db, reply.user_id)))


async def choose(reply: Reply, setting: Setting, on: int) -> None:
    await stored_settings.choose(reply.db, reply.user_id, setting, bool(on))
    await settings(reply)


async def show_help(reply: Reply) -> None:
    await reply.private(HELP)


async def back_out(reply: Reply) -> None:
    await reply.update(UNCHANGED)
