"""Over random games, every label, warning and sentence is checked against the rules."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from bot.ai.puzzles import start_of
from bot.game.actions import Discard, Play
from bot.game.board import holder
from bot.game.cards import RANKS, SPACES, TEMPO, WILD
from bot.game.legal import legal_actions
from bot.game.score import runs, score, score_shown
from bot.render import board as picture
from bot.render import sprites
from bot.text.board import board_text, spaces_text
from bot.text.moves import commentary
from bot.ui.play.hand import action_label, space_label
from bot.ui.play.notes import turn_note
from tests.games import games

NAMES = ("Ada", "Bo")


def changes(before, after, space, seat):
    """What a card did, worked out from the two positions alone."""
    old, new = before.public.board, after.public.board
    owner = old[space].owner
    found = {"claims" if owner is None else "adds" if owner == seat else "takes"}
    if new[space].locked:
        found.add("locks")
    for name, zone in (("Tempo", TEMPO), ("Wild", WILD)):
        if holder(new, zone) == seat != holder(old, zone):
            found.add(f"wins {name}")
        if holder(old, zone) == 1 - seat != holder(new, zone):
            found.add(f"breaks {name}")
    if len(runs(new, seat)) > len(runs(old, seat)):
        found.add("run")
    if len(runs(new, 1 - seat)) < len(runs(old, 1 - seat)):
        found.add("breaks run")
    return found


def could_be_locked(position, play):
    """Give the opponent every card that the mover can't see, and ask the rules."""
    seat = position.public.to_move
    unseen, after = (*position.hands[1 - seat], *position.deck), position.after(play)
    if position.public.turns_left == 1 or len(after.public.board[play.space].cards) != 3:
        return False
    theirs = replace(after.view(1 - seat), hand=unseen)
    theirs = replace(theirs, public=replace(after.public, to_move=1 - seat, second_card=False))
    return any(isinstance(it, Play) and it.space == play.space for it in legal_actions(theirs))


@given(games)
def test_a_label_says_the_gain_and_warns_exactly_when_the_space_could_be_locked(record):
    for position in record.positions()[:-1]:
        seat = position.public.to_move
        view = position.view(seat)
        for play in (it for it in legal_actions(view) if isinstance(it, Play)):
            after = position.after(play)
            did = changes(position, after, play.space, seat)
            gained = sum(score(after.public, seat)[:5]) - sum(score(position.public, seat)[:5])
            lost = sum(score(position.public, 1 - seat)[:5]) - sum(
                score(after.public, 1 - seat)[:5]
            )
            for label, start in (
                (action_label(view, play), rf"{play.card.face}\ufe0e(?: on \w+)?"),
                (space_label(view, play), RANKS[play.space]),
            ):
                said = re.fullmatch(rf"{start} (\D+?)(?: \+?(\d+))?( ⚠️)?", label)
                if said[1] == "costs them":
                    assert did & {"breaks run", "breaks Wild"} and said[2] == str(lost), label
                else:
                    assert did & {said[1], f"wins {said[1]}"}, label
                    assert said[2] in (None, str(gained)), label
                assert (said[1] == "locks") == ("locks" in did)
                assert said[1] not in ("claims", "adds", "takes") or len(did) == 1
                assert bool(said[3]) == could_be_locked(position, play), label


HEARD = {
    "claims": "claimed",
    "takes": "took",
    "adds": "added",
    "locks": " locked the",
    "wins Tempo": "wins Tempo",
    "wins Wild": "wins the Wild zone",
    "run": "makes a run",
    "breaks Tempo": "breaks Tempo",
    "breaks Wild": "breaks the Wild zone",
    "breaks run": "breaks a run",
}


@given(games)
def test_commentary_tells_all_that_the_last_turn_did_and_nothing_else(record):
    positions = record.positions()
    for number, now in enumerate(positions[1:], 1):
        reader, moves = number % 2, now.public.moves
        text = commentary(now.public, NAMES, reader)
        parts = re.split(r" (?=You |Ada |Bo )", text)
        first = number - len(parts)
        assert first == 0 or moves[first - 1].seat != moves[first].seat, "a turn is told whole"
        if not now.public.over:
            assert any(it.seat != now.public.to_move for it in moves[first:]) or first == 0
        assert ("Wilds are on" in text) == (now.public.wilds_on > positions[first].public.wilds_on)
        assert not set(text) & set("♠♥♦♣")
        for at, part in enumerate(parts, first):
            seat, action, _ = moves[at]
            assert part.startswith("You " if seat == reader else NAMES[seat])
            if not isinstance(action, Play):
                is_discard = isinstance(action, Discard)
                assert (f"one {RANKS[action.card.rank]}." if is_discard else "pass.") in part
                continue
            did = changes(positions[at], positions[at + 1], action.space, seat)
            did -= {"adds"} if "locks" in did else set()
            assert {name for name, words in HEARD.items() if words in part} == did, part
            assert re.search(rf"the {RANKS[action.space]}\b", part)
            is_wild = action.space != action.card.rank
            assert (f"a wild {RANKS[action.card.rank]}" in part) == is_wild
            tempo = [score(it.public, seat).tempo for it in positions[at : at + 2]]
            assert ("Tempo is locked" in part) == (tempo == [0, 10])


