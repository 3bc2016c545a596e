"""How one member has done on a server."""

from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from bot.features.leaderboard.service.standings import current_season
from bot.game.level import Level
from bot.model.games import Game
from bot.model.leaderboard import Standing
from bot.service import games
from bot.service.pages import Page, page_of
from bot.store import history, leaderboard, people
from bot.store.database import Database
from bot.store.history import PastGame

PAGE_SIZE = 8
CHARTED_GAMES = 100


class Tally(NamedTuple):
    won: int
    lost: int
    drawn: int


@dataclass(frozen=True, slots=True)
class Profile:
    standing: Standing | None
    ratings: list[tuple[float, int]]  # when, and the rating then; before the first game too
    tally: Tally
    streak: Tally  # only one of the three is not 0
    best_score: int | None
    against_caller: Tally
    level_beaten: Level | None
    titles: list[tuple[str, int]]  # each tournament won and its channel, latest first


async def profile(db: Database, guild_id: int, user_id: int, caller_id: int) -> Profile:
    season = await current_season(db, guild_id)
    outcomes = await history.outcomes(db, user_id, guild_id)
    return Profile(
        await leaderboard.standing(db, season.id, user_id) if season else None,
        await leaderboard.over_time(db, season.id, user_id, CHARTED_GAMES) if season else [],
        _tally(outcomes),
        _tally(list(takewhile(lambda it: it.won == outcomes[0].won, outcomes))),
        max((it.score for it in outcomes if it.score is not None), default=None),
        _tally([it for it in outcomes if it.opponent_id == caller_id]),
        max(await history.levels_beaten(db, user_id), key=list(Level).index, default=None),
        await history.tournaments_won(db, guild_id, user_id),
    )


async def name(db: Database, guild_id: int, user_id: int) -> str | None:
    return (await people.known(db, guild_id, user_id)).name


async def servers_of(db: Database, user_id: int) -> list[int]:
    return await history.servers(db, user_id)


async def past_games(
    db: Database, guild_id: int, user_id: int, page: int
) -> tuple[list[Game], Page]:
    shown = page_of(page, await history.size(db, user_id, guild_id), PAGE_SIZE)
    ids = await history.page(db, user_id, guild_id, shown.offset, shown.size)
    return [await games.get(db, game_id) for game_id in ids], shown


async def practice_games(db: Database, user_id: int, page: int) -> tuple[list[Game], Page]:
    ids = await history.practised(db, user_id)
    shown = page_of(page, len(ids), PAGE_SIZE)
    return [await games.get(db, it) for it in ids[shown.offset :][: shown.size]], shown


def _tally(outcomes: list[PastGame]) -> Tally:
    results = [it.won for it in outcomes]
    return Tally(results.count(1), results.count(0), results.count(None))
