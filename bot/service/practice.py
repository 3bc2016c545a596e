"""Games against the computer. Its turn is a row, so it survives a restart."""

import random
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.game.actions import Action
from bot.game.legal import Illegal, Rule
from bot.game.level import Level
from bot.game.rewind import dealt_afresh, last_turn_began
from bot.game.view import Ending, SeatView
from bot.model.clock import Pace
from bot.model.durations import DOUBLE_TAP
from bot.model.games import COMPUTER, Game, Mode, Setup, Terms, Venue
from bot.model.people import Person
from bot.model.steps import Hint
from bot.service import games, moves, showing, turns
from bot.service.deal import AlreadyDealt, Proposal, by_lot, deal
from bot.service.games import Finished, Unplayable
from bot.service.gate import Origin
from bot.service.refusals import Refused, Why
from bot.service.thinking import Thinking
from bot.store import games as stored_games
from bot.store import history, in_play, outbox, people
from bot.store.database import Database, Transaction


async def start(
    db: Database, venue: Venue, ending: Ending, level: Level, who: Person, by_button: bool = False
) -> int:
    setup = Setup(Mode.PRACTICE, venue, Terms(ending, Pace.DAILY, False), level=level)

    async def propose(tx: Transaction) -> Proposal:
        if by_button:
            await _check_not_just_begun(tx, who.id, setup)
        await people.remember(tx, venue.guild_id, who)
        # The tutorial teaches Blue.
        is_first = level is Level.EASY and not await history.practised(tx, who.id)
        order = [who.id, COMPUTER] if is_first else by_lot(who.id, COMPUTER)
        return Proposal(Origin.PRACTICE, setup, order, who.id)

    return await _deal_once(db, propose)


async def retry(db: Database, venue: Venue, finished: Finished, number: int, who: Person) -> int:
    """Take over a finished game before action `number`, in the seat that was to move."""
    record, level = finished.record, finished.game.level or Level.HARD
    if not 0 <= number < len(record.actions):
        raise Refused(Why.UNKNOWN_BUTTON)
    begun = dealt_afresh(record, number, random.SystemRandom())
    order = [COMPUTER, who.id] if begun.positions()[-1].public.to_move else [who.id, COMPUTER]
    terms = Terms(record.ending, Pace.DAILY, False)
    setup = Setup(Mode.PRACTICE, venue, terms, level=level, retry_of=finished.game.id)

    async def propose(tx: Transaction) -> Proposal:
        await _check_not_just_begun(tx, who.id, setup, begun.actions)
        await people.remember(tx, venue.guild_id, who)
        return Proposal(Origin.PRACTICE, setup, order, who.id, stored_games.set_assisted, begun)

    return await _deal_once(db, propose)


async def _deal_once(db: Database, propose: Callable[[Transaction], Awaitable[Proposal]]) -> int:
    try:
        return await deal(db, propose)
    except AlreadyDealt as dealt:
        return dealt.game_id


async def _check_not_just_begun(
    tx: Transaction, user_id: int, setup: Setup, given: tuple[Action, ...] = ()
) -> None:
    """By the first of a double tap, from the actions that it was `given`."""
    for game_id in (await in_play.live_for(tx, user_id))[-1:]:
        with suppress(Unplayable):
            game, position = await games.load(tx, game_id)
            same = (game.venue, game.terms, game.level) == (setup.venue, setup.terms, setup.level)
            before, since = position.public.moves[: len(given)], position.public.moves[len(given) :]
            unplayed = all(game.players[it.seat].id == COMPUTER for it in since)
            is_recent = tx.now - game.started_at < DOUBLE_TAP
            if same and unplayed and is_recent and tuple(it.action for it in before) == given:
                raise AlreadyDealt(game_id)


async def take_computers_turn(db: Database, thinking: Thinking, game_id: int) -> None:
    """One action, by the same path as anyone's."""
    game, view = await games.view_for(db, game_id, COMPUTER)
    if game.level is None or not view.on_turn:
        return
    action = await thinking.move(game.players[1 - view.seat].id, view, game.level)
    with suppress(Illegal, Refused):  # The player may have resigned meanwhile.
        await moves.act(db, game_id, Person(COMPUTER, ""), len(view.public.moves), action)


async def hint(db: Database, thinking: Thinking, game_id: int, user_id: int) -> tuple[int, Hint]:
    """The player's seat, and the expert's turn from their own view."""
    game, view = await games.view_for(db, game_id, user_id)
    _check_help(game, view)
    advice = await thinking.hint(user_id, game_id, view)
    if not game.assisted:
        async with db.write() as tx:
            await stored_games.set_assisted(tx, game_id)
    return view.seat, Hint(len(view.public.moves), *advice)


async def undo(db: Database, game_id: int, user_id: int, number: int) -> int:
    """Take back the player's latest turn and the computer's answer, before action `number`."""
    async with db.write() as tx:
        game, view = await games.view_for(tx, game_id, user_id)
        if game.is_practice and number != len(view.public.moves):
            return view.seat  # A double tap takes back one turn.
        _check_help(game, view)
        if (began := last_turn_began(view)) is None:
            raise Refused(Why.STALE)
        await stored_games.set_assisted(tx, game_id)
        await stored_games.take_back(tx, game_id, began)
        await showing.changed(tx, game_id)
        await outbox.reset_step(tx, game_id, view.seat)
        await turns.pass_to(tx, game_id, user_id)
    return view.seat


def _check_help(game: Game, view: SeatView) -> None:
    """Only on the player's own turn, so never while the computer thinks."""
    if not game.is_practice:
        raise Refused(Why.NO_HINTS)
    if not view.on_turn:
        raise Illegal(Rule.GAME_OVER if view.public.over else Rule.NOT_YOUR_TURN)
