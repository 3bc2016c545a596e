"""Over random games, every label, warning and sentence is checked against the rules."""

import re
from dataclasses import replace
from itertools import groupby, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ai.puzzles import start_of
from bot.game.actions import Discard, Pass, Play, parse_action
from bot.game.board import holder
from bot.game.cards import RANKS, TEMPO, WILD
from bot.game.legal import legal_actions
from bot.game.outlook import outlook
from bot.game.position import Position, deal
from bot.game.score import runs, score
from bot.game.view import Ending
from bot.model.steps import WildChoice
from bot.render.hand import WHY
from bot.text.board import board_alt, spaces_text, table_alt, table_text
from bot.text.moves import commentary
from bot.ui.play.hand import Ids, action_label, choice, space_label, with_actions
from bot.ui.play.notes import turn_note
from tests.games import dealing, games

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


def lead(position, seat):
    """On the board: without discards, or cards in hand."""
    return sum(score(position.public, seat)[:5]) - sum(score(position.public, 1 - seat)[:5])


def could_be_locked(position, play):
    """Give the opponent every card that the mover can't see, and ask the rules."""
    seat = position.public.to_move
    after, unseen = position.after(play), (*position.hands[1 - seat], *position.deck)
    if position.public.turns_left == 1 or after.public.board[play.space].locked:
        return False
    if after.public.to_move == seat:
        seconds = [after.after(it) for it in plays(after)]
        if all(it.public.board[play.space].locked for it in seconds):
            return False
    theirs = Position(
        replace(after.public, to_move=1 - seat, second_card=False, ending=Ending.PLAY_OUT),
        (unseen, ()) if seat else ((), unseen),
        (),
    )
    for first in plays(theirs):
        then = theirs.after(first)
        seconds = plays(then) if then.public.second_card else []
        ends = [then, *(then.after(it) for it in seconds if it.space == play.space)]
        if any(it.public.board[play.space].locked for it in ends):
            return True
    return False


def plays(position):
    """One for each rank and space."""
    actions = legal_actions(position.view(position.public.to_move))
    return list({(it.card.rank, it.space): it for it in actions if isinstance(it, Play)}.values())


def number(text):
    return int(text.replace("−", "-"))


IDS = Ids(lambda action: action, lambda step: step)
DRAWN = {"yours": "adds", "makes run": "run"}


@settings(max_examples=25)
@given(games)
def test_each_number_mark_and_reason_is_what_the_rules_give(record):
    for position in record.positions()[:-1]:
        seat = position.public.to_move
        view = position.view(seat)
        buttons = [it for row in with_actions(view, IDS)[:-1] for it in row]
        for card, button in zip(view.fan.places, buttons, strict=True):
            legal = [it for it in legal_actions(view) if isinstance(it, Play) and it.card == card]
            assert button.enabled == bool(legal)
            worth = {it: check_play(position, it) for it in legal}
            if not legal:
                continue
            face, points, *mark = button.label.split()
            assert face == f"{card.face}\ufe0e"
            assert number(points) == max(worth.values())[0]
            assert (number(points), "".join(mark)) in worth.values()
            if button.id == WildChoice(card):
                spaces = [it for row in choice(view, button.id, IDS)[1] for it in row][:-1]
                assert {it.id: it.label for it in spaces} == {
                    play: f"{RANKS[play.space]} {mark}".strip() for play, (_, mark) in worth.items()
                }
            else:
                assert legal == [button.id] == [Play(card, card.rank)]


def check_play(position, play):
    """Returns its number and its mark."""
    seat, after = position.public.to_move, position.after(play)
    view, did = position.view(seat), changes(position, after, play.space, seat)
    points = lead(after, seat) - lead(position, seat)
    mark = "🔒" if "locks" in did else "⚠️" if could_be_locked(position, play) else ""
    assert action_label(view, play).endswith(f" +{points} {mark}".rstrip())
    assert space_label(view, play) == f"{RANKS[play.space]} (+{points}) {mark}".rstrip()
    why = WHY[outlook(view, play).why]
    assert DRAWN.get(why, why) in did
    assert why not in ("claims", "yours", "takes") or len(did) == 1
    return points, mark


