"""A member's games, and the challenges that may become more."""

from collections.abc import Sequence
from math import ceil

from bot.features.challenge import routes as challenge
from bot.features.challenge.service import queue
from bot.game.level import Level
from bot.game.score import score
from bot.model.challenges import Challenge
from bot.service import games
from bot.service.games import OwnGame
from bot.service.pages import page_of
from bot.text.catalogue import N_, _
from bot.text.names import as_text, names
from bot.text.phrases import channel_link, when
from bot.text.terms import term_name
from bot.ui.kit.paging import footer, pager
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Button, Screen, Style, in_rows, lines, small
from bot.ui.play import clock, routes
from bot.ui.play.game_list import game_label

PAGE_SIZE = 10  # More entries than this could pass a message's length.


@routes.games.answered_by
async def show(reply: Reply, page: int) -> None:
    waits = await queue.made_by(reply.db, reply.user_id)
    await reply.update(my_games(await games.mine(reply.db, reply.user_id), waits, page))


def my_games(own_games: Sequence[OwnGame], waits: Sequence[Challenge], wanted: int) -> Screen:
    """Games first, and then the member's open challenges and places in the queue."""
    if not (own_games or waits):
        return Screen(
            _("You don't have any games going. Start one with `/challenge` or `/practice`.")
        )
    page = page_of(wanted, len(own_games) + len(waits), PAGE_SIZE)
    waits = waits[max(0, page.offset - len(own_games)) :]
    own_games = own_games[page.offset :][: page.size]
    waits = waits[: page.size - len(own_games)]
    buttons = [
        Button(
            game_label((game, view)),
            routes.hand(game.id),
            Style.BLUE if view.on_turn else Style.GREY,
        )
        for game, view in own_games
    ]
    buttons += [
        # Translators: a button, for the open challenge with that number in the list above it.
        Button(_("Cancel no. {number}", number=number), challenge.withdraw(it.id))
        for number, it in enumerate(waits, 1)
    ]
    rows = [*in_rows(buttons, ceil(len(buttons) / 4)), pager(page, routes.games)]
    entries = [*map(_line, own_games), *(_wait(*it) for it in enumerate(waits, 1))]
    return Screen(lines(_("**Your games**"), *entries, footer(page)), rows)


def _wait(number: int, challenge: Challenge) -> str:
    if challenge.opponent_id:
        line = N_("No. {number}: you're waiting for {name} to accept.")
    else:
        line = N_("No. {number}: you're waiting for an opponent.")
    where, expires = channel_link(challenge.venue.channel_id), when(challenge.expires_at)
    return lines(
        _(line, number=number, name=as_text(challenge.opponent_name)),
        small(where, term_name(challenge.terms.pace), _("expires {soon}", soon=expires)),
    )


def _line(own_game: OwnGame) -> str:
    game, view = own_game
    if game.is_practice:
        yours, theirs = N_("**Your turn** against the computer."), N_("It's the computer's turn.")
        facts = [term_name(game.level or Level.EASY)]
    else:
        yours, theirs = N_("**Your turn** against {name}."), N_("It's {name}'s turn.")
        facts = [channel_link(game.venue.channel_id), clock.due(game)]
    turn = _(yours if view.on_turn else theirs, name=names(game)[1 - view.seat])
    return lines(f"{turn} {_standing(own_game)}", small(_("Game {game}", game=game.id), *facts))


def _standing(own_game: OwnGame) -> str:
    view = own_game[1]
    mine, theirs = (score(view.public, seat).total for seat in (view.seat, 1 - view.seat))
    if mine == theirs:
        return _("You're level at {points}.", points=mine)
    if mine > theirs:
        return _("You lead {mine} to {theirs}.", mine=mine, theirs=theirs)
    return _("You trail {mine} to {theirs}.", mine=mine, theirs=theirs)
