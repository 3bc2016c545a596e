"""The one way out of a game."""

from bot.game.board import SEATS
from bot.game.position import Position
from bot.game.score import Result, result
from bot.game.view import Cut, Reason
from bot.service import ratings
from bot.service.games import Unplayable, load
from bot.service.turns import DAY
from bot.store import games, messages
from bot.store.database import Transaction
from bot.store.games import CalledOff, Dm, Game
from bot.store.messages import Kind


async def finish(tx: Transaction, game: Game, position: Position, by: int | None = None) -> None:
    """Write the result and the ratings, in the transaction that ended the game.

    `by` is the seat whose tap ended it, and so needs no telling.
    """
    excused = game.terms.rated and await _is_excused(tx, game, position)
    await _end(tx, game, result(position.public), excused, by)


async def call_off(tx: Transaction, game: Game, why: CalledOff) -> None:
    try:
        _, position = await load(tx, game.id)
        outcome = result(position.cut_short(Cut(Reason.CALLED_OFF)).public)
    except Unplayable:
        outcome = Result(None, Reason.CALLED_OFF, (0, 0))
    await games.set_called_off(tx, game.id, why)
    await _end(tx, game, outcome, excused=False, by=None)


async def _end(tx: Transaction, game: Game, outcome: Result, excused: bool, by: int | None) -> None:
    rated = game.terms.rated and not excused and outcome.reason is not Reason.CALLED_OFF
    await games.set_result(tx, game.id, outcome, rated, excused)
    if rated:
        await ratings.rate(tx, game, outcome.winner)

    await messages.retire(tx, game.id, Kind.ALERT)
    await messages.redraw(tx, game.id)
    for seat, player in enumerate(game.players):
        wants_telling = seat != by and player.alerts and player.dm is Dm.ON
        untold = wants_telling and not await messages.has_live_token(tx, game.id, seat)
        if untold or player.dm is Dm.CLOSED:  # A closed DM gets its last try now.
            await messages.want_fresh(tx, game.id, Kind.DM, seat)


async def _is_excused(tx: Transaction, game: Game, position: Position) -> bool:
    """A no-show is unrated, but only once a day, or anyone could sit out a bad hand."""
    cut = position.public.cut
    if cut is None or cut.reason is not Reason.TIMEOUT or cut.seat is None:
        return False
    if {move.seat for move in position.public.moves} == set(SEATS):
        return False
    return not await games.was_excused_since(tx, game.players[cut.seat].id, tx.now - DAY)
