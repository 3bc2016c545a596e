"""Whether these two may play, here, for rating. `CHECKS` is the whole answer."""

from collections.abc import Awaitable, Callable, Mapping
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from bot.model.durations import DAY
from bot.model.games import Terms, Venue
from bot.model.people import Presence, made_at
from bot.service import walk_outs
from bot.service.refusals import Refused, Why
from bot.store import absences, blocks, history, in_play, servers
from bot.store.database import Reader

RATED_A_DAY = 3
MAX_GAMES = 25
MAX_PRACTICE = 10


class Origin(IntEnum):
    """What a game comes from. Each is a column of `CHECKS`."""

    CHALLENGE = 0
    QUEUE = 1
    REMATCH = 2
    MATCH = 3
    TOURNAMENT = 4
    PRACTICE = 5


class Then(Enum):
    """What follows when a check fails."""

    REFUSE = auto()
    UNRATE = auto()
    IGNORE = auto()


class Request(NamedTuple):
    """A refusal speaks to `you`. `them` is None for an open challenge, and for the computer."""

    origin: Origin
    venue: Venue
    terms: Terms
    you: int
    them: int | None
    presence: Mapping[int, Presence] = {}  # of those whom Discord has been asked about

    def each(self, yours: Why, theirs: Why) -> list[tuple[int, Why]]:
        return [(self.you, yours)] + ([] if self.them is None else [(self.them, theirs)])


class Excluded(Refused):
    """One of the players fails a check."""

    def __init__(self, user_id: int, why: Why, **facts: object) -> None:
        super().__init__(why, **facts)
        self.user_id = user_id


class WouldBeUnrated(Refused):
    """The pair has had its rated games for the day, and could still play unrated."""

    def __init__(self) -> None:
        super().__init__(Why.CAPPED, limit=RATED_A_DAY)


async def check_welcome(db: Reader, guild_id: int, user_id: int) -> None:
    if user_id < 0 or await servers.is_banned(db, guild_id, user_id):
        raise Excluded(user_id, Why.YOU_ARE_BANNED)


async def _you_are_banned(db: Reader, request: Request) -> None:
    await check_welcome(db, request.venue.guild_id, request.you)


async def _blocked(db: Reader, request: Request) -> None:
    if request.them is None:
        return
    if await blocks.has_blocked(db, request.you, request.them):
        raise Excluded(request.you, Why.YOU_HAVE_BLOCKED)
    if await blocks.has_blocked(db, request.them, request.you):
        raise Excluded(request.them, Why.UNAVAILABLE)


async def _they_are_banned(db: Reader, request: Request) -> None:
    """After the blocks, and in a block's words, so that neither gives the other away."""
    them = request.them
    if them is not None and (them < 0 or await servers.is_banned(db, request.venue.guild_id, them)):
        raise Excluded(them, Why.UNAVAILABLE)


async def _left_the_server(db: Reader, request: Request) -> None:
    _refuse_any(request, Presence.GONE)


async def _cannot_see_the_channel(db: Reader, request: Request) -> None:
    _refuse_any(request, Presence.SHUT_OUT)


def _refuse_any(request: Request, unfit: Presence) -> None:
    for user_id, presence in request.presence.items():
        if presence is unfit:
            raise Excluded(user_id, Why.GONE)


async def _they_are_away(db: Reader, request: Request) -> None:
    them = request.them
    if them is not None and request.terms.pace.is_in_days and await absences.away_until(db, them):
        raise Excluded(them, Why.UNAVAILABLE)


async def _too_many_games(db: Reader, request: Request) -> None:
    for user_id in filter(None, (request.you, request.them)):
        count, limit = await in_play.count_against_people(db, user_id), MAX_GAMES
        if request.origin is Origin.PRACTICE:
            count, limit = len(await in_play.live_for(db, user_id)) - count, MAX_PRACTICE
        if count >= limit:
            raise Excluded(user_id, Why.TOO_MANY_GAMES, limit=limit)


