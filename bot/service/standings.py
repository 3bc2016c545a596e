"""A server's leaderboard, this season and before."""

from dataclasses import dataclass

from bot.service.pages import Page, page_of
from bot.service.refusals import Refused, Why
from bot.store import ladder
from bot.store.database import Database
from bot.store.ladder import Season, Standing

PAGE_SIZE = 10
CHAMPIONS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Leaderboard:
    season: Season
    rows: list[Standing]
    page: Page
    own: Standing | None
    champions: dict[int, list[Standing]]  # of the seasons before this one, by number


async def current_season(db: Database, guild_id: int) -> Season | None:
    """With its idle players taken off the list, so that ranks read now are right."""
    season = await ladder.season(db, guild_id)
    while season and await ladder.has_idle(db, season.id, db.clock()):
        async with db.write(durable=False) as tx:
            await ladder.unlist_some_idle(tx, season.id)
    return season


async def champions(db: Database, season: Season) -> list[Standing]:
    return [it for it in await ladder.page(db, season.id, 0, CHAMPIONS_SHOWN) if it.rank == 1]


async def leaderboard(
    db: Database, guild_id: int, user_id: int, number: int, page: int
) -> Leaderboard | None:
    """Season `number`, or with 0 the current one. None if no rated game was ever played."""
    current = await current_season(db, guild_id)
    latest = current.number if current else 1
    if number > latest:
        raise Refused(Why.NO_SUCH_SEASON, latest=latest)
    if not (season := await ladder.season(db, guild_id, number or latest)):
        return None
    shown = page_of(page, await ladder.size(db, season.id), PAGE_SIZE)
    past = {}
    for earlier in range(season.number - 1, 0, -1)[:CHAMPIONS_SHOWN]:
        if ended := await ladder.season(db, guild_id, earlier):
            past[earlier] = await champions(db, ended)
    rows = await ladder.page(db, season.id, shown.offset, shown.size)
    return Leaderboard(season, rows, shown, await ladder.standing(db, season.id, user_id), past)
