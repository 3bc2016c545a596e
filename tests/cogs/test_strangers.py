"""Keeping a large server's ladder honest."""

from tests.world import said

DAY = 86400


async def choose(world, setting, value):
    mo = world.moderator()
    await world.pick(mo, screen := await world.open_setting(mo, setting), setting, value)
    return screen.content


async def test_a_new_account_plays_only_unrated_where_a_server_asks_that(world):
    await world.env.advance_time(8 * DAY)
    spare = world.join("Spare")
    await world.slash(spare, "challenge", opponent=world.ada)
    assert "Least account age: 7 days" in await choose(world, "Least account age", "7")
    assert "no longer be accepted" in world.seen()[-1].content
    assert "too new" in said(await world.slash(spare, "challenge"))
    assert "can't play rated" in said(await world.slash(world.ada, "challenge", opponent=spare))
    await world.quick_win(spare, world.ada, rated=False)
    await world.quick_win(world.bo, world.ada)
    await world.env.advance_time(7 * DAY)
    await world.quick_win(spare, world.ada)
    assert world.sql("SELECT rated FROM games") == [(0,), (1,), (1,)]


async def test_a_server_can_lift_the_cap_on_a_pairs_rated_games(world):
    for _ in range(4):
        await world.quick_win(world.ada, world.bo)
    assert "Rated games for a pair: no limit" in await choose(world, "Rated games for a pair", "1")
    await world.quick_win(world.ada, world.bo)
    assert world.sql("SELECT rated FROM games") == [(1,), (1,), (1,), (0,), (1,)]
