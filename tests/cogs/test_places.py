"""Channels and DMs that are lost and come back, threads, and servers that lack the bot."""

import discord
import pytest
from simcord.builders import ChannelHandle

from bot.model.durations import DAY
from tests.cogs.test_faults import started_long_ago
from tests.faults import fail, stays_quiet
from tests.world import said
from tools.buttons import labels


def dm_of(world, member):
    return world.users[member.id].dm_channel


@pytest.mark.parametrize(("status", "code"), [(403, 40333), (400, 40003), (403, 40004), (404, 1)])
async def test_an_error_that_is_not_listed_as_final_passes(world, status, code):
    await started_long_ago(world)
    for channel in (world.channel, dm_of(world, world.bo)):
        fail(world, channel, code, status)
    await world.move(world.ada)
    await world.env.advance_time(600)
    world.backend.faults.clear()
    await world.env.advance_time(30)
    assert "Bo's turn" in world.board().content and "Your turn" in world.table(world.bo).content
    assert world.sql("SELECT channel_lost, reason FROM games") == [(0, None)]


async def test_a_refusal_that_never_passes_moves_the_hand_after_an_hour(world):
    await started_long_ago(world)
    fail(world, dm_of(world, world.bo), 50033, 400)
    await world.move(world.ada)
    await world.env.advance_time(4000)
    assert "can't DM Bo" in world.board().content and await stays_quiet(world)


@pytest.mark.parametrize(("status", "code"), [(400, 50033), (503, 0)])
async def test_retries_for_a_finished_game_end(world, status, code):
    fail(world, dm_of(world, world.bo), code, status)
    await world.start()
    await world.end_game(world.ada)
    await world.env.advance_time(4000)
    assert await stays_quiet(world)


async def test_a_long_outage_does_not_make_the_next_passing_error_final(world):
    await started_long_ago(world)
    fail(world, dm_of(world, world.bo), 0, 503)
    await world.move(world.ada)
    await world.env.advance_time(4000)
    world.backend.faults.clear()
    fail(world, dm_of(world, world.bo), 40003, 400, times=1)
    await world.env.advance_time(60)
    assert "Your turn" in world.table(world.bo).content and "can't DM" not in world.board().content


async def test_a_result_outlasts_a_long_outage(world):
    await world.both_have_moved()
    await world.end_game(world.ada, choice=None)
    world.env.inject_error("*", "/*", status=503, times=None)
    await world.tap(world.ada, world.table(world.ada), "Yes")
    await world.env.advance_time(4000)
    world.backend.faults.clear()
    await world.env.advance_time(30)
    assert "Bo won" in world.board().content


async def test_a_lost_channel_comes_back_when_someone_acts(world):
    await world.prefer(world.bo, "Keep my hand in the channel")
    await started_long_ago(world)
    fail(world, world.channel, 50013)
    await world.move(world.ada)
    world.backend.faults.clear()
    assert await stays_quiet(world)
    await world.move(world.bo)
    assert "Ada's turn" in world.board().content and world.board().attachments
    assert "goes on here" not in world.table(world.ada).content


async def test_a_channel_that_takes_edits_but_no_posts_is_lost_once(world):
    await world.prefer(world.bo, "Keep my hand in the channel")
    await started_long_ago(world)
    fail(world, world.channel, 50013, methods=["POST"])
    for member in (world.ada, world.bo):
        await world.move(member)
    tables = [world.table(it).id for it in (world.ada, world.bo)]
    for member in (world.ada, world.bo):
        await world.move(member)
    assert tables == [world.table(it).id for it in (world.ada, world.bo)]


async def test_a_closed_dm_is_tried_again_when_someone_acts(world):
    fail(world, dm_of(world, world.bo), 50007)
    await world.start(pace="daily")
    world.backend.faults.clear()
    await world.env.advance_time(1000)
    assert not world.dms(world.bo)
    await world.move(world.ada)
    assert "Your turn" in world.dms(world.bo)[-1].content
    assert "can't DM" not in world.board().content


@pytest.mark.parametrize("now", ["back", "still refused", "deleted"])
async def test_a_rematch_after_the_channel_was_lost(world, now):
    await started_long_ago(world)
    fail(world, world.channel, 50001)
    await world.resign(world.ada)
    if now == "back":
        world.backend.faults.clear()
    if now == "deleted":
        world.backend.delete_channel(world.channel.id)
    answer = await world.tap(world.bo, world.table(world.bo), "Rematch")
    if now == "back":
        await world.tap(world.ada, world.table(world.ada), "Accept rematch")
        assert "Bo's turn" in world.board(2).content and "Bo won" in world.board(1).content
    elif now == "deleted":
        assert "can't get into" in said(answer)
    else:
        assert "a rematch needs it" in world.table(world.bo).content
        assert "Rematch" in labels(world.table(world.bo), enabled=True)


def private_thread(world, *members):
    """simcord lets the bot post in one that it isn't in, so Discord's refusal is injected."""
    thread = world.backend.create_thread(world.channel.id, "ours", world.ada.id, type=12)
    for member in members:
        world.backend.add_thread_member(thread.id, member.id)
    world.env.inject_error(
        "*", f"/channels/{thread.id}/messages*", status=403, code=50001, times=None
    )
    return ChannelHandle(world.env, world.guild, thread)


