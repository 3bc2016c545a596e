"""Results, voids and deletions reach each feature once, through rows."""

import pytest

from bot.jobs.news import Reaction
from bot.model.news import Event
from tests.cogs.test_privacy import ask


def listen(world, event, heard, works=lambda: True):
    async def react(tx, news):
        await tx.run("INSERT INTO marks VALUES (?, 0)", f"heard {len(heard)} {event}")
        assert works()
        heard.append(news)
        return True

    world.bot.runtime.news.reactions.insert(0, Reaction(f"test {event}", event, react))


async def test_a_feature_hears_of_each_kind_of_news(world):
    heard = []
    for event in Event:
        listen(world, event, heard)
    await world.quick_win(world.ada, world.bo)
    await world.confirm(world.moderator(), "manage void", game=1)
    await ask(world, world.bo, "Delete my data", "Yes")
    assert [it[:3] for it in heard] == [
        (Event.FINISHED, 1, world.bo.id),
        (Event.VOIDED, 1, None),
        (Event.DELETED, None, -1),
    ]
    assert not world.sql("SELECT * FROM news")


async def test_a_result_is_announced_after_a_crash(world):
    await world.start()
    await world.bot.runtime.news.job.stop()
    await world.resign(world.bo)
    assert "'s turn" in world.board().content
    await world.restart()
    assert "Ada won" in world.board().content


@pytest.mark.logs_errors
async def test_a_reaction_that_fails_is_undone_and_repeats_no_other(world):
    heard, mended = [], []
    listen(world, Event.FINISHED, heard, lambda: mended)
    await world.quick_win(world.ada, world.bo)
    table = world.table(world.ada).id
    assert "Ada won" in world.board().content
    assert not world.sql("SELECT * FROM marks WHERE name LIKE 'heard%'")
    mended.append(True)
    await world.env.advance_time(1000)
    assert len(heard) == 1 and world.table(world.ada).id == table
