"""The board in words: all that the picture holds, made to be heard, with what matters first."""

from collections.abc import Sequence

from bot.game.board import LOCK_DEPTH, SEATS, Board, Stack, all_locked, holder
from bot.game.cards import RANKS, SPACES, TEMPO, WILD
from bot.game.score import result, runs, score_shown
from bot.game.view import PublicView
from bot.text.catalogue import N_, _, ngettext
from bot.text.moves import commentary, ranks_of
from bot.text.names import bare, colour
from bot.text.results import verdict

MAX_ALT = 1024
_ZONES = {
    TEMPO: (
        N_("Tempo, A to 3: {side}. It gives two cards a turn, and 10 points if all locked."),
        N_("Tempo, A to 3: {side}, all locked. It gives two cards a turn and 10 points."),
    ),
    WILD: (N_("Wild zone, J to K: {side}. It gives 10 points and a hand of 6."),) * 2,
}


def left_to_note(view: PublicView) -> dict[int, int]:
    """The unplayed cards of each rank, where that matters and its space doesn't show it."""
    return {
        space: left
        for space, (stack, left) in enumerate(zip(view.board, view.unplayed(), strict=True))
        if left != LOCK_DEPTH - len(stack.cards) and (space in WILD or not stack.locked)
    }


def spaces_text(view: PublicView, reader: int | None = None) -> str:
    """The picture, but for the turn and the score. A `reader`'s spaces are "yours"."""
    board, sides = view.board, _sides(reader)
    order = (reader or 0, 1 - (reader or 0))
    found = []
    if ripe := [space for space in SPACES if len(board[space].cards) == LOCK_DEPTH - 1]:
        found.append(_("One card from locking: {spaces}.", spaces=_named(ripe)))
    found += [_held(board, seat, reader) for seat in order]
    if empty := [space for space in SPACES if not board[space].cards]:
        found.append(_("Empty: {spaces}.", spaces=_named(empty)))
    for seat in order:
        for spaces, points in runs(board, seat):
            run = ngettext(
                "Run, {first} to {last}: {side}, for {count} point.",
                "Run, {first} to {last}: {side}, for {count} points.",
                points,
                first=RANKS[spaces[0]],
                last=RANKS[spaces[-1]],
                side=sides[seat],
            )
            found.append(run)
    for zone, (unlocked, locked) in _ZONES.items():
        held_by = holder(board, zone)
        words = locked if held_by is not None and all_locked(board, zone) else unlocked
        found.append(_(words, side=sides[held_by]))
    found += _cards(view, reader)
    found.append(_("Three in a row from 4 to 10 is a run, for 5 points or more."))
    return "\n".join(found)


def board_text(view: PublicView, names: Sequence[str | None] = (None, None)) -> str:
    """The picture's alt text. Both players and the channel share it, so it goes by colour."""
    who = [colour(seat) for seat in SEATS]
    if view.to_move is None:
        state = verdict(result(view), who)
    else:
        state = _("{colour} to play.", colour=who[view.to_move])
    blue, orange = (score_shown(view, seat).total for seat in SEATS)
    head = [state, _("Blue {blue}, Orange {orange}.", blue=blue, orange=orange)]
    head += [
        _("{colour} is {name}.", colour=side, name=bare(name))
        for side, name in zip(who, names, strict=True)
        if name
    ]
    found = [" ".join(head), commentary(view, who), spaces_text(view)]
    return "\n".join(filter(None, found))[:MAX_ALT]


def _sides(reader: int | None) -> dict[int | None, str]:
    if reader is None:
        return {0: _("Blue's"), 1: _("Orange's"), None: _("nobody's")}
    return {reader: _("yours"), 1 - reader: _("theirs"), None: _("nobody's")}


def _named(spaces: Sequence[int]) -> str:
    return ", ".join(RANKS[space] for space in spaces)


def _held(board: Board, seat: int, reader: int | None) -> str:
    held = "; ".join(_space(space, it) for space, it in enumerate(board) if it.owner == seat)
    if reader is None:
        line = N_("Orange's: {spaces}.") if seat else N_("Blue's: {spaces}.")
    else:
        line = N_("Yours: {spaces}.") if seat == reader else N_("Theirs: {spaces}.")
    return _(line, spaces=held or _("none"))


def _space(space: int, stack: Stack) -> str:
    if stack.locked:
        return _("{space}, locked", space=RANKS[space])
    return ngettext(
        "{space}, {count} card", "{space}, {count} cards", len(stack.cards), space=RANKS[space]
    )


def _cards(view: PublicView, reader: int | None) -> list[str]:
    mine, other = view.hand_sizes[reader or 0], view.hand_sizes[1 - (reader or 0)]
    if reader is None:
        hands = _("Cards in hand: Blue {mine}, Orange {other}.", mine=mine, other=other)
    else:
        hands = _("Cards in hand: you {mine}, they {other}.", mine=mine, other=other)
    wilds = _("Wilds are on.") if view.wilds_on else _("Wilds are off.")
    found = [" ".join([wilds, _("Deck {cards}.", cards=view.deck_size), hands])]
    discards = ranks_of([card for pile in view.discards for card in pile])
    found.append(_("Discarded: {cards}.", cards=discards or _("none")))
    if noted := left_to_note(view):
        counts = "; ".join(
            ngettext("{rank}, {count} left", "{rank}, {count} left", left, rank=RANKS[rank])
            for rank, left in noted.items()
        )
        found.append(_("Still to be played: {counts}.", counts=counts))
    return found
