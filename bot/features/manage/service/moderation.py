"""What moderators do. Each deed is logged in the transaction that does it."""

from typing import NamedTuple

from bot.features.leaderboard.service import seasons, standings
from bot.features.tournament.service import tournaments
from bot.game.view import Reason
from bot.model import hooks
from bot.model.games import CalledOff, Game
from bot.model.leaderboard import Champions
from bot.model.people import Person
from bot.model.servers import Deed, Logged, Week
from bot.model.tournaments import Status
from bot.service import games, ratings
from bot.service.deeds import Moderator, log_deed
from bot.service.finish import call_off, void_game
from bot.service.pages import Page, page_of
from bot.service.refusals import Refused, Why
from bot.store import in_play, leaderboard, people, servers, stats
from bot.store.database import Database, Reader

PAGE_SIZE = 8
WEEKS_CHARTED = 8


class SeasonSoFar(NamedTuple):
    """How a season would end now."""

    number: int
    leaders: Champions
    live_games: int


async def live_games(db: Database, by: Moderator, page: int) -> tuple[list[Game], Page]:
    ids = list(await in_play.live_in(db, by.guild_id))
    shown = page_of(page, len(ids), PAGE_SIZE)
    return [await games.get(db, it) for it in ids[shown.offset :][: shown.size]], shown


async def endable(db: Reader, by: Moderator, game_id: int) -> Game:
    game = await _of_this_server(db, by, game_id)
    if game.result:
        raise Refused(Why.ALREADY_OVER)
    return game


async def end_game(db: Database, by: Moderator, game_id: int) -> None:
    async with db.write() as tx:
        await call_off(tx, await endable(tx, by, game_id), CalledOff.MODERATOR)
        await log_deed(tx, by, Deed.END, game_id)


async def voidable(db: Reader, by: Moderator, game_id: int) -> Game:
    game = await _of_this_server(db, by, game_id)
    if game.result is None:
        raise Refused(Why.NOTHING_TO_VOID)
    if game.voided or game.result.reason is Reason.CALLED_OFF:
        raise Refused(Why.NO_RESULT)
    return game


async def void(db: Database, by: Moderator, game_id: int) -> None:
    async with db.write() as tx:
        await voidable(tx, by, game_id)
        await void_game(tx, game_id, by.channel_id)
        await log_deed(tx, by, Deed.VOID, game_id)


async def season_to_end(db: Database, by: Moderator) -> SeasonSoFar:
    await ratings.repair(db, by.guild_id)
    if not (season := await standings.current_season(db, by.guild_id)):
        raise Refused(Why.NO_SEASON_YET)
    live = len(await in_play.live_in(db, by.guild_id))
    return SeasonSoFar(season.number, await standings.leaders(db, season), live)


async def end_season(db: Database, by: Moderator, number: int) -> Champions:
    """End season `number`, if it is still the current one, and return its champions."""
    await ratings.repair(db, by.guild_id)
    await standings.current_season(db, by.guild_id)
    async with db.write() as tx:
        season = await leaderboard.season(tx, by.guild_id)
        if season is None or season.number != number:
            raise Refused(Why.SEASON_OVER)
        await seasons.end(tx, by.guild_id, season, by.channel_id)
        await log_deed(tx, by, Deed.SEASON, number + 1)
    return await standings.champions(db, season.id)


async def set_barred(db: Database, by: Moderator, member: Person, barred: bool) -> None:
    async with db.write() as tx:
        if await servers.is_barred(tx, by.guild_id, member.id) == barred:
            raise Refused(Why.ALREADY_BARRED if barred else Why.NOT_BARRED)
        if member.name:
            await people.remember(tx, by.guild_id, member)
        await log_deed(tx, by, Deed.BAR if barred else Deed.UNBAR, "", member.id)
        await servers.set_barred(tx, by.guild_id, member.id, barred)
        await tx.tell(hooks.Restricted(member.id))


async def games_of(db: Reader, by: Moderator, user_id: int) -> list[Game]:
    """A member's games in progress on this server."""
    live = [await games.get(db, it) for it in await in_play.live_for(db, user_id)]
    return [it for it in live if it.venue.guild_id == by.guild_id]


async def ended_by_ban(db: Reader, by: Moderator, user_id: int) -> tuple[int, bool]:
    """What lifting it wouldn't give back: so many games, and whether a place in a tournament."""
    entries = [it.entrant(user_id) for it in await tournaments.unfinished(db, by.guild_id)]
    has_a_place = any(it and it.status is not Status.REMOVED for it in entries)
    return len(await games_of(db, by, user_id)), has_a_place


async def set_banned(db: Database, by: Moderator, member: Person, banned: bool) -> None:
    """A ban calls off their games, so that nobody has to go on playing them."""
    async with db.write() as tx:
        if await servers.is_banned(tx, by.guild_id, member.id) == banned:
            raise Refused(Why.ALREADY_BANNED if banned else Why.NOT_BANNED)
        await log_deed(tx, by, Deed.BAN if banned else Deed.UNBAN, "", member.id)
        await servers.set_banned(tx, by.guild_id, member.id, banned)
        if member.name:
            await people.remember(tx, by.guild_id, member)
        await seasons.follow_ban(tx, by.guild_id, member.id)
        if banned:
            await tx.tell(hooks.Banned(by.guild_id, member.id))
            for game in await games_of(tx, by, member.id):
                await call_off(tx, game, CalledOff.MODERATOR)
            await tx.tell(hooks.Restricted(member.id))


async def weeks(db: Reader, by: Moderator) -> list[Week]:
    return await stats.weeks(db, by.guild_id, WEEKS_CHARTED)


async def log(db: Database, by: Moderator, page: int) -> tuple[list[Logged], Page]:
    shown = page_of(page, await servers.log_size(db, by.guild_id), PAGE_SIZE)
    return await servers.log_page(db, by.guild_id, shown.offset, shown.size), shown


async def _of_this_server(db: Reader, by: Moderator, game_id: int) -> Game:
    game = await games.get(db, game_id)
    if game.venue.guild_id != by.guild_id or game.is_practice:
        raise Refused(Why.NO_SUCH_GAME)
    return game
