"""What a release had posted is kept current by this one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.model.durations import DAY
from tests.faults import counted

POSTED = """
    SELECT id, kind, message_id FROM messages
    WHERE message_id IS NOT NULL AND kind NOT IN ('private', 'waiting')"""
KINDS = (
    "alert board call check-in dm hello lobby podium prompt puzzle result season title tournament"
)


async def upgrade(world):
    """Each message of the dump gets a stand-in, in a world that has the same server and channel."""
    with world.env.time_context():
        await world.bot.runtime.close()
    world.config.database.unlink()
    with closing(sqlite3.connect(world.config.database)) as old, old:
        old.executescript(Path(__file__).with_name("messages-8.sql").read_text("utf-8"))
        for row_id, _, _ in old.execute(POSTED).fetchall():
            stand_in = world.backend.create_message(world.channel.id, world.bot.user.id, "old")
            old.execute(
                "UPDATE messages SET channel_id = ?, message_id = ?, token_expires = 0,"
                " wanted = wanted + 1 WHERE id = ?",
                (world.channel.id, stand_in.id, row_id),
            )
        # So that nothing is buried, and the bot has only just stopped.
        for (row_id,) in old.execute(
            "SELECT id FROM messages WHERE kind IN ('lobby', 'tournament')"
        ):
            stand_in = world.backend.create_message(world.channel.id, world.bot.user.id, "old")
            old.execute("UPDATE messages SET message_id = ? WHERE id = ?", (stand_in.id, row_id))
        ((stopped_at,),) = old.execute("SELECT max(at) FROM marks")
        posted = old.execute(POSTED).fetchall()
    await world.restart(down_for=stopped_at - world.now)
    return posted


async def test_each_message_of_schema_8_is_edited_and_not_posted_again(world):
    posted = await upgrade(world)
    await world.env.advance_time(20)
    assert {kind for _, kind, _ in posted} == set(KINDS.split())
    assert world.sql(POSTED + " ORDER BY id") == sorted(posted)
    shown = {it.id: it.content for it in world.seen()}
    assert not [kind for _, kind, message_id in posted if shown[message_id] == "old"]
    assert not [it.path for it in counted(world) if it.method == "POST"]


async def test_each_kind_migrates_to_what_its_feature_declares(world):
    await upgrade(world)
    kinds = world.bot.runtime.delivery._kinds
    sql = "SELECT kind, topic, follows_at IS NOT NULL, merges_for, guild_id FROM messages"
    for name, *stored in world.sql(sql):
        kind = kinds[name]
        assert stored == [kind.topic, kind.follows, kind.merges_for, world.guild.id], name


async def test_what_is_settled_is_forgotten_in_the_end(world):
    await upgrade(world)
    await world.restart(down_for=40 * DAY)
    sql = "SELECT kind FROM messages WHERE kind IN ('hello', 'result', 'lobby')"
    assert world.sql(sql) == [("lobby",)]
