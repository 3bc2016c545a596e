"""The board in words, as complete as the picture and made to be read aloud."""

from bot.game.board import SEATS, Stack, holder
from bot.game.cards import POINT, RANKS, TEMPO, WILD
from bot.game.score import Run, result, runs, score_shown
from bot.game.view import PublicView
from bot.text.catalogue import N_, _, ngettext
from bot.text.moves import commentary
from bot.text.names import colour
from bot.text.results import verdict

_TEMPO = (
    N_("Tempo zone (2 cards a turn), held by {colour}:"),
    N_("Tempo zone (2 cards a turn), held by nobody:"),
)
_WILD = (
    N_("Wild zone (+10, hand of 6), held by {colour}:"),
    N_("Wild zone (+10, hand of 6), held by nobody:"),
)


def spaces_text(view: PublicView) -> str:
    """The thirteen spaces, by zone, with runs and wilds."""
    board, found = view.board, []
    for zone, (held, unheld) in ((TEMPO, _TEMPO), (WILD, _WILD)):
        seat = holder(board, zone)
        found.append(_(unheld) if seat is None else _(held, colour=colour(seat)))
        found += [_space(space, board[space]) for space in zone]
    made = ", ".join(_run(seat, run) for seat in SEATS for run in runs(board, seat))
    found.append(
        _("Point zone (runs: {runs}):", runs=made) if made else _("Point zone (runs: none):")
    )
    found += [_space(space, board[space]) for space in POINT]
    wilds = _("Wilds are on.") if view.wilds_on else _("Wilds are off.")
    hands = ngettext(
        "Blue holds {count} card, Orange {other}.",
        "Blue holds {count} cards, Orange {other}.",
        view.hand_sizes[0],
        other=view.hand_sizes[1],
    )
    return "\n".join([*found, f"{wilds} {hands}"])


def board_text(view: PublicView) -> str:
    """Everything in the picture, within the 1,024 characters of alt text."""
    who = [colour(seat) for seat in SEATS]
    if view.to_move is None:
        state = verdict(result(view), who)
    else:
        state = _("{colour} to play.", colour=who[view.to_move])
    blue, orange = (score_shown(view, seat).total for seat in SEATS)
    scores = _("Blue {blue}, Orange {orange}.", blue=blue, orange=orange)
    head = " ".join([state, scores, _("Deck {cards}.", cards=view.deck_size)])
    return "\n".join(filter(None, [head, spaces_text(view), commentary(view, who)]))[:1024]


def _run(seat: int, run: Run) -> str:
    return _(
        "{colour} {first} to {last} +{points}",
        colour=colour(seat),
        first=RANKS[run.spaces[0]],
        last=RANKS[run.spaces[-1]],
        points=run.points,
    )


def _space(space: int, stack: Stack) -> str:
    if stack.owner is None:
        return _("{space}: empty", space=RANKS[space])
    facts = {"space": RANKS[space], "colour": colour(stack.owner), "card": stack.cards[-1].face}
    if stack.locked:
        return _("{space}: {colour}, locked, top {card}", **facts)
    return _("{space}: {colour}, {depth} of 4, top {card}", depth=len(stack.cards), **facts)
