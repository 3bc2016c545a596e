"""What a server has done by the clock: the puzzle, a season's end, and a look at its lobby."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.model.durations import HOUR, MINUTE
from bot.model.messages import Kind
from bot.model.puzzles import number_at
from bot.model.servers import Choices
from bot.service import ratings, standings
from bot.store import calendar, leaderboard, notices
from bot.store.calendar import Done
from bot.store.database import Database

TICK = 15 * MINUTE  # Every zone's hours begin on one.


def month_at(moment: float, zone: str) -> int:
    local = datetime.fromtimestamp(moment, ZoneInfo(zone))
    return 12 * local.year + local.month


async def turn(db: Database) -> float | None:
    """Do what is due, and return when to look again. A day that was missed stays missed."""
    now, found = db.clock(), await calendar.servers(db)
    for guild_id, chosen, done in found:
        if chosen.seasons_in and month_at(now, chosen.zone) != done.month:
            await _new_month(db, guild_id, chosen, done)
        if chosen.puzzle_in:
            await _post_puzzle(db, guild_id, chosen, done)
    if not found:
        return None
    async with db.write(durable=False) as tx:
        await notices.try_lobbies(tx, drawn_before=now - HOUR + TICK)
    return (now // TICK + 1) * TICK


async def _post_puzzle(db: Database, guild_id: int, chosen: Choices, done: Done) -> None:
    now, posted = db.clock(), done.puzzle_posted or 0
    local, number = datetime.fromtimestamp(now, ZoneInfo(chosen.zone)), number_at(now)
    due = local.replace(hour=chosen.puzzle_hour, minute=0, second=0, microsecond=0).timestamp()
    # A late post may have had the next puzzle already. Only a wrong clock posts a later one.
    if due <= now and not number_at(due) <= posted <= number:
        async with db.write() as tx:
            await calendar.set_puzzle(tx, guild_id, number)
            await notices.post(tx, Kind.PUZZLE, guild_id, chosen.puzzle_in, subject=number)


async def _new_month(db: Database, guild_id: int, chosen: Choices, done: Done) -> None:
    await ratings.repair(db)
    await standings.current_season(db, guild_id)
    async with db.write() as tx:
        month = month_at(tx.now, chosen.zone)
        await calendar.set_month(tx, guild_id, month)
        season = await leaderboard.season(tx, guild_id)
        # A season that nobody has played in runs on.
        if season and month > (done.month or month) and await leaderboard.size(tx, season.id):
            channel_id = chosen.seasons_in or 0
            await standings.end_season(tx, guild_id, season, channel_id)
            await notices.post(tx, Kind.SEASON, guild_id, channel_id, season_id=season.id)
