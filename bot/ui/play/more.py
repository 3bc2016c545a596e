"""What is behind a table's More button."""

from itertools import groupby

from bot.features.learn import routes as learn
from bot.game.actions import Action, Discard, Play
from bot.game.cards import RANKS
from bot.game.rewind import last_turn_began
from bot.game.view import SeatView
from bot.model.games import Game
from bot.model.steps import Panel, Step
from bot.text.catalogue import _
from bot.text.names import MARKS, names
from bot.text.results import breakdown
from bot.ui.message.screen import Button, Rows, lines, small
from bot.ui.play import hand, notes

TURNS_IN_A_LINE = 4


def aside(game: Game, view: SeatView, step: Step, ids: hand.Ids) -> tuple[str, Rows] | None:
    if step is Panel.MOVES:
        return _moves(game, view), [[hand.back(ids)]]
    if step is not Panel.MORE:
        return None
    unseen = ", ".join(f"{RANKS[rank]}×{left}" for rank, left in enumerate(view.unseen()) if left)
    text = lines(
        breakdown(view.public, names(game), view.seat),
        _("**Unseen cards**, in the deck or their hand: {cards}", cards=unseen) if unseen else None,
        small(" ".join([_("A card's number is what it adds to your lead."), notes.risk_note()])),
    )
    moves = [Button(_("Moves"), ids.step(Panel.MOVES))] if view.public.moves else []
    can_undo = game.is_practice and view.on_turn and last_turn_began(view) is not None
    undo = [Button(_("Undo"), learn.undo(game.id, len(view.public.moves)))] if can_undo else []
    return text, [
        [*moves, Button(_("How to play"), learn.open_rules())],
        undo,
        [hand.back(ids), Button(_("End game"), ids.step(Panel.END))],
    ]


def _moves(game: Game, view: SeatView) -> str:
    turns = [
        f"{MARKS[seat]}\u00a0" + ", ".join(_in_brief(move.action) for move in turn)
        for seat, turn in groupby(view.public.moves, key=lambda move: move.seat)
    ]
    head = _(
        "**The moves so far.** You are {mine}, and {name} is {theirs}.",
        mine=MARKS[view.seat],
        name=names(game)[1 - view.seat],
        theirs=MARKS[1 - view.seat],
    )
    starts = range(0, len(turns), TURNS_IN_A_LINE)
    return lines(head, *("\u2002".join(turns[at : at + TURNS_IN_A_LINE]) for at in starts))


def _in_brief(action: Action) -> str:
    if isinstance(action, Discard):
        # Translators: in a list of moves.
        return _("discard {card}", card=RANKS[action.card.rank])
    if not isinstance(action, Play):
        # Translators: in a list of moves.
        return _("pass")
    card, space = RANKS[action.card.rank], RANKS[action.space]
    return card if card == space else _("{card} on {space}", card=card, space=space)
