import json
import random
from dataclasses import replace

import numpy as np
import pytest

from bot.ai import review as reviewing
from bot.ai.differences import main_difference
from bot.ai.expert import hint
from bot.ai.lookahead import EXPERT, TO_THE_END, PlayedOn, play_on
from bot.ai.review import review
from bot.cli import main
from bot.game.actions import Discard, Pass, Play, parse_action
from bot.game.legal import legal_actions
from bot.game.position import deal
from bot.game.record import Record
from bot.game.view import Ending
from bot.model.findings import Difference, Judged, Outcome, Review
from bot.text.advice import percent
from bot.text.review import difference
from tests.games import brute_force
from tools.games import random_action, random_game


@pytest.mark.parametrize(("seed", "ending"), [(5, Ending.PLAY_OUT), (8, Ending.LAST_TURN)])
def test_a_review_judges_every_action_and_is_exact_in_the_ending(seed, ending):
    record = random_game(seed, ending)
    found, positions = review(record.decisions(0)), record.positions()
    own = [number for number, it in enumerate(positions[:-1]) if it.public.to_move == 0]
    assert [it.number for it in found.decisions] == own
    assert all(0 <= it.after <= it.before <= 1 for it in found.decisions)
    assert 1 <= len(found.mistakes) <= 3 and 0 < found.accuracy < 1
    for it in found.mistakes:
        assert it.cost > 0.049 and it.better == hint(positions[it.number].view(0))
    late = [it for it in found.decisions[-3:] if not positions[it.number].deck]
    assert late
    for it in late:
        values = [brute_force(positions[it.number + step], 0)[0] for step in (0, 1)]
        assert it.is_exact and [it.before, it.after] == values


def test_following_every_hint_is_a_clean_game():
    position, rng = deal(deck := random_game(1).deck, Ending.PLAY_OUT), random.Random(0)
    while (seat := position.public.to_move) is not None:
        view = position.view(seat)
        if seat:
            position = position.after(random_action(view, rng))
            continue
        first, then = hint(view)
        position = position.after(first)
        if isinstance(first, Play):
            assert (then is not None) == position.public.second_card
        if then:
            assert then in legal_actions(position.view(0)) and then.card in view.hand
    actions = tuple(move.action for move in position.public.moves)
    assert any(isinstance(move.action, Discard) for move in position.public.moves if not move.seat)
    found = review(Record(Ending.PLAY_OUT, deck, actions).decisions(0))
    assert not found.mistakes and found.accuracy == 1 and found.best


def test_a_mistake_that_fresh_deals_do_not_bear_out_is_not_named(monkeypatch):
    def noisy(view, actions, player, deals, plies, rng):
        looks.append(deals)
        chances = [[0.3 + 0.4 * (deals == reviewing.QUICK_DEALS)] * deals, [0.3] * deals]
        return PlayedOn(np.array(chances), *np.zeros((3, 2, deals), int))

    looks = []

    monkeypatch.setattr(reviewing, "play_on", noisy)
    found = review(random_game(5).decisions(0)[:8])
    assert not found.mistakes and reviewing.CAREFUL_DEALS in looks


def test_the_next_card_in_the_deck_is_never_a_cost():
    record = random_game(5)
    record = replace(record, actions=record.actions[:1])
    luckier = replace(record, deck=(*record.deck[:5], *reversed(record.deck[5:])))
    assert review(record.decisions(0)) == review(luckier.decisions(0))


def test_the_command_prints_the_same_review(tmp_path, capsys, monkeypatch):
    record = random_game(5)
    (file := tmp_path / "game.json").write_text(json.dumps(record.to_json()) + "\n{}")
    found = review(record.decisions(1))
    assert main(["review", str(file), "--seat", "1", "--json"]) == 1
    good, bad = map(json.loads, capsys.readouterr().out.splitlines())
    assert "format" in bad["error"] and found.mistakes
    for said, it in zip(good["decisions"], found.decisions, strict=True):
        assert (said["action"], said["before"], said["after"]) == (it.number, it.before, it.after)
        assert (
            it.better.first == parse_action(said["better"]) if it.better else "better" not in said
        )
    monkeypatch.setattr(reviewing, "review", lambda decisions: found)
    main(["review", str(file), "--seat", "1"])
    worst = found.mistakes[0]
    assert f"{percent(worst.before)} → {percent(worst.after)}" in capsys.readouterr().out


