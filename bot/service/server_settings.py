"""A server's defaults and choices."""

from bot.model.servers import Choices, Defaults
from bot.store import servers
from bot.store.database import Reader


async def language(db: Reader, guild_id: int) -> str:
    return await servers.language(db, guild_id)


async def defaults(db: Reader, guild_id: int) -> Defaults:
    return await servers.defaults(db, guild_id)


async def choices(db: Reader, guild_id: int) -> Choices:
    return await servers.choices(db, guild_id)
