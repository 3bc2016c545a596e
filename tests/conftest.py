import logging

import pytest
from hypothesis import settings

from bot.config import Config
from bot.demo.driver import simulated
from tests.world import World, cards_in

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture
async def world(request, tmp_path, monkeypatch, caplog):
    # Timers run when a test moves the clock, and not in real time.
    monkeypatch.setattr("bot.demo.driver.SOON", 0.2)
    if "waits" not in request.fixturenames:  # A test goes faster than the limit allows.
        monkeypatch.setattr("bot.ui.delivery.transport.GLOBAL_LIMIT", 10**6)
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