def spaces(*numbers):
    return sum(1 << it for it in numbers)


def ends(better, played):
    """Ten play-outs of each move, as (how many, mine, theirs, locked)."""
    rows = [[board for count, *board in it for _ in range(count)] for it in (better, played)]
    return PlayedOn(np.zeros((2, 10)), *np.moveaxis(np.array(rows), 2, 0))


NOTHING, RUN, SIX = (0, 0, 0), spaces(3, 4, 5), spaces(5)


@pytest.mark.parametrize(
    ("better", "played", "found"),
    [
        ([(10, *NOTHING)], [(4, 0, SIX, SIX), (6, *NOTHING)], (Outcome.THEY_LOCK, 5, 0.4, 0)),
        ([(10, RUN, 0, 0)], [(3, RUN, 0, 0), (7, *NOTHING)], (Outcome.YOUR_RUN, None, 0.3, 1)),
        ([(10, *NOTHING)], [(10, 0, spaces(0, 1, 2), 0)], (Outcome.THEIR_TEMPO, None, 1, 0)),
        ([(10, spaces(10, 11, 12), 0, 0)], [(10, *NOTHING)], (Outcome.YOUR_WILD, None, 0, 1)),
        # A run outweighs a lock that is as likely.
        ([(10, RUN, 0, SIX)], [(10, *NOTHING)], (Outcome.YOUR_RUN, None, 0, 1)),
        # The 3, 4 and 5 are no run, and what speaks for the played move is no reason against it.
        ([(10, spaces(2, 3, 4), 0, 0)], [(10, *NOTHING)], None),
        ([(10, 0, SIX, SIX)], [(10, RUN, 0, 0)], None),
    ],
)
def test_a_reason_names_what_most_goes_differently(better, played, found):
    assert main_difference(ends(better, played), ends(better, played)) == found


def test_a_difference_has_the_figures_of_fresh_play_outs_or_is_dropped():
    lucky = ends([(10, RUN, 0, 0)], [(10, *NOTHING)])
    fresh = ends([(6, RUN, 0, 0), (4, *NOTHING)], [(2, RUN, 0, 0), (8, *NOTHING)])
    assert "from about 20% to 60%" in difference(main_difference(lucky, fresh))
    assert main_difference(lucky, ends([(10, *NOTHING)], [(10, *NOTHING)])) is None
    assert difference(None) == "No single lock, run or zone makes the difference."
    assert "their chance of soon locking the 6 drops" in difference(
        Difference(Outcome.THEY_LOCK, 5, 0.4, 0)
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_play_out_returns_the_board_from_the_seats_side(seed):
    """After the last card there is only one board that it can be."""
    *_, before, end = (record := random_game(seed, Ending.LAST_TURN)).positions()
    seat, board = before.public.to_move, list(enumerate(end.public.board))
    rng = np.random.default_rng(0)
    found = play_on(before.view(seat), record.actions[-1:], EXPERT, 2, TO_THE_END, rng)
    assert [it[0, 0] for it in found[1:]] == [
        spaces(*(space for space, stack in board if stack.owner == seat)),
        spaces(*(space for space, stack in board if stack.owner == 1 - seat)),
        spaces(*(space for space, stack in board if stack.locked)),
    ]


def judged(*chances):
    return Review([Judged(2 * n, Pass(), *it) for n, it in enumerate(chances)], None)


def test_one_blunder_shows_in_the_accuracy_and_a_forced_move_does_not_count():
    fine, blunder, forced = (0.5, 0.5), (0.9, 0.1), (0.5, 0.5, False, False)
    assert judged(*[fine] * 20).accuracy == 1 and judged(forced).accuracy is None
    assert judged(blunder, *[fine] * 19).accuracy < 0.93  # A plain mean would be over 0.95.
    assert judged(blunder, fine).accuracy == judged(blunder, fine, forced).accuracy
    decided = (0.99, 0.99)
    assert judged(blunder, *[decided] * 19).accuracy < judged(blunder, *[fine] * 19).accuracy


def test_only_a_large_change_between_two_moves_is_a_swing():
    found = judged((0.5, 0.5), (0.6, 0.2), (0.2, 0.2), (0.7, 0.7), (0.4, 0.4))
    assert [(it.earlier.number, it.later.number) for it in found.swings] == [(4, 6), (6, 8)]
