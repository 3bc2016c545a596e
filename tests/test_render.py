import io
import re
import zlib
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bot.game.actions import parse_action
from bot.game.cards import DECK
from bot.game.position import deal
from bot.game.view import Ending
from bot.render.board import draw_board, draw_table
from bot.render.canvas import GOLD, SHADOW, WIDTH, Canvas, stacked, strip
from bot.render.sprites import paste
from bot.text.board import table_alt
from tests.games import dealing, games, redealt


@settings(max_examples=8)
@given(games)
def test_each_position_has_its_own_small_picture(record):
    names = ("Wolfgang Amadeus", "Щедрый Жонглёр")
    pictures = [draw_board(position.public, names) for position in record.positions()]
    assert len(set(pictures)) == len(pictures)
    tables = [draw_table(it.view(seat), names) for it in record.positions() for seat in (0, 1)]
    assert len(set(tables)) == len(tables) and max(map(len, pictures + tables)) < 60_000


@settings(max_examples=6)
@given(games, st.randoms(use_true_random=False))
def test_hidden_cards_change_no_pixel_of_the_board_or_of_the_other_table(record, rng):
    for number, position in list(enumerate(record.positions()))[::4]:
        for seat in (0, 1):
            if other := redealt(record, number, seat, rng):
                assert draw_board(other.public) == draw_board(position.public)
                assert draw_table(other.view(seat)) == draw_table(position.view(seat))
                assert table_alt(other.view(seat)) == table_alt(position.view(seat))


@pytest.mark.parametrize(
    ("name", "is_drawn"),
    [("Ada L", True), ("Émile", True), ("Женя", True), ("W" * 32, True), ("Ada 🌸", True)]
    + [(it, False) for it in ("はな", "سلام", "🌸", " ")],
)
def test_a_player_is_named_only_if_the_font_can_draw_the_name(name, is_drawn):
    view = deal(DECK, Ending.PLAY_OUT).public
    assert (draw_board(view, (name, None)) != draw_board(view)) == is_drawn


def test_two_names_that_would_be_drawn_alike_go_by_colour():
    view = deal(DECK, Ending.PLAY_OUT).public
    assert draw_board(view, ("Ada 🌸", "Ada 🔥")) == draw_board(view)


def test_owners_differ_in_greyscale():
    position = deal(dealing("4S 7S 7D 9S 9H", "5S 5D 6S 8S 8H"), Ending.PLAY_OUT)
    for action in ("play 4S", "play 5S"):
        position = position.after(parse_action(action))
    picture = Image.open(io.BytesIO(draw_board(position.public))).convert("L")
    blue, orange = picture.getpixel((22, 250)), picture.getpixel((105, 250))
    assert orange - blue > 80 and blue - picture.getpixel((188, 250)) > 40


def test_strips_decode_to_the_pixels_that_were_drawn():
    parts = []
    for height, text in ((80, "Lock"), (700, "out"), (80, "!")):
        canvas = Canvas(WIDTH, height, SHADOW)
        canvas.text(60, 20, text, 40, GOLD)
        parts.append(canvas.sprite())
    whole = stacked([strip(it.height, GOLD, partial(paste, sprite=it, x=0, y=0)) for it in parts])
    decoded = Image.open(io.BytesIO(whole)).convert("RGB")
    assert decoded.tobytes() == b"".join(it.convert("RGB").tobytes() for it in parts)
    # Pillow forgives a wrong checksum, and a browser doesn't.
    starts = [it.end() for it in re.finditer(b"IDAT", whole)]
    packed = b"".join(whole[at : at + int.from_bytes(whole[at - 8 : at - 4])] for at in starts)
    assert len(zlib.decompress(packed)) == (WIDTH + 1) * 860
