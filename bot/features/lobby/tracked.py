"""What the lobby, a ping, a result and the first hello should show now, and where."""

from bot.features.challenge.service import challenges, queue
from bot.features.lobby import screens
from bot.features.lobby.results import result_line
from bot.features.lobby.service import lobby, results
from bot.features.tournament.service import tournaments
from bot.model.challenges import State
from bot.model.games import Game
from bot.model.people import ENGLISH
from bot.service import games, server_settings
from bot.text.catalogue import language_for, speaking
from bot.ui.delivery.compose import Composed, Drawing, Tracked, is_buried
from bot.ui.delivery.permissions import cached, can_view, lacking_in, may_show
from bot.ui.message.screen import MOST_PINGS

BURIED_UNDER = 5  # messages


def _shows(
    drawing: Drawing, shown_in: int | None, channel_id: int, parent_id: int | None = None
) -> bool:
    guild = drawing.client.get_guild(drawing.row.guild_id)
    return bool(guild and shown_in and may_show(guild, shown_in, channel_id, parent_id))


async def compose_lobby(drawing: Drawing) -> Composed:
    db, guild_id, here = drawing.db, drawing.row.guild_id, drawing.row.channel_id
    waiting = [
        it for it in await queue.waiting(db, guild_id) if _shows(drawing, here, it.venue.channel_id)
    ]
    playing = [
        it
        for it in await lobby.listed_games(db, guild_id)
        if _shows(drawing, here, it.channel_id, it.parent_id)
    ]
    guild = drawing.client.get_guild(guild_id)
    coming = [
        it
        for it in await tournaments.upcoming(db, guild_id)
        if guild and can_view(guild, guild.default_role, it.venue.channel_id)
    ]
    with speaking(await server_settings.language(db, guild_id)):
        screen = screens.lobby(guild_id, waiting, playing, coming[:1])
    # Results are there only because a moderator sent them there.
    return Composed(screen, is_settled=False, afresh=await is_buried(drawing, but=results.RESULT))


async def pick_to_call(drawing: Drawing) -> None:
    db, row = drawing.db, drawing.row
    wait = await challenges.find(db, row.subject)
    if not (wait and wait.state is State.OPEN):
        return
    can_post = lacking_in(drawing.client, row.guild_id, row.channel_id) == []
    if can_post and _shows(drawing, row.channel_id, wait.venue.channel_id):
        await lobby.pick_to_call(db, row, wait, MOST_PINGS)


async def compose_call(drawing: Drawing) -> Composed | None:
    """It goes when the wait ends, or calls would bury the lobby."""
    db, row = drawing.db, drawing.row
    wait, called = await challenges.find(db, row.subject), await lobby.called_by(db, row)
    if not (wait and wait.state is State.OPEN and called):
        return None
    with speaking(await server_settings.language(db, row.guild_id)):
        return Composed(screens.call(wait, called), is_settled=False)


async def compose_hello(drawing: Drawing) -> Composed:
    guild = drawing.client.get_guild(drawing.row.guild_id)
    with speaking(language_for(guild.preferred_locale.value) if guild else ENGLISH):
        return Composed(screens.hello())


async def compose_result(drawing: Drawing) -> Composed | None:
    db, row = drawing.db, drawing.row
    game, channel_id = await games.get(db, row.subject), row.sent_to
    if row.needs_sending(db.clock()) and not channel_id:
        channel_id = row.channel_id or await _place_for_result(drawing, game)
        if channel_id is None:
            return None
    moments = await results.moments(db, game, row.part)
    with speaking(game.language):
        return Composed(result_line(game, moments), channel_id=channel_id)


async def _place_for_result(drawing: Drawing, game: Game) -> int | None:
    guild_id, channel_id, _place = game.venue
    results_in = (await server_settings.choices(drawing.db, guild_id)).results_in
    can_post = results_in and lacking_in(drawing.client, guild_id, results_in) == []
    if can_post and _shows(drawing, results_in, channel_id, game.parent_id):
        return results_in
    board_id, found = (
        await results.board_of(drawing.db, game.id),
        cached(drawing.client, game.venue),
    )
    if game.channel_lost or board_id is None or found is None:
        return None
    if found[1].read_message_history:  # Otherwise the bot can't tell, and says it to be sure.
        below = await drawing.transport.messages_after(channel_id, board_id, BURIED_UNDER)
        if len(below) < BURIED_UNDER:
            return None
    return channel_id


TRACKED = (
    Tracked(lobby.LOBBY, compose_lobby),
    Tracked(lobby.CALL, compose_call, prepare=pick_to_call),
    Tracked(lobby.HELLO, compose_hello),
    Tracked(results.RESULT, compose_result),
)
