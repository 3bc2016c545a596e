import asyncio
import logging

import pytest
import simcord.env
from hypothesis import settings

from bot.config import Config
from bot.demo.driver import simulated
from tests.world import World, cards_in

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture
async def world(request, tmp_path, monkeypatch, caplog):
    # On a busy machine a polite worker would starve past simcord's 5 seconds.
    for pool in ("MOVE", "REVIEW"):
        monkeypatch.setattr(f"bot.ai.workers.{pool}_NICENESS", 0)
    caplog.set_level(logging.INFO)
    config = Config(tmp_path / "lockout.db")
    async with simulated(config) as server:
        world = World(server, config, monkeypatch)
        await world.env.settle()
        yield world
        await world.bot.runtime.close()
    # The bot catches its own defects and logs them, so an error in the log fails the test.
    errors = [it for it in caplog.get_records("call") if it.levelno >= logging.ERROR]
    assert not world.env.errors
    assert not cards_in("\n".join(map(logging.Formatter().format, caplog.get_records("call"))))
    assert bool(errors) == bool(request.node.get_closest_marker("logs_errors")), errors


@pytest.fixture
async def unhurried(world, monkeypatch):
    """The world, but its timers run only when a test moves the clock, and never in real time."""
    world.env.settle_timeout, loop = 90, asyncio.get_running_loop()

    def soon(is_parked):
        return lambda state, it, deadline: is_parked(state, it, min(deadline, loop.time() + 0.2))

    for name in ("_callback_is_parked", "_is_parked"):
        monkeypatch.setattr(simcord.env, name, soon(getattr(simcord.env, name)))
