"""Games to test with: the rules cases, and stacked and shuffled decks."""

import json
from contextlib import suppress
from pathlib import Path

from hypothesis import strategies as st

from bot.game.cards import DECK, parse_card
from bot.game.legal import legal_actions
from bot.game.record import IllegalRecord, Record, parse_record
from bot.game.score import result
from bot.game.view import Ending
from tools.games import random_game

CASES_FILE = Path(__file__).with_name("rules-cases.jsonl")
CASES = [json.loads(line) for line in CASES_FILE.read_text().splitlines()]


def case(name, ending=None):
    """The first record of that name."""
    records = [parse_record(it["record"]) for it in CASES if it["case"] == name]
    return next(record for record in records if ending in (None, record.ending))


def dealing(first, second="4S 5S 6S 8S 9S", then=""):
    """A deck with these hands on top, then these draws."""
    top = [parse_card(name) for name in f"{first} {second} {then}".split()]
    return (*top, *(card for card in DECK if card not in top))


def redealt(record, number, seat, rng):
    """The position before action `number`, replayed from a deck that `seat` can't tell apart.

    Every card that is still hidden from the seat by then changes places with another such card.
    """
    position = record.positions()[number]
    hidden = [*position.hands[1 - seat], *position.deck]
    # A pass, or a Tempo turn cut short, shows that the hand had nothing to play.
    for _ in range(20):
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        deck = tuple(swap.get(card, card) for card in record.deck)
        with suppress(IllegalRecord):
            other = Record(record.ending, deck, record.actions[:number]).positions()[-1]
            if other.public.to_move == position.public.to_move:
                return other
    return None


games = st.builds(random_game, st.integers(0, 2**32), st.sampled_from(Ending))


def brute_force(position, seat):
    """(result, margin) for `seat` under best play, from the real rules with no pruning."""
    if position.public.over:
        winner, _, scores = result(position.public)
        return 0.5 if winner is None else winner == seat, scores[seat] - scores[1 - seat]
    best = max if position.public.to_move == seat else min
    return best(
        brute_force(position.after(it), seat)
        for it in legal_actions(position.view(position.public.to_move))
    )
