import io
from dataclasses import replace

from hypothesis import given, settings
from PIL import Image

from bot.game.cards import RANKS
from bot.render.board import draw_board
from bot.render.canvas import GOLD, NIGHT, Canvas, png
from bot.text.board import board_text
from tests.games import case, games


@settings(max_examples=8)
@given(games)
def test_each_position_has_its_own_small_picture(record):
    pictures = [draw_board(position.public) for position in record.positions()]
    assert max(map(len, pictures)) <= 40_000
    assert len(set(pictures)) == len(pictures)


@given(games)
def test_the_text_board_is_whole_within_alt_text(record):
    for position in record.positions():
        text = board_text(position.public)
        assert len(text) < 1024
        for rank, stack in zip(RANKS, position.public.board, strict=True):
            line = next(line for line in text.splitlines() if line.startswith(f"{rank}: "))
            assert line.endswith(stack.cards[-1].face if stack.cards else "empty")
            assert ("locked" in line) == stack.locked


def test_the_text_board_says_what_the_picture_shows():
    lines = board_text(case("wild card locks a space").positions()[-1].public).splitlines()
    assert lines[0] == "Blue to play. Blue 16, Orange 14. Deck 7."
    assert "Wild zone (+10, hand of 6), held by Blue:" in lines
    assert "Point zone (runs: Orange 6 to 8 +5):" in lines
    assert "A: Blue, 3 of 4, top Q♣" in lines
    assert lines[-2:] == [
        "Wilds are on. Blue holds 6 cards, Orange 5.",
        "Orange played J♣ on the 2 and locked it.",
    ]


def test_owners_differ_in_greyscale():
    view = case("wild card locks a space").positions()[-1].public

    def brightness(owner):
        board = (view.board[0]._replace(owner=owner), *view.board[1:])
        picture = Image.open(io.BytesIO(draw_board(replace(view, board=board))))
        return picture.convert("L").getpixel((35, 230))

    assert brightness(1) - brightness(0) > 80


def test_a_png_decodes_to_the_pixels_that_were_drawn():
    canvas = Canvas(120, 80, NIGHT)
    canvas.text(60, 40, "Lock", 40, GOLD)
    drawn = canvas.sprite()
    decoded = Image.open(io.BytesIO(png(drawn)))
    assert decoded.convert("RGB").tobytes() == drawn.convert("RGB").tobytes()
