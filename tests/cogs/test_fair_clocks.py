"""A clock runs only while its player could have seen the turn and moved."""

import asyncio
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from bot.game.actions import parse_action
from bot.model.durations import DAY
from bot.model.people import Person
from bot.service import moves
from bot.ui.delivery.transport import TIMEOUT
from tests.faults import api_goes_down, fail
from tests.world import said
from tools.buttons import buttons, labels


async def cannot_claim(world, member):
    number = len((await world.position()).public.moves)
    world.send_tap(member, world.board(), f"lo:claim:1:{number}")
    await world.env.settle()
    return not (await world.position()).public.over


async def runs_out_in(world, seconds, give_or_take=20):
    await world.env.advance_time(seconds - give_or_take)
    early = "out of time" in world.board().content
    await world.env.advance_time(2 * give_or_take)
    return not early and "out of time" in world.board().content


async def table_hangs(world):
    """Ada opens a step, and the edit that would show it times out. The next one works."""
    transport = world.bot.runtime.transport

    async def hang(*_):
        del transport.edit_by_token
        await asyncio.sleep(TIMEOUT)
        raise TimeoutError

    transport.edit_by_token = hang
    await world.tap(world.ada, world.table(world.ada), "Discard")


@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 40333), (403, 0)])
async def test_a_turn_that_discord_would_not_show_is_whole_when_it_does(world, status, code):
    await world.both_have_moved()
    api_goes_down(world, status, code)
    await world.move(world.ada)
    await world.env.advance_time(600)
    assert await cannot_claim(world, world.ada)
    world.backend.faults.clear()
    await world.env.advance_time(50)
    await world.come_back()
    assert "Your turn" in world.table(world.bo).content
    assert await runs_out_in(world, 180, give_or_take=2)


async def test_an_api_outage_in_a_turn_already_shown_stops_every_clock(world):
    await world.prefer(world.ada, "Turn alerts off")  # So nothing of her own game can fail.
    await world.both_have_moved()
    await world.env.advance_time(60)
    api_goes_down(world)
    await world.env.advance_time(3600)
    world.backend.faults.clear()
    await world.env.advance_time(30)
    await world.come_back()
    assert await runs_out_in(world, 125, give_or_take=10)


async def test_one_failing_table_holds_its_own_clock_and_no_other(world):
    other = world.guild.create_text_channel("b")
    await world.start(world.cy, world.join("Di"), channel=other, pace="live")
    await world.start()
    fail(world, world.users[world.bo.id].dm_channel, 0, 503)
    await world.move(world.ada, 2)
    await world.env.advance_time(1000)
    assert "out of time" in world.board(1, other).content
    assert "out of time" not in world.board(2).content


async def test_the_seven_day_close_waits_for_a_turn_that_never_arrived(world, monkeypatch):
    monkeypatch.setattr("bot.model.clock.CLOSE_AFTER", 600)
    await world.both_have_moved()
    world.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
    fail(world, world.users[world.bo.id].dm_channel, 0, 503)
    await world.move(world.ada)
    await world.env.advance_time(1000)
    world.backend.faults.clear()
    await world.env.advance_time(590)
    assert not (await world.position()).public.over
    await world.env.advance_time(50)
    assert "Bo ran out of time" in world.board().content


async def test_a_turn_in_the_bots_own_queue_is_not_running(world):
    await world.both_have_moved()
    world.bot.runtime.delivery._paused[1] += 1
    await world.move(world.ada)
    await world.env.advance_time(600)
    assert await cannot_claim(world, world.ada)
    world.bot.runtime.delivery._paused.clear()
    await world.wake_delivery()
    assert f"<t:{int(world.env.now().timestamp()) + 180}:R>" in world.table(world.bo).content
    assert await runs_out_in(world, 180, give_or_take=2)


