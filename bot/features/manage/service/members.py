"""Judging one member, and disqualifying them from a season."""

from typing import NamedTuple

from bot.features.manage.service.moderation import games_of
from bot.features.manage.store import conduct
from bot.features.manage.store.conduct import Rivalry
from bot.model import hooks
from bot.model.leaderboard import Season
from bot.model.news import Event, News
from bot.model.servers import Deed
from bot.service import showing
from bot.service.deeds import Moderator, log_deed
from bot.service.finish import LONG_ENOUGH_TO_LEARN, void_game
from bot.service.refusals import Refused, Why
from bot.store import games, news, people, servers
from bot.store.database import Database, Reader, Transaction

SHORT_UNDER = LONG_ENOUGH_TO_LEARN
VOIDS_AT_ONCE = 5  # between anyone's moves


class Conduct(NamedTuple):
    user_id: int
    name: str | None
    is_barred: bool
    is_banned: bool
    season: Season | None  # the latest in which they have a rated game
    rivalries: list[Rivalry]  # of that season
    tournament_ids: list[int]  # that those games were in
    live_rated: list[int]  # games, but for those that removal from a tournament would end


async def conduct_of(db: Reader, by: Moderator, user_id: int) -> Conduct:
    season = await conduct.latest_season(db, by.guild_id, user_id)
    tournament_ids = await conduct.tournaments(db, season.id, user_id) if season else []
    live = await games_of(db, by, user_id)
    going_on = [it for it in live if not (it.round and it.round.tournament_id in tournament_ids)]
    return Conduct(
        user_id,
        (await people.known(db, by.guild_id, user_id)).name,
        await servers.is_barred(db, by.guild_id, user_id),
        await servers.is_banned(db, by.guild_id, user_id),
        season,
        await conduct.rivalries(db, season.id, user_id, SHORT_UNDER) if season else [],
        tournament_ids,
        [game.id for game in going_on if game.terms.rated],
    )


async def to_disqualify(db: Reader, by: Moderator, user_id: int, number: int) -> Conduct:
    found = await conduct_of(db, by, user_id)
    season = found.season
    if not season or season.number != number or await news.is_disqualifying(db, season.id, user_id):
        raise Refused(Why.NOT_TO_DISQUALIFY)
    return found


async def disqualify(db: Database, by: Moderator, user_id: int, number: int) -> None:
    """From season `number`. Its games are voided afterwards, a few at a time."""
    async with db.write() as tx:
        found = await to_disqualify(tx, by, user_id, number)
        assert found.season is not None
        await log_deed(tx, by, Deed.DISQUALIFY, number, user_id)
        if user_id > 0 and not found.is_barred:
            await servers.set_barred(tx, by.guild_id, user_id, True)
        for game_id in found.live_rated:
            await games.set_unrated(tx, game_id)
            await showing.changed(tx, game_id)
        await tx.tell(hooks.Restricted(user_id))
        await tx.tell(hooks.Disqualified(user_id, found.tournament_ids))
        await news.post(tx, News(Event.DISQUALIFIED, None, user_id, found.season.id, by.channel_id))


async def void_some(tx: Transaction, left: News) -> bool:
    """The rest go to the back of the news, so that no result waits for them."""
    assert left.season_id and left.user_id and left.channel_id
    game_ids = await conduct.first_games(tx, left.season_id, left.user_id, VOIDS_AT_ONCE + 1)
    for game_id in game_ids[:VOIDS_AT_ONCE]:
        await void_game(tx, game_id, left.channel_id)
    if game_ids[VOIDS_AT_ONCE:]:
        await news.post(tx, left)
    return True
