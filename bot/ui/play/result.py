"""A finished game, on its board and on its tables."""

from bot.features.challenge import routes as challenge
from bot.features.leaderboard import routes as leaderboard
from bot.features.learn import routes as learn
from bot.features.tournament import routes as tournament
from bot.game.level import Level
from bot.game.view import PublicView, SeatView
from bot.model.games import COMPUTER, CalledOff, Game, GoodGame, Lost
from bot.service.rivals import are_rivals
from bot.text.catalogue import N_, _
from bot.text.moves import commentary
from bot.text.names import names, versus
from bot.text.results import verdict
from bot.text.series import match_result
from bot.text.terms import term_name, terms_text
from bot.ui.message.screen import Button, Rows, Screen, Style, lines, small
from bot.ui.play import routes
from bot.ui.play.about import about, lost_channel
from bot.ui.play.pictures import players, with_board
from bot.ui.play.scorecard import result_picture

_CALLED_OFF = {
    CalledOff.MODERATOR: N_("A moderator called it off."),
    CalledOff.ABANDONED: N_("Nobody moved for a week."),
    CalledOff.UNREACHABLE: N_("I couldn't post in its channel. Try `/challenge` in another."),
    CalledOff.UNREADABLE: N_("It was damaged in my database."),
    CalledOff.DECIDED: N_("A moderator decided it for the tournament."),
    CalledOff.AGREED: N_("Both players agreed."),
    CalledOff.NO_SHOW: N_("Neither player came."),
    CalledOff.INTERRUPTED: N_("Neither player came back after an interruption."),
    CalledOff.CUT_OFF: N_("I couldn't reach either player."),
}
_FOR_WANT_OF = {
    CalledOff.LEFT: N_("{name} left before both had played a card."),
    CalledOff.NO_SHOW: N_("{name} ran out of time before both had played a card."),
    CalledOff.MAKER_GONE: N_("{name} hadn't come to the game."),
    CalledOff.INTERRUPTED: N_("{name} didn't come back after an interruption."),
    CalledOff.CUT_OFF: N_("I couldn't reach {name}, by DM or in the channel."),
}


def headline(game: Game, reader: int | None = None) -> str:
    assert game.result is not None
    said, winner = verdict(game.result, names(game), reader), game.result.winner
    if game.voided:
        return _("**Voided by a moderator.** ({result})", result=said)
    return f"**{said}** 🏆" if winner is not None and reader in (None, winner) else f"**{said}**"


def public_result(game: Game, view: PublicView) -> Screen:
    return _screen(game, view, lines(headline(game), _details(game, view)), result_buttons(game))


def own_result(game: Game, view: SeatView, record: tuple[int, int], ephemeral: bool) -> Screen:
    """`record` is each seat's wins over the other."""
    seat, opponent = view.seat, names(game)[1 - view.seat]
    said_it = game.players[1 - seat].good_game is GoodGame.SAID
    text = lines(
        headline(game, seat),
        _details(game, view.public, seat),
        _("🤝 {name} says good game.", name=opponent) if said_it else None,
        _offer(game),
        lost_channel(game),
    )
    screen = _screen(game, view.public, text, result_buttons(game, seat), seat, record)
    screen = screen._replace(footer=small(*about(game, ephemeral)))
    return screen.without_picture() if game.players[seat].text_board else screen


def _screen(
    game: Game,
    view: PublicView,
    text: str,
    rows: Rows,
    reader: int | None = None,
    record: tuple[int, int] = (0, 0),
) -> Screen:
    if game.called_off or game.voided:  # There is nobody to cheer.
        return with_board(game.id, view, text, rows, players(game))
    return Screen(text, rows, result_picture(game, view, reader, record))


def _details(game: Game, view: PublicView, reader: int | None = None) -> str:
    who = names(game)
    if game.called_off:
        why = f"{versus(*who)}. {_why_called_off(game, game.called_off)}"
        return lines(why, match_result(game), *_forfeit(game))
    parts = [None if view.cut else commentary(view, who, reader), match_result(game)]
    if game.assisted and game.result and game.result.winner == 1 - (game.seat_of(COMPUTER) or 0):
        parts.append(_("You had help, so it doesn't count as beating this level."))
    return lines(*parts)


def _offer(game: Game) -> str | None:
    if game.rematch is None:
        return None
    terms = terms_text(
        game.asked._replace(rated=game.rematch.rated), game.match.best_of if game.match else 1
    )
    return _("A rematch is on offer: {terms}.", terms=terms)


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


def result_buttons(game: Game, reader: int | None = None) -> Rows:
    look_back = [review_button(game), Button(_("Replay"), leaderboard.replay(game.id))]
    if reader is not None and (opponent := game.players[1 - reader].id) > COMPUTER:
        look_back.append(Button(_("Block"), challenge.block_member(opponent)))
    onward, friendly = _onward(game, reader), []
    if reader is not None and are_rivals(game):
        is_unsaid = game.players[reader].good_game is GoodGame.UNSAID
        friendly = [Button(_("Good game 🤝"), routes.good_game(game.id), enabled=is_unsaid)]
    if game.rematch:  # Its button is too long to share a row.
        return [onward, friendly, look_back]
    return [onward + friendly, look_back]


def _onward(game: Game, reader: int | None) -> list[Button]:
    if game.round:
        buttons = [Button(_("Tournament"), tournament.show(game.round.tournament_id))]
        if _may_rejoin(game):
            buttons.append(Button(_("Rejoin"), tournament.join(game.round.tournament_id)))
        return buttons
    if game.match and game.match.next_id:
        return [Button(_("Next game"), routes.hand(game.match.next_id), Style.GREEN)]
    if game.has_former_player or (game.match and not game.match.is_over):
        return []
    if game.retry_of and reader is not None:
        return [
            Button(_("Back to the review"), learn.open_review(game.retry_of, reader), Style.GREEN)
        ]
    if game.is_practice:
        return _play_again(game, reader)
    return [_rematch(game, None if reader is None else game.players[reader].id)]


def review_button(game: Game) -> Button:
    return Button(_("Review"), learn.open_review(game.id))


def _play_again(game: Game, reader: int | None) -> list[Button]:
    assert game.level is not None and game.result is not None
    buttons = [Button(_("Play again"), learn.practice(game.level, game.terms.ending), Style.GREEN)]
    harder = list(Level)[list(Level).index(game.level) + 1 :]
    if harder and game.result.winner == reader:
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
