import doctest
import json
import random

import pytest
from hypothesis import given

from bot.game import actions, position
from bot.game.actions import Discard, Pass, Play
from bot.game.cards import DECK, SPACES, Unreadable
from bot.game.legal import Illegal, Rule, legal_actions
from bot.game.record import IllegalRecord, parse_record
from bot.game.score import result, score
from bot.game.typed import WhichSpace, typed_play
from bot.game.view import SeatView
from tests.games import CASES, case, games, redealt
from tools.games import random_game

BROKEN = {
    "after the end": Rule.GAME_OVER,
    "card not in hand": Rule.NOT_IN_HAND,
    "discard between two cards": Rule.DISCARD_FIRST,
    "discard with an empty deck": Rule.DECK_EMPTY,
    "locked space": Rule.LOCKED,
    "number card on another space": Rule.OWN_RANK,
    "pass with a playable card": Rule.MUST_PLAY,
    "second discard": Rule.ONE_DISCARD,
    "wild card on a locked space": Rule.LOCKED,
    "wild card on another face space": Rule.OTHER_FACE,
    "wild card too early": Rule.WILDS_OFF,
}


@pytest.mark.parametrize("it", CASES, ids=lambda it: it["case"])
def test_rules_case(it):
    record, expect = parse_record(it["record"]), it["expect"]
    if "illegal_action" in expect:
        with pytest.raises(IllegalRecord, match=BROKEN[it["case"][9:]].value) as refusal:
            record.positions()
        assert refusal.value.index == expect["illegal_action"]
        return
    end = record.positions()[-1]
    public = end.public
    legal = legal_actions(end.view(public.to_move or 0))
    assert (public.over, public.to_move) == (expect["over"], expect["to_move"])
    assert public.deck_size == expect["cards_in_deck"]
    assert [set(map(str, hand)) for hand in end.hands] == [set(hand) for hand in expect["hands"]]
    assert sorted(map(str, legal)) == sorted(expect["legal"])
    assert [score(public, seat).total for seat in (0, 1)] == expect["scores"]
    assert (result(public).winner if public.over else None) == expect["winner"]


@given(games)
def test_every_game_ends_with_all_52_cards_accounted_for(record):
    positions = record.positions()
    for now in positions:
        piles = [now.deck, *now.hands, *now.public.discards, *(it.cards for it in now.public.board)]
        assert sorted(card for pile in piles for card in pile) == sorted(DECK)
    assert positions[-1].public.over


@given(games)
def test_a_record_round_trips(record):
    assert parse_record(json.loads(json.dumps(record.to_json()))) == record


@given(games)
def test_a_view_is_the_same_whatever_is_hidden(record):
    rng, changed = random.Random(1), 0
    for number, now in list(enumerate(record.positions()))[::5]:
        for seat in (0, 1):
            other = redealt(record, number, seat, rng) or now
            changed += other.hands[1 - seat] != now.hands[1 - seat]
            assert other.view(seat) == now.view(seat)
            hidden = [card.rank for card in (*other.deck, *other.hands[1 - seat])]
            assert now.view(seat).unseen() == [hidden.count(rank) for rank in SPACES]
    assert changed > 5


def test_exactly_the_listed_actions_are_accepted():
    for now in random_game(3).positions()[:-1]:
        view = now.view(now.public.to_move)
        plays = [Play(card, space) for card in view.hand for space in SPACES]
        accepted = set()
        for action in (*plays, *map(Discard, DECK), Pass()):
            try:
                now.after(action)
                accepted.add(action)
            except Illegal:
                pass
        assert accepted == set(legal_actions(view))


@pytest.mark.parametrize("module", [actions, position])
def test_docstring_examples(module):
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed


def holding(*names, public=None):
    public = public or random_game(0).positions()[0].public
    return SeatView(public, 0, tuple(card for card in DECK if str(card) in names))


@pytest.mark.parametrize(
    ("card", "space", "meant"),
    [
        ("7", None, "play 7S"),
        ("7h", None, "play 7H"),
        ("10s", None, "play 10D"),  # Suits don't matter.
        (" 10♦\ufe0f ", None, "play 10D"),
        ("Queen", None, "play QC"),
        ("queen of clubs", "five", "play QC 5"),
        ("qc on the 10", None, "play QC 10"),
        ("q a", None, "play QC A"),
    ],
)
def test_typed_cards(card, space, meant):
    assert str(typed_play(holding("7S", "7H", "10D", "QC"), card, space)) == meant


@pytest.mark.parametrize(
    ("card", "space", "error"),
    [("8s", None, Illegal), ("banana", None, Unreadable), ("7", "11", Unreadable)],
)
def test_mistyped_cards(card, space, error):
    with pytest.raises(error):
        typed_play(holding("7S"), card, space)


def test_a_wild_card_whose_own_space_is_locked_needs_a_space():
    public = case("wild card locks a space").positions()[-1].public
    board = (*public.board[:12], public.board[1])
    locked_king = type(public)(public.ending, board, 5, (1, 1), wilds_on=True)
    with pytest.raises(WhichSpace):
        typed_play(holding("KH", public=locked_king), "king")
