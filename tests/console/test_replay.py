import json
from pathlib import Path

import pytest
from PIL import Image

from bot.render.board import HEIGHT, WIDTH
from tests.games import CASES
from tools.games import random_game

RECORD = random_game(1).to_json()
LINE = json.dumps(RECORD)


def replay(lockout, content, *options):
    Path("game.json").write_bytes(content if isinstance(content, bytes) else content.encode())
    return lockout("replay", "game.json", *options)


def in_any_order(answer):
    if "illegal_action" in answer:
        return answer["illegal_action"]
    return answer | {"hands": list(map(sorted, answer["hands"])), "legal": sorted(answer["legal"])}


def test_json_answers_every_case_and_goes_on_past_illegal_ones(lockout):
    status, out = replay(lockout, "\n".join(json.dumps(it["record"]) for it in CASES), "--json")
    answers = [json.loads(line) for line in out.splitlines()]
    assert list(map(in_any_order, answers)) == [in_any_order(it["expect"]) for it in CASES]
    assert status == 1 and all(it["error"] for it in answers if "illegal_action" in it)


def test_text_and_picture(lockout):
    status, out = replay(lockout, LINE, "--png", "end.png")
    assert status == 0 and " won, " in out and "Point zone" in out
    assert Image.open("end.png").size == (WIDTH, HEIGHT)


def test_the_picture_never_overwrites_the_record(lockout):
    assert replay(lockout, LINE, "--png", "game.json")[0] == 1
    assert Path("game.json").read_text() == LINE


@pytest.mark.parametrize(
    "saved",
    [
        LINE.encode("utf-8-sig"),
        LINE.encode("utf-16"),
        LINE.encode("utf-16-be"),
        LINE.lower(),
        f"\r\n\r\n{LINE}\r\n\r\n",
        json.dumps(RECORD | {"players": ["a", "b"]}, indent=2).replace("\n", "\r\n"),
    ],
    ids=["bom", "utf-16", "utf-16-be", "lower case", "blank lines", "indented"],
)
def test_a_record_reads_the_same_however_it_was_saved(lockout, saved):
    assert replay(lockout, saved, "--json") == replay(lockout, LINE, "--json")


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("", "holds no game record"),
        (LINE[:90], "not JSON"),
        ("[" * 200_000, "nested too deeply"),
        (" " * (16 * 2**20 + 1), "larger than 16 MiB"),
        (json.dumps(RECORD | {"format": 2}), "newer format"),
        (json.dumps(RECORD | {"deck": RECORD["deck"][1:]}), "52 cards"),
        (json.dumps(RECORD | {"actions": ["jump"]}), "not an action"),
        (bytes(range(256)) * 100, "not JSON"),
    ],
    ids=lambda it: it[:20] if isinstance(it, str) else "binary",
)
def test_a_bad_file_gets_a_clear_refusal(lockout, content, why):
    status, out = replay(lockout, content)
    assert status == 1 and why in out


def test_a_missing_file_is_named(lockout):
    assert lockout("replay", "nope.json") == (
        1,
        "Can't use nope.json: No such file or directory.\n",
    )
