"""The ways for a player to stop before the last card."""

from bot.game.legal import Illegal, Rule
from bot.game.view import Cut, Reason
from bot.model.games import CalledOff, Mode
from bot.service import games, showing, turns
from bot.service.finish import both_have_played, call_off, finish
from bot.service.refusals import Refused, Why
from bot.store import games as stored_games
from bot.store.database import Database


class TooLateToLeave(Exception):
    """Both have played a card, so it would be a loss."""


async def resign(db: Database, game_id: int, user_id: int, only_leaving: bool = False) -> int:
    """Before both have played a card, this is walking out."""
    async with db.write() as tx:
        game, position = await games.load(tx, game_id)
        seat = games.seat_in(game, user_id)
        ended = position.cut_short(Cut(Reason.RESIGNED, seat))
        if game.clock.is_up_for_claim:  # It has been decided, apart from the point.
            raise Refused(Why.STALE)
        if only_leaving and both_have_played(position.public):
            raise TooLateToLeave
        await finish(tx, await turns.note_tap(tx, game, seat), ended, by=seat)
    return seat


async def claim(db: Database, game_id: int, user_id: int, number: int) -> int:
    """Take the win from an opponent who is past their deadline."""
    async with db.write() as tx:
        game, position = await games.load(tx, game_id)
        seat = games.seat_in(game, user_id)
        ended = position.cut_short(Cut(Reason.TIMEOUT, 1 - seat))
        if number != len(position.public.moves):
            raise Refused(Why.STALE)
        if seat == position.public.to_move or not game.clock.is_overdue:
            raise Refused(Why.NOT_OVERDUE)
        await finish(tx, await turns.note_tap(tx, game, seat), ended, by=seat)
    return seat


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
            await showing.changed(tx, game_id)
    return seat
