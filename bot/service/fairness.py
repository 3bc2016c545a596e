"""Who may play whom, and for rating."""

from itertools import takewhile

from bot.model.challenges import State
from bot.model.durations import DAY, MINUTE
from bot.model.games import Terms, Venue
from bot.service.refusals import Refused, Why
from bot.store import blocks, challenges, games, history, servers
from bot.store.database import Reader, Transaction

RATED_A_DAY = 3
MAX_GAMES = 25
COOL_DOWN = 30 * MINUTE
MOST_UNANSWERED = 3  # to one member, within a cool-down


async def check_welcome(db: Reader, guild_id: int, user_id: int) -> None:
    if await servers.is_banned(db, guild_id, user_id):
        raise Refused(Why.YOU_ARE_BANNED)


async def check_free(db: Reader, venue: Venue, terms: Terms, you: int, them: int | None) -> None:
    """Whether these two could start this game now. With None, whether one of them could."""
    await check_welcome(db, venue.guild_id, you)
    if them is not None:
        if await blocks.has_blocked(db, you, them):
            raise Refused(Why.YOU_HAVE_BLOCKED)
        if await blocks.has_blocked(db, them, you) or await servers.is_banned(
            db, venue.guild_id, them
        ):
            raise Refused(Why.UNAVAILABLE)
    for user_id, busy in ((you, Why.YOU_ARE_PLAYING), (them, Why.THEY_ARE_PLAYING)):
        if user_id is None:
            continue
        if await games.is_playing_in(db, user_id, venue.channel_id):
            raise Refused(busy)
        if await games.count_against_people(db, user_id) >= MAX_GAMES:
            raise Refused(Why.TOO_MANY_GAMES, limit=MAX_GAMES)
    if terms.rated:
        for user_id, why in ((you, Why.YOU_ARE_BARRED), (them, Why.THEY_ARE_BARRED)):
            if await servers.is_barred(db, venue.guild_id, user_id):
                raise Refused(why)


async def check_not_pestering(tx: Transaction, you: int, them: int) -> None:
    """Each challenge is a ping. So a decline, or a few that came to nothing, means a wait."""
    made = reversed(await challenges.made_to(tx, you, them))
    unaccepted = list(takewhile(lambda it: it.state is not State.ACCEPTED, made))
    since = [it.closed_at or 0 for it in unaccepted if it.state is State.DECLINED]
    since += [it.created_at for it in unaccepted[MOST_UNANSWERED - 1 :]]
    if since and max(since) <= tx.now < max(since) + COOL_DOWN:
        raise Refused(Why.TOO_SOON, until=int(max(since) + COOL_DOWN) + 1)


async def is_capped(db: Reader, guild_id: int, you: int, them: int | None) -> bool:
    """Whether this pair has had its rated games for the day, so that two friends can't farm."""
    if them is None:
        return False
    return await history.rated_between(db, you, guild_id, them, db.clock() - DAY) >= RATED_A_DAY
