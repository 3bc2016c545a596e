"""/manage check's live trial."""

import discord

from tests.faults import counted, fail
from tests.world import said


async def run_trial(world, mo, channel=None):
    await world.slash(mo, "manage check", channel)
    await world.tap(mo, report := world.privately(mo, channel)[-1], "Run a live trial")
    return report


def threads(world):
    return [it for it in world.backend.channels.values() if it.parent_id == world.channel.id]


async def test_a_trial_does_each_thing_and_leaves_only_an_archived_thread(world):
    before = len(counted(world))
    report = await run_trial(world, mo := world.moderator())
    assert "Every step worked" in report.content and report.content.count("✅") == 10
    (thread,) = threads(world)
    places = (world.channel, thread, world.users[mo.id].dm_channel)
    posts = [it.path for it in counted(world)[before:] if it.method == "POST"]
    assert {f"/channels/{it.id}/messages" for it in places} <= set(posts)
    assert not any(world.seen(None, it) for it in places) and not report.attachments
    assert thread.thread_metadata.archived


async def test_a_step_that_fails_has_discords_error_and_stops_no_other(world):
    mo = world.moderator()
    fail(world, world.users[mo.id].dm_channel, 50007)
    world.env.inject_error(
        "PATCH", "/channels/*/messages/*", status=403, code=50013, message="@everyone **no**"
    )
    report = await run_trial(world, mo)
    assert "Some steps failed" in report.content and report.content.count("❌") == 2
    assert "❌ Edit that post\n-# 403 · 50013 · @\u200beveryone \\*\\*no" in report.content
    assert "❌ Send you a DM\n-# 403 · 50007" in report.content
    assert "✅ Archive the thread" in report.content and not world.seen()


async def test_only_a_moderator_runs_one_and_only_once_a_minute(world):
    report = await run_trial(world, mo := world.moderator())
    before = len(counted(world))
    assert "Manage Server" in (await world.force_tap(world.ada, report, "lo:trial")).content
    assert "in a minute" in (await world.force_tap(mo, report, "lo:trial")).content
    assert len(counted(world)) == before
    await world.env.advance_time(61)
    assert "Post here" in (await run_trial(world, mo)).content


async def test_check_names_a_thread_permission_in_any_text_channel(world):
    may_not = {world.guild.me: discord.PermissionOverwrite(create_public_threads=False)}
    channel = world.guild.create_text_channel("plain", overwrites=may_not)
    checked = said(await world.slash(world.moderator(), "manage check", channel))
    assert "Create Public Threads" in checked
