"""Paces with a bank of time, and matches."""

import pytest

from tests.games import dealing
from tests.world import said
from tools.buttons import labels

DAY = 86400


def results(world):
    return world.sql("SELECT reason, winner, rated FROM games")


@pytest.mark.parametrize(
    ("pace", "unit", "shown"),
    [("rapid", 1, ("3:30", "4:20")), ("slow", 1440, ("3 d 12 h", "4 d 8 h"))],
)
@pytest.mark.usefixtures("rare_heartbeats")
async def test_each_turn_spends_its_own_bank_and_earns_the_increment(world, pace, unit, shown):
    await world.start(pace=pace)
    for member, thinks in ((world.ada, 100), (world.bo, 50)):
        await world.env.advance_time(thinks * unit)
        await world.move(member)
    await world.env.advance_time(0.1)
    for screen in (world.board(), world.table(world.bo)):
        assert "🔵\xa0{}\xa0\xa0\xa0🟧\xa0{}".format(*shown) in screen.content
    assert world.table(world.ada).content.endswith(f":R> · They have {shown[1]}")
    await world.env.advance_time(209 * unit)
    assert results(world) == [(None, None, 1)]
    await world.env.advance_time(2 * unit)
    assert results(world) == [("timeout", 1, 1)] and "ran out of time" in world.board().content


async def test_a_turn_of_two_actions_earns_one_increment(world):
    await world.start(deck=dealing("7H 8H 9H 10H JH"), pace="rapid")
    await world.env.advance_time(100)
    for label in ("Discard", "J♥", "7♥"):
        await world.tap(world.ada, world.table(world.ada), label)
    assert "🔵\xa03:30" in world.board().content  # 5:00, less 1:40, plus 0:10


async def test_the_last_seconds_run_out_on_time_and_bring_no_more_reminders(world):
    await world.start(pace="rapid")
    await world.env.advance_time(299)
    await world.move(world.ada)
    await world.move(world.bo)
    table = world.table(world.ada)
    await world.env.advance_time(10)
    assert world.table(world.ada) is table and table.content.startswith("**Your turn.**")
    await world.env.advance_time(1.5)
    assert results(world) == [("timeout", 1, 1)]


async def test_a_move_that_beats_the_timekeeper_is_still_too_late(world):
    await world.both_have_moved(pace="rapid")
    await world.env.advance_time(309)
    await world.bot.runtime.timekeeper.job.stop()
    await world.env.advance_time(2)
    assert "time had already run out" in said(await world.move(world.ada))
    assert len((await world.position()).public.moves) == 2


async def test_an_outage_costs_a_slow_bank_nothing(world):
    await world.both_have_moved(pace="slow")
    await world.restart(down_for=9 * DAY)
    await world.env.advance_time(5.1 * DAY)  # She has 5 days and 4 hours.
    assert results(world) == [(None, None, 1)]
    await world.env.advance_time(0.1 * DAY)
    assert results(world) == [("timeout", 1, 1)]


def seats(world):
    return [
        world.users[it].name
        for (it,) in world.sql("SELECT user_id FROM seats WHERE NOT seat ORDER BY game_id")
    ]


async def test_a_match_alternates_seats_runs_itself_and_is_rated_throughout(world):
    for _ in range(2):
        await world.quick_win(world.ada, world.bo)
    await world.start(**{"best-of": 3})
    for game_id, loser in enumerate((world.bo, world.ada, world.bo), 3):
        assert f"Best of 3, game {game_id - 2}" in await world.under_more(loser, game_id)
        await world.resign(loser, game_id)
    assert (
        seats(world)[2:] == ["Ada", "Bo", "Ada"] and results(world)[2:] == [("resigned", 0, 1)] * 3
    )
    assert "game 2: Bo 1, Ada 1" in world.board(4).content and "Next game" in labels(world.board(4))
    assert "**Ada wins the match**, 2 to 1." in world.board(5).content
    await world.tap(world.ada, world.board(5), "Rematch")
    assert "best of 3 · unrated" in world.seen()[-1].content


async def test_a_match_ends_once_it_cannot_be_caught_and_goes_on_once_after_a_crash(world):
    await world.start(**{"best-of": 3})
    await world.bot.runtime.news.job.stop()
    await world.resign(world.bo)
    assert (
        "still being played"
        in (await world.force_tap(world.bo, world.board(), "lo:rematch:1")).content
    )
    await world.start(world.bo, world.cy, channel=world.guild.create_text_channel("other"))
    for _ in range(2):
        await world.restart()
    await world.resign(world.bo, 3)
    assert len(results(world)) == 3 and "wins the match**, 2 to 0" in world.board(3).content


async def test_a_match_in_progress_takes_up_the_cap_and_a_void_stops_it(world):
    await world.start(**{"best-of": 3})
    await world.resign(world.bo)
    other = world.guild.create_text_channel("other")
    assert "**unrated**" in said(
        await world.slash(world.ada, "challenge", other, opponent=world.bo)
    )
    await world.confirm(world.moderator(), "manage void", game=1)
    await world.resign(world.bo, 2)
    assert len(results(world)) == 2 and "match stops here" in world.board(2).content


@pytest.mark.parametrize("why", ["a no-show", "called off", "deleted"])
async def test_a_match_stops_for_a_player_who_has_gone(world, why):
    await world.start(pace="rapid", **{"best-of": 5})
    if why == "a no-show":
        await world.env.advance_time(301)
    else:
        tapper = world.bo if why == "deleted" else world.moderator()
        await world.force_tap(
            tapper, world.board(), "lo:forget" if why == "deleted" else "lo:end:1"
        )
    said_of_it = "match stops here" if why == "called off" else "has conceded the match"
    assert results(world) == [("called-off", None, 0)] and said_of_it in world.board().content


async def test_a_lost_connection_in_a_match_is_one_rated_loss(world):
    await world.both_have_moved(pace="rapid", **{"best-of": 5})
    await world.env.advance_time(311)
    await world.move(world.bo, 2)
    await world.env.advance_time(400)
    assert results(world) == [("timeout", 1, 1), ("called-off", None, 0)]


@pytest.mark.usefixtures("rare_heartbeats")
async def test_a_live_match_deals_no_game_a_week_after_everyone_left(world):
    await world.both_have_moved(**{"best-of": 3})
    await world.env.advance_time(7 * DAY + 600)
    assert results(world) == [("timeout", 1, 1)] and "match stops here" in world.board().content


@pytest.mark.parametrize(
    "why", ["she blocks him", "he blocks her", "she is banned", "he is banned"]
)
async def test_a_match_deals_nothing_after_a_block_or_a_ban(world, why):
    await world.start(**{"best-of": 3})
    await world.bot.runtime.news.job.stop()  # So the block or ban falls between two games.
    await world.resign(world.bo)
    one, other = (world.ada, world.bo) if why.startswith("she") else (world.bo, world.ada)
    if "banned" in why:
        await world.slash(world.moderator(), "manage ban", member=one)
    else:
        await world.slash(other, "challenge", opponent=one)
        await world.tap(one, world.seen()[-1], "Block")
    await world.restart()
    assert len(results(world)) == 1 and "match stops here" in world.board().content


async def test_a_rapid_match_that_both_have_left_costs_its_winner_nothing(world):
    await world.both_have_moved(pace="rapid", **{"best-of": 3})
    await world.env.advance_time(1000)
    assert (
        "Neither player came" in world.board(2).content and "conceded" not in world.board(2).content
    )
    assert not world.sql("SELECT * FROM walk_outs")
