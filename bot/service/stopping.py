"""The ways for a player to stop before the last card."""

from bot.game.legal import Illegal, Rule
from bot.game.view import Cut, PublicView, Reason
from bot.model.durations import MINUTE
from bot.model.games import CalledOff, Game, Mode
from bot.service import games
from bot.service.finish import both_have_moved, call_off, finish, has_excuse
from bot.service.refusals import Refused, Why
from bot.store import games as stored_games
from bot.store import messages
from bot.store.database import Database

NO_SHOW_AFTER = MINUTE


async def resign(db: Database, game_id: int, user_id: int) -> int:
    async with db.write() as tx:
        game, position = await games.load(tx, game_id)
        seat = games.seat_in(game, user_id)
        await finish(tx, game, position.cut_short(Cut(Reason.RESIGNED, seat)), by=seat)
    return seat


async def claim(db: Database, game_id: int, user_id: int, number: int) -> int:
    """Take the win from an opponent who is past their deadline."""
    async with db.judge() as tx:
        game, position = await games.load(tx, game_id)
        seat = games.seat_in(game, user_id)
        ended = position.cut_short(Cut(Reason.TIMEOUT, 1 - seat))
        if number != len(position.public.moves):
            raise Refused(Why.STALE)
        if seat == position.public.to_move or not game.is_overdue(tx.now):
            raise Refused(Why.NOT_OVERDUE)
        await finish(tx, game, ended, by=seat)
    return seat


async def leave(db: Database, game_id: int, user_id: int, free: bool) -> int:
    """Before both have moved: unrated, and out of the same allowance as a no-show."""
    async with db.judge() as tx:
        game, position = await games.load(tx, game_id)
        seat = games.seat_in(game, user_id)
        ended = position.cut_short(Cut(Reason.RESIGNED, seat))
        if both_have_moved(position.public) or game.is_practice:
            raise Refused(Why.TOO_LATE_TO_LEAVE)
        free_at = no_show_at(game, position.public, seat)
        if free_at is not None and free_at <= tx.now:
            await call_off(tx, game, CalledOff.NO_SHOW, by=seat)
        elif free:
            raise (
                Refused(Why.STALE) if free_at is None else Refused(Why.NOT_YET, at=int(free_at) + 1)
            )
        elif game.terms.rated and not await has_excuse(tx, user_id):
            raise Refused(Why.NO_EXCUSE_LEFT)
        else:
            await finish(tx, game, ended, by=seat, leaving=True)
    return seat


def no_show_at(game: Game, view: PublicView, seat: int) -> float | None:
    """When a seat may leave at no cost, because the player who was waiting hasn't come.

    Not at once, or it would be a free way out of a bad hand.
    """
    if game.waiter != 1 - seat or view.to_move != game.waiter:
        return None
    if any(move.seat == game.waiter for move in view.moves):
        return None
    return game.clock.touched_at + NO_SHOW_AFTER


async def show_up(db: Database, game: Game, seat: int) -> None:
    """A player who opens their table is no no-show, however long they then think."""
    if game.waiter == seat:
        async with db.write() as tx:
            await stored_games.set_shown_up(tx, game.id)
            await messages.redraw(tx, game.id)


async def offer_to_call_off(db: Database, game_id: int, user_id: int, agreeing: bool) -> int:
    """The second player to ask calls it off. With `agreeing`, they don't mean to be the first."""
    async with db.write() as tx:
        game = await games.get(tx, game_id)
        seat = games.seat_in(game, user_id)
        if game.result:
            raise Illegal(Rule.GAME_OVER)
        if game.off_offered_by == 1 - seat:
            await call_off(tx, game, CalledOff.AGREED, by=seat)
        elif agreeing or game.mode is not Mode.CHALLENGE:
            raise Refused(Why.STALE)
        else:
            await stored_games.set_off_offered(tx, game_id, seat)
            await messages.redraw(tx, game_id)
    return seat
