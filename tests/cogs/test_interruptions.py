"""After an outage or a restore, a game waits for its players."""

import json

import pytest

from bot.model.durations import DAY, HOUR, MINUTE
from bot.store import backups
from tests.faults import api_goes_down, fail, posts, server_comes_back, server_goes_down
from tools.buttons import labels

WAIT = 10 * MINUTE


async def out_for(world, seconds, what="the bot"):
    if what == "the bot":
        await world.restart(down_for=seconds)
    elif what == "the gateway":
        await world.gateway_drops(seconds)
    else:
        api_goes_down(world)
        await world.env.advance_time(seconds)
        world.backend.faults.clear()
        await world.env.advance_time(16)


def has_no_result(world):
    is_called_off = world.sql("SELECT reason FROM games") == [("called-off",)]
    return is_called_off and not world.sql("SELECT 1 FROM ratings UNION SELECT 1 FROM walk_outs")


@pytest.mark.parametrize("what", ["the bot", "the gateway", "the API"])
@pytest.mark.parametrize(("pace", "seconds"), [("live", 3 * MINUTE), ("rapid", HOUR)])
async def test_both_are_told_and_if_neither_comes_there_is_no_result(world, what, pace, seconds):
    await world.prefer(world.bo, "Turn alerts off")
    await world.both_have_moved(pace=pace)
    before = {world.table(it).id for it in (world.ada, world.bo)}
    await out_for(world, seconds, what)
    for table in map(world.table, (world.ada, world.bo)):
        assert table.id not in before and "is waiting for you" in table.content.splitlines()[0]
    await world.env.advance_time(WAIT - 20)
    assert "clock is stopped" in world.board().content
    await world.env.advance_time(21)
    assert has_no_result(world) and "Neither player came back" in world.board().content


@pytest.mark.parametrize(("pace", "seconds"), [("live", 110), ("daily", HOUR), ("slow", HOUR)])
async def test_a_brief_outage_or_a_pace_in_days_calls_nobody_back(world, pace, seconds):
    await world.both_have_moved(pace=pace)
    left, sent = await world.time_left(), posts(world)
    await out_for(world, seconds)
    await world.env.advance_time(10)
    assert await world.time_left() == left - 10 and posts(world) == sent


async def test_a_clock_runs_again_when_its_own_player_taps(world):
    await world.both_have_moved()
    await world.env.advance_time(20)
    await out_for(world, HOUR)
    await world.come_back(world.bo)
    await world.env.advance_time(400)
    await world.come_back(world.ada)
    await world.env.advance_time(159)
    assert "Claim win" not in labels(world.board())
    await world.env.advance_time(2)
    await world.tap(world.bo, world.board(), "Claim win")
    assert "Bo won" in world.board().content


async def test_a_move_is_a_sign_of_life_and_starts_no_clock_for_someone_absent(world):
    await world.both_have_moved(pace="rapid")
    await out_for(world, HOUR)
    await world.move(world.ada)
    await world.env.advance_time(WAIT - 10)
    assert await world.time_left() == 310
    await world.env.advance_time(11)
    assert has_no_result(world) and "Bo didn't come back" in world.board().content


async def test_after_a_short_outage_an_absent_players_clock_runs_as_usual(world):
    await world.both_have_moved(pace="rapid")
    await out_for(world, 9 * MINUTE)
    await world.come_back(world.bo)
    assert "Then their clock runs again" in world.table(world.bo).content
    await world.env.advance_time(WAIT + 309)
    assert not (await world.game()).result
    await world.env.advance_time(2)
    assert world.sql("SELECT reason, winner, rated FROM games") == [("timeout", 1, 1)]


async def test_an_absent_players_clock_waits_for_the_table_that_says_it_runs(world):
    await world.both_have_moved()
    await out_for(world, 3 * MINUTE)
    await world.come_back(world.bo)
    left = await world.time_left()
    fail(world, world.users[world.ada.id].dm_channel, 40333)
    await world.env.advance_time(WAIT + 100)
    assert "is waiting for you" in world.table(world.ada).content
    assert await world.time_left() == left
    world.backend.faults.clear()
    await world.env.advance_time(60)
    assert "Your turn" in world.table(world.ada).content and await world.time_left() < left


async def test_a_game_that_was_overdue_does_not_wait_and_its_claim_stands(world):
    await world.both_have_moved()
    await world.env.advance_time(200)
    await out_for(world, HOUR)
    await world.env.advance_time(2 * WAIT)
    await world.tap(world.bo, world.board(), "Claim win")
    assert world.sql("SELECT reason, winner, rated FROM games") == [("timeout", 1, 1)]


async def test_a_player_without_dms_is_called_back_in_the_channel(world):
    await world.prefer(world.bo, "Keep my hand in the channel")
    await world.start()
    await out_for(world, HOUR)
    call = world.seen()[-1]
    assert call.ping_user_ids == [world.bo.id] and "is waiting for you" in call.content
    await world.tap(world.bo, call, "My hand")
    assert world.seen() == [world.board()] and "wait for Ada ends" in world.board().content


