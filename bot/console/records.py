"""Answering each record in a file, for `lockout replay` and `lockout review`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bot.game.cards import Unreadable
from bot.game.record import MAX_BYTES, IllegalRecord, Record, read_records


def answer_each(file: Path, as_json: bool, answer: Callable[[Record], str | dict[str, Any]]) -> int:
    """Print each record's answer, or what is wrong with it. Returns the exit status."""
    with file.open("rb") as opened:
        records = read_records(opened.read(MAX_BYTES + 1))
    failed, number = False, 0
    for number, record in enumerate(records, 1):
        try:
            if isinstance(record, Unreadable):
                raise record
            said = answer(record)
        except (Unreadable, IllegalRecord) as error:
            failed = True
            if as_json:
                index = {"illegal_action": error.index} if isinstance(error, IllegalRecord) else {}
                print(json.dumps({**index, "error": str(error)}))
            else:
                print(f"{file}, record {number}: {error}", file=sys.stderr)
        else:
            print(json.dumps(said) if as_json else f"Record {number}\n{said}\n")
    if not number:
        print(f"{file} holds no game record. docs/records.md shows one.", file=sys.stderr)
    return int(failed or not number)
