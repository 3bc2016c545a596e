"""Paces with a bank of time, and matches."""

import pytest

DAY = 86400


def results(world):
    return world.sql("SELECT reason, winner, rated FROM games")


@pytest.mark.parametrize(
    ("pace", "unit", "shown"),
    [("rapid", 1, ("3:30", "4:20")), ("slow", 1440, ("3 d 12 h", "4 d 8 h"))],
)
async def test_each_turn_spends_its_own_bank_and_earns_the_increment(world, pace, unit, shown):
    await world.start(pace=pace)
    for member, thinks in ((world.ada, 100), (world.bo, 50)):
        await world.env.advance_time(thinks * unit)
        await world.move(member)
    await world.env.advance_time(0.1)
    for screen in (world.board(), world.table(world.ada), world.table(world.bo)):
        assert "🔵\xa0{}\xa0\xa0\xa0🟧\xa0{}".format(*shown) in screen.content
    await world.env.advance_time(209 * unit)
    assert results(world) == [(None, None, 1)]
    await world.env.advance_time(2 * unit)
    assert results(world) == [("timeout", 1, 1)] and "ran out of time" in world.board().content


async def test_the_last_seconds_run_out_on_time_and_bring_no_more_reminders(world):
    await world.start(pace="rapid")
    await world.env.advance_time(299)
    await world.move(world.ada)
    await world.move(world.bo)
    table = world.table(world.ada)
    await world.env.advance_time(10)
    assert world.table(world.ada) is table and table.content.startswith("**Your turn**")
    await world.env.advance_time(1.5)
    assert results(world) == [("timeout", 1, 1)]


async def test_a_move_that_beats_the_timekeeper_is_still_too_late(world):
    await world.start(pace="rapid")
    await world.env.advance_time(299)
    await world.bot.runtime.timekeeper.job.stop()
    await world.env.advance_time(2)
    await world.move(world.ada)
    assert results(world) == [("timeout", 1, 0)] and not world.sql("SELECT * FROM actions")


async def test_an_outage_costs_neither_bank_and_away_stops_neither(world):
    await world.start(pace="slow")
    await world.slash(world.ada, "away", days=14)
    await world.restart(down_for=9 * DAY)
    await world.env.advance_time(4.9 * DAY)
    assert results(world) == [(None, None, 1)]
    await world.env.advance_time(0.2 * DAY)
    assert results(world)[0][0] == "timeout"
