"""Checks on the checks, and on tables that must stay complete."""

import ast
import string
from pathlib import Path

import pytest

from bot.game.cards import DECK
from bot.service.refusals import Why
from bot.ui.refusals import WORDS
from tests.world import cards_in


@pytest.mark.parametrize("show", [str, repr, lambda card: card.face])
def test_the_log_check_finds_a_card_however_it_is_written(show):
    for card in DECK:
        for line in ("{}", "hand=({},)", "'play {}' is illegal", "deck AB,{},XY"):
            assert cards_in(line.format(show(card)))


def test_each_refusal_has_words_for_the_facts_that_it_is_given():
    assert set(WORDS) == set(Why)
    checked = set()
    for path in (Path(__file__).parents[1] / "bot").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            match call:
                case ast.Call(args=[ast.Attribute(ast.Name("Why"), name)], keywords=facts):
                    places = {it[1] for it in string.Formatter().parse(WORDS[Why[name]]) if it[1]}
                    assert places == {it.arg for it in facts}, name
                    checked.add(Why[name])
    assert {why for why in Why if "{" in WORDS[why]} <= checked
