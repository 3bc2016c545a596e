"""What happens because time has passed."""

from bot.game.view import Cut, Reason
from bot.service import turns
from bot.service.challenges import close
from bot.service.finish import call_off, finish
from bot.service.games import load
from bot.store import challenges, games, messages, timers
from bot.store.challenges import State
from bot.store.database import Database, Transaction
from bot.store.games import Stage
from bot.store.timers import Mark

# A shorter gap isn't worth a redraw of every game, only to show a later deadline.
REDRAW_AFTER_GAP = 60
_NEXT = {Stage.ALERT: Stage.REMIND, Stage.REMIND: Stage.EXPIRE, Stage.EXPIRE: Stage.CLOSE}


async def expire_challenges(db: Database) -> None:
    async with db.write() as tx:
        for challenge in await challenges.past_expiry(tx, tx.now):
            await close(tx, challenge, State.EXPIRED)


async def wake(db: Database, game_id: int) -> None:
    async with db.write() as tx:
        await _wake(tx, game_id)


async def _wake(tx: Transaction, game_id: int) -> None:
    game, position = await load(tx, game_id)
    clock, seat = game.clock, position.public.to_move
    if seat is None or clock.wake_at is None or clock.wake_at > tx.now:
        return  # A move got in first.
    if game.is_practice:
        await call_off(tx, game, position)
        return
    if clock.stage is Stage.CLOSE:
        await finish(tx, game, position.cut_short(Cut(Reason.TIMEOUT, seat)))
        return
    if clock.stage is Stage.EXPIRE:
        await messages.redraw(tx, game_id)
    else:
        await turns.alert(tx, game, seat)
    following = turns.clock_at(
        _NEXT[clock.stage], game.terms.pace, clock.touched_at, clock.deadline
    )
    await games.set_clock(tx, game_id, game.terms.pace, following)


async def beat(db: Database) -> None:
    """Note that the bot is up."""
    async with db.write(durable=False) as tx:
        await timers.mark(tx, Mark.HEARTBEAT)


async def give_back_downtime(db: Database) -> None:
    """Nobody could move since the last heartbeat, so that time counts against nobody."""
    async with db.write() as tx:
        if (since := await timers.marked(tx, Mark.HEARTBEAT)) is not None:
            await timers.give_back(tx, since)
            if tx.now - since >= REDRAW_AFTER_GAP:
                for game_id in await games.live_in(tx):
                    await messages.redraw(tx, game_id)
        await timers.mark(tx, Mark.HEARTBEAT)
