import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.store import schema
from bot.store.database import Database, sole_user
from bot.store.errors import StoreError
from tests.world import said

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
    await world.bot.runtime.close()
    assert lockout("restore", "kept.db")[0] == 0
    assert count(here, f"actions WHERE game_id = {game_id}") == 0
    replaced = next(Path("backups").glob("*replaced*.db"))
    assert count(replaced, f"actions WHERE game_id = {game_id}") == 1
    await world.restart()
    await world.slash(world.ada, "hand")
    await world.move(world.ada, game_id)
    assert "Bo's turn" in world.board(game_id).content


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


def test_only_numbered_sql_files_are_migrations(tmp_path, monkeypatch):
    scripts = schema.migrations()
    monkeypatch.setattr(schema, "FOLDER", shutil.copytree(schema.FOLDER, tmp_path / "migrations"))
    for name in ("0001_games.sql~", ".0001_games.sql.swp", "0001_games copy.sql", ".DS_Store"):
        (schema.FOLDER / name).write_bytes(b"\xff")
    assert schema.migrations() == scripts
    (schema.FOLDER / "0001_games_old.sql").touch()
    with pytest.raises(StoreError, match=r"0001_games_old\.sql"):
        schema.migrations()


@pytest.mark.logs_errors
async def test_a_backup_with_no_room_is_tried_hourly_and_fills_nothing(world, tmp_path, caplog):
    with world.patch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
        await world.env.advance_time(DAY + 2.5 * 3600)
    assert caplog.text.count("no room") == 3 and not list((tmp_path / "backups").iterdir())
    await world.env.advance_time(3600)
    assert len(list((tmp_path / "backups").iterdir())) == 1


async def test_a_killed_backup_and_a_wrong_clock_leave_no_debris(world, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    for name in ("db.partial", "db.partial-journal"):
        (folder / f"lockout-daily-20250101-000000.{name}").touch()
    for day in range(1, 8):
        (folder / f"lockout-daily-2099010{day}-000000.db").touch()
    world.sql("UPDATE marks SET at = at + 365 * 86400")
    await world.restart()
    await world.env.advance_time(6 * DAY + 10)
    assert {it.name[:20] for it in folder.iterdir()} == {"lockout-daily-202601"}


@pytest.mark.parametrize("database", ["kept", "lost", "started afresh"])
async def test_after_a_restore_the_buttons_of_lost_games_are_refused(
    world, lockout, here, database
):
    await world.quick_win(world.ada, world.cy)
    lockout("backup", "kept.db")
    await world.start()
    await world.slash(world.cy, "challenge")
    prompt, table = world.seen()[-1], world.table(world.ada, 2)
    await world.tap(world.ada, table, "More")
    await world.tap(world.ada, table, "End game")
    await world.bot.runtime.close()
    if database != "kept":
        here.unlink()
    if database == "started afresh":
        schema.migrate(here, 0)
    assert lockout("restore", "kept.db")[0] == 0
    await world.restart()

    other = world.guild.create_text_channel("other")
    game_id = await world.start(world.ada, world.cy, channel=other)
    await world.slash(world.join("Di"), "challenge", other)
    assert "no longer open" in said(await world.tap(world.bo, prompt, "Accept"))
    assert "can't find that game" in said(await world.tap(world.ada, table, "Yes"))
    assert world.sql("SELECT id FROM games WHERE reason IS NULL") == [(game_id,)]
    assert game_id == 3 or database != "kept"


async def test_a_statement_that_waits_is_never_lost_and_its_error_names_it(tmp_path):
    db = Database(tmp_path / "test.db", lambda: 0)
    await db.open()
    try:
        async with db.autocommit() as tx:
            await tx.run("INSERT INTO marks VALUES ('kept', 0)")
        with pytest.raises(sqlite3.IntegrityError, match="'kept', 1"):
            async with db.write() as tx:
                await tx.run("INSERT INTO marks VALUES ('undone', 0)")
                await tx.run("INSERT INTO marks VALUES ('kept', 1)")
        assert [row[0] for row in await db.all("SELECT name FROM marks")] == ["kept"]
    finally:
        await db.close()


@pytest.mark.parametrize("owner", [0, schema.APPLICATION_ID])
def test_restoring_a_database_with_a_version_and_no_tables_is_refused(lockout, here, owner):
    with closing(sqlite3.connect("bare.db")) as bare:
        bare.executescript(f"PRAGMA user_version = 3; PRAGMA application_id = {owner}")
    status, out = lockout("restore", "bare.db")
    assert status == 1 and "try another backup" in out and not here.exists()


async def test_restore_says_how_many_games_and_tournaments_wait(world, cup, lockout, here):
    await cup.begin(4)
    await world.start()
    await world.slash(world.cy, "practice")
    lockout("backup", "kept.db")
    await world.bot.runtime.close()
    printed = lockout("restore", "kept.db")[1]
    assert "wait for their players: 3\n" in printed and "wait for a moderator: 1\n" in printed
