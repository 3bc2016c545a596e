import shutil

import numpy as np
import pytest
from hypothesis import given, settings

from bot.ai import policy
from bot.ai.batch import move_of
from bot.ai.history import inputs, remembered
from bot.game.cards import Card
from bot.game.position import deal
from bot.game.view import Ending
from tests.games import games
from tools.expert import kernel
from tools.games import random_game

RNG = np.random.default_rng(0)


def seen_by_the_trainer(record, number):
    ranks = np.array([card.rank for card in record.deck], np.int8)
    moves = np.array([move_of(it) for it in record.actions], np.int8)
    row, legal = np.zeros(kernel.ROW, np.int8), np.zeros(kernel.ACTIONS, bool)
    short = int(record.ending is Ending.LAST_TURN)
    kernel.host().look(ranks.ctypes, short, moves.ctypes, number, row.ctypes, legal.ctypes)
    return row[: kernel.SEEN] / kernel.UNIT, legal


@pytest.mark.skipif(not shutil.which("g++"), reason="no g++ on PATH")
@settings(max_examples=25)
@given(games)
def test_the_trainer_and_the_bot_compute_the_same_inputs(record):
    positions = record.positions()
    played = remembered(positions[0].view(0), 1, RNG)
    played.deck = np.array([[card.rank for card in reversed(positions[0].deck)]])
    played.other[0] = np.bincount([card.rank for card in positions[0].hands[1]], minlength=13)
    played.stock[0] = np.bincount(played.deck[0], minlength=13)
    for number, position in enumerate(positions[:-1]):
        wanted, legal = seen_by_the_trainer(record, number)
        # Both from a view, and in a game that a search has played on.
        for game in (remembered(position.view(position.public.to_move), 1, RNG), played):
            assert not np.flatnonzero(inputs(game)[0] != wanted).tolist()
            assert (np.flatnonzero(game.legal()) == np.flatnonzero(legal)).all()
        played.take(np.array([move_of(record.actions[number])]))


def test_a_mirrored_hand_gets_the_mirrored_scores():
    deck = random_game(3).deck
    mirrored = [Card(12 - it.rank if 3 <= it.rank <= 9 else it.rank, it.suit) for it in deck]
    first, second = (
        policy.judge_with_care(remembered(deal(it, Ending.PLAY_OUT).view(0), 1, RNG))[0][0]
        for it in (deck, mirrored)
    )
    assert np.isfinite(first[3:10]).any() and first[3:10] == pytest.approx(second[9:2:-1], abs=1e-3)


@pytest.mark.parametrize("weights", [{}, {"layout": np.array(2)}])
def test_weights_in_another_layout_are_refused(weights):
    with pytest.raises(ValueError, match="not in layout 1"):
        policy.load(weights)