async def _barred(db: Reader, request: Request) -> None:
    for user_id, why in request.each(Why.YOU_ARE_BARRED, Why.THEY_ARE_BARRED):
        if request.terms.rated and await servers.is_barred(db, request.venue.guild_id, user_id):
            raise Excluded(user_id, why)


async def _too_new(db: Reader, request: Request) -> None:
    days = (await servers.choices(db, request.venue.guild_id)).least_age
    for user_id, why in request.each(Why.YOU_ARE_TOO_NEW, Why.THEY_ARE_BARRED):
        if days and request.terms.rated and db.clock() < (until := made_at(user_id) + days * DAY):
            raise Excluded(user_id, why, until=until)


async def _walked_out(db: Reader, request: Request) -> None:
    for user_id, why in request.each(Why.YOU_WALKED_OUT, Why.THEY_WALKED_OUT):
        if request.terms.rated and (until := await walk_outs.waits_until(db, user_id)):
            raise Excluded(user_id, why, until=until)


async def _over_the_daily_cap(db: Reader, request: Request) -> None:
    """So that two friends can't farm. It comes last, because unrated must then be possible."""
    if request.them is None or not request.terms.rated:
        return
    guild_id, since = request.venue.guild_id, db.clock() - DAY
    if (await servers.choices(db, guild_id)).uncapped:
        return
    if await history.rated_between(db, request.you, guild_id, request.them, since) >= RATED_A_DAY:
        raise WouldBeUnrated


REFUSE, UNRATE, IGNORE = Then
# fmt: off
CHECKS: dict[Callable[[Reader, Request], Awaitable[None]], tuple[Then, ...]] = {
    #                         challenge queue   rematch match   tournament practice
    _you_are_banned:         (REFUSE,   REFUSE, REFUSE, REFUSE, REFUSE,    REFUSE),
    _blocked:                (REFUSE,   REFUSE, REFUSE, REFUSE, IGNORE,    IGNORE),
    _they_are_banned:        (REFUSE,   REFUSE, REFUSE, REFUSE, REFUSE,    IGNORE),
    _left_the_server:        (IGNORE,   REFUSE, REFUSE, REFUSE, REFUSE,    IGNORE),
    _cannot_see_the_channel: (IGNORE,   REFUSE, REFUSE, IGNORE, IGNORE,    IGNORE),
    _they_are_away:          (IGNORE,   REFUSE, IGNORE, IGNORE, IGNORE,    IGNORE),
    _too_many_games:         (REFUSE,   REFUSE, REFUSE, IGNORE, IGNORE,    REFUSE),
    _barred:                 (REFUSE,   REFUSE, REFUSE, UNRATE, UNRATE,    IGNORE),
    _too_new:                (REFUSE,   REFUSE, REFUSE, UNRATE, UNRATE,    IGNORE),
    _walked_out:             (REFUSE,   REFUSE, REFUSE, UNRATE, IGNORE,    IGNORE),
    _over_the_daily_cap:     (REFUSE,   REFUSE, REFUSE, IGNORE, IGNORE,    IGNORE),
}
# fmt: on


async def admit(db: Reader, request: Request) -> bool:
    """Raises Refused, or returns whether the game may be rated."""
    may_be_rated = True
    for check, row in CHECKS.items():
        if (then := row[request.origin]) is IGNORE:
            continue
        try:
            await check(db, request)
        except Refused:
            if then is REFUSE:
                raise
            may_be_rated = False
    return may_be_rated


async def could_play(db: Reader, request: Request) -> bool:
    """If only unrated."""
    try:
        await admit(db, request)
    except Refused as refused:
        return isinstance(refused, WouldBeUnrated)
    return True


def asks_discord(origin: Origin) -> bool:
    """Whether its players' presence matters. A challenge's Accept is answered without waiting."""
    return CHECKS[_left_the_server][origin] is not IGNORE
