"""Mine the daily puzzles from the expert network's own games: python -m tools.mine_puzzles"""

import argparse
import json
import os
import random
from collections.abc import Iterator
from dataclasses import replace
from math import log2
from pathlib import Path
from typing import NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from bot.ai.batch import DISCARD, PASS, RANK, SPACE, move_of
from bot.ai.endgame import result_after
from bot.ai.history import remembered
from bot.ai.policy import judge
from bot.ai.puzzles import FILE
from bot.game.actions import Action, Discard, Pass, Play
from bot.game.cards import DECK, Card
from bot.game.effects import gain, loss
from bot.game.legal import legal_actions
from bot.game.position import HAND_SIZE, Position, deal
from bot.game.record import Record
from bot.game.view import Ending, SeatView
from bot.model.puzzles import WEEK

# Short enough to work out on a phone, and more than a guess between two.
MOST_CARDS, MOST_PROOF, MOVES = 8, 40, range(3, 9)
QUICK = 3000  # positions; the bot solves these between a tap and its answer
CHUNK = 1000  # games


class Found(NamedTuple):
    difficulty: float
    record: Record


def self_play(seed: int, count: int) -> list[Record]:
    """Whole games. Moves are drawn by the network's own odds, so that they differ more."""
    rng = np.random.default_rng(seed)
    decks = [tuple(DECK[at] for at in rng.permutation(len(DECK))) for _ in range(count)]
    ranks = np.array([[card.rank for card in deck] for deck in decks], np.int8)
    games = remembered(deal(DECK, Ending.PLAY_OUT).view(0), count, rng)
    games.deal(
        ranks[:, :HAND_SIZE],
        ranks[:, HAND_SIZE : 2 * HAND_SIZE],
        ranks[:, : 2 * HAND_SIZE - 1 : -1],
    )
    taken: list[list[int]] = [[] for _ in decks]
    while len(games):
        scores, _ = judge(games)
        moves = (scores + rng.gumbel(size=scores.shape)).argmax(1)
        for game, move in zip(games.id, moves, strict=True):
            taken[game].append(move)
        games = games.rows(~games.take(moves))
    return [_record(deck, moves) for deck, moves in zip(decks, taken, strict=True)]


def _record(deck: tuple[Card, ...], moves: list[int]) -> Record:
    position = deal(deck, Ending.PLAY_OUT)
    for move in moves:
        rank, space = int(RANK[move]), int(SPACE[move])
        if space == PASS:
            position = position.after(Pass())
            continue
        card = next(it for it in position.hands[position.public.to_move or 0] if it.rank == rank)
        position = position.after(Discard(card) if space == DISCARD else Play(card, space))
    return Record(Ending.PLAY_OUT, deck, tuple(move.action for move in position.public.moves))


def distinct(view: SeatView) -> list[Action]:
    return list({move_of(action): action for action in legal_actions(view)}.values())


def proof_size(position: Position, seat: int) -> int:
    """The fewest endings that the solver must see to be sure of a position that is won."""
    if (mover := position.public.to_move) is None:
        return 1
    view = position.view(mover)
    if mover != seat:
        return sum(proof_size(position.after(it), seat) for it in distinct(view))
    wins = [it for it in distinct(view) if result_after(view, it) == 1]
    return min(proof_size(position.after(it), seat) for it in wins[:2])


def difficulty(position: Position) -> float | None:
    """None unless it is a puzzle: one move wins, and it isn't the one that scores most."""
    public, seat = position.public, position.public.to_move
    if seat is None or public.deck_size or public.second_card:
        return None
    view, cards = position.view(seat), sum(public.hand_sizes)
    plays = [it for it in legal_actions(view) if isinstance(it, Play)]
    if cards > MOST_CARDS or len(distinct(view)) not in MOVES or min(public.hand_sizes) < 1:
        return None
    swing = {it: gain(public.board, it, seat) + loss(public.board, it, seat) for it in plays}
    tempting = [it for it in plays if swing[it] == max(swing.values())]
    if result_after(view, tempting[0], QUICK) in (1, None):
        return None
    results = [result_after(view, it, QUICK) for it in plays]
    if None in results or results.count(1) != 1 or (winner := plays[results.index(1)]) in tempting:
        return None
    proof = proof_size(position.after(winner), seat)
    return cards + log2(proof * len(distinct(view))) if proof <= MOST_PROOF else None


def mine(seed: int) -> list[Found]:
    """The first puzzle of each game that has one."""
    found = []
    for record in self_play(seed, CHUNK):
        for number, position in enumerate(record.positions()):
            if (hardness := difficulty(position)) is not None:
                found.append(Found(hardness, replace(record, actions=record.actions[:number])))
                break
    return found


def in_weeks(found: list[Found], seed: int) -> Iterator[Found]:
    """Monday's come from the easiest seventh, and Sunday's from the hardest."""
    found, weeks, rng = (
        sorted(found, key=lambda it: it.difficulty),
        len(found) // WEEK,
        random.Random(seed),
    )
    days = [rng.sample(found[day * weeks :][:weeks], weeks) for day in range(WEEK)]
    for week in zip(*days, strict=True):
        yield from week


def main(out: Path, weeks: int, seed: int) -> None:
    found: list[Found] = []
    chunks = 0
    while len(found) < weeks * WEEK:
        found += mine(1000 * seed + chunks)
        chunks += 1
        print(f"{len(found)} puzzles in {chunks * CHUNK:,} games", flush=True)
    lines = [
        json.dumps(
            it.record.to_json() | {"difficulty": round(it.difficulty, 1)}, separators=(",", ":")
        )
        for it in in_weeks(found[: weeks * WEEK], seed)
    ]
    out.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(str(FILE)))
    parser.add_argument("--weeks", type=int, default=105)
    parser.add_argument("--seed", type=int, default=1)
    main(**vars(parser.parse_args()))