async def test_a_table_that_fails_in_mid_turn_holds_the_clock(world):
    await world.both_have_moved()
    await world.env.advance_time(20)
    world.env.inject_error("*", "/webhooks/*", status=503, times=None)
    fail(world, world.users[world.ada.id].dm_channel, 0, 503)
    await world.tap(world.ada, world.table(world.ada), "Discard")
    await world.env.advance_time(600)
    world.backend.faults.clear()
    assert await runs_out_in(world, 175)


@pytest.mark.parametrize("code", [50007, 50278])
async def test_a_player_who_shuts_their_dms_gains_no_time(world, code):
    await world.start()
    fail(world, world.users[world.bo.id].dm_channel, code)
    await world.move(world.ada)
    assert await runs_out_in(world, 180, give_or_take=1)


async def test_the_board_does_not_show_the_turn_to_a_player_at_a_table_in_the_channel(world):
    await world.prefer(world.bo, "Keep my hand in the channel")
    await world.start()
    await world.slash(world.bo, "hand")
    ((row_id,),) = world.sql("SELECT id FROM messages WHERE kind = 'private'")
    with world.env.time_context():
        world.bot.runtime.delivery._resting[row_id] = world.db.clock()  # It waits 30 seconds.
    await world.move(world.ada)
    assert "Bo's turn" in world.board().content and "Ada's turn" in world.table(world.bo).content
    assert await runs_out_in(world, 210, give_or_take=5)


async def test_tapping_about_gains_no_time(world):
    await world.both_have_moved()
    for step in ("seen", "main") * 3:
        world.bot.runtime.delivery._paused[1] += 1
        world.send_tap(world.ada, world.table(world.ada), f"lo:open:1:{step}")
        await world.env.advance_time(10)
        world.bot.runtime.delivery._paused.clear()
        await world.wake_delivery()
    assert await world.time_left() == pytest.approx(120, abs=1)


@pytest.mark.parametrize(("asleep", "pace"), [(3600, "live"), (8 * DAY, "daily")])
@pytest.mark.parametrize("first", ["a claim", "a timer"])
async def test_a_sleeping_host_costs_nobody(world, asleep, pace, first):
    await world.both_have_moved(pace=pace)
    before = await world.time_left()
    world.jump_clock(asleep)
    if first == "a timer":
        await world.env.advance_time(40)
    assert await cannot_claim(world, world.bo)
    assert await world.time_left() == pytest.approx(before, abs=40)


@pytest.mark.parametrize("pace", ["live", "rapid"])
async def test_a_host_that_falls_asleep_at_any_point_of_a_move_costs_nobody(world, pace):
    await world.both_have_moved(pace=pace)
    for readings in count():
        member = (world.ada, world.bo)[(await world.position()).public.to_move]
        has_slept = world.jump_clock(400, after=readings)
        await world.move(member)
        assert world.sql("SELECT pace, reason FROM games") == [(pace, None)], readings
        if not has_slept():
            break


async def test_a_host_that_falls_asleep_at_any_point_of_a_heartbeat_costs_nobody(world):
    await world.both_have_moved(pace="rapid")
    for readings in count():
        has_slept = world.jump_clock(400, after=readings)
        world.bot.runtime.timekeeper.job.ring()
        await world.env.settle()
        assert await cannot_claim(world, world.bo), readings
        if not has_slept():
            break


async def test_a_table_that_hangs_past_the_deadline_puts_the_claim_off_and_no_more(world):
    await world.both_have_moved()
    await world.env.advance_time(179)
    await table_hangs(world)
    await world.env.advance_time(1.5)
    assert "Claim win" in labels(world.board())
    await world.env.advance_time(1.5)
    assert await cannot_claim(world, world.bo)
    # She had a second left when she tapped, and has it when the edit has timed out.
    assert await runs_out_in(world, TIMEOUT - 2, give_or_take=0.5)


async def with_six_seconds_in_the_bank(world):
    await world.prefer(world.ada, "Turn alerts off")
    await world.both_have_moved(pace="rapid")
    await world.env.advance_time(await world.time_left() - 6)


