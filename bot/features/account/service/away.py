"""Pausing a member's clocks in the games that are measured in days."""

from typing import NamedTuple

from bot.features.account.service import preferences
from bot.model import hooks
from bot.model.bells import Bell
from bot.model.durations import DAY, HOUR
from bot.model.games import Game
from bot.service import games, turns
from bot.service.refusals import Refused, Why
from bot.store import absences, in_play
from bot.store.database import Database, Hooks, Reader

MOST_DAYS, WINDOW_DAYS = 14, 90


class Absence(NamedTuple):
    until: float | None
    days_left: int  # whole days that could be asked for now, in place of any absence going on


async def of(db: Reader, user_id: int) -> Absence:
    now, until = db.clock(), await absences.away_until(db, user_id)
    taken = await absences.taken_since(db, user_id, now - WINDOW_DAYS * DAY) - (
        (until or now) - now
    )
    # To the nearest hour, so that a slip of the thumb doesn't cost a day.
    return Absence(until, max(0, MOST_DAYS * 24 - round(taken / HOUR)) // 24)


async def go(db: Database, user_id: int, days: int) -> None:
    """Be away for that long from now. With 0, be back."""
    await games.mine(db, user_id)  # This sets aside any game that can't be read.
    async with db.write() as tx:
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
        for game_id in (game_ids := await in_play.live_for(tx, user_id)):
            if (game := await games.get(tx, game_id)).can_be_paused:
                is_back = not days and game.seat_of(user_id) == game.clock.mover
                clock = game.clock.back(game.now.play) if is_back else game.clock
                await turns.set_clock(tx, game, clock)
        await preferences.show_change(tx, game_ids)


async def running_on(db: Database, user_id: int) -> list[Game]:
    """The member's games whose clocks an absence doesn't stop."""
    return [
        game
        for game, view in await games.mine(db, user_id)
        if game.is_timed and (not game.can_be_paused or (view.on_turn and game.clock.is_overdue))
    ]


HOOKS: Hooks = {
    hooks.DayEnded: lambda tx, _: absences.forget(tx, tx.now - WINDOW_DAYS * DAY),
    hooks.Deleting: lambda tx, deleting: absences.end(tx, deleting.user_id),  # Its days stay spent.
}
