"""The board picture against python-chess's SVG through resvg, and a replay's GIF."""

import random
import time
from statistics import fmean

import chess
import chess.svg
import resvg_py

from benchmarks.report import row
from bot.game.board import SEATS
from bot.game.view import PublicView
from bot.render.board import HEIGHT, WIDTH, draw_board, draw_table
from bot.render.film import draw_film
from tools.games import random_game

NAMES = ("Wolfgang", "Ada Lovelace")


def measure() -> None:
    played = [random_game(seed).positions() for seed in range(60)]
    games = [[it.public for it in positions] for positions in played]
    rng, board = random.Random(0), chess.Board()
    side = round((WIDTH * HEIGHT) ** 0.5)  # as many pixels
    for view in (view for game in games[:20] for view in game):
        draw_board(view, NAMES)  # A running bot has its sprites.
    ours = theirs = 0.0
    for game in games[20:]:  # By turns, so that both meet the same noise.
        board.push(rng.choice(list(board.legal_moves)))
        began = time.process_time()
        for view in game:
            draw_board(view, NAMES)
        between = time.process_time()
        resvg_py.svg_to_bytes(svg_string=chess.svg.board(board, size=side), skip_system_fonts=True)
        ours, theirs = ours + between - began, theirs + time.process_time() - between
    ours, theirs = 1000 * ours / sum(map(len, games[20:])), 1000 * theirs / len(games[20:])
    views = (it.view(seat) for positions in played[20:] for it in positions for seat in SEATS)
    row("largest picture", f"{max(len(draw_table(it, NAMES)) for it in views) / 1000:.1f} KB")
    measured = f"{theirs / ours:.0f} times less ({ours:.1f} ms against {theirs:.0f} ms)"
    row("CPU for a picture, against python-chess", measured)
    _films(games[20:])


def _films(games: list[list[PublicView]]) -> None:
    times, sizes = [], []
    for game in games:
        began = time.process_time()
        sizes.append(len(draw_film(game, NAMES)) / 1000)
        times.append(time.process_time() - began)
    row("CPU for a replay's GIF", f"{fmean(times):.2f} s, and at worst {max(times):.2f}")
    row("size of a replay's GIF", f"{fmean(sizes):.0f} KB, and at worst {max(sizes):.0f}")
