import gc
import logging

import pytest
from hypothesis import settings

from bot.config import Config
from bot.demo.driver import simulated
from bot.store.schema import migrate
from tests.cup import Cup
from tests.world import World, cards_in

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The simulator makes much garbage, and each search for it would go through every import."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def blank_database(tmp_path_factory):
    migrate(path := tmp_path_factory.mktemp("blank") / "lockout.db", 0)
    return path.read_bytes()


@pytest.fixture
async def world(request, tmp_path, monkeypatch, caplog, blank_database):
    if "waits" not in request.fixturenames:  # A test goes faster than the limit allows.
        monkeypatch.setattr("bot.ui.delivery.transport.GLOBAL_LIMIT", 10**6)
    caplog.set_level(logging.INFO)
    config = Config(tmp_path / "lockout.db")
    config.database.write_bytes(blank_database)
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
def cup(world):
    return Cup(world)
