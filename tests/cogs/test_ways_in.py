"""Every way into a game goes through one gate."""

import asyncio

import pytest

from bot.store.database import Reader
from tools.buttons import labels, table_of


def players(world):
    rows = world.sql("SELECT user_id FROM seats ORDER BY game_id, user_id")
    names = [world.users[it].name for (it,) in rows]
    return list(zip(names[::2], names[1::2], strict=True))


@pytest.mark.parametrize("place", ["channel", "thread"])
async def test_a_match_goes_on_by_dm_when_its_place_is_deleted(world, place):
    await world.prefer(world.bo, "Keep my hand in the channel")
    if place == "thread":
        await world.open_lobby()
    await world.start(**{"best-of": 3})
    await world.bot.get_channel(world.sql("SELECT channel_id FROM games")[0][0]).delete()
    await world.env.advance_time(1)
    await world.resign(world.bo)
    await world.env.advance_time(5)
    assert world.sql("SELECT reason FROM games") == [("resigned",), (None,)]
    assert "**Your turn.**" in world.dms(world.bo)[-1].content
    assert "goes on here" in world.table(world.ada, 2).content


async def test_a_match_is_not_dealt_to_someone_who_has_left_the_server(world):
    await world.both_have_moved(**{"best-of": 3})
    world.guild.remove_member(world.bo)
    await world.resign(world.bo)
    assert len(players(world)) == 1 and "match stops here" in world.board().content


async def test_a_match_goes_on_after_a_win_that_was_claimed(world):
    await world.both_have_moved(**{"best-of": 3})
    await world.env.advance_time(200)
    await world.tap(world.bo, world.board(), "Claim win")
    assert world.sql("SELECT reason FROM games") == [("timeout",), (None,)]


async def test_a_rematch_is_not_dealt_to_someone_who_offered_it_and_left(world):
    await world.quick_win(world.ada, world.bo)
    await world.tap(world.bo, world.table(world.bo), "Rematch")
    world.guild.remove_member(world.bo)
    await world.tap(world.ada, world.table(world.ada), "Accept rematch")
    assert "left this server" in world.dms(world.ada)[-1].content and len(players(world)) == 1


@pytest.mark.unhurried
async def test_every_game_is_committed_durably(world, cup, monkeypatch):
    mode, dealt_under, after = None, [], Reader._after

    async def watching(self, earlier, sql, values):
        nonlocal mode
        for statement in [*(it[0] for it in earlier), sql]:
            if statement.startswith("PRAGMA synchronous"):
                mode = statement.split()[-1]
            elif statement.startswith("INSERT INTO games"):
                dealt_under.append(mode)
        return await after(self, earlier, sql, values)

    monkeypatch.setattr(Reader, "_after", watching)
    await world.quick_win(world.ada, world.bo, **{"best-of": 3})
    await world.slash(world.cy, "practice")
    await cup.begin(2)
    assert dealt_under == ["FULL"] * 4


@pytest.mark.parametrize(("pace", "stays"), [("live", False), ("rapid", False), ("daily", True)])
async def test_a_tournament_game_ends_a_wait_for_a_live_or_rapid_one(world, cup, pace, stays):
    other = world.guild.create_text_channel("other")
    await world.slash(world.ada, "challenge", other, pace=pace)
    await cup.begin(2)
    assert ("Accept" in labels(world.seen(None, other)[-1])) == stays


async def test_waiting_on_two_servers_gives_one_live_game(world):
    channel, ada_there, cy_there = world.elsewhere(world.ada, world.cy)
    await world.open_lobby()
    await world.slash(world.moderator(channel.guild), "manage lobby", channel)
    await world.tap(world.ada, world.lobby(), "Play now")
    await world.tap(ada_there, world.lobby(channel), "Play now")
    await world.tap(world.bo, world.lobby(), "Play now")
    await world.env.advance_time(20)
    await world.tap(cy_there, world.lobby(channel), "Play now")
    assert players(world) == [("Ada", "Bo")]
    assert "no longer waiting" in world.privately(ada_there, channel)[-1].content


async def test_a_waiter_whose_other_game_is_getting_its_thread_is_not_passed_over(world):
    await world.open_lobby()
    await world.tap(world.ada, world.lobby(), "Daily game")
    await world.tap(world.bo, world.lobby(), "Play now")
    transport = world.bot.runtime.transport

    async def in_a_second(*facts):
        del transport.open_thread
        await asyncio.sleep(1)
        return await transport.open_thread(*facts)

    transport.open_thread = in_a_second
    await world.tap(world.ada, world.lobby(), "Play now")
    await world.tap(world.cy, world.lobby(), "Daily game")
    assert players(world) == [("Ada", "Bo"), ("Ada", "Cy")]


@pytest.mark.parametrize("how", ["comes back", "is due back", "unblocks"])
async def test_two_waiters_are_paired_as_soon_as_they_can_play(world, how):
    await world.open_lobby()
    if how == "unblocks":
        await world.slash(world.bo, "challenge", opponent=world.ada)
        await world.tap(world.ada, world.seen()[-1], "Block")
    else:
        await world.slash(world.ada, "away", days=1)
        await world.env.advance_time(86400 - 600)
    for member in (world.ada, world.bo):
        await world.tap(member, world.lobby(), "Daily game")
    places = [world.privately(member)[-1] for member in (world.ada, world.bo)]
    await world.env.advance_time(500)
    assert not players(world)
    if how == "is due back":
        await world.env.advance_time(170)
    else:
        undo = "away:0" if how == "comes back" else f"unblock:{world.bo.id}:1"
        await world.force_tap(world.ada, world.lobby(), f"lo:{undo}")
    assert players(world) == [("Ada", "Bo")]
    assert all(table_of(place) == 1 for place in places)
    assert not world.sql("SELECT 1 FROM challenges WHERE state = 'open'")


async def test_a_waiter_is_not_drawn_into_a_channel_that_they_cannot_see(world):
    await world.open_lobby()
    await world.slash(world.ada, "challenge", world.private_channel(world.ada))
    await world.tap(world.bo, world.lobby(), "Play now")
    before = len(world.env.http_requests)
    for _ in range(5):
        await world.quick_win(world.cy, world.join("Di"), rated=False)
    asked = [it for it in world.env.http_requests[before:] if "/members/" in it.path]
    assert ("Ada", "Bo") not in players(world) and not asked


@pytest.mark.parametrize("where", ["board", "table"])
@pytest.mark.usefixtures("rare_heartbeats")
async def test_rematch_on_an_old_result_leads_to_the_game_that_is_on(world, where):
    await world.quick_win(world.ada, world.bo, pace="daily")
    old = world.board() if where == "board" else world.table(world.ada)
    for game_id in (1, 2):
        for member in (world.ada, world.bo):
            await world.tap(member, world.board(game_id), "Rematch")
        if game_id == 1:
            await world.resign(world.bo, 2)
    await world.play_first_cards(3)
    await world.env.advance_time(3 * 86400)  # Their challenges are forgotten by now.
    await world.tap(world.ada, old, "Rematch")
    shown = world.privately(world.ada)[-1] if where == "board" else old
    assert table_of(shown) == 3 and len(players(world)) == 3