@pytest.mark.parametrize(
    ("theirs", "played", "card", "is_risky"),
    [
        ("AS 2S 3S 9D 9H", "4S AS 5S 2S 7S 3S 9D", "7D", True),  # Two 7s are unseen.
        ("AS 2S 3S 9D 9H", "4S AS 5S 2S 7S 3S 9D", "8S", False),  # It would take three cards.
        ("AS 2S 6S 9D 9H", "4S AS 5S 2S 7S 6S", "7D", False),  # They play only once.
        ("AS 2S 3S 9D 9H", "4S AS 5S 2S 7S 3S 9D", "3D", True),  # Their 3 would win Tempo back.
    ],
)
def test_a_second_card_is_a_risk_against_tempo(theirs, played, card, is_risky):
    position = deal(dealing("4S 5S 7S 7D 8S", theirs, "3D 10S 10D 10H"), Ending.PLAY_OUT)
    for name in played.split():
        position = position.after(parse_action(f"play {name}"))
    play = parse_action(f"play {card}")
    assert outlook(position.view(0), play).is_risky == is_risky == could_be_locked(position, play)


def test_a_third_card_is_a_risk_if_tempo_could_turn_wilds_on_and_then_play_one():
    position = deal(dealing("7S 7D 7H 7C 4S", "AS 2S 3S JS QS", "5S 9S 6S 9D 8S"), Ending.PLAY_OUT)
    for name in ["7S", "JS", "7D", "AS", "4S", "2S", "5S", "3S", "QS"]:
        position = position.after(parse_action(f"play {name}"))
    play = parse_action("play 7H")
    assert not position.public.wilds_on and position.view(0).unseen()[play.space] == 0
    assert outlook(position.view(0), play).is_risky and could_be_locked(position, play)


@given(games)
def test_a_drawn_card_takes_the_place_of_the_played_one_and_is_marked(record):
    for before, after in pairwise(record.positions()):
        seat = before.public.to_move
        old, new = before.view(seat).fan, after.view(seat).fan
        assert sorted(filter(None, new.places)) == sorted(after.hands[seat])
        assert set(new.new) == set(after.hands[seat]) - set(before.hands[seat])
        assert after.view(1 - seat).fan == before.view(1 - seat).fan
        kept = [it for it in old.places if it and it in new.places]
        assert kept == [it for it in new.places if it in kept]
        if len(new.places) >= len(old.places):
            assert all(old.places.index(it) == new.places.index(it) for it in kept)
        else:  # No card is coming to fill the gap.
            assert not after.deck or len(old.places) == 6


HEARD = {
    "wins Tempo": "(winning|locking) Tempo",
    "wins Wild": "winning the Wild zone",
    "run": "making (a run|one)",
    "breaks Tempo": "breaking {whose} Tempo",
    "breaks Wild": "breaking {whose} Wild zone",
    "breaks run": "breaking {whose} run",
}
VERBS = {"locks": "locked", "claims": "claimed", "takes": "took", "adds": "added to"}


@given(games, st.sampled_from([None, 0, 1]))
def test_commentary_tells_what_the_last_turn_did_and_nothing_else(record, reader):
    positions = record.positions()
    for number, now in enumerate(positions[1:], 1):
        moves = now.public.moves
        turns = [list(it) for _, it in groupby(range(number), key=lambda at: moves[at].seat)]
        text = commentary(now.public, NAMES, reader)
        said = text.removesuffix(".").split(". ")
        assert not set(text) & set("♠♥♦♣") and len(said) <= 2
        for sentence, turn in zip(said, turns[-len(said) :], strict=True):
            check_sentence(sentence, positions[turn[0] : turn[-1] + 2], reader)


