"""The leaderboard, profiles, past games and their replays."""

from dataclasses import replace
from functools import partial

from bot.features.leaderboard import replay, routes
from bot.features.leaderboard.forms import showing
from bot.features.leaderboard.history import history, practice_history
from bot.features.leaderboard.profile import profile
from bot.features.leaderboard.servers import meant, played_on
from bot.features.leaderboard.service import profiles, standings
from bot.features.leaderboard.table import leaderboard
from bot.model.leaderboard import Form
from bot.model.people import Person
from bot.service import games
from bot.service.refusals import Refused, Why
from bot.ui.delivery.permissions import can_view
from bot.ui.kit import reach
from bot.ui.kit.reply import Reply


async def show(reply: Reply, season: int) -> None:
    if reply.guild_id is None:
        return await turn_page(reply, reply.user_id, season, 1)
    table = await standings.ranking(reply.db, reply.guild_id, reply.user_id, season, 1)
    shown = await showing(reply, Form.USUAL, in_public=True)
    await reply.post(partial(leaderboard, table, reply.who, shown, is_private=False))
    return None


@routes.page.answered_by
async def turn_page(
    reply: Reply, caller_id: int, season: int, page: int, form: Form = Form.USUAL, server: int = 0
) -> None:
    """Whoever posted it turns its pages. Anyone else gets their own copy, with their own place."""
    if not (on := await meant(reply, server, routes.page(caller_id, season, page, form))):
        return
    table = await standings.ranking(reply.db, on.id, reply.user_id, season, page)
    in_public = bool(reply.guild_id) and reply.user_id == caller_id and not reply.on_own_message
    shown = (await showing(reply, form, in_public))._replace(server=on.id)
    compose = partial(leaderboard, table, reply.who, shown, is_private=not in_public)
    await (reply.update_in_public(compose) if in_public else reply.update(on.named_in(compose())))


async def show_profile(reply: Reply, member: Person) -> None:
    await _profile(reply, member.id, member.name, Form.USUAL, 0)


@routes.profile.answered_by
async def switch_profile(reply: Reply, user_id: int, form: Form, server: int = 0) -> None:
    await _profile(reply, user_id, None, form, server)


async def _profile(reply: Reply, user_id: int, name: str | None, form: Form, server: int) -> None:
    if not (on := await meant(reply, server, routes.profile(user_id, form))):
        return
    found = await profiles.profile(reply.db, on.id, user_id, reply.user_id)
    if you := on.you:
        found = replace(
            found, titles=[it for it in found.titles if can_view(you.guild, you, it[1])]
        )
    if not (name and reply.guild_id):  # A name in a DM isn't their name on the server.
        name = await profiles.name(reply.db, on.id, user_id) or name
    shown = (await showing(reply, form))._replace(server=on.id)
    await reply.update(on.named_in(profile(user_id, name, found, user_id == reply.user_id, shown)))


@routes.history.answered_by
async def show_history(reply: Reply, user_id: int, page: int, server: int = 0) -> None:
    if on := await meant(reply, server, routes.history(user_id, page)):
        found, shown = await profiles.past_games(reply.db, on.id, user_id, page)
        is_own = user_id == reply.user_id  # In a DM, only a game's players may see its hands.
        screen = history(user_id, found, shown, is_own, on.id, is_own or bool(reply.guild_id))
        await reply.update(on.named_in(screen))


async def show_games(reply: Reply, user_id: int, practice: bool) -> None:
    if not practice and (reply.guild_id or await played_on(reply)):
        return await show_history(reply, user_id, 1)
    if user_id != reply.user_id:
        raise Refused(Why.OWN_PRACTICE)
    return await show_practice(reply, 1)


@routes.practised.answered_by
async def show_practice(reply: Reply, page: int) -> None:
    found, shown = await profiles.practice_games(reply.db, reply.user_id, page)
    await reply.update(practice_history(reply.user_id, found, shown))


@routes.download.answered_by
async def download(reply: Reply, game_id: int) -> None:
    finished = await games.finished(reply.db, game_id, reply.user_id, reply.guild_id)
    game = finished.game
    is_player = game.seat_of(reply.user_id) is not None
    if not (is_player or reach.can_see(reply, game.venue.channel_id, game.parent_id)):
        # A private channel's games are on show, but not its tournaments.
        finished = finished._replace(game=game._replace(round=None))
    await reply.private(replay.download(finished))
