"""What any member can do with a tournament."""

from collections.abc import Callable
from functools import partial

from bot.features.leaderboard.forms import showing
from bot.features.tournament import files, routes, screens
from bot.features.tournament.service import tournaments
from bot.model.leaderboard import Form
from bot.model.tournaments import Tournament
from bot.service import games
from bot.service.refusals import Refused, Why
from bot.text.catalogue import _
from bot.text.names import bare
from bot.ui.kit import reach
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Button, ButtonId, Screen, in_rows
from bot.ui.play.flows import open_beside


async def _find(reply: Reply, tournament_id: int) -> Tournament:
    tournament = await tournaments.find(reply.db, reply.guild_id, reply.user_id, tournament_id)
    if not _may_see(reply, tournament):
        raise Refused(Why.NO_SUCH_TOURNAMENT)
    return tournament


def _may_see(reply: Reply, tournament: Tournament) -> bool:
    return tournament.entrant(reply.user_id) is not None or reach.can_see(
        reply, tournament.venue.channel_id
    )


def which(found: list[Tournament], route: Callable[[int], ButtonId]) -> Screen:
    buttons = [Button(f"{it.id} · {bare(it.plan.name)}", route(it.id)) for it in found[:5]]
    return Screen(_("**Which tournament?**"), in_rows(buttons, 1))


async def show_current(reply: Reply, number: int | None) -> None:
    """By default any that is going on, or else the latest."""
    if number:
        return await show(reply, number)
    guild_id, is_seen = reply.guild_id or 0, partial(_may_see, reply)
    found = [*filter(is_seen, await tournaments.unfinished(reply.db, guild_id))]
    found = found or [*filter(is_seen, await tournaments.recent(reply.db, guild_id))][:1]
    if not found:
        raise Refused(Why.NO_SUCH_TOURNAMENT)
    if len(found) == 1:
        return await show(reply, found[0].id)
    return await reply.private(which(found, routes.show))


@routes.show.answered_by
async def show(reply: Reply, tournament_id: int) -> None:
    tournament = await _find(reply, tournament_id)
    live, shown = (
        await tournaments.listed_games(reply.db, tournament),
        await showing(reply, Form.USUAL),
    )
    await reply.private(screens.overview(tournament, live, shown.is_text))


@routes.standings.answered_by
async def standings(reply: Reply, tournament_id: int, page: int, form: Form = Form.USUAL) -> None:
    tournament = await _find(reply, tournament_id)
    await reply.update(
        screens.standings(tournament, page, reply.user_id, await showing(reply, form))
    )


@routes.pairings.answered_by
async def pairings(reply: Reply, tournament_id: int, page: int) -> None:
    tournament = await _find(reply, tournament_id)
    await reply.update(
        screens.pairings(tournament, await tournaments.listed_games(reply.db, tournament), page)
    )


@routes.download.answered_by
async def download(reply: Reply, tournament_id: int) -> None:
    tournament = await _find(reply, tournament_id)
    await reply.think()
    await reply.private(files.download(tournament, await tournaments.records(reply.db, tournament)))


@routes.join.answered_by
async def join(reply: Reply, tournament_id: int) -> None:
    await _find(reply, tournament_id)
    tournament = await tournaments.join(reply.db, reply.guild_id, reply.who, tournament_id)
    await reply.private(screens.own_state(tournament, reply.user_id))


@routes.leave.answered_by
async def leave(reply: Reply, tournament_id: int) -> None:
    await _find(reply, tournament_id)
    tournament = await tournaments.leave(reply.db, reply.guild_id, reply.user_id, tournament_id)
    await reply.update(screens.own_state(tournament, reply.user_id))


@routes.my_game.answered_by
async def my_game(reply: Reply, tournament_id: int) -> None:
    tournament = await _find(reply, tournament_id)
    for game, view in await games.mine(reply.db, reply.user_id):
        if game.round and game.round.tournament_id == tournament.id:
            return await open_beside(reply, game.id, view.seat)
    return await reply.update(screens.own_state(tournament, reply.user_id))
