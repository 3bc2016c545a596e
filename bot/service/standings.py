"""A server's leaderboard."""

from dataclasses import dataclass
from math import ceil

from bot.store import ladder
from bot.store.database import Database
from bot.store.ladder import Standing

PAGE_SIZE = 10


@dataclass(frozen=True, slots=True)
class Leaderboard:
    rows: list[Standing]
    page: int
    pages: int
    own: Standing | None


async def leaderboard(db: Database, guild_id: int, user_id: int, page: int) -> Leaderboard:
    season = await ladder.season(db, guild_id)
    if season is None:
        return Leaderboard([], 1, 1, None)
    pages = max(1, ceil(await ladder.size(db, season.id) / PAGE_SIZE))
    page = min(max(1, page), pages)
    rows = await ladder.page(db, season.id, (page - 1) * PAGE_SIZE, PAGE_SIZE)
    return Leaderboard(rows, page, pages, await ladder.standing(db, season.id, user_id))
