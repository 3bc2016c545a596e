"""What a release left in mid-play is played to its end by this one."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.model.durations import HOUR

LIVE = "SELECT id FROM games WHERE finished_at IS NULL"


async def upgrade(world, schema):
    """Returns the members by id, and for each live game a button that the release had drawn."""
    dump = Path(__file__).with_name(f"mid-play-{schema}.sql").read_text("utf-8")
    held, backend = json.loads(dump.splitlines()[1].removeprefix("--")), world.backend
    with world.env.time_context():
        await world.bot.runtime.close()

    # Each thing that Discord held gets a stand-in, whose id takes the place of its own.
    ids = {held["server"]: world.guild.id, held["channel"]: world.channel.id}
    members = {name: world.join(name) for name in held["members"]}
    for name, (user_id, dm_id) in held["members"].items():
        ids[user_id], ids[dm_id] = members[name].id, world.users[members[name].id].dm_channel.id
    for thread_id in held["threads"]:
        ids[thread_id] = backend.create_thread(world.channel.id, "old", world.bot.user.id).id
    posted = {}
    for message_id, channel_id in held["messages"]:
        posted[message_id] = backend.create_message(ids[channel_id], world.bot.user.id, "old")
        ids[message_id] = posted[message_id].id

    world.config.database.unlink()
    with closing(sqlite3.connect(world.config.database)) as old:
        old.executescript(re.sub(r"\b\d{19}\b", lambda it: str(ids.get(int(it[0]), it[0])), dump))
    await world.restart(down_for=held["now"] + 30 - world.now)
    taps = {
        int(game_id): (members[name], posted.get(message_id) or world.seen()[-1], custom_id)
        for game_id, (name, message_id, custom_id) in held["taps"].items()
    }
    return {it.id: it for it in members.values()}, taps


async def play_out(world, members, game_id):
    players = (await world.game(game_id)).players
    while (seat := (await world.position(game_id)).public.to_move) is not None:
        await world.move(members[players[seat].id], game_id)


@pytest.mark.parametrize(
    ("schema", "games", "matches", "formats"),
    [(3, 3, 0, []), (8, 11, 1, ["swiss", "knockout", "league"])],
    ids=["d440f90", "50f64ee"],
)
async def test_games_matches_and_tournaments_reach_their_end(
    world, schema, games, matches, formats
):
    members, taps = await upgrade(world, schema)
    assert [*taps] == [game_id for (game_id,) in world.sql(LIVE)] and len(taps) == games
    for game_id, tap in taps.items():
        before = len((await world.position(game_id)).public.moves)
        world.send_tap(*tap)
        await world.env.settle()
        assert len((await world.position(game_id)).public.moves) > before
        await play_out(world, members, game_id)
        assert world.sql("SELECT score FROM seats WHERE game_id = ?", game_id) != [(None,)] * 2

    for wait in (0, 61, 61, HOUR, HOUR, 61):  # the match's last game, and each later round
        await world.env.advance_time(wait)
        for (game_id,) in world.sql(LIVE):
            await world.resign(members[(await world.game(game_id)).players[1].id], game_id)

    assert not world.sql(f"{LIVE} OR called_off IS NOT NULL")
    assert world.sql("SELECT stopped, due_after FROM matches") == [(0, None)] * matches
    assert world.sql("SELECT format, phase FROM tournaments") == [(it, "over") for it in formats]
    assert sum("** is over" in it.content for it in world.seen()) == len(formats)
    rated = "SELECT id FROM games WHERE rated ORDER BY id"
    assert world.sql("SELECT DISTINCT game_id FROM ratings ORDER BY game_id") == world.sql(rated)
