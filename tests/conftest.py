import gc
import logging
import os

import discord
import pytest
from hypothesis import settings

from bot.config import Config
from bot.demo.driver import simulated
from bot.model.durations import DAY
from bot.store.schema import migrate
from tests import haste
from tests.cup import Cup
from tests.world import World, cards_in

# Before NumPy loads. Its idle threads would spin on the cores that other tests are using.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


# `./run quick` leaves out these, but for the few in PLAIN_PLAY.
SLOW = ("cogs", "console", "loopback", "promises", "ai", "test_reasons.py", "test_ratings_stand.py")
PLAIN_PLAY = ("test_challenges.py", "test_clocks.py", "test_commands.py", "test_ending.py")
PLAIN_PLAY += ("test_secrets.py", "test_table.py", "test_whole_games.py")
LONGEST = ("test_process.py", "test_demo.py", "test_tournaments.py", "test_learning.py")
LONGEST += ("test_random_walk.py", "test_phone.py", "test_reasons.py", "test_ratings_stand.py")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the rules, and plain play")


def pytest_ignore_collect(collection_path, config):
    name, folder = collection_path.name, collection_path.parent.name
    if config.getoption("quick") and name.startswith("test_") and name not in PLAIN_PLAY:
        return name in SLOW or folder in SLOW or None
    return None


def pytest_xdist_auto_num_workers():
    """Many tests wait on a process or a timer, so more workers than cores finish sooner."""
    return min(2 * os.cpu_count(), 16)


def pytest_collection_modifyitems(items):
    """The longest files go first, so that no core is left with nothing to do at the end."""
    place = {name: number for number, name in enumerate(LONGEST)}
    items.sort(key=lambda it: place.get(it.path.name, len(place)))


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
    if not request.node.get_closest_marker("unhurried"):
        haste.run_sql_in_the_loop(monkeypatch)
        haste.never_wait_for_the_disk(monkeypatch)
        haste.translate_commands_once(monkeypatch)
        haste.look_only_when_idle(monkeypatch)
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


@pytest.fixture
def rare_heartbeats(monkeypatch):
    """For a test that lets days pass with no outage. Heartbeats would be most of its work."""
    monkeypatch.setattr("bot.service.heartbeat.BEATS_TO_A_DEADLINE", 1)
    monkeypatch.setattr("bot.service.heartbeat.LONGEST_GAP", DAY)


@pytest.fixture
def olga(world, cup):
    """An organiser, with no more than Manage Events. She takes the moderator's place."""
    role = world.guild.create_role("Hosts", permissions=discord.Permissions(manage_events=True))
    cup.moderator, cup.mo = cup.mo, world.join("Olga", roles=[role])
    return cup.mo
