import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.leaderboard.forms import Showing
from bot.features.leaderboard.service.standings import Leaderboard
from bot.features.leaderboard.table import leaderboard
from bot.model.leaderboard import Champions, Form, Season, Standing
from bot.model.people import Person
from bot.service.pages import Page
from bot.service.ratings import NEWCOMER, after_game
from tests.games import case
from tests.rankings import as_text
from tests.world import said
from tools.buttons import labels


@given(st.lists(st.tuples(st.permutations(range(4)), st.sampled_from([0, 0, 0, 1])), max_size=200))
def test_a_win_never_lowers_a_rating_and_a_loss_never_raises_one(results):
    ratings = [NEWCOMER] * 4
    for (first, second, *_), winner in results:
        after = after_game([ratings[first], ratings[second]], winner)
        assert after[winner].change >= 0 >= after[1 - winner].change
        ratings[first], ratings[second] = after


async def test_only_this_servers_rated_games_count(world):
    channel, ada_there, bo_there = world.elsewhere(world.ada, world.bo)
    await world.quick_win(ada_there, bo_there, channel)
    await world.quick_win(world.ada, world.bo, rated=False)
    assert "No rated games yet" in said(await world.slash(world.ada, "leaderboard"))


async def test_pages_with_the_callers_own_place_and_departed_members(world):
    for number in range(11):
        loser = world.join(f"Loser{number}")
        await world.quick_win(world.ada, loser)
        world.guild.remove_member(loser)
    await world.restart()
    result = await world.slash(world.ada, "leaderboard")
    assert not result.ephemeral and labels(world.seen()[-1], enabled=True) == ["Next", "As text"]
    result = await world.tap(world.ada, world.seen()[-1], "As text")
    assert re.search(r"🥇 Ada · rating \*\*\d+\*\*\n-# ✅{5} · 11 won, 0 lost\n", said(result))
    await world.tap(world.ada, world.seen()[-1], "Next")
    assert (
        "**12.** Loser0 · rating **895**\n-# ❌ · 0 won, 1 lost · provisional"
        in world.seen()[-1].content
    )
    assert "**Ada** leads season 1, with a rating of" in world.seen()[-1].content
    assert "You have no rating" in said(await world.tap(world.cy, world.seen()[-1], "Previous"))
    assert "Page 2" in world.seen()[-1].content


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**bold**_||x||`", r"\*\*bold\*\*\_\|\|x\|\|\`"),
        ("@everyone <@1>", "@\u200beveryone \\<@\u200b1\\>"),
        ("[a](https://b.co)", "\\[a\\]\\(https\\://b.\u200bco\\)"),
        ("\u202eسلام", "\u2068سلام\u2069"),
        ("🂡" * 32, "🂡" * 32),
        ("*" * 32, r"\*" * 32),
    ],
)
async def test_a_name_stays_text(world, name, shown):
    await world.quick_win(world.join("odd", nick=name), world.bo)
    await world.slash(world.bo, "leaderboard")
    for message in (*world.seen(), world.table(world.bo)):
        assert shown in message.content
        assert not message.mention_everyone and set(message.ping_user_ids) <= {world.bo.id}


async def test_form_runs_from_oldest_to_newest(world):
    for winner, loser in ((world.ada, world.bo), (world.ada, world.cy), (world.cy, world.ada)):
        await world.quick_win(winner, loser)
    assert "✅✅❌ · 2 won, 1 lost" in await as_text(world, world.ada, "leaderboard")


@pytest.mark.parametrize("is_text", [True, False])
def test_the_longest_leaderboard_fits_a_message(is_text):
    row = Standing(1, "*" * 32, 100, 1500, 100, 100, 100, True, "WLDWL")
    champions = Champions([row] * 3, [2, 3, 4])
    past = dict.fromkeys((3, 2, 1), champions)
    table = Leaderboard(Season(1, 4, 0, 1), [row] * 10, Page(10, 99, 10), row, [], champions, past)
    screen = leaderboard(table, Person(1, row.name), Showing(Form.USUAL, is_text), False)
    assert len(screen.content) <= 2000


async def test_a_draw_between_equals_moves_neither_rating(world):
    record = case("draw")
    await world.start(deck=record.deck, ending=record.ending.value)
    await world.follow(record)
    assert world.sql("SELECT rating, won, lost, drawn FROM standings") == [(1000, 0, 0, 1)] * 2
