"""lockout status"""

import asyncio
import time
from json import dumps
from pathlib import Path
from typing import NamedTuple

from bot import VERSION
from bot.config import load_config
from bot.console.health import Check, checks
from bot.model.servers import Week
from bot.store import in_play, schema, stats
from bot.store.database import Database
from bot.store.errors import StoreError


class Status(NamedTuple):
    servers: int
    live_games: int
    weeks: list[Week]  # oldest first
    checks: list[Check]


def main(json: bool) -> int:
    try:
        status = asyncio.run(_read(load_config().database))
    except StoreError as error:
        if not json:
            raise
        _print_json([Check("database", False, str(error))])
        return 1
    if json:
        _print_json(status.checks, servers=status.servers, games_in_progress=status.live_games)
    else:
        _print_text(status)
    return int(not all(check.ok for check in status.checks))


async def _read(path: Path) -> Status:
    if not path.exists():
        raise StoreError(path, "there is no database yet. `lockout run` makes it.")
    if not schema.is_current(path):
        raise StoreError(path, "it is from an older release. `lockout run` upgrades it.")
    db = Database(path, time.time)
    await db.open_to_read()
    try:
        servers, live = await stats.servers(db), len(await in_play.live_in(db))
        return Status(servers, live, await stats.weeks(db, None, 2), await checks(db))
    finally:
        await db.close()


def _print_json(found: list[Check], **counts: int) -> None:
    is_well, listed = all(check.ok for check in found), [check._asdict() for check in found]
    print(dumps({"version": VERSION, "ok": is_well, **counts, "checks": listed}))


def _print_text(status: Status) -> None:
    print(f"Servers: {status.servers}. Games in progress: {status.live_games}.")
    for name, week in zip(("Last 7 days", "The 7 before"), reversed(status.weeks), strict=True):
        print(
            f"{name}: games {week.games}, active players {week.players}, "
            f"returning {week.returning}, waits that found nobody {week.misses}."
        )
    for check in status.checks:
        print(f"{'ok' if check.ok else 'FIX':6}{check.text}")
