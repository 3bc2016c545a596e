import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.features.challenge.service import challenges
from bot.features.leaderboard.service import profiles, standings
from bot.game.view import Ending
from bot.model.clock import Pace
from bot.model.people import Person
from bot.service import games, moves
from bot.store import schema, servers
from bot.store.database import Database
from bot.text.zones import zone_name
from tools.games import random_game

JUST_AFTER_THE_DUMPS = 1767225700
# Schema 10 has these in each game's clock, or in play time. The last test below follows them there.
RESHAPED = {"deadline", "stage", "held_since", "bank", "excused", "waiter", "wake_at"}
RESHAPED |= {"occupies"}  # It held the rule of one game in a channel, which has gone.
RESHAPED_MARKS = {"heartbeat", "stopped", "given back"}


def kept(rows, old_rows):
    columns = [it for it in (old_rows[0].keys() if old_rows else ()) if it not in RESHAPED]
    return {tuple(row[it] for it in columns) for row in rows if row[0] not in RESHAPED_MARKS}


@pytest.mark.parametrize("version", range(1, len(schema.migrations()) + 1))
async def test_a_database_of_each_schema_opens_whole(tmp_path, version):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as old:
        old.executescript(Path(__file__).with_name(f"schema-{version}.sql").read_text("utf-8"))
        tables = old.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        old.row_factory = sqlite3.Row
        before = {name: old.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables}

    db = Database(path, lambda: JUST_AFTER_THE_DUMPS)
    await db.open()
    try:
        assert schema.inspect(path) == len(schema.migrations())
        addresses = {(it["id"], it["message_id"], it["token"]) for it in before.pop("messages")}
        assert (
            set(map(tuple, await db.all("SELECT id, message_id, token FROM messages"))) == addresses
        )
        for name, rows in before.items():
            assert kept(await db.all(f"SELECT * FROM {name}"), rows) == kept(rows, rows), name
        assert not await db.all("PRAGMA foreign_key_check")

        record, game = random_game(113, Ending.PLAY_OUT), await games.get(db, 1)
        guild_id, ada = game.venue.guild_id, game.players[0].id
        assert (await games.finished(db, 1, 0, guild_id)).record == record
        assert len((await standings.ranking(db, guild_id, ada, 0, 1)).rows) == 3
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
        table = await standings.ranking(db, called_off[0].venue.guild_id, 0, 0, 1)
        assert len(table.rows) == 3 and [it.name for it in table.past[1].named] == ["Cy"]
    finally:
        await db.close()


BEAT_AT = JUST_AFTER_THE_DUMPS - 50  # the last heartbeat before the upgrade
STATES = {
    # Schema 8's stage, then deadline, wake_at and held_since from that heartbeat; the time left.
    "running": ("expire", 70, 70, None, 70),
    "held": ("remind", 70, 10, -30, 100),
    "away": ("back", 5070, 5000, None, 70),
    "overdue": ("close", -40, 600_000, None, -40),
}


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("state", STATES)
async def test_schema_8_keeps_each_live_games_time(tmp_path, pace, state):
    path, (stage, *times, left) = tmp_path / "old.db", STATES[state]
    with closing(sqlite3.connect(path)) as old, old:
        old.executescript(Path(__file__).with_name("schema-8.sql").read_text("utf-8"))
        old.execute("REPLACE INTO marks VALUES ('heartbeat', ?)", (BEAT_AT,))
        old.execute(
            "UPDATE games SET pace = ?, bank = ?, stage = ?, deadline = ?, wake_at = ?,"
            " held_since = ? WHERE id = 3",
            (pace, 222 if pace.has_bank else None, stage, *(it and BEAT_AT + it for it in times)),
        )
    db = Database(path, lambda: JUST_AFTER_THE_DUMPS + 86400)
    await db.open()
    try:
        game, public = await games.watch(db, 3)
        clock, now = game.clock, game.now.play
        assert (clock.time_left(now), clock.mover) == (left, public.to_move)
        assert clock.bank == (222 if pace.has_bank else 0)
        assert (clock.held, clock.is_overdue) == (state == "held", state == "overdue")
        assert clock.time_left(now + 60) == left - (0 if state in ("held", "away") else 60)
        assert clock.away_until == (now + 5000 if state == "away" else None)
    finally:
        await db.close()


@pytest.mark.parametrize(("stored", "chosen"), [("live", None), ("rapid", "rapid")])
async def test_schema_8_keeps_its_open_challenges_and_settings(tmp_path, stored, chosen):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as old, old:
        old.executescript(Path(__file__).with_name("schema-8.sql").read_text("utf-8"))
        old.execute("UPDATE servers SET pace = ?, threads = 1, zone = 'Etc/GMT-2'", (stored,))
        (guild_id, cheat), (_, maker), (_, other) = old.execute(
            "SELECT guild_id, user_id FROM standings JOIN seasons ON id = season_id"
            " WHERE guild_id = (SELECT guild_id FROM games WHERE id = 1) ORDER BY rating DESC"
        )
        old.execute("INSERT INTO bans VALUES (?, ?)", (guild_id, cheat))
        old.execute(
            "INSERT INTO challenges (id, guild_id, channel_id, place, challenger_id, opponent_id,"
            " ending, pace, rated, created_at, expires_at)"
            " VALUES (99, ?1, 7, '', ?2, ?3, 'play-out', 'live', 1, ?4 - 100, ?4 + 500)",
            (guild_id, maker, other, JUST_AFTER_THE_DUMPS),
        )
    db = Database(path, lambda: JUST_AFTER_THE_DUMPS)
    await db.open()
    try:
        assert await servers.defaults(db, guild_id) == ("play-out", chosen, True)
        choices = await servers.choices(db, guild_id)
        assert (zone_name(choices.zone), choices.least_age, choices.uncapped) == ("UTC+2", None, 0)
        listed = (await standings.ranking(db, guild_id, 0, 0, 1)).rows
        assert [(it.rank, it.user_id) for it in listed] == [(1, maker), (2, other)]
        waiting = await challenges.find(db, 99)
        assert (waiting.expires_at, waiting.live_until) == (JUST_AFTER_THE_DUMPS + 500, None)
        game = await games.get(db, await challenges.accept(db, 99, Person(other, "")))
        assert game.terms == ("play-out", "live", True) and game.absent_maker is None
    finally:
        await db.close()
