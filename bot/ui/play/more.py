"""What is behind a table's More button."""

from bot.features.learn import routes as learn
from bot.game.cards import RANKS
from bot.game.view import SeatView
from bot.model.games import Game
from bot.model.steps import Panel, Step
from bot.text.catalogue import _
from bot.text.moves import ranks_of
from bot.text.names import names
from bot.ui.message.screen import Button, Rows, lines
from bot.ui.play import hand


def aside(game: Game, view: SeatView, step: Step, ids: hand.Ids) -> tuple[str, Rows] | None:
    if step is Panel.MORE:
        key = _(
            "{sign} marks a third card, when they could hold a fourth to lock that space.",
            sign=hand.WARNING,
        )
        return key, [
            [
                Button(_("Unseen cards"), ids.step(Panel.SEEN)),
                Button(_("How to play"), learn.open_rules()),
            ],
            [hand.back(ids), Button(_("End game"), ids.step(Panel.END))],
        ]
    if step is Panel.SEEN:
        return _seen(game, view), [[hand.back(ids)]]
    return None


def _seen(game: Game, view: SeatView) -> str:
    unseen = ", ".join(f"{RANKS[rank]}×{left}" for rank, left in enumerate(view.unseen()) if left)
    found = [_("**Unseen**, in the deck or their hand: {cards}", cards=unseen or _("none"))]
    for seat, name in enumerate(names(game)):
        cards = ranks_of(view.public.discards[seat]) or _("nothing")
        if seat == view.seat:
            found.append(_("You discarded: {cards}", cards=cards))
        else:
            found.append(_("{name} discarded: {cards}", name=name, cards=cards))
    return lines(*found)