async def test_a_bank_does_not_run_out_while_its_table_hangs(world):
    await with_six_seconds_in_the_bank(world)
    await table_hangs(world)
    await world.env.advance_time(TIMEOUT + 3)
    assert "Discard" in world.table(world.ada).content and 0 < await world.time_left() < 6
    await world.env.advance_time(20)
    assert "Ada ran out of time" in world.board().content


async def test_a_slow_table_costs_its_player_nothing(world):
    await world.both_have_moved()
    transport = world.bot.runtime.transport

    async def slowly(*facts):
        del transport.edit_by_token
        await asyncio.sleep(8)
        return await transport.edit_by_token(*facts)

    transport.edit_by_token = slowly
    await world.tap(world.ada, world.table(world.ada), "Discard")
    await world.env.advance_time(8)
    assert await runs_out_in(world, 180, give_or_take=2)


async def test_a_bank_does_not_run_out_in_an_outage_that_has_just_begun(world):
    await with_six_seconds_in_the_bank(world)
    await world.slash(world.cy, "help")
    api_goes_down(world)
    await world.env.advance_time(600)
    assert not (await world.position()).public.over


async def test_clocks_stop_while_discord_takes_no_answer_to_a_tap(world):
    await world.both_have_moved(pace="rapid")
    world.env.inject_error("POST", "/interactions/*", status=503, times=None)
    for _ in range(30):
        world.send_tap(world.ada, world.table(world.ada), "lo:open:1:discard")
        await world.env.advance_time(20)
    assert await world.time_left() > 250 and not (await world.position()).public.over
    await world.env.advance_time(60)  # Nobody taps, so nothing says that it goes on.
    assert "interrupted, but I'm back" in world.board().content


async def test_a_sleep_is_given_back_once_though_a_table_hung_through_it(world):
    await world.both_have_moved()
    await table_hangs(world)
    world.jump_clock(100)
    assert await cannot_claim(world, world.bo)
    await world.env.advance_time(TIMEOUT + 1)
    assert await world.time_left() == pytest.approx(180, abs=2)


async def test_a_clock_that_is_put_back_silences_nothing(world):
    world.jump_clock(365 * DAY)
    await world.both_have_moved()
    await world.slash(world.cy, "challenge", pace="live")
    world.jump_clock(-365 * DAY)
    assert await runs_out_in(world, 190)
    await world.env.advance_time(600)
    assert not world.sql("SELECT 1 FROM challenges WHERE state = 'open'")


@pytest.mark.logs_errors
async def test_a_disk_with_room_for_a_heartbeat_but_not_a_move(world):
    await world.both_have_moved()
    world.sql("CREATE TABLE bulk (it)")
    world.sql(
        "CREATE TRIGGER b AFTER INSERT ON actions"
        " BEGIN INSERT INTO bulk VALUES (zeroblob(99999)); END"
    )
    world.sql("VACUUM")
    async with world.db.write() as tx:
        await tx.run("PRAGMA max_page_count = 1")
    assert "can't use my database" in said(await world.move(world.ada))
    await world.env.advance_time(600)
    async with world.db.write() as tx:
        await tx.run("PRAGMA max_page_count = 100000")
    assert await cannot_claim(world, world.bo)
    await world.env.advance_time(20)
    await world.come_back()
    assert await runs_out_in(world, 180, give_or_take=2)


