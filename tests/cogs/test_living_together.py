"""Blocks, bans, leaving a game, and being away."""

import json
import re

import pytest

from tests.faults import posts
from tests.world import said
from tools.buttons import labels

DAY = 86400


async def block(world, blocker, blocked):
    await world.slash(blocked, "challenge", opponent=blocker)
    await world.tap(blocker, world.seen()[-1], "Block")


async def forget(world, member):
    await world.slash(member, "privacy")
    for label in ("Delete", "Yes"):
        await world.tap(member, world.privately(member)[-1], label)


async def more(world, member, *steps, game_id=1):
    for label in ("More", *steps):
        result = await world.tap(member, world.table(member, game_id), label)
    return result


def days_left(world, game_id=1):
    ((deadline,),) = world.sql("SELECT deadline FROM games WHERE id = ?", game_id)
    return round((deadline - world.now) / DAY, 1)


async def test_a_block_stops_everything_and_says_no_more_than_a_setting_would(world):
    await world.quick_win(world.ada, world.bo)
    await block(world, world.ada, world.bo)
    assert "was declined" in world.seen()[-1].content
    await world.prefer(world.cy, "Refuse challenges")
    usual = said(await world.slash(world.bo, "challenge", opponent=world.cy))
    assert said(await world.tap(world.bo, world.board(), "Rematch")) == usual
    await world.slash(world.ada, "challenge")
    assert said(await world.tap(world.bo, world.seen()[-1], "Accept")) == usual
    assert "have blocked" in said(await world.slash(world.ada, "challenge", opponent=world.bo))

    await forget(world, world.bo)
    channel, ada_there, bo_there = world.elsewhere(world.ada, world.bo)
    assert said(await world.slash(bo_there, "challenge", channel, opponent=ada_there)) == usual
    await world.prefer(world.ada, "Blocked members")
    await world.tap(world.ada, world.privately(world.ada)[-1], "Unblock")
    assert await world.start(bo_there, ada_there, channel=channel) == 2


async def test_an_export_has_ones_own_blocks_and_nobody_elses(world):
    await block(world, world.ada, world.bo)
    for member, blocks in ((world.ada, [{"blocked_id": world.bo.id}]), (world.bo, [])):
        await world.slash(member, "privacy")
        await world.tap(member, world.privately(member)[-1], "Send me")
        assert json.loads(world.attached(world.privately(member)[-1]))["blocks"] == blocks


@pytest.mark.parametrize(("answer", "pings"), [("Decline", 1), ("Cancel", 3)])
async def test_one_member_cannot_ping_another_again_and_again(world, answer, pings):
    for _ in range(30):
        await world.slash(world.ada, "challenge", opponent=world.bo)
        if labels(prompt := world.seen()[-1]):
            await world.tap(world.bo if answer == "Decline" else world.ada, prompt, answer)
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
    await forget(world, world.bo)
    for command in ("challenge", "practice", "puzzle"):
        assert "banned you" in said(await world.slash(world.bo, command))
    assert "available" in said(await world.slash(world.ada, "challenge", opponent=world.bo))
    channel, ada_there, bo_there = world.elsewhere(world.ada, world.bo)
    await world.start(ada_there, bo_there, channel=channel)
    await world.slash(mo, "manage unban", member=world.bo)
    assert await world.start() == 4
    assert "Mo banned Bo" in said(await world.slash(mo, "manage log"))


async def test_leaving_early_shares_the_allowance_with_a_no_show(world):
    await world.start()
    await more(world, world.ada, "Resign", "Leave, unrated")
    assert "Unrated, because" in world.board().content
    await world.start()
    refused = await more(world, world.ada, "Resign", "Leave, unrated", game_id=2)
    assert "last 24 hours" in said(refused)
    await world.env.advance_time(200)
    await world.tap(world.bo, world.board(2), "Claim win")
    assert world.sql("SELECT rated FROM games") == [(0,), (1,)]


async def test_nobody_leaves_unrated_once_both_have_moved(world):
    await world.start()
    await world.move(world.ada)
    await world.move(world.bo)
    await more(world, world.ada, "Resign")
    assert "Leave, unrated" not in labels(world.table(world.ada))
    assert "too late" in (await world.force_tap(world.ada, world.board(), "lo:leave:1")).content


async def test_a_game_is_called_off_only_while_both_want_it(world):
    await world.start()
    await more(world, world.bo, "Call off", "Yes")
    world.send_tap(world.bo, world.table(world.bo), "lo:off:1:0")
    await world.env.settle()
    assert "Agree to call off" in labels(world.table(world.ada))
    await world.move(world.ada)
    assert "moved on" in (await world.force_tap(world.ada, world.board(), "lo:off:1:1")).content
    await more(world, world.ada, "Call off", "Yes")
    await world.tap(world.bo, world.table(world.bo), "Agree")
    assert "Both players agreed" in world.board().content and not world.sql("SELECT * FROM ratings")


