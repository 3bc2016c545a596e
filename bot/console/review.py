"""lockout review"""

import os
from pathlib import Path
from typing import Any

from bot.console.records import answer_each
from bot.game.record import Record
from bot.model.findings import Judged, Review
from bot.text.moves import ranks_of
from bot.text.review import explained, mistake, overall, praise


def main(file: Path, seat: int, json: bool) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bot.ai.review import review

    def answer(record: Record) -> str | dict[str, Any]:
        found = review(record.decisions(seat))
        return _as_json(found, seat) if json else _as_text(found, record, seat)

    return answer_each(file, json, answer)


def _as_json(found: Review, seat: int) -> dict[str, Any]:
    return {
        "seat": seat,
        "accuracy": found.accuracy,
        "best": found.best.number if found.best else None,
        "decisions": [_decision(it) for it in found.decisions],
    }


def _decision(judged: Judged) -> dict[str, Any]:
    data = {
        "action": judged.number,
        "before": judged.before,
        "after": judged.after,
        "exact": judged.is_exact,
    }
    advice = zip(("better", "then"), judged.better or (), strict=False)
    return data | {key: str(action) for key, action in advice if action}


def _as_text(found: Review, record: Record, seat: int) -> str:
    said = [overall(found)]
    for number, it in enumerate(found.mistakes, 1):
        view = record.positions()[it.number].view(seat)
        wrong, better, why = explained(it, view)
        said.append(f"{number}. {mistake(it)} {wrong}".rstrip())
        said.append(f"   Hand: {ranks_of(view.hand)}. Better: {better} {why}")
    return "\n".join([*said, praise(found.best)] if found.best else said)
