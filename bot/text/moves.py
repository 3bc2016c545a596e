"""What has been played, in words. Suits don't matter, so no sentence has one.

Turns are too varied to have a sentence each, so this one sentence is built from clauses.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from bot.game.actions import Discard, Play
from bot.game.board import Board, all_locked, covered, holder
from bot.game.cards import RANKS, TEMPO, WILD, Card
from bot.game.effects import Effect, plain_effect, recent_moves
from bot.game.score import runs
from bot.game.view import Move, PublicView
from bot.text.catalogue import N_, _, language
from bot.text.phrases import listed

# Each pair is what the reader did, and what anyone else did.
_DID = {
    # Translators: a clause for the {did} of "You {did}." or "{name} {did}." The words up to | only
    # say which, and are not translated.
    Effect.CLAIMS: (N_("You|claimed the {space}"), N_("Bo|claimed the {space}")),
    Effect.KEEPS: (N_("You|added to the {space}"), N_("Bo|added to the {space}")),
    Effect.TAKES: (N_("You|took the {space}"), N_("Bo|took the {space}")),
    Effect.LOCKS: (N_("You|locked the {space}"), N_("Bo|locked the {space}")),
}
_DISCARDED = (N_("You|discarded a {card}"), N_("Bo|discarded a {card}"))
_DISCARDED_AN = (N_("You|discarded an {card}"), N_("Bo|discarded an {card}"))
_PASSED = (N_("You|had to pass"), N_("Bo|had to pass"))


def card_label(card: Card) -> str:
    """For a button. It asks for the suit as text, because the black emoji vanish on dark grey."""
    return f"{card.face}\ufe0e"


def ranks_of(cards: Sequence[Card]) -> str:
    return ", ".join(RANKS[card.rank] for card in sorted(cards))


def commentary(view: PublicView, who: Sequence[str], reader: int | None = None) -> str:
    """What has just happened. `reader` is the seat to call "you", who needs less reminding."""
    return _commentary_in(view, tuple(who), reader, language())


@lru_cache(maxsize=8)  # A message's text and its picture's each ask.
def _commentary_in(
    view: PublicView, who: tuple[str, ...], reader: int | None, in_language: str
) -> str:
    turns = _turns(recent_moves(view))
    if reader is not None and turns and not _had_no_say(turns[-1], reader):
        turns = turns[-1:]
    return " ".join(_sentence(turn, who, reader) for turn in turns)


def told(moves: Sequence[Move], who: Sequence[str], reader: int | None = None) -> str:
    """A sentence for each turn."""
    return " ".join(_sentence(turn, who, reader) for turn in _turns(moves))


def wilds_are_new(view: PublicView, within: int) -> bool:
    """Whether they came on during the last `within` actions."""
    earlier = view.moves[: max(0, len(view.moves) - within) + 1]
    return view.wilds_on and all(holder(move.before, WILD) is None for move in earlier)


def _turns(moves: Sequence[Move]) -> list[list[Move]]:
    return [list(turn) for _seat, turn in groupby(moves, key=lambda move: move.seat)]


def _had_no_say(turn: list[Move], reader: int) -> bool:
    return turn[0].seat == reader and not isinstance(turn[0].action, Play | Discard)


def _sentence(turn: list[Move], who: Sequence[str], reader: int | None) -> str:
    seat, first = turn[0].seat, turn[0].action
    plays = [(it.before, it.action) for it in turn if isinstance(it.action, Play)]

    def clause(words: tuple[str, str], **facts: str) -> str:
        return _(words[seat != reader], **facts).rpartition("|")[2]

    def played(before: Board, last: tuple[Board, Play]) -> str:
        board, play = last
        locks = covered(board, play.space, play.card, seat)[play.space].locked
        effect = Effect.LOCKS if locks else plain_effect(before, play, seat)
        return clause(_DID[effect], space=RANKS[play.space])

    if not plays:
        did = "" if isinstance(turn[-1].action, Discard) else clause(_PASSED)
    elif plays[0][1].space != plays[-1][1].space:
        did = listed([played(it[0], it) for it in plays])
    else:
        did, play = played(plays[0][0], plays[-1]), plays[0][1]
        if len(plays) == 2:
            did = _("{did} with two cards", did=did)
        elif play.space != play.card.rank and len(turn) == 1:
            did = _("{did} with a wild {card}", did=did, card=RANKS[play.card.rank])
    if isinstance(first, Discard):
        rank = RANKS[first.card.rank]
        discarded = clause(_DISCARDED_AN if rank in "A8" else _DISCARDED, card=rank)
        did = _("{first}, then {second}", first=discarded, second=did) if did else discarded
    if plays:
        board, play = plays[-1]
        after = covered(board, play.space, play.card, seat)
        if upshot := _upshot(plays[0][0], after, seat, None if reader == 1 - seat else who):
            # Translators: {upshot} is "winning Tempo" and the like. It can't depend on who did it.
            did = _("{did}, {upshot}", did=did, upshot=listed(upshot))
    return (
        _("You {did}.", did=did) if seat == reader else _("{name} {did}.", name=who[seat], did=did)
    )


def _upshot(before: Board, after: Board, seat: int, who: Sequence[str] | None) -> list[str]:
    """Without `who`, whatever was broken was the reader's."""
    other, said = 1 - seat, []

    def breaking(yours: str, theirs: str) -> None:
        said.append(_(theirs, name=who[other]) if who else _(yours))

    if holder(after, TEMPO) == seat and all_locked(after, TEMPO) > all_locked(before, TEMPO):
        said.append(_("locking Tempo"))
    elif holder(after, TEMPO) == seat != holder(before, TEMPO):
        said.append(_("winning Tempo"))
    if holder(before, TEMPO) == other != holder(after, TEMPO):
        breaking(N_("breaking your Tempo"), N_("breaking {name}'s Tempo"))
    if holder(after, WILD) == seat != holder(before, WILD):
        said.append(_("winning the Wild zone"))
    if holder(before, WILD) == other != holder(after, WILD):
        breaking(N_("breaking your Wild zone"), N_("breaking {name}'s Wild zone"))
    if broke_run := len(runs(after, other)) < len(runs(before, other)):
        breaking(N_("breaking your run"), N_("breaking {name}'s run"))
    if len(runs(after, seat)) > len(runs(before, seat)):
        # Translators: "making one" follows "breaking your run".
        said.append(_("making one") if broke_run else _("making a run"))
    return said
