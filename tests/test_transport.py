"""The global limit, and what is done about Discord's rate limits."""

import asyncio
from datetime import UTC, datetime
from types import SimpleNamespace

import discord
import pytest

from bot.features.lobby.service.lobby import LOBBY
from bot.features.tournament.service.posts import PODIUM
from bot.model.kinds import BOARD
from bot.model.messages import LITTER, Lane
from bot.store import deliveries
from bot.ui.delivery.failures import Remedy, remedy
from bot.ui.delivery.transport import FREE_FAILURES_A_MINUTE, GLOBAL_LIMIT
from tests.cogs.test_faults import started_long_ago
from tests.faults import counted


@pytest.fixture
def waits(monkeypatch):
    """A clock that stands still, and the sleeps that are asked of it."""
    asked, sleep = [], asyncio.sleep
    monkeypatch.setattr("bot.ui.delivery.transport.time", SimpleNamespace(monotonic=lambda: 1e9))
    monkeypatch.setattr(
        "bot.ui.delivery.transport.sleep", lambda seconds: asked.append(seconds) or sleep(0)
    )
    return asked


async def test_the_queue_lets_fifty_through_each_second(world, waits):
    queued = [await world.bot.runtime.transport.queue() for _ in range(2 * GLOBAL_LIMIT + 1)]
    assert queued == [False] * GLOBAL_LIMIT + [True] * (GLOBAL_LIMIT + 1)
    assert waits == [1] * GLOBAL_LIMIT + [2]


async def test_after_a_hundred_failures_they_are_held_to_ten_a_second(world, waits):
    world.env.inject_error("*", "/*", status=403, code=50007, times=None)
    for _ in range(FREE_FAILURES_A_MINUTE + 21):
        with pytest.raises(discord.Forbidden):
            await world.bot.runtime.transport.open_dm(world.ada.id)
    assert waits == [1] * 50 + [2] * 10 + [3] * 10 + [4]


async def test_a_long_rate_limit_reposts_an_old_message_and_is_waited_out_for_a_new_one(world):
    await world.start()
    world.sql("UPDATE messages SET wanted = wanted + 1 WHERE kind = 'board'")
    now, idle = world.now, deliveries.Busy((), (), (), ())
    ((_, row),) = await deliveries.behind(
        world.db, {"board": BOARD}, now, dict.fromkeys(Lane, 1), idle
    )
    for age, kind, wait, cure in (
        (60, BOARD, 120, Remedy.WAIT),
        (4000, BOARD, 120, Remedy.POST_AGAIN),
        (4000, LITTER, 120, Remedy.WAIT),
        (4000, LOBBY, 120, Remedy.WAIT),
        (4000, LOBBY, 3000, Remedy.POST_AGAIN),
        (4000, PODIUM, 3000, Remedy.WAIT),
    ):
        message_id = discord.utils.time_snowflake(datetime.fromtimestamp(now - age, UTC))
        aged = row._replace(message_id=message_id, kind=kind)
        assert remedy(discord.RateLimited(wait), aged, now) is cure


async def test_a_rate_limit_is_waited_out_for_as_long_as_it_asks(world, monkeypatch):
    await started_long_ago(world)

    async def limited(*_):
        monkeypatch.delattr(world.bot.runtime.transport, "edit")
        raise discord.RateLimited(120)

    await world.move(world.ada)
    await world.move(world.bo)
    monkeypatch.setattr(world.bot.runtime.transport, "edit", limited)
    await world.move(world.ada)
    await world.env.advance_time(115)
    assert "Ada's turn" in world.board().content
    await world.env.advance_time(10)
    assert "Bo's turn" in world.board().content


async def test_work_is_taken_in_order_of_urgency(world, monkeypatch):
    rooms = [world.guild.create_text_channel(name) for name in "abc"]
    for room in rooms:
        await world.start(channel=room, pace="daily")
    await world.env.advance_time(1000)
    delivery = world.bot.runtime.delivery
    delivery._room[Lane.COUNTED] = 0
    world.jump_clock(1000)  # Every deadline is redrawn, which is cosmetic.
    await world.move(world.ada, 3)
    assert "Bo's turn" in world.table(world.ada, 3).content
    before, delivery._room[Lane.COUNTED] = len(counted(world)), 1
    await world.wake_delivery()
    turn, board, *cosmetic = counted(world)[before:]
    assert (turn.method, turn.path) == (
        "POST",
        f"/channels/{world.users[world.bo.id].dm_channel.id}/messages",
    )
    assert board.path.startswith(f"/channels/{rooms[2].id}/")
    assert sum("Due" in (it.json or {}).get("content", "") for it in cosmetic) >= 4