@pytest.mark.parametrize("has_dms", [True, False])
async def test_an_unavailable_server_stops_the_clock_of_one_who_plays_only_there(world, has_dms):
    if not has_dms:
        fail(world, world.users[world.ada.id].dm_channel, 50007)
    await world.start(pace="rapid")
    await world.slash(world.ada, "hand")
    await world.play_first_cards()
    await world.env.advance_time(260)
    server_goes_down(world)
    await world.env.advance_time(100)
    assert bool((await world.game()).result) == has_dms
    if not has_dms:
        server_comes_back(world)
        await world.env.advance_time(49)
        assert not (await world.game()).result
        await world.env.advance_time(2)
        assert "Ada ran out of time" in world.board().content


def back_up(world):
    backups.back_up(world.config.database, kept := world.config.database.with_name("kept.db"))
    return kept


async def restore(world, kept):
    with world.env.time_context():
        await world.bot.runtime.close()
    restored = backups.restore(world.config.database, kept, world.now)
    await world.restart(down_for=60)
    return restored


@pytest.mark.parametrize(("pace", "wait"), [("rapid", WAIT), ("daily", 7 * DAY)])
@pytest.mark.usefixtures("rare_heartbeats")
async def test_a_game_that_was_won_is_not_lost_on_time_after_a_restore(world, pace, wait):
    await world.both_have_moved(pace=pace)
    kept = back_up(world)
    await world.resign(world.bo)
    await restore(world, kept)
    await world.come_back(world.bo)
    await world.env.advance_time(wait - 10)
    assert "restored from a backup" in world.table(world.ada).content
    await world.env.advance_time(11)
    assert has_no_result(world)


async def test_a_deck_that_was_shown_is_played_on_only_unrated(world):
    await world.both_have_moved(pace="daily")
    await world.slash(world.cy, "practice")
    kept = back_up(world)
    await world.resign(world.bo)
    assert json.loads(
        world.attached(await world.force_tap(world.bo, world.board(), "lo:download:1"))
    )
    assert (await restore(world, kept)).games == 1
    await world.move(world.ada)
    await world.resign(world.ada)
    assert world.sql("SELECT reason, rated FROM games WHERE id = 1") == [("resigned", 0)]


async def test_no_restored_game_makes_a_walk_out(world):
    await world.start()
    await restore(world, back_up(world))
    await world.end_game(world.ada)
    assert has_no_result(world)


async def test_a_claim_in_a_backup_does_not_stand(world):
    await world.both_have_moved()
    await world.env.advance_time(200)
    await restore(world, back_up(world))
    assert "Claim win" not in labels(world.table(world.bo))


async def test_a_finished_tournament_gets_no_second_champion_after_a_restore(world, cup):
    await cup.begin(4, "knockout")
    await cup.play_first_cards()
    kept = back_up(world)
    await cup.finish()
    assert (await restore(world, kept))[1:] == (2, 1)
    await cup.come(cup.live()[1][1])
    await world.env.advance_time(2 * HOUR)
    assert "restored from a backup" in cup.message.content and not cup.live()
    assert len([it for it in world.seen() if "** is over" in it.content]) == 1


@pytest.mark.parametrize("opponent_comes", [True, False])
async def test_time_is_called_only_for_an_opponent_who_has_come_back(world, opponent_comes):
    await world.both_have_moved(pace="rapid")
    await out_for(world, HOUR)
    await world.come_back(world.ada)
    await world.env.advance_time(400)
    if opponent_comes:
        await world.come_back(world.bo)
    await world.env.advance_time(300)
    assert world.sql("SELECT winner FROM games WHERE reason > ''") == [(opponent_comes or None,)]


async def with_bo_in_the_channel(world, **options):
    await world.prefer(world.bo, "Keep my hand in the channel")
    await world.start(**options)
    await world.slash(world.bo, "hand")
    await world.play_first_cards()


async def test_a_wait_goes_on_while_the_absent_players_server_is_unavailable(world):
    await with_bo_in_the_channel(world, pace="rapid")
    await out_for(world, HOUR)
    await world.come_back(world.ada)
    server_goes_down(world)
    await world.env.advance_time(WAIT + 5)  # Her bank runs out meanwhile.
    game = await world.game()
    assert game.clock.wait.absent == (1,) and game.clock.due().at > game.now.play


async def test_the_call_to_come_back_goes_when_the_wait_is_over(world):
    await with_bo_in_the_channel(world)
    await out_for(world, 3 * MINUTE)
    await world.env.advance_time(500)
    await world.come_back(world.ada)
    await world.env.advance_time(110)
    assert world.seen() == [world.board()]


async def test_an_alert_shows_the_deadline_that_an_outage_has_moved(world):
    await world.prefer(world.ada, "Keep my hand in the channel")
    await world.start(pace="daily")
    await out_for(world, 2 * DAY)
    assert f"<t:{int((await world.game()).deadline)}:" in world.seen()[-1].content
