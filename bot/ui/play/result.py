"""A finished game, on its board and on its tables."""

from bot.features.challenge import routes as challenge
from bot.features.leaderboard import routes as leaderboard
from bot.features.learn import routes as learn
from bot.features.tournament import routes as tournament
from bot.game.level import Level
from bot.game.score import score_shown
from bot.game.view import PublicView
from bot.model.games import COMPUTER, CalledOff, Game, Lost
from bot.text.catalogue import N_, _
from bot.text.moves import commentary
from bot.text.names import MARKS, names, versus
from bot.text.phrases import signed
from bot.text.results import itemised, verdict, what_decided
from bot.text.series import match_result
from bot.text.terms import term_name
from bot.ui.message.screen import Button, Rows, Style, lines, small
from bot.ui.play import routes

_CALLED_OFF = {
    CalledOff.MODERATOR: N_("A moderator did that."),
    CalledOff.ABANDONED: N_("It was left for a week."),
    CalledOff.UNREACHABLE: N_("I couldn't post in its channel. Try `/challenge` in another."),
    CalledOff.UNREADABLE: N_("It was damaged in my database."),
    CalledOff.DECIDED: N_("A moderator decided it for the tournament."),
    CalledOff.AGREED: N_("Both players agreed to that."),
    CalledOff.NO_SHOW: N_("Neither player came."),
    CalledOff.INTERRUPTED: N_("Neither player came back after an interruption."),
    CalledOff.CUT_OFF: N_("I couldn't reach either player."),
}
_FOR_WANT_OF = {
    CalledOff.LEFT: N_("{name} left before both had played a card."),
    CalledOff.NO_SHOW: N_("{name} ran out of time before both had played a card."),
    CalledOff.INTERRUPTED: N_("{name} didn't come back after an interruption."),
    CalledOff.CUT_OFF: N_("I couldn't reach {name}, by DM or in the channel."),
}


def side(seat: int, name: str, points: int) -> str:
    return f"{MARKS[seat]}\u00a0{name}\u00a0**{signed(points).lstrip('+')}**"


def headline(game: Game) -> str:
    assert game.result is not None
    said = verdict(game.result, names(game))
    if game.voided:
        return _("**Voided by a moderator.** ({result})", result=said)
    return f"**{said}**" if game.result.winner is None else f"**{said}** 🏆"


def result_text(game: Game, view: PublicView) -> str:
    who = names(game)
    if game.called_off:
        why = f"{versus(*who)}. {_why_called_off(game, game.called_off)}"
        return lines(why, match_result(game), *_forfeit(game))

    parts = [match_result(game), what_decided(view)]
    for seat, player in enumerate(game.players):
        points = score_shown(view, seat)
        line = [side(seat, who[seat], points.total)]
        if player.rating is not None and player.rating_change is not None:
            change = signed(player.rating_change)
            line.append(_("rating {rating} ({change})", rating=player.rating, change=change))
        parts += [" · ".join(line), small(itemised(points))]
    if not view.cut:
        parts.append(small(commentary(view, who)))
    if game.assisted and game.result and game.result.winner == 1 - (game.seat_of(COMPUTER) or 0):
        parts.append(_("It was played with help, so it doesn't count as a level beaten."))
    return lines(*parts)


def _why_called_off(game: Game, why: CalledOff) -> str:
    if game.stayed is not None:
        return _(_FOR_WANT_OF[why], name=names(game)[1 - game.stayed])
    if why is CalledOff.UNREACHABLE and game.channel_lost is Lost.UNINVITED:
        return _("I couldn't post in its private thread, or DM both players.")
    return _(_CALLED_OFF[why])


def _forfeit(game: Game) -> list[str]:
    who, said = names(game), []
    if game.round and game.stayed is not None:
        said.append(_("{name} gets the tournament's point, by forfeit.", name=who[game.stayed]))
    if _may_rejoin(game):
        said.append(_("Whoever missed it must tap **Rejoin** to be paired again."))
    return said


def _may_rejoin(game: Game) -> bool:
    return bool(game.round and game.round.may_rejoin and game.no_shows)


def result_buttons(game: Game, viewer: int | None = None) -> Rows:
    look_back = [review_button(game), Button(_("Replay"), leaderboard.replay(game.id))]
    if game.round:
        buttons = [Button(_("Tournament"), tournament.show(game.round.tournament_id))]
        if _may_rejoin(game):
            buttons.append(Button(_("Rejoin"), tournament.join(game.round.tournament_id)))
        return [buttons, look_back]
    if game.match and game.match.next_id:
        return [[Button(_("Next game"), routes.hand(game.match.next_id), Style.GREEN)], look_back]
    if game.has_former_player or (game.match and not game.match.is_over):
        return [look_back]
    return [_play_again(game, viewer) if game.is_practice else [_rematch(game, viewer)], look_back]


def review_button(game: Game) -> Button:
    return Button(_("Review"), learn.open_review(game.id))


def _play_again(game: Game, viewer: int | None) -> list[Button]:
    assert game.level is not None and game.result is not None
    buttons = [Button(_("Play again"), learn.practice(game.level, game.terms.ending), Style.GREEN)]
    harder = list(Level)[list(Level).index(game.level) + 1 :]
    if harder and game.result.winner == game.seat_of(viewer or 0):
        label = _("Try {level}", level=term_name(harder[0]))
        buttons.append(Button(label, learn.practice(harder[0], game.terms.ending), Style.GREEN))
    return buttons


def _rematch(game: Game, viewer: int | None) -> Button:
    if (offer := game.rematch) is None:
        return Button(_("Rematch"), challenge.rematch(game.id), Style.GREEN)
    is_asked = viewer not in (None, offer.by)
    if offer.rated:
        label = _("Accept rematch") if is_asked else _("Rematch offered")
        return Button(label, challenge.rematch(game.id), Style.GREEN, viewer != offer.by)
    label = _("Accept rematch, unrated") if is_asked else _("Rematch offered, unrated")
    return Button(label, challenge.rematch(game.id, True), Style.GREEN, viewer != offer.by)