async def test_an_offer_to_call_off_is_no_way_out_of_a_loss_on_time(world):
    await world.start()
    await more(world, world.bo, "Call off", "Yes")
    await world.env.advance_time(181)
    assert "moved on" in (await world.force_tap(world.ada, world.board(), "lo:off:1:1")).content


async def test_coming_back_with_an_hour_left_is_one_alert(world):
    await world.start(pace="daily")
    await world.env.advance_time(DAY - 3600)
    await world.slash(world.ada, "away", days=1)
    before = posts(world)
    await world.env.advance_time(DAY + 60)
    assert posts(world) == before + 1


async def test_away_pauses_daily_games_and_the_opponent_sees_until_when(world):
    await world.start(pace="daily")
    await world.start(world.ada, world.cy, channel=world.guild.create_text_channel("live"))
    await world.env.advance_time(1)
    await world.slash(world.ada, "away", days=10)
    assert (days_left(world), days_left(world, 2)) == (11, 0)
    assert "Ada is away until <t:" in world.table(world.bo).content
    assert "away" not in world.table(world.cy, 2).content
    await world.slash(world.ada, "practice")
    assert "away" not in world.table(world.ada, 3).content
    table = world.table(world.ada)
    await world.env.advance_time(9.5 * DAY)
    assert world.table(world.ada) is table and "Claim win" not in labels(world.board())
    await world.env.advance_time(0.6 * DAY)
    assert world.table(world.ada) is not table and "away" not in world.table(world.bo).content
    assert "4 days of absence left" in said(await world.slash(world.ada, "away", days=5))


async def test_a_turn_that_comes_while_away_waits_and_coming_back_saves_the_rest(world):
    await world.slash(world.bo, "away")
    await world.tap(world.bo, away := world.privately(world.bo)[-1], "14 days")
    await world.start(pace="daily")
    await world.start(
        world.bo, world.cy, channel=world.guild.create_text_channel("b"), pace="daily"
    )
    await world.move(world.ada)
    await world.env.advance_time(2 * DAY)
    assert days_left(world) == days_left(world, 2) == 13
    await world.tap(world.bo, away, "I'm back")
    assert days_left(world) == days_left(world, 2) == 1 and "12 days" in labels(away)


async def test_going_away_rescues_no_game_that_is_already_out_of_time(world):
    await world.start(pace="daily")
    await world.env.advance_time(DAY + 60)
    await world.slash(world.ada, "away", days=3)
    await world.tap(world.bo, world.board(), "Claim win")
    assert "ran out of time" in world.board().content


async def test_next_game_opens_the_one_waiting_and_keeps_this_table(world):
    await world.start(pace="daily")
    assert "Next game" not in labels(world.table(world.bo))
    await world.start(
        world.ada, world.cy, channel=world.guild.create_text_channel("b"), pace="daily"
    )
    await world.move(world.ada)
    await world.tap(world.ada, world.table(world.ada), "Next game")
    first, second = world.dms(world.ada)
    assert "Waiting for Bo" in first.content and "**Your turn** against Cy" in second.content
    await world.move(world.ada, 2)
    assert "No other game" in said(await world.tap(world.ada, second, "Next game"))
    await world.move(world.bo)
    assert "Your turn" in first.content


@pytest.mark.parametrize("by_dm", [True, False])
@pytest.mark.parametrize("first", ["card", "discard"])
async def test_a_last_reminder_a_claim_and_a_new_pace_each_notify(world, by_dm, first):
    def latest(member):
        newest = (world.dms(member) if by_dm else world.seen())[-1]
        assert newest.id not in seen and (by_dm or newest.ping_user_ids == [member.id])
        seen.add(newest.id)
        return newest.content

    for member in () if by_dm else (world.ada, world.bo):
        await world.prefer(member, "Keep my hand")
    await world.start()
    seen = {it.id for it in world.seen() + world.dms(world.ada) + world.dms(world.bo)}
    await world.env.advance_time(125)
    assert re.match(".*[Ll]ast reminder", latest(world.ada))
    await world.env.advance_time(60)
    assert re.match(".*Ada is out of time", latest(world.bo))
    await world.slash(world.ada, "hand")
    if first == "card":
        await world.move(world.ada)
    else:
        await world.slash(world.ada, "discard", card=str((await world.position()).hands[0][0]))
        await world.env.advance_time(31)
    assert "now a **daily** game" in latest(world.bo)
