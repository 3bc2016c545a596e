import json
import random
from dataclasses import replace

import numpy as np
import pytest

from bot.ai import review as reviewing
from bot.ai.expert import hint
from bot.ai.review import review
from bot.cli import main
from bot.game.actions import Discard, Play, parse_action
from bot.game.legal import legal_actions
from bot.game.position import deal
from bot.game.record import Record
from bot.game.view import Ending
from bot.text.advice import percent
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
        return np.array(
            [np.full(deals, 0.3 + 0.4 * (deals == reviewing.QUICK_DEALS)), [0.3] * deals]
        )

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
