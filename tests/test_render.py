import io
from dataclasses import replace

import pytest
from hypothesis import given, settings
from PIL import Image

from bot.game.cards import DECK
from bot.game.position import deal
from bot.game.view import Ending
from bot.render.board import draw_board
from bot.render.canvas import GOLD, SHADOW, Canvas, png
from bot.text.board import board_text, spaces_text
from tests.games import case, games


@settings(max_examples=8)
@given(games)
def test_each_position_has_its_own_small_picture(record):
    names = ("Wolfgang Amadeus", "Щедрый Жонглёр")
    pictures = [draw_board(position.public, names) for position in record.positions()]
    assert max(map(len, pictures)) <= 40_000
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize(
    ("name", "is_drawn"),
    [("Ada L", True), ("Émile", True), ("Женя", True), ("W" * 32, True)]
    + [(it, False) for it in ("はな", "سلام", "Ada 🌸", " ", "e\u0301")],
)
def test_a_player_is_named_only_if_the_font_can_draw_the_name(name, is_drawn):
    view = deal(DECK, Ending.PLAY_OUT).public
    assert (draw_board(view, (name, None)) != draw_board(view)) == is_drawn


def test_even_the_most_discards_all_fit():
    view = replace(deal(DECK, Ending.PLAY_OUT).public, discards=(DECK[::2], ()))
    picture = Image.open(io.BytesIO(draw_board(view))).convert("RGB")
    assert picture.getpixel((picture.width - 2, picture.height - 18)) == SHADOW


def test_the_text_board_starts_with_what_matters():
    view = case("wild card locks a space").positions()[-1].public
    assert board_text(view, ("Ada", "Bo")).splitlines()[:2] == [
        "Blue to play. Blue 16, Orange 14. Blue is Ada. Orange is Bo.",
        "Orange took and locked the 2 with a wild J.",
    ]
    heads = [line.partition(":")[0] for line in spaces_text(view, reader=1).splitlines()]
    assert heads[:3] == ["One card from locking", "Yours", "Theirs"]


def test_owners_differ_in_greyscale():
    view = case("wild card locks a space").positions()[-1].public

    def brightness(owner):
        board = (view.board[0]._replace(owner=owner), *view.board[1:])
        picture = Image.open(io.BytesIO(draw_board(replace(view, board=board))))
        return picture.convert("L").getpixel((20, 170))

    assert brightness(1) - brightness(0) > 80


def test_a_png_decodes_to_the_pixels_that_were_drawn():
    canvas = Canvas(120, 80, SHADOW)
    canvas.text(60, 40, "Lock", 40, GOLD)
    drawn = canvas.sprite()
    decoded = Image.open(io.BytesIO(png(drawn)))
    assert decoded.convert("RGB").tobytes() == drawn.convert("RGB").tobytes()
