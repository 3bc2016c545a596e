"""A server's leaderboard, this season and before."""

from dataclasses import dataclass

from bot.features.leaderboard.store import titles
from bot.model.leaderboard import Champions, Season, Standing
from bot.service.pages import Page, page_of
from bot.service.refusals import Refused, Why
from bot.store import leaderboard, servers
from bot.store.database import Database, Reader

PAGE_SIZE = 10
SEASONS_SHOWN = 3
CHAMPION_GAMES = 5
CHAMPIONS_NAMED = 10
LEADERS_KNOWN = 3


@dataclass(frozen=True, slots=True)
class Leaderboard:
    season: Season
    rows: list[Standing]
    page: Page
    own: Standing | None
    leaders: list[Standing]  # the first few of those who are top
    champions: Champions  # none until it has ended
    past: dict[int, Champions]  # of the seasons before this one, by number


async def current_season(db: Database, guild_id: int) -> Season | None:
    """With its idle players taken off the list, so that ranks read now are right."""
    season = await leaderboard.season(db, guild_id)
    while season and await leaderboard.has_idle(db, season.id, db.clock()):
        async with db.write(durable=False) as tx:
            await leaderboard.unlist_some_idle(tx, season.id)
    return season


async def champions(db: Reader, season_id: int) -> Champions:
    return await _named(db, season_id, await titles.holders(db, season_id))


async def leaders(db: Reader, season: Season) -> Champions:
    """Who would be champion if this season ended now."""
    return await _named(db, season.id, await titles.leaders(db, season.id, CHAMPION_GAMES))


async def title(db: Reader, season_id: int) -> tuple[int, Champions, str]:
    """An ended season's number, its champions, and its server's language."""
    found = await titles.of(db, season_id)
    assert found is not None
    language = await servers.language(db, found.guild_id)
    return found.season_number, await champions(db, season_id), language


async def _named(db: Reader, season_id: int, user_ids: list[int]) -> Champions:
    return Champions(await leaderboard.some(db, season_id, user_ids[:CHAMPIONS_NAMED]), user_ids)


async def ranking(
    db: Database, guild_id: int, user_id: int, number: int, page: int
) -> Leaderboard | None:
    """Season `number`, or with 0 the current one. None if no rated game was ever played."""
    current = await current_season(db, guild_id)
    latest = current.number if current else 1
    if number > latest:
        raise Refused(Why.NO_SUCH_SEASON, latest=latest)
    if not (season := await leaderboard.season(db, guild_id, number or latest)):
        return None
    shown = page_of(page, await leaderboard.size(db, season.id), PAGE_SIZE)
    past = {}
    for earlier in range(season.number - 1, 0, -1)[:SEASONS_SHOWN]:
        if ended := await leaderboard.season(db, guild_id, earlier):
            past[earlier] = await champions(db, ended.id)
    rows = await leaderboard.page(db, season.id, shown.offset, shown.size)
    own = await leaderboard.standing(db, season.id, user_id)
    top = await leaderboard.page(db, season.id, 0, LEADERS_KNOWN) if shown.offset else rows
    first = [it for it in top[:LEADERS_KNOWN] if it.rank == 1]
    return Leaderboard(season, rows, shown, own, first, await champions(db, season.id), past)
