"""A tournament before it starts: its time, its reminder, its check-in and next week's."""

from datetime import datetime, timedelta
from functools import partial

from bot.features.tournament.service import posts
from bot.features.tournament.store import tournaments
from bot.jobs.job import RETRY_AFTER, each
from bot.model.clock import Pace
from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.games import Venue
from bot.model.messages import Message
from bot.model.tournaments import Phase, Plan, Status, Tournament
from bot.model.zones import clock_of
from bot.service.refusals import Refused, Why
from bot.store import outbox, servers
from bot.store.database import Database, Reader, Transaction

CHECK_IN = {Pace.RAPID: 15 * MINUTE, Pace.SLOW: DAY}
REMINDED_BEFORE = HOUR
REMINDER_IS_LATE = 30 * MINUTE  # By then it would only tread on a check-in's heels.
PING_IS_LATE = 30  # A shorter delay isn't worth moving the start.


async def get(db: Reader, tournament_id: int) -> Tournament:
    if (found := await tournaments.load(db, tournament_id)) is None:
        raise Refused(Why.NO_SUCH_TOURNAMENT)
    return found


async def announce(tx: Transaction, venue: Venue, plan: Plan) -> int:
    tournament = await get(tx, await tournaments.create(tx, venue, plan))
    await posts.send(tx, tournament, posts.OVERVIEW)
    await _set_times(tx, tournament)
    await posts.advertise(tx, tournament)
    return tournament.id


async def replan(tx: Transaction, before: Tournament, plan: Plan) -> None:
    """A new time begins its sign-up again, unless check-in is open and would be anyway."""
    await tournaments.set_plan(tx, before.id, plan)
    tournament, is_moved = await get(tx, before.id), plan.starts_at != before.plan.starts_at
    is_near = (plan.starts_at or 0) - CHECK_IN[plan.terms.pace] <= tx.now
    if is_moved and is_near and before.phase is Phase.CHECK_IN:
        await tournaments.set_phase(tx, before.id, Phase.CHECK_IN, plan.starts_at)
        await _set_reminder(tx, tournament.id, plan.starts_at or 0)
    elif is_moved:
        await tournaments.change_all(tx, before.id, Status.UNCONFIRMED, Status.IN)
        await _retire_calls(tx, tournament)
        await _set_times(tx, tournament)
    elif before.phase is Phase.SIGN_UP:
        await _set_times(tx, tournament)
    if is_moved:
        await posts.send(tx, tournament, posts.NEW_TIME)
    await posts.advertise(tx, tournament)


async def _retire_calls(tx: Transaction, tournament: Tournament) -> None:
    for kind in (posts.NEW_TIME, posts.REMINDER, posts.CHECK_IN_PING):
        await outbox.retire(tx, kind.of(tournament.id))


async def _set_times(tx: Transaction, tournament: Tournament) -> None:
    if starts_at := tournament.plan.starts_at:
        opens = max(tx.now, starts_at - CHECK_IN[tournament.plan.terms.pace])
        await tournaments.set_phase(tx, tournament.id, Phase.SIGN_UP, opens)
        await _set_reminder(tx, tournament.id, starts_at)


async def _set_reminder(tx: Transaction, tournament_id: int, starts_at: float) -> None:
    remind_at = starts_at - REMINDED_BEFORE
    await tournaments.set_reminder(tx, tournament_id, remind_at if remind_at > tx.now else None)


async def remind(db: Database) -> float | None:
    """Send the reminders that are due, and return when the next is."""
    due = [it for it, at in (await tournaments.reminders(db)).items() if at <= db.clock()]
    if await each("The reminder of tournament", due, partial(_remind, db)):
        return db.clock() + RETRY_AFTER
    return min((await tournaments.reminders(db)).values(), default=None)


async def _remind(db: Database, tournament_id: int) -> None:
    async with db.write() as tx:
        if (at := (await tournaments.reminders(tx)).get(tournament_id)) and at <= tx.now:
            await tournaments.set_reminder(tx, tournament_id, None)
            if tx.now - at < REMINDER_IS_LATE:
                await posts.send(tx, await get(tx, tournament_id), posts.REMINDER)


async def open_check_in(tx: Transaction, tournament: Tournament) -> None:
    await tournaments.change_all(tx, tournament.id, Status.IN, Status.UNCONFIRMED)
    # If the bot was down, the entrants still get all of their time.
    starts_at, late = tournament.plan.starts_at or tx.now, tx.now - (tournament.wake_at or tx.now)
    await tournaments.set_phase(tx, tournament.id, Phase.CHECK_IN, starts_at + int(late))
    await _retire_calls(tx, tournament)
    await posts.send(tx, tournament, posts.CHECK_IN_PING)


async def extend_check_in(tx: Transaction, tournament: Tournament, seconds: float) -> None:
    """Nobody can check in on a server that is unavailable."""
    whole = tx.now + CHECK_IN[tournament.plan.terms.pace]
    until = min(max(tournament.wake_at or 0, tx.now) + seconds, whole)
    await tournaments.set_phase(tx, tournament.id, Phase.CHECK_IN, until)
    await posts.changed(tx, tournament)


async def wait_for_ping(db: Database, tournament_id: int) -> None:
    """Check-in doesn't run while its ping is unsent. Call this before each try at sending it."""
    async with db.write() as tx:
        if await tournaments.begin_check_in_again(tx, tournament_id, PING_IS_LATE):
            await posts.changed(tx, await get(tx, tournament_id))


async def waive_check_in(tx: Transaction, ping: Message) -> None:
    """Its channel has refused the ping, and nobody loses their place for a question never asked."""
    if not ping.shown:
        await tournaments.change_all(tx, ping.subject, Status.UNCONFIRMED, Status.IN)
        await posts.changed(tx, await get(tx, ping.subject))


async def repeat(tx: Transaction, tournament: Tournament) -> None:
    """At the same time on the server's own clock, whatever summer time does."""
    plan = tournament.plan
    if not (plan.weekly and plan.starts_at):
        return
    clock = clock_of((await servers.choices(tx, tournament.venue.guild_id)).zone)
    own_time = datetime.fromtimestamp(plan.starts_at, clock) - timedelta(seconds=plan.pushed_by)
    own_time += timedelta(weeks=1)
    while (starts_at := own_time.timestamp()) <= tx.now:
        own_time += timedelta(weeks=1)
    pushed_by = (datetime.fromtimestamp(starts_at, clock) - own_time).total_seconds()
    ends_at = plan.ends_at and plan.ends_at + starts_at - plan.starts_at
    following = plan._replace(starts_at=starts_at, ends_at=ends_at, pushed_by=pushed_by)
    await announce(tx, tournament.venue, following)
