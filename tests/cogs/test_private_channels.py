"""What goes on in a private channel is kept from those who can't view it."""

import json

import pytest

from tests.cup import Cup
from tests.world import said
from tools.buttons import labels


@pytest.fixture
async def outside(world):
    """A message of the bot's in the public channel, on which any button may be tried."""
    await world.slash(world.cy, "leaderboard")
    return world.seen()[-1]


@pytest.fixture
def cup(world, outside):
    cup = Cup(world)
    world.channel = world.private_channel(world.ada, world.bo, cup.mo)
    return cup


@pytest.mark.parametrize("verb", ["tournament:1", "places:1:1", "pairings:1:1", "enter:1"])
async def test_a_tournaments_buttons_are_refused(world, cup, outside, verb):
    await cup.open(2, name="Staff")
    assert "can't find that" in (await world.force_tap(world.cy, outside, f"lo:{verb}")).content
    assert "Staff" in (await world.force_tap(cup.mo, outside, f"lo:{verb}")).content


async def test_a_games_record_does_not_name_its_tournament(world, cup, outside):
    await cup.begin(2, "knockout", name="Staff")
    await cup.finish()
    for member, name in ((world.cy, None), (cup.mo, "Staff"), (world.bo, "Staff")):
        file = world.attached(await world.force_tap(member, outside, "lo:download:1"))
        assert json.loads(file).get("tournament") == name


@pytest.mark.parametrize("verb", ["accept", "block"])
async def test_an_open_challenge_cannot_be_answered(world, outside, verb):
    await world.slash(world.ada, "challenge", staff := world.private_channel(world.ada))
    assert "Ada" not in (await world.force_tap(world.cy, outside, f"lo:{verb}:1")).content
    assert "Accept" in labels(world.seen(None, staff)[-1])


async def test_a_player_who_has_lost_the_channel_cannot_offer_a_rematch_there(world):
    staff = world.private_channel(world.ada, world.bo)
    await world.quick_win(world.ada, world.bo, staff)
    world.backend.delete_overwrite(staff.id, world.bo.id)
    assert "can't get into" in said(await world.tap(world.bo, world.table(world.bo), "Rematch"))
    assert world.seen(None, staff) == [world.board(1, staff)]
    await world.tap(world.ada, world.table(world.ada), "Rematch")
    assert "Accept" in labels(world.seen(None, staff)[-1])
