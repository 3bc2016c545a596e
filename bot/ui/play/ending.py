"""The End game screen: each way to stop that applies now, and what it would cost."""

from bot.game.view import SeatView
from bot.model.durations import HOUR
from bot.model.games import Game, Mode
from bot.service.finish import both_have_played
from bot.text.catalogue import _, ngettext
from bot.ui.message.screen import Button, Rows, Style, lines
from bot.ui.play import hand, routes


def end_game(game: Game, view: SeatView, ids: hand.Ids, wait: int) -> tuple[str, Rows]:
    """`wait` is how long walking out would keep this player from rated games."""
    if both_have_played(view.public):
        said, yes = _resigning(game), Button(_("Yes, resign"), routes.resign(game.id), Style.RED)
    elif game.absent_maker == 1 - view.seat:
        said = _("**Leave this game?** They haven't come to it, so that costs you nothing.")
        return said, [[hand.back(ids), Button(_("Yes, leave"), routes.leave(game.id), Style.RED)]]
    else:
        said, yes = _leaving(game, wait), Button(_("Yes, leave"), routes.leave(game.id), Style.RED)
    if game.mode is not Mode.CHALLENGE or game.off_offered_by is not None:
        return said, [[hand.back(ids), yes]]
    if game.match:
        offer = _("Or offer to call it off. If they agree, it has no result, and the match stops.")
    else:
        offer = _("Or offer to call it off. If they agree, it has no result.")
    call_off = Button(_("Offer to call off"), routes.call_off(game.id, False))
    return lines(said, offer), [[hand.back(ids), yes], [call_off]]


def _resigning(game: Game) -> str:
    if game.terms.rated:
        said = [_("**Resign this game?** It counts as a rated loss.")]
    else:
        said = [_("**Resign this game?** It counts as a loss.")]
    if game.match:
        said.append(_("It counts as one game of the match."))
    return " ".join(said)


def _leaving(game: Game, wait: int) -> str:
    said = [_("**Leave this game?** It won't count, since you haven't both played a card.")]
    if game.round:
        said.append(_("Your opponent gets the tournament's point."))
    if game.match:
        said.append(_("You concede the match, unrated."))
    if game.terms.rated and wait:
        cost = ngettext(
            "You've already walked out in the last 24 hours, so you'd **wait {count} hour** "
            "for your next rated game, outside tournaments.",
            "You've already walked out in the last 24 hours, so you'd **wait {count} hours** "
            "for your next rated game, outside tournaments.",
            wait // HOUR,
        )
        said.append(cost)
    elif game.terms.rated:
        said.append(_("Do it twice in 24 hours, and you wait an hour for your next rated game."))
    return " ".join(said)
