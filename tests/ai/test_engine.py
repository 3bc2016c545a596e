import json
import random
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings

from bot.ai import batch
from bot.ai.endgame import WORK, result_after, solve
from bot.ai.network import inputs, trained
from bot.ai.player import choose
from bot.ai.train import train
from bot.game.actions import Discard, parse_action
from bot.game.legal import legal_actions
from bot.game.level import Level
from bot.game.record import Record
from bot.game.score import result
from bot.game.view import Ending
from tests.games import brute_force, games, redealt
from tools.games import random_game


def on_turn(position):
    return position.view(position.public.to_move)


@given(games)
def test_the_batched_rules_follow_the_real_ones(record):
    positions = record.positions()
    game = batch.sampled(on_turn(positions[0]), 1, np.random.default_rng(0))
    game.deck = np.array([[card.rank for card in reversed(positions[0].deck)]])
    game.other[0] = np.bincount([card.rank for card in positions[0].hands[1]], minlength=13)
    game.stock[0] = np.bincount(game.deck[0], minlength=13)
    for position, action in zip(positions, record.actions, strict=False):
        row, moves = game.legal().nonzero()
        assert set(moves) == set(map(batch.move_of, legal_actions(on_turn(position))))
        # What the network sees is the same from a view, and the same summed the short way.
        fresh = batch.sampled(on_turn(position), 1, np.random.default_rng(0))
        on = inputs(fresh, row, moves).in_full()
        assert (on == inputs(game, row, moves).in_full()).all()
        the_long_way = trained().outputs(np.maximum(trained().first[on].sum(1), 0))
        assert trained().judge(game, row, moves) == pytest.approx(the_long_way, abs=1e-3)
        assert game.take(np.array([batch.move_of(action)]))[0] == position.after(action).public.over
    seat, (winner, _, scores) = int(game.side[0] < 0), result(positions[-1].public)
    share = 0.5 if winner is None else winner == seat
    assert list(game.outcome()[0]) == [share, scores[seat] - scores[1 - seat]]


@pytest.mark.parametrize("level", Level)
@settings(max_examples=4)
@given(record=games)
def test_re_dealing_the_hidden_cards_changes_no_answer(level, record):
    changed = 0
    for number, position in list(enumerate(record.positions()))[3:-1:17]:
        seat = position.public.to_move
        other = redealt(record, number, seat, random.Random(0)) or position
        changed += other.deck != position.deck
        action = choose(position.view(seat), level, 7)
        assert action in legal_actions(position.view(seat))
        assert other.view(seat) == position.view(seat)
        assert action == choose(other.view(seat), level, 7)
    assert changed


def test_each_level_discards_more_than_the_one_below_and_easy_never():
    views = [on_turn(it) for seed in range(8) for it in random_game(seed).positions()[:40]]
    easy, medium, hard = (
        sum(isinstance(choose(view, level, 1), Discard) for view in views)
        for level in (Level.EASY, Level.MEDIUM, Level.HARD)
    )
    assert 0 == easy < medium < hard


@pytest.mark.parametrize("ending", Ending)
def test_the_exact_ending_agrees_with_brute_force(ending):
    mattered = 0
    for seed in range(40):
        for position in random_game(seed, ending).positions()[-7:-1]:
            view = on_turn(position)
            if position.deck:
                continue
            actions = legal_actions(view)
            values = {it: brute_force(position.after(it), view.seat) for it in actions}
            best, share = solve(view, actions, polish=WORK)
            assert values[best] == max(values.values()) and share == values[best][0]
            assert all(result_after(view, it) == values[it][0] for it in actions)
            assert solve(view, actions, work=0).action in actions
            mattered += len(set(values.values())) > 1
    assert mattered > 20


def test_training_is_repeatable():
    first, again, other = (train(256, seed).first for seed in (1, 1, 2))
    assert (first == again).all() and (first != other).any()


def test_the_engine_command_answers_each_line_at_once():
    command = [sys.executable, "-m", "bot", "engine", "--level", "easy", "--seed", "3"]
    record = Record(Ending.LAST_TURN, random_game(0).deck)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as it:

        def ask(line):
            print(line, file=it.stdin, flush=True)
            return it.stdout.readline().strip()

        while not (position := record.positions()[-1]).public.over:
            action = parse_action(ask(json.dumps(record.to_json())))
            assert action == choose(on_turn(position), Level.EASY, 3)
            record = Record(record.ending, record.deck, (*record.actions, action))
        assert ask(json.dumps(record.to_json())) == "error: the game is over"
        assert ask("\n{").startswith("error: not JSON")
        assert "64 KiB" in ask("x" * 200_000)
    assert it.returncode == 1
