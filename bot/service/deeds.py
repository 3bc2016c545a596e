"""Who is moderating, and the log of what they do."""

from typing import NamedTuple

from bot.model.people import Person
from bot.model.servers import Deed
from bot.store import people, servers
from bot.store.database import Transaction


class Moderator(NamedTuple):
    guild_id: int
    who: Person
    channel_id: int = 0
    only_organises: bool = False  # They have Manage Events, and not Manage Server.


async def log_deed(
    tx: Transaction, by: Moderator, deed: Deed, detail: object, user_id: int | None = None
) -> None:
    await people.remember(tx, by.guild_id, by.who)
    await servers.log(tx, by.guild_id, by.who.id, deed, user_id, str(detail))
