"""A member's finished games."""

from bot.features.leaderboard import routes
from bot.features.learn import routes as learn
from bot.game.view import Reason
from bot.model.games import Game
from bot.service.pages import Page
from bot.text.catalogue import N_, _
from bot.text.names import names
from bot.text.phrases import signed, when
from bot.text.terms import term_name
from bot.ui.kit.paging import footer, pager
from bot.ui.message.screen import Button, Screen, in_rows, lines

_WON = {
    Reason.SCORE: N_("Beat {name}, {mine} to {theirs}"),
    Reason.WILD_ZONE: N_("Beat {name} in a tie-break at {mine} all, on the Wild zone"),
    Reason.LOCKS: N_("Beat {name} in a tie-break at {mine} all, on locks"),
    Reason.RESIGNED: N_("Beat {name}, who resigned"),
    Reason.TIMEOUT: N_("Beat {name}, who ran out of time"),
}
_NOT_WON = {
    Reason.SCORE: N_("Lost to {name}, {mine} to {theirs}"),
    Reason.WILD_ZONE: N_("Lost to {name} in a tie-break at {mine} all, on the Wild zone"),
    Reason.LOCKS: N_("Lost to {name} in a tie-break at {mine} all, on locks"),
    Reason.RESIGNED: N_("Lost to {name} by resigning"),
    Reason.TIMEOUT: N_("Lost to {name} by running out of time"),
    Reason.DRAW: N_("Drew with {name} at {mine} all"),
    Reason.CALLED_OFF: N_("Called off against {name}"),
}


def history(
    user_id: int, games: list[Game], page: Page, is_caller: bool, server: int, has_replays: bool
) -> Screen:
    own = [Button(_("Practice games"), routes.practised(1))] if is_caller else []
    if not games and is_caller:
        text = _("You haven't finished a game on this server yet. Start one with `/challenge`.")
        return Screen(text, [own])
    if not games:
        return Screen(_("They haven't finished a game on this server yet."))
    head = _("**{name}'s games**", name=names(games[0])[games[0].seat_of(user_id) or 0])
    buttons = [Button(_("Replay {game}", game=it.id), routes.replay(it.id)) for it in games]
    buttons *= has_replays
    text = lines(head, *(_line(game, user_id) for game in games), footer(page))
    return Screen(
        text,
        [*in_rows(buttons, 3), pager(page, lambda to: routes.history(user_id, to, server)), own],
    )


def practice_history(user_id: int, games: list[Game], page: Page) -> Screen:
    if not games:
        return Screen(_("You haven't finished a practice game yet. Start one with `/practice`."))
    buttons = [Button(_("Review {game}", game=it.id), learn.open_review(it.id)) for it in games]
    text = lines(_("**Your practice games**"), *(_line(it, user_id) for it in games), footer(page))
    return Screen(text, [*in_rows(buttons, 2), pager(page, routes.practised)])


def _line(game: Game, user_id: int) -> str:
    seat, result = game.seat_of(user_id) or 0, game.result
    assert result is not None and game.finished_at is not None
    what = _(
        (_WON if result.winner == seat else _NOT_WON)[result.reason],
        name=names(game)[1 - seat],
        mine=result.scores[seat],
        theirs=result.scores[1 - seat],
    )
    change = game.players[seat].rating_change
    worth = _("voided") if game.voided else _("unrated") if change is None else signed(change)
    if game.level:
        level = term_name(game.level)
        worth = _("{level}, with help", level=level) if game.assisted else level
    return f"`{game.id}` {what} · {worth} · {when(game.finished_at, 'd')}"
