"""Blocks and bans."""

import json

import pytest

from tests.world import said
from tools.buttons import labels


async def block(world, blocker, blocked):
    await world.slash(blocked, "challenge", opponent=blocker)
    await world.tap(blocker, world.seen()[-1], "Block")


async def test_a_block_stops_everything_and_says_no_more_than_a_setting_would(world):
    await world.quick_win(world.ada, world.bo)
    await block(world, world.ada, world.bo)
    assert "Ada declined Bo's challenge" in world.seen()[-1].content
    await world.prefer(world.cy, "Refuse challenges")
    usual = said(await world.slash(world.bo, "challenge", opponent=world.cy))
    assert said(await world.tap(world.bo, world.board(), "Rematch")) == usual
    await world.slash(world.ada, "challenge")
    assert said(await world.tap(world.bo, world.seen()[-1], "Accept")) == usual
    assert "You've blocked" in said(await world.slash(world.ada, "challenge", opponent=world.bo))

    await world.forget(world.bo)
    channel, ada_there, bo_there = world.elsewhere(world.ada, world.bo)
    assert said(await world.slash(bo_there, "challenge", channel, opponent=ada_there)) == usual
    await world.prefer(world.ada, "Blocked members")
    await world.tap(world.ada, world.privately(world.ada)[-1], "Unblock")
    await world.env.advance_time(1800)  # The block was a decline too.
    assert await world.start(bo_there, ada_there, channel=channel) == 2


async def test_an_export_has_ones_own_blocks_and_nobody_elses(world):
    await block(world, world.ada, world.bo)
    for member, blocks in ((world.ada, [{"blocked_id": world.bo.id}]), (world.bo, [])):
        await world.slash(member, "privacy")
        await world.tap(member, world.privately(member)[-1], "Send me")
        assert json.loads(world.attached(world.privately(member)[-1]))["blocks"] == blocks


@pytest.mark.parametrize(("closer", "pings"), [("bo", 1), ("ada", 3)])
async def test_one_member_cannot_ping_another_again_and_again(world, closer, pings):
    for _ in range(30):
        await world.slash(world.ada, "challenge", opponent=world.bo)
        if "Decline" in labels(prompt := world.seen()[-1]):
            await world.tap(getattr(world, closer), prompt, "Decline")
        await world.env.advance_time(14)
    assert len(world.seen()) == pings and "ask them again" in world.privately(world.ada)[-1].content
    assert "challenges you" in said(await world.slash(world.bo, "challenge", opponent=world.ada))
    await world.env.advance_time(1800)
    assert await world.start()


async def test_a_ban_holds_on_one_server_and_outlasts_deletion(world):
    mo = world.moderator()
    await world.start()
    await world.slash(world.bo, "practice")
    await world.confirm(mo, "manage ban", member=world.bo)
    assert world.sql("SELECT reason FROM games") == [("called-off",)] * 2
    await world.forget(world.bo)
    for command in ("challenge", "practice", "puzzle"):
        assert "banned you" in said(await world.slash(world.bo, command))
    assert "available" in said(await world.slash(world.ada, "challenge", opponent=world.bo))
    channel, ada_there, bo_there = world.elsewhere(world.ada, world.bo)
    await world.start(ada_there, bo_there, channel=channel)
    await world.slash(mo, "manage unban", member=world.bo)
    assert await world.start() == 4
    assert "Mo banned Bo" in said(await world.slash(mo, "manage log"))