def drawn(view, monkeypatch):
    """All that the picture is made from, as each sprite's name and what it was given."""
    calls = []
    for name, real in vars(sprites).copy().items():
        if callable(real) and name[0].islower() and real.__module__ == sprites.__name__:
            monkeypatch.setattr(
                sprites,
                name,
                lambda *it, name=name, real=real: calls.append((name, it)) or real(*it),
            )
    picture.draw_board(view, NAMES)
    return calls


@settings(max_examples=10)
@given(games)
def test_the_text_board_holds_every_fact_in_the_picture(record):
    for view in (it.public for it in record.positions()):
        with pytest.MonkeyPatch.context() as patch:
            calls = drawn(view, patch)
        alt, ears = board_text(view, NAMES), spaces_text(view, reader=1)
        assert len(board_text(view, ("W" * 32,) * 2)) < 1024 and not set(alt + ears) & set("♠♥♦♣")
        assert commentary(view, ("Blue", "Orange")) in alt and spaces_text(view) in alt
        for seat, side in enumerate(("Blue", "Orange")):
            assert f"{side} {score_shown(view, seat).total}" in alt
            assert f"{side} is {NAMES[seat]}." in alt
        assert sum(name == "paste_space" for name, _ in calls) == len(SPACES)
        for name, facts in calls:
            assert FACTS[name](ears, view, *facts), (name, facts, ears)


def listed(text, head):
    found = re.search(rf"^{head}: (.*)\.$", text, re.MULTILINE)
    return found[1] if found else ""


def space_is_told(text, view, _picture, _x, _y, space, stack, _last, left):
    rank, depth = RANKS[space], len(stack.cards)
    noted = [
        it for it in listed(text, "Still to be played").split("; ") if it.startswith(f"{rank},")
    ]
    assert noted == ([] if left is None else [f"{rank}, {left} left"])
    assert (rank in listed(text, "One card from locking").split(", ")) == (depth == 3)
    if not depth:
        return rank in listed(text, "Empty").split(", ")
    state = {1: "1 card", 4: "locked"}.get(depth, f"{depth} cards")
    return f"{rank}, {state}" in listed(text, ("Theirs", "Yours")[stack.owner]).split("; ")


def band_is_told(text, view, _width, name, power, held_by):
    side = {None: "nobody's", 0: "theirs", 1: "yours"}[held_by]
    if name == "TEMPO":
        line = listed(text, "Tempo, A to 3")
        return (
            line.startswith(side) and "10 points" in line and ("+10" in power) == (", all" in line)
        )
    if name == "WILD":
        return listed(text, "Wild zone, J to K") == f"{side}. It gives 10 points and a hand of 6"
    return "Three in a row from 4 to 10 is a run, for 5 points or more." in text


def discards_are_told(text, view, _picture, _x, _y, _title, chips):
    ranks = [it.partition("×") for it in chips]
    each = [rank for rank, _, times in ranks for _ in range(int(times or 1))]
    assert len(each) == sum(map(len, view.discards))
    return listed(text, "Discarded") == (", ".join(each) or "none")


FACTS = {
    "paste_space": space_is_told,
    "zone_band": band_is_told,
    "paste_discards": discards_are_told,
    "paste_player": lambda text, view, *_: (
        f"you {view.hand_sizes[1]}, they {view.hand_sizes[0]}." in text
    ),
    "deck": lambda text, view, size, _title: f"Deck {size}." in text,
    "wilds_badge": lambda text, view, _on, _title, state: f"Wilds are {state.lower()}." in text,
    "run_bar": lambda text, view, seat, label: (
        f": {('theirs', 'yours')[seat]}, for {label.partition('+')[2]} points." in text
    ),
}


def test_tempo_with_one_card_to_play_promises_no_second():
    position = start_of(69)
    view = position.view(position.public.to_move)
    assert holder(view.public.board, TEMPO) == view.seat and turn_note(view) is None
