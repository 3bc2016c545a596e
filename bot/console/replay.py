"""lockout replay"""

import json
import sys
from pathlib import Path
from typing import Any

from bot.console.position import described
from bot.game.board import SEATS
from bot.game.cards import Unreadable
from bot.game.legal import legal_actions
from bot.game.position import Position
from bot.game.record import MAX_BYTES, IllegalRecord, read_records
from bot.game.score import result, score


def main(file: Path, json: bool, png: Path | None) -> int:
    with file.open("rb") as opened:
        records = read_records(opened.read(MAX_BYTES + 1))
    last, failed, number = None, False, 0
    for number, record in enumerate(records, 1):
        try:
            if isinstance(record, Unreadable):
                raise record
            last = record.positions()[-1]
        except (Unreadable, IllegalRecord) as error:
            failed = True
            if json:
                index = {"illegal_action": error.index} if isinstance(error, IllegalRecord) else {}
                _print_json({**index, "error": str(error)})
            else:
                print(f"{file}, record {number}: {error}", file=sys.stderr)
        else:
            _print_json(summary(last)) if json else print(f"Record {number}\n{described(last)}\n")
    if not number:
        print(f"{file} holds no game record. docs/records.md shows one.", file=sys.stderr)
    if png and last:
        if png.exists() and png.samefile(file):
            print("--png names the record itself. Give the picture another name.", file=sys.stderr)
            return 1
        from bot.render.board import draw_board

        png.write_bytes(draw_board(last.public))
    return int(failed or not number)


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


def _print_json(data: dict[str, Any]) -> None:
    print(json.dumps(data))
