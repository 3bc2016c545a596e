"""A live game's clock, stored whole."""

import json

from bot.model.clock import Cause, Clock, Pace, Stage, Wait
from bot.model.games import Game
from bot.model.playtime import NEVER
from bot.store import timers
from bot.store.database import Reader, Transaction

_STORED = [name for name in Clock._fields if name != "pace"]  # It has a column.


def read(pace: Pace, text: str) -> Clock:
    """Raises ValueError if it is damaged."""
    try:
        clock = Clock(pace, **json.loads(text))
        wait = clock.wait and Wait(Cause(clock.wait[0]), clock.wait[1], tuple(clock.wait[2]))
        return clock._replace(
            stage=Stage(clock.stage), wait=wait, yet_to_tap=tuple(clock.yet_to_tap)
        )
    except (TypeError, LookupError) as error:
        raise ValueError("not a clock") from error


async def columns(tx: Transaction, clock: Clock) -> dict[str, object]:
    """What to write to a game's row. The timekeeper is told of it."""
    wake_at = due.at if (due := clock.due()) else NEVER
    if clock.stage is not Stage.CLEAR:  # Nobody's time is at stake in that.
        await timers.watch(tx, wake_at)
    return {"pace": clock.pace, "clock": _text(clock), "wake_at": wake_at}


def _text(clock: Clock) -> str:
    return json.dumps({name: getattr(clock, name) for name in _STORED})


async def put(tx: Transaction, game_id: int, clock: Clock) -> None:
    await tx.run(
        "UPDATE games SET pace = ?, clock = ?, wake_at = ? WHERE id = ? AND finished_at IS NULL",
        *(await columns(tx, clock)).values(),
        game_id,
    )


async def expects(db: Reader, game_id: int, seat: int) -> bool:
    """Whether a tap by this seat would be news to the clock."""
    sql = """
        SELECT 1 FROM games WHERE id = ?1 AND json_valid(clock) AND ?2 IN (
            SELECT value FROM json_each(clock, '$.yet_to_tap')
            UNION ALL SELECT value FROM json_each(clock, '$.wait[2]'))
    """
    return await db.one(sql, game_id, seat) is not None


async def swap(tx: Transaction, game: Game, clock: Clock) -> bool:
    """Store it only if neither the game's clock nor its position has changed since it was read."""
    changed = await tx.value(
        "UPDATE games SET pace = ?, clock = ?, wake_at = ? WHERE id = ? AND finished_at IS NULL"
        " AND clock = ? AND ? = (SELECT count(*) FROM actions WHERE game_id = id) RETURNING 1",
        *(await columns(tx, clock)).values(),
        *(game.id, _text(game.clock), game.action_count),
    )
    return bool(changed)
