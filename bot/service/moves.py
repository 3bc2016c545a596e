"""The one path that every action takes."""

from math import inf

from bot.game.actions import Action, Pass
from bot.game.legal import Illegal, Rule, legal_actions
from bot.game.position import Position
from bot.model import kinds
from bot.model.games import Game
from bot.model.people import Person
from bot.service import deadlines, games, showing, turns
from bot.service.finish import finish
from bot.service.refusals import Refused, Why
from bot.store import games as stored_games
from bot.store import outbox
from bot.store.database import Database

TURN_MERGES_FOR = 15  # The board waits for the rest of a turn, after a discard or Tempo's first.
# A tap can seem older than this only if the host's clock is ahead of Discord's, or in an outage.
LONGEST_JOURNEY = 20


async def act(
    db: Database, game_id: int, who: Person, number: int, action: Action, tapped_at: float = inf
) -> int:
    """Take `action` as the game's action `number`, and return the seat that took it.

    A double tap with two 7s and Tempo is two legal moves; only the number stops the second.
    The clock stops when the tap was made, however long it then took to get here.
    """
    async with db.write() as tx:
        game, before = await games.load(tx, game_id)
        seat = games.seat_in(game, who.id)
        if before.public.over:
            raise Illegal(Rule.GAME_OVER)
        if number != len(before.public.moves):
            raise Refused(Why.STALE)
        if seat != before.public.to_move:
            raise Illegal(Rule.NOT_YOUR_TURN)
        made_at = tx.moment().play - min(max(tx.now - tapped_at, 0), LONGEST_JOURNEY)
        if game.is_timed and _is_too_late(game, before, made_at):
            raise Refused(Why.OUT_OF_TIME)
        game = await turns.note_tap(tx, game, seat)

        position = before.after(action)
        # The bot passes for a player who has no other choice.
        while (to_move := position.public.to_move) is not None:
            if legal_actions(position.view(to_move)) != [Pass()]:
                break
            position = position.after(Pass())
        for index, move in enumerate(position.public.moves[number:], number):
            await stored_games.append(tx, game_id, index, move.action)

        if to_move is None:
            await finish(tx, game, position, by=seat)
        else:
            await showing.changed(tx, game_id)
            await outbox.reset_step(tx, game_id, seat)
            goes_on = position.public.has_discarded or position.public.second_card
            await turns.after_action(tx, game, made_at, to_move, new_turn=not goes_on)
            if game.off_offered_by == 1 - seat:  # To play on is to decline.
                await stored_games.set_off_offered(tx, game_id, None)
            if goes_on:
                await outbox.linger(tx, kinds.BOARD.of(game_id), TURN_MERGES_FOR)
    return seat


def _is_too_late(game: Game, position: Position, made_at: float) -> bool:
    """The timekeeper is about to end such a game. An overdue one is ended only by a claim."""
    clock = game.clock
    if clock.is_overdue:
        return clock.is_up_for_claim
    return clock.time_left(made_at) <= 0 and deadlines.is_fatal(game, position)
