import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import schema
from bot.store.database import Database, sole_user
from bot.store.errors import StoreError

DAY = 86400


def count(path, table):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


@pytest.fixture
def here(monkeypatch, tmp_path, lockout):
    monkeypatch.setenv("LOCKOUT_DATABASE", "lockout.db")
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    return tmp_path / "lockout.db"


async def test_backups_taken_while_games_end_are_whole_and_restore(world, lockout, here):
    for number in range(4):
        backing_up = asyncio.create_task(asyncio.to_thread(lockout, "backup", f"{number}.db"))
        await world.quick_win(world.join("Winner"), world.bo)
        assert (await backing_up)[0] == 0 and schema.inspect(Path(f"{number}.db"))
        assert count(f"{number}.db", "ratings") == 2 * count(
            f"{number}.db", "games WHERE reason > ''"
        )

    game_id = await world.start()
    assert lockout("backup", "kept.db")[0] == 0
    assert "exists already" in lockout("backup", "kept.db")[1]
    await world.move(world.ada, game_id)
    await world.bot.house.close()
    assert lockout("restore", "kept.db")[0] == 0
    assert count(here, "actions") == 0
    assert count(next(Path("backups").glob("*replaced*.db")), "actions") == 1
    await world.restart()
    await world.slash(world.ada, "hand")
    await world.move(world.ada, game_id)
    assert "Bo to play" in world.board(game_id).content


async def test_daily_backups_rotate(world, tmp_path):
    for _ in range(9):
        await world.env.advance_time(DAY + 10)
    days = sorted(path.name[14:22] for path in (tmp_path / "backups").iterdir())
    assert days == [f"202601{day:02}" for day in range(4, 11)]


def test_a_backup_comes_before_a_migration_and_a_failed_one_changes_nothing(here, monkeypatch):
    schema.migrate(here, 0)
    scripts = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "DROP TABLE marks; nonsense"])
    with pytest.raises(sqlite3.OperationalError):
        schema.migrate(here, 0)
    (backup,) = Path("backups").iterdir()
    assert schema.inspect(backup) == schema.inspect(here) == len(scripts)
    assert count(here, "marks") == 0


@pytest.mark.parametrize("why", ["newer release", "damaged", "another program's"])
def test_a_database_that_is_not_ours_to_open_is_left_untouched(lockout, here, why):
    if why != "another program's":
        schema.migrate(here, 0)
    with closing(sqlite3.connect(here)) as connection:
        connection.executescript(f"CREATE TABLE t (x); PRAGMA user_version = {99 * ('new' in why)}")
    if why == "damaged":
        here.write_bytes(here.read_bytes()[:5000])
    before = here.read_bytes()
    with pytest.raises(StoreError, match=why):
        schema.migrate(here, 0)
    for command in (("doctor", "--offline"), ("restore", here)):
        status, out = lockout(*command)
        assert status == 1 and why in out
    assert here.read_bytes() == before


def test_nothing_else_takes_a_database_that_a_bot_is_on(lockout, here):
    with sole_user(here):
        status, out = lockout("restore", "any.db")
    assert status == 1 and "another copy" in out


async def test_transactions_hold_under_concurrency_and_cancellation(tmp_path):
    db = Database(tmp_path / "test.db", lambda: 0)
    await db.open()

    async def write_a_pair(number):
        async with db.write(durable=number % 2 == 0) as tx:
            await tx.run("INSERT INTO marks VALUES (?, ?)", f"a{number}", number)
            await tx.run("INSERT INTO marks VALUES (?, ?)", f"b{number}", number)

    tasks = [asyncio.create_task(write_a_pair(number)) for number in range(200)]
    for number in range(1, 200, 3):
        await asyncio.wait([tasks[number - 1]])
        for _ in range(number % 20):
            await asyncio.sleep(0)
        tasks[number].cancel()
    await asyncio.wait(tasks)
    stored = dict(map(tuple, await db.all("SELECT at, count(*) FROM marks GROUP BY at")))
    await db.close()
    assert set(stored.values()) == {2}
    assert {number for number, task in enumerate(tasks) if not task.cancelled()} <= set(stored)


def test_restoring_twice_keeps_both_replaced_databases(lockout, here):
    assert "no database yet" in lockout("backup")[1]
    schema.migrate(here, 0)
    lockout("backup", "kept.db")
    assert [lockout("restore", file)[0] for file in ("kept.db", "kept.db", here)] == [0, 0, 1]
    assert len(list(Path("backups").glob("*replaced*.db"))) == 2
