import re
from itertools import pairwise

import discord
import pytest

from tests.cogs.test_table import with_tempo_and_two_sevens
from tests.faults import counted, posts
from tests.rankings import alt
from tests.world import CARD, HAND, plain
from tools.buttons import labels

DAY = 86400


def time_left(world):
    deadline = re.search(r"Due <t:(\d+):R>", world.board().content)[1]
    return int(deadline) - world.env.now().timestamp()


async def test_live_play_is_quiet_and_costs_at_most_one_request_a_card(world):
    await world.both_have_moved(pace="daily")
    await world.env.advance_time(15 * 60)  # The board's own token dies.
    await world.move(world.ada)
    await world.move(world.bo)
    before, sent = len(counted(world)), posts(world)
    for member in (world.ada, world.bo) * 3:
        await world.env.advance_time(10)
        await world.move(member)
    assert posts(world) == sent and len(counted(world)) - before == 6


async def test_an_idle_player_gets_one_fresh_table_then_one_reminder(world):
    await world.both_have_moved()
    ids = [world.table(world.ada).id]
    for seconds in (24, 8, 80, 10, 600):
        await world.env.advance_time(seconds)
        (table,) = world.dms(world.ada)
        ids.append(table.id)
    assert [new != old for old, new in pairwise(ids)] == [0, 1, 0, 1, 0]
    first_line = table.content.splitlines()[0]
    assert first_line.startswith("**Your turn.** Bo ")
    assert not CARD.search(first_line) and not HAND.search(first_line)


async def test_a_player_in_the_channel_gets_one_mention_until_they_move(world):
    await world.prefer(world.bo, "Keep my hand in the channel")
    await world.start()
    await world.move(world.ada)
    _, alert = world.seen()
    assert list(alert.ping_user_ids) == [world.bo.id]
    await world.tap(world.bo, alert, "My hand")
    await world.move(world.bo)
    assert world.seen() == [world.board()]


async def test_alerts_can_be_turned_off(world):
    await world.prefer(world.bo, "Turn alerts off")
    await world.start()
    before = posts(world)
    await world.move(world.ada)
    await world.env.advance_time(170)
    assert posts(world) == before and "Your turn" in world.table(world.bo).content


async def test_a_discard_and_two_cards_alert_the_opponent_once(world):
    await with_tempo_and_two_sevens(world, pace="daily")
    await world.env.advance_time(15 * 60)
    before = posts(world)
    for label in ("Discard", "J", "7♥", "7♦"):
        await world.tap(world.ada, world.table(world.ada), label)
    await world.env.advance_time(100)
    assert posts(world) - before == 1 and "Your turn" in world.table(world.bo).content


@pytest.mark.parametrize("wait", [16 * 60, 2 * 3600, 3 * DAY])
@pytest.mark.usefixtures("rare_heartbeats")
async def test_a_late_move_works_is_heard_and_makes_the_game_daily(world, wait):
    await world.both_have_moved()
    await world.env.advance_time(wait)
    old = world.table(world.bo).id
    await world.move(world.ada)
    assert world.table(world.bo).id != old and "Your turn" in world.table(world.bo).content
    assert "24 hours a turn" in world.board().content
    assert time_left(world) == pytest.approx(DAY, abs=2)


@pytest.mark.parametrize(("pace", "seconds"), [("live", 180), ("daily", DAY)])
async def test_the_waiting_player_may_claim_after_the_deadline(world, pace, seconds):
    await world.both_have_moved(pace=pace)
    world.guild.remove_member(world.ada)  # With the guilds intent, no event says so.
    await world.env.advance_time(seconds - 6)
    assert "Claim win" not in labels(world.board())
    early = await world.force_tap(world.bo, world.board(), "lo:claim:1:2")
    assert "still has time" in early.content
    await world.env.advance_time(7)
    await world.tap(world.bo, world.table(world.bo), "Claim win")
    assert "Bo won: Ada ran out of time" in world.board().content
    assert "Bo 1105 (+105)" in alt(world.board())


async def test_the_late_player_cannot_claim(world):
    await world.both_have_moved()
    await world.env.advance_time(181)
    await world.tap(world.ada, world.board(), "Claim win")
    assert not (await world.position()).public.over


async def test_a_game_closes_itself_after_seven_days(world):
    await world.both_have_moved()
    await world.env.advance_time(7 * DAY - 10)
    assert not (await world.position()).public.over
    await world.env.advance_time(11)
    assert "Ada ran out of time" in world.board().content


async def test_downtime_is_given_back(world):
    await world.both_have_moved()
    await world.env.advance_time(100)
    await world.restart(down_for=110)
    assert time_left(world) == pytest.approx(80, abs=2)
    await world.env.advance_time(82)
    assert "Claim win" in labels(world.board())


async def test_clocks_stop_while_the_gateway_is_down(world):
    await world.both_have_moved()
    await world.gateway_drops(100)
    assert time_left(world) == 180


async def test_a_tap_that_arrives_while_the_clocks_are_stopped_is_not_late(world):
    await world.both_have_moved()
    await world.gateway_drops(None)
    await world.env.advance_time(3600)
    await world.move(world.ada)
    assert "3 minutes a turn" in world.board().content


@pytest.mark.logs_errors
async def test_one_broken_game_stops_no_other_clock(world):
    await world.start()
    await world.play_first_cards(await world.start(world.cy, world.join("Di")))
    world.sql("UPDATE games SET deck = 'nonsense' WHERE id = 1")
    await world.env.advance_time(181)
    assert "Claim win" in labels(world.board(2))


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
    for member in (world.ada, world.bo):
        await world.slash(member, "hand")
        await world.move(member)
    seen = {it.id for it in world.seen() + world.dms(world.ada) + world.dms(world.bo)}
    await world.env.advance_time(125)
    assert re.match(".*[Yy]our turn.*time is nearly up", latest(world.ada))
    await world.env.advance_time(60)
    assert re.match(".*Ada is out of time", latest(world.bo))
    await world.slash(world.ada, "hand")
    if first == "card":
        await world.move(world.ada)
    else:
        await world.slash(world.ada, "discard", card=str((await world.position()).hands[0][0]))
    assert "They moved late, so this is now a **daily** game" in latest(world.bo)
    assert "You moved late, so this is now a **daily** game" in world.table(world.ada).content


@pytest.mark.parametrize("wants_alerts", [True, False])
async def test_a_first_table_notifies_only_a_player_who_wants_alerts(world, wants_alerts):
    if not wants_alerts:
        await world.prefer(world.ada, "Turn alerts off")
    await world.start()
    assert discord.MessageFlags._from_value(world.table(world.ada).flags).silent != wants_alerts


async def test_a_game_that_a_crash_left_half_set_aside_still_ends(world):
    await world.both_have_moved()
    world.sql("UPDATE games SET set_aside = 1")
    await world.env.advance_time(200)
    assert world.sql("SELECT called_off FROM games") == [("unreadable",)]


@pytest.mark.parametrize(("thinks_for", "edits"), [(2, 1), (20, 2)])
async def test_the_two_cards_of_a_quick_turn_cost_one_edit_of_the_board(world, thinks_for, edits):
    await with_tempo_and_two_sevens(world, pace="daily")
    await world.env.advance_time(15 * 60)  # The board's own token dies.
    before = len(counted(world))
    for _ in range(2):
        await world.tap(world.ada, world.table(world.ada), "7")
        await world.env.advance_time(thinks_for)
    assert "Bo's turn" in plain(world.board())
    assert sum(str(world.board().id) in it.path for it in counted(world)[before:]) == edits
