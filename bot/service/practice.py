"""Games against the computer. Its turn is a row, so it survives a restart."""

from contextlib import suppress

from bot.game.legal import Illegal, Rule
from bot.game.level import Level
from bot.game.view import Ending
from bot.model.games import COMPUTER, Mode, Pace, Setup, Terms, Venue
from bot.model.people import Person
from bot.model.steps import Hint
from bot.service import games, moves
from bot.service.games import Unplayable
from bot.service.refusals import Refused, Why
from bot.service.start import by_lot, start_game
from bot.service.thinking import Thinking
from bot.store import games as stored_games
from bot.store import people
from bot.store.database import Database, Transaction

MAX_PRACTICE = 10
DOUBLE_TAP = 10  # seconds


async def start(
    db: Database, venue: Venue, ending: Ending, level: Level, who: Person, by_button: bool = False
) -> int:
    async with db.write() as tx:
        live = await stored_games.live_for(tx, who.id)
        if by_button and live and await _has_just_begun(tx, live[-1], venue, ending, level):
            return live[-1]
        if len(live) - await stored_games.count_against_people(tx, who.id) >= MAX_PRACTICE:
            raise Refused(Why.TOO_MANY_GAMES, limit=MAX_PRACTICE)
        await people.remember(tx, venue.guild_id, who)
        setup = Setup(Mode.PRACTICE, venue, Terms(ending, Pace.DAILY, False), level=level)
        # The tutorial teaches Blue.
        is_first = level is Level.EASY and not await people.games_played(tx, who.id)
        order = [who.id, COMPUTER] if is_first else by_lot(who.id, COMPUTER)
        return await start_game(tx, setup, order)


async def _has_just_begun(
    tx: Transaction, game_id: int, venue: Venue, ending: Ending, level: Level
) -> bool:
    with suppress(Unplayable):
        game, position = await games.load(tx, game_id)
        same = (game.venue, game.terms.ending, game.level) == (venue, ending, level)
        unplayed = all(game.players[it.seat].id == COMPUTER for it in position.public.moves)
        return same and unplayed and tx.now - game.started_at < DOUBLE_TAP
    return False


async def take_computers_turn(db: Database, thinking: Thinking, game_id: int) -> None:
    """One action, by the same path as anyone's."""
    game, view = await games.view_for(db, game_id, COMPUTER)
    if game.level is None or not view.on_turn:
        return
    action = await thinking.move(game.players[1 - view.seat].id, view, game.level)
    with suppress(Illegal, Refused):  # The player may have resigned meanwhile.
        await moves.act(db, game_id, Person(COMPUTER, ""), len(view.public.moves), action)


async def hint(db: Database, thinking: Thinking, game_id: int, user_id: int) -> tuple[int, Hint]:
    """The player's seat, and the expert's choice from their own view."""
    game, view = await games.view_for(db, game_id, user_id)
    if not game.is_practice:
        raise Refused(Why.NO_HINTS)
    if not view.on_turn:
        raise Illegal(Rule.GAME_OVER if view.public.over else Rule.NOT_YOUR_TURN)
    return view.seat, Hint(len(view.public.moves), await thinking.hint(user_id, game_id, view))