@pytest.mark.parametrize("after", [10, 1000])
async def test_a_game_in_a_private_thread_goes_on_by_dm_until_the_bot_is_added(world, after):
    mo = world.moderator()
    thread = private_thread(world, world.bo, mo)
    assert "Mention me" in said(await world.slash(mo, "manage check", thread))
    await world.start(channel=thread, pace="daily")
    assert "Mention me" in world.board(1, thread).content
    await world.env.advance_time(after)
    await world.move(world.ada)
    assert "Your turn" in world.table(world.bo).content
    assert "Mention me" in world.table(world.bo).content

    world.backend.faults.clear()
    world.backend.add_thread_member(thread.id, world.backend.bot_user.id)
    await world.env.settle()
    assert "Bo's turn" in world.board(1, thread).content
    assert "Mention" not in world.board(1, thread).content + world.table(world.bo).content
    assert "every permission" in said(await world.slash(mo, "manage check", thread))


async def test_a_rematch_in_a_private_thread(world):
    thread = private_thread(world, world.bo)
    await world.quick_win(world.ada, world.bo, thread)
    assert "Mention me" in said(await world.tap(world.ada, world.table(world.ada), "Rematch"))
    await world.tap(world.ada, world.board(1, thread), "Rematch")
    assert "Accept" in labels(world.seen(None, thread)[-1])
    await world.tap(world.bo, world.dms(world.bo)[-1], "Accept rematch")
    await world.move(world.bo, 2)
    assert "Mention me" in world.table(world.ada, 2).content

    await world.resign(world.ada, 2)
    world.backend.faults.clear()
    world.backend.add_thread_member(thread.id, world.backend.bot_user.id)
    await world.env.settle()
    for member, label in ((world.ada, "Rematch"), (world.bo, "Accept rematch")):
        await world.tap(member, world.table(member, 2), label)
    assert "Mention" not in world.board(3, thread).content + world.table(world.bo, 3).content


@pytest.mark.parametrize("kind", [discord.ChannelType.text, discord.ChannelType.forum])
async def test_a_thread_under_a_read_only_channel_has_its_picture(world, kind):
    parent = world.backend.create_channel(world.guild.id, "read-only", type=kind.value)
    thread = ChannelHandle(
        world.env, world.guild, world.backend.create_thread(parent.id, "side", world.ada.id)
    )
    await world.env.settle()
    channel = world.bot.get_channel(parent.id)
    for target in (channel.guild.default_role, channel.guild.me):
        await channel.set_permissions(target, send_messages=False)
    await world.start(channel=thread)
    assert world.board(1, thread).attachments
    assert "every permission" in said(await world.slash(world.moderator(), "manage check", thread))


async def test_a_server_with_only_the_commands_is_told_how_to_add_the_bot(world):
    mo = world.moderator()
    world.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()
    for member, command in ((world.ada, "challenge"), (mo, "manage check")):
        assert "scope=bot" in said(await world.slash(member, command))
    assert "Game 1 · easy" in said(await world.slash(world.ada, "practice"))


async def with_threads(world):
    await world.slash(world.moderator(), "manage defaults", threads=True)


async def test_the_parent_channel_finds_a_game_in_its_thread(world):
    await with_threads(world)
    await world.both_have_moved(pace="daily")
    (thread,) = world.channel.threads
    assert {world.ada.id, world.bo.id} <= set(world.backend.get_channel(thread.id).thread_members)
    await world.restart(down_for=3 * DAY)
    assert f"<#{thread.id}>" in said(await world.slash(world.cy, "board"))
    assert "Your turn" in said(await world.slash(world.ada, "hand"))
    await world.confirm(world.ada, "resign")
    assert "Ada resigned" in world.board(1, thread).content


async def test_an_announcement_channel_gets_its_own_kind_of_thread(world):
    await with_threads(world)
    news = world.backend.create_channel(world.guild.id, "news", type=discord.ChannelType.news.value)
    # simcord can't make one, so only the request is checked.
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160007)
    await world.start(channel=ChannelHandle(world.env, world.guild, news))
    (asked,) = [it for it in world.env.http_requests if it.path.endswith("/threads")]
    assert asked.json["type"] == discord.ChannelType.news_thread.value


async def test_a_thread_whose_name_is_refused_is_not_asked_for_again(world):
    await with_threads(world)
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=20031, times=None)
    await world.start()
    await world.env.advance_time(60)
    assert sum(it.path.endswith("/threads") for it in world.env.http_requests) == 1
    assert "'s turn" in world.board().content


@pytest.mark.parametrize("way", ["a rematch by DM", "a passing error", "a restart"])
async def test_every_game_gets_a_thread(world, way):
    if way == "a rematch by DM":
        await world.quick_win(world.ada, world.bo)
        await with_threads(world)
        for member, label in ((world.ada, "Rematch"), (world.bo, "Accept rematch")):
            await world.tap(member, world.table(member), label)
    else:
        await with_threads(world)
        world.env.inject_error("POST", "/channels/*/threads", status=503, times=2)
        await world.start()
        await (world.restart() if way == "a restart" else world.env.settle())
        await world.env.advance_time(10)
    (thread,) = world.channel.threads
    assert "'s turn" in world.seen(None, thread)[-1].content
