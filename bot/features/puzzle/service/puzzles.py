"""The daily puzzle. A go at one is in its buttons' ids; only how it went is stored."""

import asyncio
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.ai.puzzles import Progress, State, best_move, play
from bot.features.puzzle.store import puzzles
from bot.game.actions import Action
from bot.model import hooks
from bot.model.durations import HOUR
from bot.model.games import Venue
from bot.model.messages import Kind, Topic, Urgency
from bot.model.people import FIRST_GAMES, Person
from bot.model.puzzles import Attempt, day_of, number_at, number_posted_at
from bot.model.servers import Scheduled
from bot.model.zones import clock_of
from bot.service import gate
from bot.service.refusals import Refused, Why
from bot.store import calendar, outbox, people
from bot.store.database import Database, Hooks, Reader, Transaction


class PuzzleStanding(NamedTuple):
    number: int
    today: int
    attempt: Attempt
    streak: int
    solvers: int | None  # on this server, if it is one
    is_new: bool  # to the game, and to puzzles


async def go(
    db: Database, guild_id: int | None, who: Person, number: int, line: Sequence[Action]
) -> tuple[PuzzleStanding, Progress]:
    """Puzzle `number`, after the solver's cards in `line`."""
    today = number_at(db.clock())
    if not 1 <= number <= today:
        raise Refused(Why.NO_SUCH_PUZZLE, latest=today)
    progress = await asyncio.to_thread(play, number, line)
    async with db.write() as tx:
        if guild_id:
            await gate.check_welcome(tx, guild_id, who.id)
            await people.remember(tx, guild_id, who)
        await puzzles.begin(tx, who.id, number, number in await _current(tx, guild_id))
        if progress.state is State.SOLVED:
            await puzzles.set_solved(tx, who.id, number)
        elif progress.state is State.MISSED:
            await puzzles.add_miss(tx, who.id, number, ", ".join(map(str, line)))
        elif not line:
            await puzzles.start_again(tx, who.id, number)
        return await _standing(tx, guild_id, who.id, number), progress


async def reveal(db: Database, user_id: int, number: int) -> None:
    async with db.write() as tx:
        await puzzles.reveal(tx, user_id, number)


async def solution(standing: PuzzleStanding, progress: Progress) -> Action | None:
    """The move to make now, for someone who has asked to be shown."""
    if not (standing.attempt.revealed and progress.state is State.OPEN):
        return None
    return await asyncio.to_thread(best_move, progress.position, progress.seat)


async def daily(db: Reader, guild_id: int, number: int) -> tuple[Progress, int]:
    """A puzzle as it begins, and how many on a server solved the one before."""
    solvers = await puzzles.solvers(db, guild_id, number - 1)
    return await asyncio.to_thread(play, number, []), solvers


async def share(db: Database, venue: Venue, user_id: int, number: int) -> PuzzleStanding:
    async with db.write() as tx:
        await gate.check_welcome(tx, venue.guild_id, user_id)
        standing = await _standing(tx, None, user_id, number)
        if not standing.attempt.solved:
            raise Refused(Why.NOT_SOLVED)
        if not await puzzles.set_shared(tx, user_id, number, venue.channel_id):
            raise Refused(Why.ALREADY_SHARED)
    return standing


async def unshare(db: Database, user_id: int, number: int) -> None:
    async with db.write() as tx:
        await puzzles.set_shared(tx, user_id, number, None)


async def _standing(db: Reader, guild_id: int | None, user_id: int, number: int) -> PuzzleStanding:
    if (attempt := await puzzles.attempt(db, user_id, number)) is None:
        raise Refused(Why.NOT_SOLVED)
    today = number_at(db.clock())
    solvers = await puzzles.solvers(db, guild_id, number) if guild_id else None
    solved = await puzzles.solved_on_their_day(db, user_id)
    streak = _streak(solved, await puzzles.days_away(db), await _current(db, guild_id))
    is_new = len(solved) + await people.games_played(db, user_id) < FIRST_GAMES
    return PuzzleStanding(number, today, attempt, streak, solvers, is_new)


def _streak(solved: set[int], away: set[int], current: set[int]) -> int:
    """A current puzzle may yet be solved, and a day on which the bot was away is nobody's fault."""
    streak = 0
    for number in range(max(current), 0, -1):
        if number in solved:
            streak += 1
        elif number not in current and day_of(number) not in away:
            break
    return streak


async def post_if_due(db: Database, server: Scheduled) -> None:
    (guild_id, chosen, _, posted), now = server, db.clock()
    if chosen.puzzle_in is None:
        return
    local = datetime.fromtimestamp(now, clock_of(chosen.zone))
    due = local.replace(hour=chosen.puzzle_hour, minute=0, second=0, microsecond=0)
    eve = due - timedelta(days=1)
    if due > local and datetime.fromtimestamp(eve.timestamp(), local.tzinfo).day == local.day:
        due = eve  # The clocks went forward over that hour, and over midnight.
    number = number_posted_at(due)
    # Only a wrong clock has posted one that is still to come.
    if due.timestamp() <= now and not number <= (posted or 0) <= number_at(now):
        async with db.write(durable=False) as tx:
            await calendar.set_puzzle(tx, guild_id, number)
            await outbox.post(tx, DAILY_POST.of(guild_id, number), guild_id, chosen.puzzle_in)


async def _current(db: Reader, guild_id: int | None) -> set[int]:
    """Those that can still be begun for a streak: today's, and the server's latest post."""
    today = number_at(db.clock())
    posted = await calendar.puzzle_posted(db, guild_id) if guild_id else None
    return set(range(posted if posted and 0 < today - posted <= 2 else today, today + 1))


async def _spare_streaks(tx: Transaction, resumed: hooks.Resumed) -> None:
    if tx.now - resumed.stopped_at >= HOUR:
        await puzzles.note_away(tx, resumed.stopped_at)


DAILY_POST = Kind("puzzle", Topic.SERVER, Urgency.CHORE)  # Its part is the puzzle's number.
HOOKS: Hooks = {hooks.Resumed: _spare_streaks}
