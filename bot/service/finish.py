"""The one way out of a game."""

from bot.game.board import SEATS
from bot.game.position import Position
from bot.game.score import Result, result
from bot.game.view import Cut, PublicView, Reason
from bot.model.durations import DAY
from bot.model.games import COMPUTER, CalledOff, Game
from bot.model.news import Event, News
from bot.service import games, ratings
from bot.service.games import Unplayable
from bot.store import games as stored_games
from bot.store import leaderboard, news, people
from bot.store.database import Bell, Transaction

LONG_ENOUGH_TO_LEARN = 20  # actions


async def finish(
    tx: Transaction, game: Game, position: Position, by: int | None = None, leaving: bool = False
) -> None:
    """Write the result and the ratings, in the transaction that ended the game.

    `by` is the seat whose tap ended it, and so needs no telling. With `leaving`, a resignation
    is excused as a no-show would be.
    """
    excused = game.terms.rated and await _is_excused(tx, game, position.public, leaving)
    await _end(tx, game, result(position.public), excused, by)
    if len(position.public.moves) >= LONG_ENOUGH_TO_LEARN:
        for player in game.players:
            if player.id > COMPUTER:
                played = await people.games_played(tx, player.id)
                await people.set_games_played(tx, player.id, played + 1)


async def lose_if_out_of_time(tx: Transaction, game: Game, position: Position) -> bool:
    """A bank that has run out has lost, even if a tap gets in before the timekeeper."""
    if not (game.terms.pace.has_bank and game.is_overdue(tx.now)):
        return False
    await finish(tx, game, position.cut_short(Cut(Reason.TIMEOUT, position.public.to_move)))
    return True


async def call_off(tx: Transaction, game: Game, why: CalledOff, by: int | None = None) -> None:
    try:
        _, position = await games.load(tx, game.id)
        outcome = result(position.cut_short(Cut(Reason.CALLED_OFF)).public)
    except Unplayable:
        outcome = Result(None, Reason.CALLED_OFF, (0, 0))
    await stored_games.set_called_off(tx, game.id, why)
    await _end(tx, game, outcome, excused=False, by=by)


async def strike_out(tx: Transaction, game_id: int, channel_id: int) -> None:
    """Void a result. Later ratings are only marked here, for `ratings.repair` to bring right."""
    await stored_games.set_voided(tx, game_id)
    season_id = await leaderboard.remove_game(tx, game_id)
    await news.post(tx, News(Event.VOIDED, game_id, None, season_id, channel_id))
    tx.bells.add(Bell.CHORES)


async def _end(tx: Transaction, game: Game, outcome: Result, excused: bool, by: int | None) -> None:
    rated = game.terms.rated and not excused and outcome.reason is not Reason.CALLED_OFF
    await stored_games.set_result(tx, game.id, outcome, rated, excused)
    if rated:
        await ratings.rate(tx, game, outcome.winner)
    user_id = None if by is None else game.players[by].id
    await news.post(tx, News(Event.FINISHED, game.id, user_id))


def absentee(view: PublicView) -> int | None:
    """The seat that ran out of time without having made a move."""
    if view.cut is None or view.cut.reason is not Reason.TIMEOUT:
        return None
    return None if any(move.seat == view.cut.seat for move in view.moves) else view.cut.seat


async def no_show(tx: Transaction, game: Game) -> int | None:
    if game.result is None or game.result.reason is not Reason.TIMEOUT:
        return None
    return absentee((await games.watch(tx, game.id))[1])


def both_have_moved(view: PublicView) -> bool:
    return {move.seat for move in view.moves} == set(SEATS)


async def has_excuse(tx: Transaction, user_id: int) -> bool:
    """Only one a day, or anyone could sit out a bad hand."""
    return not await stored_games.was_excused_since(tx, user_id, tx.now - DAY)


async def _is_excused(tx: Transaction, game: Game, view: PublicView, leaving: bool) -> bool:
    cut = view.cut
    if cut is None or cut.seat is None or both_have_moved(view):
        return False
    return (leaving or cut.reason is Reason.TIMEOUT) and await has_excuse(
        tx, game.players[cut.seat].id
    )
