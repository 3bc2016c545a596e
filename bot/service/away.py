"""Pausing a member's clocks in their daily games."""

from typing import NamedTuple

from bot.model.durations import DAY, HOUR
from bot.model.games import Pace
from bot.model.messages import Urgency
from bot.service import games, turns
from bot.service.refusals import Refused, Why
from bot.store import absences, messages
from bot.store import games as stored_games
from bot.store.database import Bell, Database, Reader

MOST_DAYS, IN_ANY = 14, 90


class Absence(NamedTuple):
    until: float | None
    days_left: int  # whole days that could be asked for now, in place of any absence going on


async def of(db: Reader, user_id: int) -> Absence:
    now, until = db.clock(), await absences.away_until(db, user_id)
    taken = await absences.taken_since(db, user_id, now - IN_ANY * DAY) - ((until or now) - now)
    # To the nearest hour, so that a slip of the thumb doesn't cost a day.
    return Absence(until, max(0, MOST_DAYS * 24 - round(taken / HOUR)) // 24)


async def go(db: Database, user_id: int, days: int) -> None:
    """Be away for that long from now. With 0, be back."""
    await games.mine(db, user_id)  # This sets aside any game that can't be read.
    async with db.judge() as tx:
        before = await of(tx, user_id)
        if days > before.days_left:
            raise Refused(Why.TOO_LONG_AWAY, left=before.days_left)
        if not (days or before.until):
            return
        until = tx.now + days * DAY
        await absences.end(tx, user_id)
        tx.bells.add(Bell.MATCHMAKER)
        if days:
            await absences.begin(tx, user_id, until)
        for game_id in await stored_games.live_for(tx, user_id):
            game, view = await games.view_for(tx, game_id, user_id)
            if game.is_practice or game.terms.pace is not Pace.DAILY:
                continue
            await messages.redraw(tx, game_id, urgency=Urgency.COSMETIC)
            if view.on_turn and not game.is_overdue(tx.now):
                left = game.clock.deadline - (before.until or tx.now)
                clock = turns.paused(tx.now, until + left, until)
                clock = clock._replace(held_for=game.clock.held_for)
                await stored_games.set_clock(tx, game_id, game.terms.pace, clock)
