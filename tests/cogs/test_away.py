"""/away pauses a member's games that are measured in days."""

import pytest

from bot.model.durations import DAY
from tests.faults import posts
from tests.world import said
from tools.buttons import labels


async def days_left(world, *game_ids):
    return [round(await world.time_left(it) / DAY, 1) for it in game_ids]


@pytest.mark.usefixtures("rare_heartbeats")
async def test_coming_back_with_an_hour_left_is_one_alert(world):
    await world.start(pace="daily")
    await world.env.advance_time(DAY - 3600)
    await world.slash(world.ada, "away", days=1)
    before = posts(world)
    await world.env.advance_time(DAY + 60)
    assert posts(world) == before + 1


@pytest.mark.usefixtures("rare_heartbeats")
async def test_away_pauses_daily_games_and_the_opponent_sees_until_when(world):
    await world.start(pace="daily")
    await world.start(world.ada, world.cy, channel=world.guild.create_text_channel("live"))
    await world.env.advance_time(1)
    await world.slash(world.ada, "away", days=10)
    assert await days_left(world, 1, 2) == [11, 0]
    assert "Ada is away until <t:" in world.table(world.bo).content
    assert "away" not in world.table(world.cy, 2).content
    await world.slash(world.ada, "practice")
    assert "away" not in world.table(world.ada, 3).content
    table = world.table(world.ada)
    await world.env.advance_time(9.5 * DAY)
    assert world.table(world.ada) is table and "Claim win" not in labels(world.board())
    await world.env.advance_time(0.6 * DAY)
    assert world.table(world.ada) is not table and "away" not in world.table(world.bo).content
    assert "you have 4 days left" in said(await world.slash(world.ada, "away", days=5))


async def test_a_turn_that_comes_while_away_waits_and_coming_back_saves_the_rest(world):
    await world.slash(world.bo, "away")
    await world.tap(world.bo, away := world.privately(world.bo)[-1], "14 days")
    await world.start(pace="daily")
    await world.start(
        world.bo, world.cy, channel=world.guild.create_text_channel("b"), pace="daily"
    )
    await world.move(world.ada)
    await world.env.advance_time(2 * DAY)
    assert await days_left(world, 1, 2) == [13, 13]
    await world.tap(world.bo, away, "I'm back")
    assert await days_left(world, 1, 2) == [1, 1] and "you have 12 days left" in away.content
    assert away.content.startswith("Welcome back. It's your turn in 2 games.")
    await world.tap(world.bo, away, "My games")
    assert labels(away) == ["Game 1 against Ada", "Game 2 against Cy"]


async def test_coming_back_counts_only_the_games_that_are_waiting(world):
    await world.start(pace="daily")
    assert "your turn in 1 game." in said(await world.slash(world.ada, "away", days=0))
    assert "Nobody's waiting for you" in said(await world.slash(world.bo, "away", days=0))


async def test_going_away_rescues_no_game_that_is_already_out_of_time(world):
    await world.both_have_moved(pace="daily")
    await world.env.advance_time(DAY + 60)
    assert "can't pause game 1 against Bo" in said(await world.slash(world.ada, "away", days=3))
    await world.tap(world.bo, world.board(), "Claim win")
    assert "ran out of time" in world.board().content


async def test_away_pauses_a_slow_bank(world):
    await world.start(pace="slow")
    await world.env.advance_time(DAY)
    assert "can't pause" not in said(await world.slash(world.ada, "away", days=10))
    assert await days_left(world, 1) == [14]


@pytest.mark.parametrize("kind", ["live", "rapid", "a slow tournament"])
async def test_away_names_each_game_that_it_cannot_pause(world, cup, kind):
    await (cup.begin(2, pace="slow") if "tournament" in kind else world.start(pace=kind))
    before = await world.time_left()
    assert "can't pause game 1 against Bo" in said(await world.slash(world.ada, "away", days=3))
    assert await world.time_left() == before
