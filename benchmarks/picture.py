"""The board picture against python-chess's SVG through resvg."""

import random
import time

import chess
import chess.svg
import resvg_py

from benchmarks.report import row
from bot.render.board import HEIGHT, WIDTH, draw_board
from tools.games import random_game

NAMES = ("Wolfgang", "Ada Lovelace")


def measure() -> None:
    games = [[it.public for it in random_game(seed).positions()] for seed in range(60)]
    rng, board = random.Random(0), chess.Board()
    side = round((WIDTH * HEIGHT) ** 0.5)  # as many pixels
    for view in (view for game in games[:20] for view in game):
        draw_board(view, NAMES)  # A running bot has its sprites.
    sizes: list[int] = []
    ours = theirs = 0.0
    for game in games[20:]:  # By turns, so that both meet the same noise.
        board.push(rng.choice(list(board.legal_moves)))
        began = time.process_time()
        sizes += [len(draw_board(view, NAMES)) for view in game]
        between = time.process_time()
        resvg_py.svg_to_bytes(svg_string=chess.svg.board(board, size=side), skip_system_fonts=True)
        ours, theirs = ours + between - began, theirs + time.process_time() - between
    ours, theirs = 1000 * ours / len(sizes), 1000 * theirs / len(games[20:])
    row("largest board picture", f"{max(sizes) / 1000:.1f} KB")
    measured = f"{theirs / ours:.0f} times less ({ours:.1f} ms against {theirs:.0f} ms)"
    row("CPU for a picture, against python-chess", measured)
