"""The one way out of a game."""

from bot.game.actions import Play
from bot.game.board import SEATS
from bot.game.position import Position
from bot.game.score import Result, result
from bot.game.view import Cut, PublicView, Reason
from bot.model import hooks
from bot.model.bells import Bell
from bot.model.games import COMPUTER, CalledOff, Game
from bot.model.news import Event, News
from bot.service import games, ratings, walk_outs
from bot.service.games import Unplayable
from bot.store import games as stored_games
from bot.store import leaderboard, news, people
from bot.store.database import Transaction

LONG_ENOUGH_TO_LEARN = 20  # actions


def both_have_played(view: PublicView) -> bool:
    """Until each player has played a card, a game can have no result."""
    return {move.seat for move in view.moves if isinstance(move.action, Play)} == set(SEATS)


async def finish(tx: Transaction, game: Game, position: Position, by: int | None = None) -> None:
    """Write the result and the ratings, in the transaction that ended the game.

    `by` is the seat whose tap ended it, and so needs no telling.
    """
    cut = position.public.cut
    if game.clock.is_up_for_claim:  # The mover has forfeited, whatever becomes of the other.
        await call_off(tx, game, CalledOff.NO_SHOW, by)
        return
    if cut and cut.reason is Reason.RESIGNED and game.absent_maker not in (None, cut.seat):
        await call_off(tx, game, CalledOff.MAKER_GONE, by, stayed=cut.seat)
        return
    if cut and cut.seat is not None and not both_have_played(position.public):
        why = CalledOff.LEFT if cut.reason is Reason.RESIGNED else CalledOff.NO_SHOW
        await call_off(tx, game, why, by, stayed=1 - cut.seat)
        return
    await _end(tx, game, result(position.public), by)
    if len(position.public.moves) >= LONG_ENOUGH_TO_LEARN:
        for player in game.players:
            if player.id > COMPUTER:
                played = await people.games_played(tx, player.id)
                await people.set_games_played(tx, player.id, played + 1)


async def call_off(
    tx: Transaction, game: Game, why: CalledOff, by: int | None = None, stayed: int | None = None
) -> None:
    try:
        _, position = await games.load(tx, game.id)
        outcome = result(position.cut_short(Cut(Reason.CALLED_OFF)).public)
    except Unplayable:
        outcome = Result(None, Reason.CALLED_OFF, (0, 0))
    await stored_games.set_called_off(tx, game.id, why, stayed)
    await _end(tx, game, outcome, by)
    # A match that both have left is nobody's walk-out. In a tournament, it is the mover's.
    if why.is_walk_out and game.terms.rated and (stayed is not None or game.round):
        user_id = game.players[game.clock.mover if stayed is None else 1 - stayed].id
        await walk_outs.count(tx, user_id)
        await tx.tell(hooks.Restricted(user_id))


async def void_game(tx: Transaction, game_id: int, channel_id: int) -> None:
    """Void a result. Later ratings are only marked here, for `ratings.repair` to bring right."""
    await stored_games.set_voided(tx, game_id)
    season_id = await leaderboard.remove_game(tx, game_id)
    await news.post(tx, News(Event.VOIDED, game_id, None, season_id, channel_id))
    tx.bells.add(Bell.RATINGS)


async def _end(tx: Transaction, game: Game, outcome: Result, by: int | None) -> None:
    rated = game.terms.rated and outcome.reason is not Reason.CALLED_OFF
    await stored_games.set_result(tx, game.id, outcome, rated)
    if rated:
        await ratings.rate(tx, game, outcome.winner)
    user_id = None if by is None else game.players[by].id
    await news.post(tx, News(Event.FINISHED, game.id, user_id))