@pytest.mark.logs_errors
async def test_a_failed_write_at_a_reconnect_stops_no_clock_for_good(world):
    await world.both_have_moved()
    await world.gateway_drops(None)
    with closing(sqlite3.connect(world.config.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        await world.gateway_resumes()
    assert await runs_out_in(world, 190)


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "broken",
    ["bot.store.timers.due_in", "bot.store.deliveries.behind", "bot.service.heartbeat.beat"],
)
async def test_no_job_dies_of_an_error(world, broken):
    await world.both_have_moved()
    with world.patch.context() as patch:
        patch.setattr(broken, None)
        await world.env.advance_time(100)
    await world.env.advance_time(220)
    assert "Claim win" in labels(world.board())


@pytest.mark.parametrize("how", ["its token dies", "it is dismissed"])
async def test_a_clock_held_for_a_table_that_is_then_lost_runs_again(world, how):
    await world.both_have_moved()
    await world.slash(world.ada, "hand")
    dismissed = how == "it is dismissed"
    world.env.inject_error("PATCH", "/webhooks/*", status=503, times=1 if dismissed else None)
    if dismissed:
        world.env.inject_error("PATCH", "/webhooks/*", status=404, code=10008)
    await world.tap(world.ada, world.privately(world.ada)[-1], "More")
    await world.env.advance_time(900)
    world.backend.faults.clear()
    await world.env.advance_time(230)
    assert "Claim win" in labels(world.board())


async def test_a_closed_dm_that_fails_again_holds_no_clock(world):
    fail(world, dm := world.users[world.bo.id].dm_channel, 50007)
    await world.start(pace="daily")
    await world.move(world.ada)
    world.backend.faults.clear()
    fail(world, dm, 0, 503)
    await world.env.advance_time(1000)
    assert await world.time_left() == pytest.approx(DAY - 1000, abs=1)


async def test_a_move_that_waits_for_the_write_lock_is_not_late(world):
    await with_six_seconds_in_the_bank(world)
    await world.env.advance_time(await world.time_left() - 1)
    table = world.table(world.ada)
    with world.env.time_context():
        async with world.db.write():
            world.send_tap(world.ada, table, buttons(table)[0]["custom_id"])
            for _ in range(50):
                await asyncio.sleep(0)
            world.jump_clock(2)
    await world.env.advance_time(1)
    assert len((await world.position()).public.moves) == 3 and not (await world.game()).result


async def test_a_sleep_before_an_idle_bots_first_heartbeat_is_given_back(world, cup):
    timekeeper = world.bot.runtime.timekeeper
    await cup.open(2, "knockout")
    await world.env.advance_time(60)
    usual = timekeeper._around

    async def slowly(trust_for):
        timekeeper._around = usual
        await asyncio.sleep(1)
        return await usual.api_is_down(trust_for)

    timekeeper._around = usual._replace(api_is_down=slowly)
    await world.slash(cup.mo, "tournament start")
    await world.env.advance_time(2)
    world.jump_clock(400)
    await world.env.advance_time(20)
    assert await world.time_left() > 270


async def test_a_move_rewrites_no_other_game_while_a_shard_is_down(world):
    await world.both_have_moved(pace="daily")
    columns = ", ".join(it[1] for it in world.sql("PRAGMA table_info(games)") if it[1] != "id")
    world.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)"
        f" INSERT INTO games ({columns}) SELECT {columns} FROM games, n"
    )
    await world.gateway_drops(None, shard_id=1)
    before = world.db._writer.total_changes
    for member in (world.ada, world.bo):
        await world.env.advance_time(1)
        await world.move(member)
    assert world.db._writer.total_changes - before < 100


async def test_a_tap_as_the_bot_stops_is_told_so(world):
    await world.start()
    with world.env.time_context():
        await world.bot.runtime.close()  # `LockoutBot.close` does this before the gateway closes.
    assert "shutting down" in said(await world.tap(world.ada, world.table(world.ada), "More"))


async def test_a_host_whose_clock_is_ahead_of_discords_gives_only_a_little_time_back(world):
    await world.both_have_moved(pace="rapid")
    before = await world.time_left()
    await world.env.advance_time(100)
    card = parse_action(buttons(world.table(world.ada))[0]["custom_id"].split(":")[-1])
    with world.env.time_context():
        await moves.act(world.db, 1, Person(world.ada.id, ""), 2, card, world.now - 600)
    assert (await world.game()).clock.bank == pytest.approx(before - 100 + 20 + 10, abs=1)
