"""A finished game speaks to each of its readers."""

import io

import pytest
from PIL import Image

from bot.game.score import result, score
from bot.render.canvas import BLUE, SHADOW
from tests.world import plain
from tools.buttons import button, labels
from tools.games import random_game


def alt(message):
    return message.attachments[0]["description"]


def banner(world, message):
    return Image.open(io.BytesIO(world.attached(message))).convert("RGB").getpixel((300, 4))


async def test_the_winner_the_loser_and_the_channel_each_read_their_own(world):
    await world.quick_win(world.bo, world.ada)
    await world.quick_win(world.bo, world.ada)
    record = next(
        it for it in map(random_game, range(9)) if result(it.positions()[-1].public).winner == 0
    )
    await world.start(deck=record.deck)
    await world.follow(record, take=world.by_slash, game_id=3)
    points = [score(record.positions()[-1].public, seat) for seat in (0, 1)]
    high, low = (it.total for it in points)
    won, lost, board = world.table(world.ada, 3), world.table(world.bo, 3), world.board(3)
    assert plain(won).startswith(f"You beat Bo, {high} to {low}. 🏆\n")
    assert plain(lost).startswith(f"Ada won, {high} to {low}.\n")
    assert plain(board).startswith(f"Ada won, {high} to {low}. 🏆\n")
    assert [banner(world, it) for it in (won, lost, board)] == [BLUE, SHADOW, BLUE]

    (rating, change), _ = world.sql("SELECT rating, change FROM ratings WHERE game_id = 3")
    assert alt(won).splitlines()[2:] == [
        f"Your rating is {rating} (+{change})",
        "Bo leads you 2–1.",
    ]
    assert alt(lost).endswith("You lead Ada 2–1.") and f"Ada {rating} (+{change})" in alt(board)
    assert f"Locks +{points[0].locks}" in alt(won).splitlines()[0]


async def test_an_old_result_keeps_the_record_that_it_had(world):
    await world.quick_win(world.ada, world.bo)
    await world.quick_win(world.bo, world.ada)
    await world.tap(world.ada, world.table(world.ada), "Good game")
    assert plain(world.table(world.ada)).startswith("You beat Bo, who resigned.")
    assert plain(world.table(world.bo)).startswith("You resigned, so Ada won.")
    assert alt(world.table(world.ada)).endswith("You lead Bo 1–0.")
    assert alt(world.table(world.ada, 2)).endswith("You and Bo are level at 1–1.")


async def test_a_text_result_has_all_that_its_picture_does(world):
    await world.prefer(world.ada, "Show the board as text")
    await world.quick_win(world.ada, world.bo)
    said = plain(world.table(world.ada))
    assert "Your rating is" in said and "You lead Bo 1–0." in said and "Bo 1: Spaces +1" in said


async def test_good_game_is_said_once_and_makes_no_new_message(world):
    await world.quick_win(world.ada, world.bo)
    before = [it.id for it in world.dms(world.bo) + world.seen()]
    tap = button(world.table(world.ada), "Good game")["custom_id"]
    for _ in range(2):
        world.send_tap(world.ada, world.table(world.ada), tap)
        await world.env.settle()
    assert world.table(world.bo).content.count("🤝 Ada says good game.") == 1
    assert [it.id for it in world.dms(world.bo) + world.seen()] == before
    assert "Good game 🤝" not in labels(world.table(world.ada), enabled=True)
    assert "Good game 🤝" in labels(world.table(world.bo), enabled=True)
    assert "aren't playing" in (await world.force_tap(world.cy, world.board(), tap)).content


@pytest.mark.parametrize("order", [1, -1])
async def test_good_game_crosses_no_block_and_gives_none_away(world, order):
    await world.quick_win(world.ada, world.bo)
    world.sql("INSERT INTO blocks VALUES (?, ?)", *(world.ada.id, world.bo.id)[::order])
    await world.tap(world.ada, world.table(world.ada), "Good game")
    assert "Good game 🤝" not in labels(world.table(world.ada), enabled=True)
    world.sql("DELETE FROM blocks")
    world.send_tap(world.ada, world.table(world.ada), "lo:gg:1")
    await world.tap(world.bo, world.table(world.bo), "Good game")
    assert "says good game" not in world.table(world.bo).content


async def test_good_game_needs_a_result(world):
    await world.start()
    await world.force_tap(world.ada, world.table(world.ada), "lo:gg:1")
    await world.end_game(world.ada)
    assert "Good game 🤝" not in labels(world.table(world.ada))
    assert world.sql("SELECT sum(good_game) FROM seats") == [(0,)]
