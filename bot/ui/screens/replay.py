"""A finished game, one action at a time, with both hands shown."""

import json

from bot.game.board import SEATS
from bot.render.text import COLOURS, describe_move
from bot.service.games import Finished
from bot.ui.screen import Button, Screen, button_id, lines
from bot.ui.screens.board import headline, scoreline, with_board
from bot.ui.words import MARKS, NOBODY, names


def replay(finished: Finished, number: int) -> Screen:
    game, positions = finished.game, finished.positions()
    last, who = len(positions) - 1, names(game)
    number = min(max(0, number), last)
    position = positions[number]
    moves = position.public.moves
    hands = [
        f"{MARKS[seat]} {COLOURS[seat]} holds "
        + (" ".join(card.face for card in position.view(seat).hand) or "nothing")
        for seat in SEATS
    ]
    void = " (voided)" if game.voided else ""
    text = lines(
        f"**Replay** of game {game.id}{void} · move {number} of {last}",
        scoreline(position.public, who),
        f"{who[moves[-1].seat]} {describe_move(moves[-1])}." if moves else "The deal.",
        *hands,
        headline(game, game.result) if game.result and number == last else None,
    )

    def step(label: str, to: int) -> Button:
        # The label is in the id because two buttons can lead to the same move.
        to = min(max(0, to), last)
        return Button(label, button_id("step", game.id, to, label), enabled=to != number)

    rows = [
        [step("Previous", number - 1), step("Next", number + 1)],
        [step("Start", 0), step("+10", number + 10), step("End", last)],
        [
            Button("Review", button_id("analyse", game.id)),
            Button("Download", button_id("download", game.id)),
        ],
    ]
    return with_board(("past", game.id), position.public, text, rows)


def download(finished: Finished) -> Screen:
    game, name = finished.game, f"lockout-{finished.game.id}.json"
    record = finished.record.to_json() | {"players": [it.name or NOBODY for it in game.players]}
    record |= {"voided": True} if game.voided else {}
    text = f"The record of game {game.id}. `lockout replay {name}` reads it."
    return Screen(text, download=(name, json.dumps(record).encode() + b"\n"))
