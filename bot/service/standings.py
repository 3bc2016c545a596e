"""A server's leaderboard, this season and before."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.service.pages import Page, page_of
from bot.service.refusals import Refused, Why
from bot.store import ladder, messages, titles
from bot.store.database import Database, Reader
from bot.store.ladder import Season, Standing

PAGE_SIZE = 10
SEASONS_SHOWN = 3
CHAMPION_GAMES = 5
CHAMPIONS_NAMED = 10


class Champions(NamedTuple):
    named: list[Standing]
    user_ids: list[int]  # of them all


@dataclass(frozen=True, slots=True)
class Leaderboard:
    season: Season
    rows: list[Standing]
    page: Page
    own: Standing | None
    champions: Champions  # none until it has ended
    past: dict[int, Champions]  # of the seasons before this one, by number


async def current_season(db: Database, guild_id: int) -> Season | None:
    """With its idle players taken off the list, so that ranks read now are right."""
    season = await ladder.season(db, guild_id)
    while season and await ladder.has_idle(db, season.id, db.clock()):
        async with db.write(durable=False) as tx:
            await ladder.unlist_some_idle(tx, season.id)
    return season


async def champions(db: Reader, season_id: int) -> Champions:
    return await _named(db, season_id, await titles.holders(db, season_id))


async def leaders(db: Reader, season: Season) -> Champions:
    """Who would be champion if this season ended now."""
    return await _named(db, season.id, await titles.leaders(db, season.id, CHAMPION_GAMES))


async def title(db: Reader, season_id: int) -> tuple[int, Champions]:
    return await titles.season_number(db, season_id), await champions(db, season_id)


async def recount_titles(db: Database) -> None:
    """Once the ratings are right after a void, give each title to whoever has now won it."""
    for season_id, games, channel_id in await titles.in_doubt(db):
        async with db.write() as tx:
            if await ladder.first_stale(tx):
                return  # Another void has come in, and will ask again.
            rightful = await titles.leaders(tx, season_id, games)
            if channel_id and rightful != await titles.holders(tx, season_id):
                await messages.want_title(tx, season_id, channel_id)
            await titles.award(tx, season_id, rightful)


async def _named(db: Reader, season_id: int, user_ids: list[int]) -> Champions:
    return Champions(await ladder.some(db, season_id, user_ids[:CHAMPIONS_NAMED]), user_ids)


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
    for earlier in range(season.number - 1, 0, -1)[:SEASONS_SHOWN]:
        if ended := await ladder.season(db, guild_id, earlier):
            past[earlier] = await champions(db, ended.id)
    rows = await ladder.page(db, season.id, shown.offset, shown.size)
    own = await ladder.standing(db, season.id, user_id)
    return Leaderboard(season, rows, shown, own, await champions(db, season.id), past)
