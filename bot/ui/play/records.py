"""A finished game as a line of a file."""

import json

from bot.service.games import Finished
from bot.text.names import name_of


def record_line(finished: Finished) -> bytes:
    game = finished.game
    record = finished.record.to_json() | {"players": [name_of(it) for it in game.players]}
    if game.voided:
        record["voided"] = True
    if game.round:
        record |= {"tournament": game.round.name, "round": game.round.number}
    return json.dumps(record).encode() + b"\n"