def check_sentence(sentence, positions, reader):
    seat, start, end = positions[0].public.to_move, positions[0], positions[-1]
    actions = [it.public.moves[-1].action for it in positions[1:]]
    assert sentence.startswith("You " if seat == reader else f"{NAMES[seat]} ")
    discards = [RANKS[it.card.rank] for it in actions if isinstance(it, Discard)]
    assert re.findall(r"discarded an? (\w+)", sentence) == discards
    assert ("had to pass" in sentence) == (Pass() in actions)
    played = [it for it in actions if isinstance(it, Play)]
    deeds = []
    for space in dict.fromkeys(it.space for it in played):
        did = changes(start, end, space, seat)
        deeds.append((next(VERBS[it] for it in VERBS if it in did), RANKS[space]))
    assert re.findall(rf"({'|'.join(VERBS.values())}) the (\w+)", sentence) == deeds
    assert ("with two cards" in sentence) == (len(played) > len(deeds))
    wilds = [RANKS[it.card.rank] for it in played if it.space != it.card.rank]
    assert re.findall(r"a wild (\w+)", sentence) == (wilds if len(actions) == 1 else [])
    did = changes(start, end, 0, seat) & set(HEARD)
    locks_tempo = score(end.public, seat).tempo > score(start.public, seat).tempo
    assert ("locking Tempo" in sentence) == locks_tempo
    whose = "your" if reader == 1 - seat else f"{NAMES[1 - seat]}'s"
    heard = {
        name for name, words in HEARD.items() if re.search(words.format(whose=whose), sentence)
    }
    assert heard == did | ({"wins Tempo"} if locks_tempo else set()), sentence


def ranks_in(text):
    return re.findall(r"the (\w+)", text)


DEEP = {"one card deep": 1, "two cards deep": 2, "one card from locking": 3}


@settings(max_examples=15)
@given(games)
def test_the_board_and_the_hand_can_be_rebuilt_from_their_words(record):
    for position in record.positions()[:-1]:
        view, public = position.view(1), position.public
        text, heard = table_text(view, NAMES), {}
        for seat, holds, locked in ((1, "You hold", "You locked"), (0, "Ada holds", "Ada locked")):
            for group in "".join(re.findall(rf"{holds} (.*?)\.", text)).split("; "):
                depth = next((DEEP[it] for it in DEEP if group.endswith(it)), None)
                heard |= dict.fromkeys(ranks_in(group), (seat, depth))
            locks = "".join(re.findall(rf"{locked} (.*?)\.", text))
            heard |= dict.fromkeys(ranks_in(locks), (seat, 4))
            has = "You have" if seat else "Ada has"
            assert re.findall(rf"{has} a run from (\w+) to \w+, worth (\d+)", text) == [
                (RANKS[it.spaces[0]], str(it.points)) for it in runs(public.board, seat)
            ]
            for zone, name in ((TEMPO, "(locked )?Tempo"), (WILD, "the Wild zone")):
                assert bool(re.search(f"{has} {name}", text)) == (
                    holder(public.board, zone) == seat
                )
            discards = "".join(re.findall(rf"{has} discarded (.*?)\.", text))
            assert discards == ", ".join(RANKS[it.rank] for it in sorted(public.discards[seat]))
        stacks = {RANKS[at]: (it.owner, len(it.cards)) for at, it in enumerate(public.board)}
        assert heard == {rank: it for rank, it in stacks.items() if it[1]}
        assert ("are wild" in text) == public.wilds_on and not set(text) & set("♠♥♦♣")
        assert f"deck has {public.deck_size} card" in text or not public.deck_size
        if view.on_turn:
            cards = [it for row in with_actions(view, IDS)[:-1] for it in row if it.label != "·"]
            for button, line in zip(cards, text.splitlines(), strict=False):
                assert re.findall(r"worth (\d+)", line) == re.findall(r"\+(\d+)", button.label)
                assert ("could lock" in line) == ("⚠️" in button.label)
                assert ("locks" in line) == ("🔒" in button.label)
        long_names = ("W" * 32,) * 2
        assert spaces_text(public, NAMES) in board_alt(public, NAMES)
        assert max(len(board_alt(public, long_names)), len(table_alt(view, long_names))) <= 1024
        assert text in table_alt(view, NAMES)


def test_the_text_board_is_what_a_person_would_say():
    position = deal(dealing("2S 5S 9S 9D 9H", "2D 5D 9C 4S 6S", "8S 8D 8H"), Ending.PLAY_OUT)
    for name in ["9S", "2D", "2S", "5D", "9D", "9C", "5S", "4S", "9H"]:
        position = position.after(parse_action(f"play {name}"))
    assert spaces_text(position.public, NAMES, 0).splitlines()[:2] == [
        "You hold the 2 and the 5, each two cards deep. You locked the 9.",
        "Bo holds the 4, one card deep.",
    ]


def test_tempo_with_one_card_to_play_promises_no_second():
    position = start_of(69)
    view = position.view(position.public.to_move)
    assert holder(view.public.board, TEMPO) == view.seat and turn_note(view) is None
