"""Checks on the checks, and on tables that must stay complete."""

import ast
from pathlib import Path

import pytest

from bot.game.cards import DECK
from bot.service.refusals import Refused, Why
from bot.ui.kit.refusals import COUNTED, WORDS, refusal
from tests.world import cards_in


@pytest.mark.parametrize("show", [str, repr, lambda card: card.face])
def test_the_log_check_finds_a_card_however_it_is_written(show):
    for card in DECK:
        for line in ("{}", "hand=({},)", "'play {}' is illegal", "deck AB,{},XY"):
            assert cards_in(line.format(show(card)))


def test_each_refusal_has_words_for_the_facts_that_it_is_given():
    assert {*WORDS, *COUNTED} == set(Why)
    checked = set()
    for path in (Path(__file__).parents[1] / "bot").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            match call:
                case ast.Call(args=[*_, ast.Attribute(ast.Name("Why"), name)], keywords=facts):
                    given = {it.arg: 7001 + at for at, it in enumerate(facts)}
                    said = refusal(Refused(Why[name], **given))
                    assert all(str(it) in said for it in given.values()), name
                    checked.add(Why[name])
    needing_facts = {*COUNTED, *(why for why in WORDS if "{" in WORDS[why])}
    read_in_the_cogs_tests = {Why.YOU_WALKED_OUT, Why.YOU_ARE_TOO_NEW}
    assert needing_facts - checked == read_in_the_cogs_tests
