"""The end of a season: its title, and the role that goes with it."""

from datetime import datetime

from bot.features.leaderboard.service import standings
from bot.features.leaderboard.service.standings import CHAMPION_GAMES
from bot.features.leaderboard.store import crowns, titles
from bot.features.leaderboard.store.crowns import Crown
from bot.model import hooks
from bot.model.leaderboard import Season
from bot.model.messages import Kind, Topic
from bot.model.news import News
from bot.model.servers import Choice, Scheduled
from bot.model.zones import clock_of
from bot.service import ratings
from bot.store import calendar, leaderboard, outbox, servers
from bot.store.database import Database, Hooks, Reader, Transaction
from bot.store.news import is_disqualifying

ENDED = Kind("season", Topic.SEASON)  # by itself
TITLE_MOVED = Kind("title", Topic.SEASON)  # by a void
ROLE = Kind("role", Topic.SERVER)  # to be passed on. A server has one row, so two can't race.


def month_at(moment: float, zone: str) -> int:
    local = datetime.fromtimestamp(moment, clock_of(zone))
    return 12 * local.year + local.month


async def end(tx: Transaction, guild_id: int, season: Season, channel_id: int) -> None:
    """Its ratings must be right first. `channel_id` is where its end is announced."""
    await titles.set_terms(tx, season.id, CHAMPION_GAMES, channel_id)
    await titles.award(tx, season.id, await titles.leaders(tx, season.id, CHAMPION_GAMES))
    await leaderboard.begin_season(tx, guild_id)
    await _pass_role(tx, guild_id)


async def end_if_due(db: Database, server: Scheduled) -> None:
    guild_id, channel_id = server.guild_id, server.chosen.seasons_in
    if channel_id is None or (month := month_at(db.clock(), server.chosen.zone)) == server.month:
        return
    await ratings.repair(db, guild_id)
    await standings.current_season(db, guild_id)
    async with db.write() as tx:
        await calendar.set_month(tx, guild_id, month)
        season = await leaderboard.season(tx, guild_id)
        # A season that nobody has played in runs on.
        if season and month > (server.month or month) and await leaderboard.size(tx, season.id):
            await end(tx, guild_id, season, channel_id)
            await outbox.post(tx, ENDED.of(season.id), guild_id, channel_id)


async def recount_title(tx: Transaction, news: News) -> bool:
    """Once the ratings are right after a void, give the title to whoever has now won it."""
    if (season_id := news.season_id) is None or not (found := await titles.of(tx, season_id)):
        return True
    if await leaderboard.first_stale(tx, season_id) or await is_disqualifying(tx, season_id):
        return False
    rightful = await titles.leaders(tx, season_id, found.games)
    channel_id = found.channel_id or news.channel_id
    if channel_id and rightful != await titles.holders(tx, season_id):
        moved = TITLE_MOVED.of(season_id, news.game_id or 0)
        await outbox.post(tx, moved, found.guild_id, channel_id)
    await titles.award(tx, season_id, rightful)
    await _pass_role(tx, found.guild_id)
    return True


async def follow_ban(tx: Transaction, guild_id: int, user_id: int) -> None:
    """Or its lifting."""
    if season := await leaderboard.season(tx, guild_id):
        await leaderboard.relist(tx, season.id, user_id)
        await _pass_role(tx, guild_id)


async def crowned(db: Reader, guild_id: int) -> tuple[set[Crown], set[Crown]]:
    """Who has been given the role, and who should have it."""
    return await crowns.given(db, guild_id), await crowns.due(db, guild_id)


async def set_crowned(db: Database, guild_id: int, crown: Crown, is_given: bool) -> None:
    async with db.write() as tx:
        await crowns.set_given(tx, guild_id, crown, is_given)


async def is_role_held_up(db: Reader, guild_id: int) -> bool:
    """Whether the champion's role is in the wrong hands, and delivery has stopped trying."""
    given, due = await crowned(db, guild_id)
    return given != due and not await outbox.find(db, ROLE.of(guild_id))


async def catch_up_on_role(db: Database, guild_id: int) -> None:
    """A role that couldn't be passed on may be fit for it now."""
    given, due = await crowned(db, guild_id)
    if given != due:
        async with db.write() as tx:
            await _pass_role(tx, guild_id)


async def _pass_role(tx: Transaction, guild_id: int) -> None:
    await outbox.post(tx, ROLE.of(guild_id), guild_id)


async def _take_role_back(tx: Transaction, deleting: hooks.Deleting) -> None:
    for guild_id in await crowns.servers_of(tx, deleting.user_id):
        await _pass_role(tx, guild_id)


async def _follow_choice(tx: Transaction, change: hooks.ServerChose) -> None:
    guild_id, (choice, _) = change
    if choice is Choice.ROLE:
        await _pass_role(tx, guild_id)
    elif choice in (Choice.SEASONS, Choice.ZONE):  # Neither ends a season by itself.
        zone = (await servers.choices(tx, guild_id)).zone
        await calendar.set_month(tx, guild_id, month_at(tx.now, zone))


HOOKS: Hooks = {hooks.Deleting: _take_role_back, hooks.ServerChose: _follow_choice}
