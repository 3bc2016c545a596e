"""lockout engine"""

import os
import secrets
import sys

from bot.game.cards import Unreadable
from bot.game.level import Level
from bot.game.record import IllegalRecord, Record, read_records

MAX_LINE = 64 * 1024


def main(level: str, seed: int | None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bot.ai.player import choose

    failed = False
    while line := sys.stdin.buffer.readline(MAX_LINE + 1):
        if not line.strip():
            continue
        try:
            position = _record(line).positions()[-1]
            if (seat := position.public.to_move) is None:
                raise Unreadable("the game is over")
        except (Unreadable, IllegalRecord) as error:
            # Still one line for each, so that the other program stays in step.
            print(f"error: {error}", flush=True)
            failed = True
        else:
            lot = secrets.randbits(32) if seed is None else seed
            print(choose(position.view(seat), Level(level), lot), flush=True)
    return int(failed)


def _record(line: bytes) -> Record:
    if len(line) > MAX_LINE:
        while line and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(MAX_LINE)
        raise Unreadable(f"a line may be {MAX_LINE // 1024} KiB at most")
    match list(read_records(line)):
        case [Record() as record]:
            return record
        case [Unreadable() as error, *_]:
            raise Unreadable(f"{error} (send one whole record on each line)")
    raise Unreadable("send one record on each line")
