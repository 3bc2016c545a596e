"""lockout replay"""

import sys
from pathlib import Path
from typing import Any

from bot.console.position import described
from bot.console.records import answer_each
from bot.game.board import SEATS
from bot.game.legal import legal_actions
from bot.game.position import Position
from bot.game.record import Record
from bot.game.score import result, score


def main(file: Path, json: bool, png: Path | None) -> int:
    last: Position | None = None

    def answer(record: Record) -> str | dict[str, Any]:
        nonlocal last
        last = record.positions()[-1]
        return summary(last) if json else described(last)

    status = answer_each(file, json, answer)
    if png and last:
        if png.exists() and png.samefile(file):
            print("--png names the record itself. Give the picture another name.", file=sys.stderr)
            return 1
        from bot.render.board import draw_board

        png.write_bytes(draw_board(last.public))
    return status


def summary(position: Position) -> dict[str, Any]:
    public = position.public
    return {
        "over": public.over,
        "to_move": public.to_move,
        "cards_in_deck": public.deck_size,
        "hands": [[str(card) for card in hand] for hand in position.hands],
        "legal": [str(action) for action in legal_actions(position.view(public.to_move or 0))],
        "scores": [score(public, seat).total for seat in SEATS],
        "winner": result(public).winner if public.over else None,
    }
