"""What is behind a table's More button."""

from bot.game.cards import RANKS
from bot.game.view import SeatView
from bot.model.games import Game, Mode
from bot.model.steps import Panel, Step
from bot.service.finish import both_have_moved
from bot.text.catalogue import _
from bot.text.moves import ranks_of
from bot.text.names import names
from bot.ui.learn import routes as learn
from bot.ui.message.screen import Button, Rows, Style, lines
from bot.ui.play import hand, routes


def aside(game: Game, view: SeatView, step: Step, ids: hand.Ids) -> tuple[str, Rows] | None:
    if step is Panel.MORE:
        key = _(
            "{sign} marks a third card, when they could hold a fourth to lock that space.",
            sign=hand.WARNING,
        )
        stop = [Button(_("Resign"), ids.step(Panel.RESIGN))]
        if game.mode is Mode.CHALLENGE and game.off_offered_by is None:
            stop.insert(0, Button(_("Call off"), ids.step(Panel.CALL_OFF)))
        return key, [
            [
                Button(_("Unseen cards"), ids.step(Panel.SEEN)),
                Button(_("How to play"), learn.open_rules()),
            ],
            [hand.back(ids), *stop],
        ]
    if step is Panel.SEEN:
        return _seen(game, view), [[hand.back(ids)]]
    if step is Panel.RESIGN:
        return _resign(game, view, ids)
    if step is Panel.CALL_OFF:
        ask = _("**Offer to call this game off?** If they agree, it ends with no result.")
        return ask, [[hand.back(ids), Button(_("Yes, offer it"), routes.call_off(game.id, False))]]
    return None


def _resign(game: Game, view: SeatView, ids: hand.Ids) -> tuple[str, Rows]:
    rows = [[hand.back(ids), Button(_("Yes, resign"), routes.resign(game.id), Style.RED)]]
    if not game.terms.rated:
        return _("**Resign this game?** It counts as a loss."), rows
    ask = _("**Resign this game?** It counts as a rated loss.")
    if both_have_moved(view.public):
        return ask, rows
    way_out = _("Until you have both moved you can leave unrated instead, once in 24 hours.")
    return lines(ask, way_out), [*rows, [Button(_("Leave, unrated"), routes.leave(game.id))]]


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
