"""Telling a server of a finished game, and what was notable about it."""

from typing import NamedTuple

from bot.model import kinds
from bot.model.durations import DAY
from bot.model.games import Game
from bot.model.messages import Kind, Life, Topic
from bot.model.news import News
from bot.model.people import Person
from bot.service import games
from bot.store import leaderboard, outbox, people
from bot.store.database import Reader, Transaction

UPSET = 100  # rating points between the two, before the game
STREAK = 3
# Its part is the user whom the game made leader, if any. It is kept so that a void can mend it.
RESULT = Kind("result", Topic.GAME, life=Life.SAID_ONCE, kept_for=30 * DAY)


class Moments(NamedTuple):
    upset: int  # how far behind the winner was rated, if that was far
    streak: int  # the winner's rated wins in a row, if those are many
    leader: Person | None  # if the game made a new one


async def announce(tx: Transaction, news: News) -> bool:
    game = await games.get(tx, news.game_id or 0)
    if not game.is_practice:
        await outbox.changed(tx, Topic.SERVER, game.venue.guild_id)
        if not game.called_off:
            leader = await _new_leader(tx, game)
            await outbox.post(tx, RESULT.of(game.id, leader or 0), game.venue.guild_id)
    return True


async def correct(tx: Transaction, news: News) -> bool:
    """After a void, or a deletion."""
    shown = await outbox.games_shown(tx, news.user_id) if news.user_id else []
    for game_id in [news.game_id] if news.game_id else [game_id for game_id, _ in shown]:
        await outbox.redraw(tx, RESULT, game_id)
    return True


async def moments(db: Reader, game: Game, leader_id: int | None) -> Moments:
    if not (game.result and game.terms.rated):
        return Moments(0, 0, None)
    name = (await people.known(db, game.venue.guild_id, leader_id or 0)).name
    leader = Person(leader_id, name) if leader_id and name else None
    if (winner := game.result.winner) is None:
        return Moments(0, 0, leader)
    before = [(it.rating or 0) - (it.rating_change or 0) for it in game.players]
    gap, wins = (
        before[1 - winner] - before[winner],
        await leaderboard.run_of_wins(db, game.id, winner),
    )
    return Moments(gap if gap >= UPSET else 0, wins if wins >= STREAK else 0, leader)


async def board_of(db: Reader, game_id: int) -> int | None:
    found = await outbox.find(db, kinds.BOARD.of(game_id))
    return found[0].message_id if found else None


async def _new_leader(tx: Transaction, game: Game) -> int | None:
    """Whoever is alone at the top now, and wasn't before this game."""
    if (season_id := await leaderboard.season_last_changed_by(tx, game.id)) is None:
        return None
    now = {it.user_id: it.rating for it in await leaderboard.page(tx, season_id, 0, 4)}
    before = now | {it.id: (it.rating or 0) - (it.rating_change or 0) for it in game.players}
    leader = _alone_at_the_top(now)
    return None if leader == _alone_at_the_top(before) else leader


def _alone_at_the_top(ratings: dict[int, int]) -> int | None:
    best = [user_id for user_id, it in ratings.items() if it == max(ratings.values())]
    return best[0] if len(best) == 1 else None
