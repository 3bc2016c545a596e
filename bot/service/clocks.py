"""What happens because time has passed, and the time that doesn't count.

A clock runs only while its player could have seen the turn and moved. Seeing it is each game's own
matter, in `turns`. Being able to move is everyone's, and a heartbeat is the proof of it.
"""

from math import inf

from bot.game.view import Cut, Reason
from bot.model.challenges import State
from bot.model.durations import HOUR
from bot.model.games import CalledOff, Stage
from bot.service import games, turns
from bot.service.finish import call_off, finish
from bot.service.waits import close
from bot.store import challenges, messages, notices, puzzles, timers
from bot.store import games as stored_games
from bot.store.database import Database, Transaction
from bot.store.timers import Mark

# A shorter outage isn't worth a redraw of every game, only to show a later deadline.
LONG_OUTAGE = 60
_NEXT = {
    Stage.ALERT: Stage.REMIND,
    Stage.BACK: Stage.REMIND,
    Stage.SLOWED: Stage.REMIND,
    Stage.REMIND: Stage.EXPIRE,
    Stage.EXPIRE: Stage.CLOSE,
}


async def expire_challenges(db: Database) -> None:
    async with db.write() as tx:
        for challenge in await challenges.past_expiry(tx, tx.now):
            await close(tx, challenge, State.EXPIRED)


async def wake(db: Database, game_id: int) -> None:
    async with db.judge() as tx:
        await _wake(tx, game_id)


async def snooze(db: Database, game_id: int, seconds: float) -> None:
    async with db.write() as tx:
        await timers.snooze(tx, game_id, tx.now + seconds)


async def _wake(tx: Transaction, game_id: int) -> None:
    game = await games.get(tx, game_id)
    clock = game.clock
    if clock.wake_at is None or clock.wake_at > tx.now or clock.held_for is not None:
        return  # A move got in first.
    if game.set_aside or game.is_practice:
        await call_off(tx, game, CalledOff.UNREADABLE if game.set_aside else CalledOff.ABANDONED)
        return
    _, position = await games.load(tx, game_id)
    seat = position.public.to_move
    assert seat is not None
    if (clock.stage is Stage.CLOSE or game.terms.pace.has_bank) and game.is_overdue(tx.now):
        await finish(tx, game, position.cut_short(Cut(Reason.TIMEOUT, seat)))
        return
    if clock.stage in (Stage.EXPIRE, Stage.BACK):
        await messages.redraw(tx, game_id)
    if clock.stage is Stage.EXPIRE and game.off_offered_by == 1 - seat:
        await stored_games.set_off_offered(tx, game_id, None)  # Or it would undo a win on time.
    told = 1 - seat if clock.stage in (Stage.EXPIRE, Stage.SLOWED) else seat
    if not game.paused_until(told):
        await turns.alert(tx, game, told)
    stage = _NEXT.get(clock.stage, Stage.EXPIRE)
    following = turns.clock_at(stage, game.terms.pace, clock.touched_at, clock.deadline)
    if stage is Stage.REMIND and (following.wake_at or 0) <= tx.now:  # That alert was the last.
        following = following._replace(stage=Stage.EXPIRE, wake_at=clock.deadline)
    await stored_games.set_clock(tx, game_id, game.terms.pace, following)


async def beat(tx: Transaction, due_by: float, playable: bool, after_fault: bool = False) -> bool:
    """Note that the bot is up. If this comes after `due_by`, the time since the last is given back.

    `playable` is whether players can reach the bot now. Returns whether any game was changed.
    """
    if after_fault:
        await timers.prove_room(tx)
    last = await timers.marked(tx, Mark.HEARTBEAT)
    await timers.mark(tx, Mark.HEARTBEAT)
    stranded = await messages.redraw_stranded(tx)
    if last is None or last <= tx.now <= due_by:
        if not playable:
            await timers.mark(tx, Mark.STOPPED)
        return stranded
    await timers.give_back(tx, last)
    stopped_at = await timers.marked(tx, Mark.STOPPED) or last
    if playable:
        await _resume(tx, abs(tx.now - stopped_at))
        if tx.now - stopped_at >= HOUR:
            await puzzles.note_away(tx, stopped_at)
    else:
        await timers.mark(tx, Mark.STOPPED, stopped_at)
    return True


async def _resume(tx: Transaction, lost: float) -> None:
    await timers.unmark(tx, Mark.STOPPED)
    if lost >= LONG_OUTAGE:
        await messages.retry_now(tx)
    await notices.redraw_countdowns(tx)
    # After a short one, only the deadlines that would seem to have passed.
    await messages.redraw_deadlines(tx, inf if lost >= LONG_OUTAGE else tx.now + lost)
