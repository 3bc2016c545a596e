"""A member's games, and the challenges that may become more."""

from collections.abc import Sequence
from math import ceil

from bot.features.challenge import routes as challenge
from bot.features.challenge.service import queue
from bot.game.level import Level
from bot.game.score import score
from bot.model.challenges import Challenge
from bot.service import games
from bot.service.games import Sitting
from bot.service.pages import page_of
from bot.text.catalogue import N_, _
from bot.text.names import as_text, names
from bot.text.phrases import channel_link, when
from bot.text.terms import term_name
from bot.ui.kit.paging import footer, pager
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Button, Screen, Style, in_rows, lines
from bot.ui.play import clock, routes
from bot.ui.play.game_list import game_label

PAGE_SIZE = 10  # More lines than this could pass a message's length.


@routes.games.answered_by
async def show(reply: Reply, page: int) -> None:
    waits = await queue.made_by(reply.db, reply.user_id)
    await reply.update(my_games(await games.mine(reply.db, reply.user_id), waits, page))


def my_games(sittings: Sequence[Sitting], waits: Sequence[Challenge], wanted: int) -> Screen:
    """Games first, and then the member's open challenges and places in the queue."""
    if not (sittings or waits):
        return Screen(_("You have no games going. Start one with `/challenge` or `/practice`."))
    page = page_of(wanted, len(sittings) + len(waits), PAGE_SIZE)
    waits = waits[max(0, page.offset - len(sittings)) :]
    sittings = sittings[page.offset :][: page.size]
    waits = waits[: page.size - len(sittings)]
    buttons = [
        Button(
            game_label((game, view)),
            routes.hand(game.id),
            Style.BLUE if view.on_turn else Style.GREY,
        )
        for game, view in sittings
    ]
    buttons += [
        Button(_("Cancel no. {number}", number=number), challenge.withdraw(it.id))
        for number, it in enumerate(waits, 1)
    ]
    rows = [*in_rows(buttons, ceil(len(buttons) / 4)), pager(page, routes.games)]
    entries = [*map(_line, sittings), *(_wait(*it) for it in enumerate(waits, 1))]
    return Screen(lines(_("**Your games**"), *entries, footer(page)), rows)


def _wait(number: int, it: Challenge) -> str:
    if it.opponent_id:
        line = N_("- No. {number}: waiting for {name} in {channel}, {pace}, expires {soon}")
    else:
        line = N_("- No. {number}: waiting for anyone in {channel}, {pace}, expires {soon}")
    return _(
        line,
        number=number,
        name=as_text(it.opponent_name),
        channel=channel_link(it.venue.channel_id),
        pace=term_name(it.terms.pace),
        soon=when(it.expires_at),
    )


def _line(sitting: Sitting) -> str:
    game, view = sitting
    if game.is_practice:
        where = _("on {level}", level=term_name(game.level or Level.EASY))
    else:
        channel = _("in {channel}", channel=channel_link(game.venue.channel_id))
        where = f"{channel} · {clock.due(game)}"
    if view.on_turn:
        line = N_("- **Your turn**: game {game} against {name}, {mine} to {theirs}, {where}")
    else:
        line = N_("- Waiting: game {game} against {name}, {mine} to {theirs}, {where}")
    mine, theirs = (score(view.public, seat).total for seat in (view.seat, 1 - view.seat))
    name = names(game)[1 - view.seat]
    return _(line, game=game.id, name=name, mine=mine, theirs=theirs, where=where)
