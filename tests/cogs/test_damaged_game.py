"""One game that no longer replays harms only itself."""

import json
import logging

import pytest

from tests.cogs.test_privacy import ask
from tests.world import said
from tools.buttons import table_of

pytestmark = pytest.mark.logs_errors
DAMAGE = [
    "UPDATE games SET deck = 'nonsense' WHERE id = 1",
    "UPDATE games SET deck = substr(deck, 1, 41) WHERE id = 1",
    "UPDATE games SET pace = 'brisk' WHERE id = 1",
    "UPDATE games SET channel_lost = 7, called_off = 'rain' WHERE id = 1",
    "INSERT INTO actions VALUES (1, 0, 'play AS 7')",
]


@pytest.fixture(params=DAMAGE, ids=["deck", "short deck", "terms", "state", "action"])
async def other(request, world, caplog):
    """The channel of Ada's second game. Her first is damaged."""
    channel = world.guild.create_text_channel("other")
    await world.start(pace="daily")
    await world.start(world.ada, world.cy, channel=channel, pace="daily")
    world.sql(request.param)
    yield channel
    assert sum(it.levelno >= logging.ERROR for it in caplog.get_records("call")) == 1


async def test_its_players_can_play_on_and_delete_their_data(world, other):
    await world.slash(world.ada, "hand", other)
    assert table_of(world.privately(world.ada, other)[-1]) == 2
    assert "damaged" in world.table(world.bo).content
    assert await world.start() == 3
    assert len(json.loads(world.attached(await ask(world, world.ada, "Send me")))["games"]) == 3
    assert "deleted your data" in (await ask(world, world.ada, "Delete my data", "Yes")).content
    assert world.sql("SELECT DISTINCT dm FROM seats WHERE user_id < 0") == [("off",)]


async def test_a_moderator_can_call_it_off(world, other):
    assert "damaged" in said(await world.tap(world.bo, world.board(), "My hand"))
    mo = world.moderator()
    assert "damaged" in said(await world.slash(mo, "manage games"))
    for label in ("Call off game 1", "Yes"):
        await world.tap(mo, world.privately(mo)[-1], label)
    assert "Called off" in world.seen()[0].content
    assert "Called off" in said(await world.slash(world.bo, "history"))


async def test_left_alone_it_is_called_off_and_nobody_loses(world, other):
    world.patch.setattr("bot.model.clock.CLOSE_AFTER", 600)
    await world.restart(down_for=100)
    await world.env.advance_time(1600)
    assert world.sql("SELECT reason, rated FROM games WHERE id = 1") == [("called-off", 0)]
