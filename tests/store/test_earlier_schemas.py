import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.game.view import Ending
from bot.model.people import Person
from bot.service import games, moves, profiles, standings
from bot.store import schema, servers
from bot.store.database import Database
from tools.games import random_game

JUST_AFTER_THE_DUMPS = 1767225700


@pytest.mark.parametrize("version", range(1, len(schema.migrations()) + 1))
async def test_a_database_of_each_schema_opens_whole(tmp_path, version):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as old:
        old.executescript(Path(__file__).with_name(f"schema-{version}.sql").read_text("utf-8"))
        tables = old.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        before = {name: old.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables}

    db = Database(path, lambda: JUST_AFTER_THE_DUMPS)
    await db.open()
    try:
        assert schema.inspect(path) == len(schema.migrations())
        for name, rows in before.items():
            after = await db.all(f"SELECT * FROM {name}")
            assert {row[: len(rows[0])] for row in after} == set(rows), name
        assert not await db.all("PRAGMA foreign_key_check")

        record, game = random_game(113, Ending.PLAY_OUT), await games.get(db, 1)
        guild_id, ada = game.venue.guild_id, game.players[0].id
        assert (await games.finished(db, 1, 0, guild_id)).record == record
        assert len((await standings.table(db, guild_id, ada, 0, 1)).rows) == 3
        assert sum((await profiles.profile(db, guild_id, ada, 0)).tally) == 2
        live, public = await games.watch(db, 3)
        await moves.act(db, 3, Person(live.players[public.to_move].id, ""), 9, record.actions[9])
    finally:
        await db.close()


async def test_schema_3_keeps_its_titles_and_learns_why_games_were_called_off(tmp_path):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as old, old:
        old.executescript(Path(__file__).with_name("schema-3.sql").read_text("utf-8"))
        old.executescript(
            """
            UPDATE seasons SET ended_at = 1767225650;
            UPDATE standings SET won = 5 WHERE rating = 995;
            INSERT INTO seasons SELECT 2, guild_id, 2, ended_at, NULL FROM seasons;
            INSERT INTO standings SELECT 2, user_id, rating, 1, 0, 0, played_at, 0 FROM standings;
            UPDATE games SET reason = 'called-off', finished_at = 1, wake_at = NULL WHERE id > 2;
            INSERT INTO deeds SELECT 1, guild_id, 1, 1, 'end', NULL, '3' FROM servers;
            INSERT INTO deeds
            SELECT 2, guild_id, 1, 1, 'defaults', NULL, 'last-turn, live, threads on' FROM servers;
            """
        )
    db = Database(path, lambda: JUST_AFTER_THE_DUMPS + 365 * 86400)
    await db.open()
    try:
        called_off = [await games.get(db, it) for it in (3, 4)]
        assert [it.called_off for it in called_off] == ["moderator", "abandoned"]
        assert [it.mode for it in called_off] == ["challenge", "practice"]
        logged = await servers.log_page(db, called_off[0].venue.guild_id, 0, 9)
        assert [it.detail for it in logged] == [("last-turn", "live", True), 3]
        table = await standings.table(db, called_off[0].venue.guild_id, 0, 0, 1)
        assert len(table.rows) == 3 and [it.name for it in table.past[1].named] == ["Cy"]
    finally:
        await db.close()
