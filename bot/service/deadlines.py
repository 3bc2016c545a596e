"""What happens because time has passed."""

from bot.game.board import SEATS
from bot.game.position import Position
from bot.game.view import Cut, Reason
from bot.model.clock import Cause, Due, Pace, Stage, Stopped
from bot.model.games import CalledOff, Dm, Game
from bot.service import alerts, games, showing, turns
from bot.service.finish import both_have_played, call_off, finish
from bot.store import clocks, timers
from bot.store import games as stored_games
from bot.store.database import Database, Transaction


async def snooze(db: Database, game_id: int, seconds: float) -> None:
    async with db.write() as tx:
        await timers.snooze(tx, game_id, seconds)


def is_fatal(game: Game, position: Position) -> bool:
    """Whether missing the deadline ends the game, with no claim and no late move."""
    is_first_turn = not both_have_played(position.public)
    return game.terms.pace.has_bank or (is_first_turn and not turns.waits_for_maker(game))


async def wake(db: Database, game_id: int) -> None:
    """See to what fell due before the last heartbeat."""
    async with db.write() as tx:
        game = await games.get(tx, game_id)
        if game.result:
            return
        due = game.clock.due()
        if due is None or due.at > tx.play_time.heard.play:
            await clocks.put(tx, game_id, game.clock)  # A tap got in first.
            return
        if game.set_aside:
            await call_off(tx, game, CalledOff.UNREADABLE)
            return
        game, position = await games.load(tx, game_id)
        if due.what is Stage.CLEAR:
            await call_off(tx, game, CalledOff.ABANDONED)
        elif due.what is Stage.CLOSE or (due.what is Stage.EXPIRE and is_fatal(game, position)):
            await _time_out(tx, game, position)
        elif due.what is Stage.EXPIRE and turns.waits_for_maker(game):
            await _turn_daily(tx, game)
        elif due.what is Stage.EXPIRE:
            await _let_claim(tx, game, due)
        elif due.what is Stopped.WAIT_OVER:
            await _stop_waiting(tx, game, due)
        elif due.what in (Stopped.TRY_TO_REACH, Stopped.NOT_REACHED):
            await _reach(tx, game, due)
        else:
            await _remind(tx, game, due)


async def _time_out(tx: Transaction, game: Game, position: Position) -> None:
    clock = game.clock
    is_unclaimed = 1 - clock.mover in clock.yet_to_tap and not both_have_played(position.public)
    if is_unclaimed and not game.round and clock.mover in clock.yet_to_tap:
        await call_off(tx, game, CalledOff.NO_SHOW)
    elif is_unclaimed and game.round:
        await turns.set_clock(tx, game, clock.up_for_claim(tx.moment().play))
        await showing.drop_alerts(tx, game.id, clock.mover)
        await showing.changed(tx, game.id)
        await alerts.summon(tx, game, 1 - clock.mover)
    else:
        await finish(tx, game, position.cut_short(Cut(Reason.TIMEOUT, clock.mover)))


async def _turn_daily(tx: Transaction, game: Game) -> None:
    await turns.set_clock(tx, game, game.clock.afresh(tx.moment().play, Pace.DAILY))
    await stored_games.set_slowed(tx, game.id, game.action_count)
    await showing.changed(tx, game.id)
    await showing.review_thread(tx, game)
    for seat in SEATS:
        await alerts.alert(tx, game, seat)


async def _stop_waiting(tx: Transaction, game: Game, due: Due) -> None:
    wait = game.clock.wait
    assert wait is not None
    came = next((seat for seat in SEATS if seat not in wait.absent), None)
    if game.server_is_down and any(game.players[seat].dm is not Dm.ON for seat in wait.absent):
        await turns.set_clock(tx, game, game.clock.waiting_longer(tx.moment().play))
        await showing.changed(tx, game.id)
    elif wait.cause is Cause.CLAIM:
        await call_off(tx, game, CalledOff.NO_SHOW)
    elif came is None or wait.cause is not Cause.SHORT_OUTAGE:
        await call_off(tx, game, CalledOff.INTERRUPTED, stayed=came)
    else:
        clock = game.clock.after(due)
        # An absent mover's table says that their clock is stopped, until it is drawn again.
        await turns.set_clock(tx, game, clock if clock.mover == came else clock.hold(due.at))
        await showing.changed(tx, game.id)
        await showing.drop_alerts(tx, game.id, *wait.absent)
        if game.clock.mover != came:
            await alerts.alert(tx, game, game.clock.mover)


async def _reach(tx: Transaction, game: Game, due: Due) -> None:
    seat = game.clock.mover
    if due.what is Stopped.NOT_REACHED and game.is_cut_off(seat):
        stayed = None if game.is_cut_off(1 - seat) else 1 - seat
        return await call_off(tx, game, CalledOff.CUT_OFF, stayed=stayed)
    await turns.set_clock(tx, game, game.clock.after(due._replace(what=Stopped.TRY_TO_REACH)))
    await alerts.knock(tx, game, seat)
    return await showing.changed(tx, game.id)


async def _let_claim(tx: Transaction, game: Game, due: Due) -> None:
    """The mover is out of time, and their opponent may claim the win."""
    waiter = 1 - game.clock.mover
    await showing.changed(tx, game.id)
    if game.off_offered_by == waiter:
        await stored_games.set_off_offered(tx, game.id, None)  # Or it would undo a win on time.
    await _alert_and_go_on(tx, game, due, waiter)


async def _remind(tx: Transaction, game: Game, due: Due) -> None:
    if due.what is Stopped.BACK:
        await showing.changed(tx, game.id)
    await _alert_and_go_on(tx, game, due, game.clock.mover)


async def _alert_and_go_on(tx: Transaction, game: Game, due: Due, seat: int) -> None:
    if not game.paused_until(seat):
        await alerts.alert(tx, game, seat)
    await turns.set_clock(tx, game, game.clock.after(due))
