"""The expert of release d440f90, from this clone's history, in a process of its own."""

import json
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from bot.game.actions import Action, parse_action
from bot.game.record import Record

RELEASE = "d440f90"
_ANSWER = """
import json, sys, time
from bot.ai.player import choose
from bot.game.level import Level
from bot.game.record import parse_record
for line in sys.stdin:
    record, seed = json.loads(line)
    position = parse_record(record).positions()[-1]
    view, began = position.view(position.public.to_move), time.process_time()
    action = choose(view, Level.EXPERT, seed)
    print(json.dumps([str(action), time.process_time() - began]), flush=True)
"""


@cache
def _process() -> tuple[subprocess.Popen[str], tempfile.TemporaryDirectory[str]]:
    folder, pipe = tempfile.TemporaryDirectory(), subprocess.PIPE
    code = subprocess.check_output(
        ["git", "archive", RELEASE, "bot"], cwd=Path(__file__).parents[1]
    )
    subprocess.run(["tar", "x"], input=code, cwd=folder.name, check=True)
    command = [sys.executable, "-c", _ANSWER]
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=folder.name), folder


def choose(record: Record, seed: int) -> tuple[Action, float]:
    """Its action, and the CPU time of choosing it."""
    process, _ = _process()
    print(json.dumps([record.to_json(), seed]), file=process.stdin, flush=True)
    action, seconds = json.loads(process.stdout.readline())
    return parse_action(action), seconds
