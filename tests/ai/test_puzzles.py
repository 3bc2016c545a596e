import json
from statistics import fmean

import pytest

from bot.ai import puzzles
from bot.ai.puzzles import State, play, start_of
from bot.game.legal import legal_actions
from bot.game.record import read_records
from bot.game.score import result
from bot.model.puzzles import grade_of, number_at
from tests.games import brute_force
from tools.mine_puzzles import difficulty, self_play

LINES = puzzles.FILE.read_text().splitlines()


def test_there_are_two_years_of_different_puzzles_and_the_week_gets_harder():
    records = list(read_records(puzzles.FILE.read_bytes()))
    assert len(set(records)) == len(LINES) >= 730 and len(LINES) % 7 == 0
    for position in (record.positions()[-1] for record in records):
        assert not position.deck and not position.public.over
        assert sum(position.public.hand_sizes) <= 8
    by_day = [fmean(json.loads(line)["difficulty"] for line in LINES[day::7]) for day in range(7)]
    assert by_day == sorted(set(by_day))
    monday = 1798416000  # 28 December 2026
    assert [grade_of(number_at(monday + it)) for it in (-1, 0, 86400)] == [7, 1, 2]


def is_small(number):
    """Brute force prunes nothing, so many cards or many wild ones take it minutes."""
    start = start_of(number)
    wilds = sum(card.rank >= 10 for hand in start.hands for card in hand)
    return sum(start.public.hand_sizes) + wilds <= 7


@pytest.mark.parametrize("number", list(filter(is_small, range(1, 736, 9))))
def test_brute_force_finds_one_winning_move_and_the_computer_agrees(number):
    start = start_of(number)
    seat = start.public.to_move
    values = {it: brute_force(start.after(it), seat) for it in legal_actions(start.view(seat))}
    assert [share for share, _ in values.values()].count(1) == 1
    for action, (share, margin) in values.items():
        progress = play(number, [action])
        assert (progress.state is State.MISSED) == (share < 1)
        # Its answer is the best defence, and the line that it shows is best play.
        assert brute_force(progress.position, seat) == (share, margin)
        if share < 1:
            assert progress.refutation[:2] == (start, start.after(action))
            scores = result(progress.refutation[-1].public).scores
            assert scores[seat] - scores[1 - seat] == margin


def test_the_miner_is_seeded_and_grades_as_it_did():
    assert round(difficulty(start_of(1)), 1) == json.loads(LINES[0])["difficulty"]
    assert self_play(1, 3) == self_play(1, 3) != self_play(2, 3)
    assert all(it.positions()[-1].public.over for it in self_play(1, 3))
