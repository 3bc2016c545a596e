"""Heartbeats. Each says that players could reach the bot, and so keeps play time running."""

from bot.model import hooks
from bot.model.bells import Bell
from bot.model.durations import DAY, MINUTE
from bot.model.messages import Topic
from bot.model.playtime import BEAT, GRACE, NEVER, Moment, PlayTime
from bot.service import interruptions
from bot.store import marks, outbox, timers
from bot.store.database import Database, Transaction
from bot.store.marks import Mark

# A distant deadline needs few heartbeats: this many on the way to it, within these gaps.
BEATS_TO_A_DEADLINE = 12
LONGEST_GAP, IDLE_GAP = 15 * MINUTE, DAY
# A shorter outage isn't worth a redraw of every game, only to show a later deadline.
REDRAW_AFTER_OUTAGE = MINUTE


async def beat(db: Database, asked_at: float) -> None:
    """Discord has answered a question that was put at `asked_at`."""
    async with db.write(durable=False) as tx:
        tx.bells.add(Bell.HEARTBEAT)
        before, good_until = tx.play_time, tx.now + BEAT + GRACE
        if before.is_running(tx.now):
            heard = before.at(max(asked_at, before.heard.wall))
            return await timers.set_play_time(tx, PlayTime(heard, good_until))
        await marks.prove_room(tx)
        await timers.set_play_time(tx, PlayTime(Moment(tx.now, before.heard.play), good_until))
        return await _resume(tx, before.heard.wall)


async def _resume(tx: Transaction, stopped_at: float) -> None:
    lost = tx.now - stopped_at  # less than nothing, if the host's clock was put back
    is_long = abs(lost) >= REDRAW_AFTER_OUTAGE
    if is_long:
        await outbox.retry_now(tx)
    # After a short one, only the deadlines that would seem to have passed.
    shifted = await timers.games_due(tx, within=NEVER if is_long else lost)
    await outbox.changed(tx, Topic.GAME, *shifted, is_cosmetic=True)
    is_restored = await marks.marked(tx, Mark.RESTORED) is not None
    await (interruptions.after_restore(tx) if is_restored else interruptions.after_outage(tx, lost))
    await tx.tell(hooks.Resumed(stopped_at, is_restored))


async def plan_next(db: Database) -> float:
    """Say when the next is wanted. Play time runs until just after that."""
    async with db.autocommit() as tx:
        if not tx.play_time.is_running(tx.now):
            return tx.now
        due_in, gap = await timers.due_in(tx), float(IDLE_GAP)
        if due_in is not None:
            gap = min(max(due_in / BEATS_TO_A_DEADLINE, BEAT), LONGEST_GAP)
        tx.play_time = tx.play_time._replace(good_until=tx.now + gap + GRACE)
        return tx.now + (gap if due_in is None else min(gap, due_in))


async def stop(db: Database, until_now: bool) -> None:
    """Stop play time: at this instant, or where the bot is sure that it could still hear."""
    try:
        async with db.write(durable=False) as tx:
            running = tx.play_time
            last = PlayTime(running.at(tx.now)) if until_now else running.watched(tx.now)
            if running.is_running(tx.now):
                await timers.set_play_time(tx, last)
    finally:
        db.stop_play_time()
