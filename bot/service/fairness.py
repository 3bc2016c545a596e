"""Who may play whom for rating."""

from bot.model.durations import DAY
from bot.service.refusals import Refused, Why
from bot.store import history, servers
from bot.store.database import Transaction

RATED_A_DAY = 3


async def check_bars(tx: Transaction, guild_id: int, you: int, them: int | None) -> None:
    for user_id, why in ((you, Why.YOU_ARE_BARRED), (them, Why.THEY_ARE_BARRED)):
        if await servers.is_barred(tx, guild_id, user_id):
            raise Refused(why)


async def is_capped(tx: Transaction, guild_id: int, you: int, them: int | None) -> bool:
    """Whether this pair has had its rated games for the day, so that two friends can't farm."""
    if them is None:
        return False
    return await history.rated_between(tx, you, guild_id, them, tx.now - DAY) >= RATED_A_DAY
