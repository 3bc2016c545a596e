"""A game's thread. The game has begun in its channel, and stays there unless one can be made."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.model.games import Game
from bot.service import games, placement
from bot.text.catalogue import _, speaking
from bot.text.names import bare, name_of
from bot.text.phrases import listed
from bot.ui.delivery.compose import Composed, Drawing
from bot.ui.delivery.failures import DISCORD_ERRORS, FINAL, THREAD_ARCHIVED, code_of
from bot.ui.delivery.permissions import FOR_THREADS, cached, missing, possible_thread
from bot.ui.delivery.transport import Transport
from bot.ui.message.screen import Screen, small

MOST_FAILURES = 5  # After half a minute, a game is better left where it is.
AN_HOUR, A_WEEK = 60, 7 * 24 * 60  # the minutes for which a quiet thread stays in channel lists
LINE_IS_WITHIN = 10  # messages of when its thread was made


@contextmanager
def _tried_a_few_times(drawing: Drawing) -> Iterator[None]:
    try:
        yield
    except DISCORD_ERRORS as error:
        is_final = code_of(error) in (*FINAL, THREAD_ARCHIVED)
        is_final = is_final or isinstance(error, discord.RateLimited | discord.NotFound)
        if not is_final and drawing.row.failures < MOST_FAILURES:
            raise


async def give_thread(drawing: Drawing) -> None:
    db, transport = drawing.db, drawing.transport
    game = await games.get(db, drawing.row.subject)
    with _tried_a_few_times(drawing):
        thread_id = game.parent_id and game.venue.channel_id
        if not (thread_id or game.result) and (kind := possible_thread(drawing.client, game.venue)):
            thread_id = await transport.open_thread(
                game.venue.channel_id, _name(game), kind, _minutes([game]), game.id
            )
            await placement.move_to_thread(db, game, thread_id)
        if thread_id and not game.is_one_of_many:  # Being added to a thread notifies a member.
            for player in game.players:
                await transport.add_to_thread(thread_id, player.id)
    await placement.done_with_thread(db, game.id)


async def compose_lack(drawing: Drawing) -> Composed | None:
    game = await games.get(drawing.db, drawing.row.subject)
    if game.result or (found := cached(drawing.client, game.venue)) is None:
        return None
    with speaking(game.language):
        lacking = missing(found[1], *FOR_THREADS)
        if lacking and isinstance(found[0], discord.TextChannel):
            why = _("I need {names} to give a second game its own thread.", names=listed(lacking))
        else:
            why = _("I can't make a thread here for a second game.")
        then = _("So game {game} is here too, and a command asks which you mean.", game=game.id)
    return Composed(Screen(small(f"{why} {then}")), is_settled=False)


async def delete_line(drawing: Drawing) -> None:
    game, channel_id = await games.get(drawing.db, drawing.row.subject), drawing.row.channel_id
    found = cached(drawing.client, game.venue._replace(channel_id=channel_id))
    if found is None or game.parent_id is None:
        return
    thread_id, can_read = game.venue.channel_id, found[1].read_message_history
    with _tried_a_few_times(drawing):
        await delete_thread_line(drawing.transport, channel_id, thread_id, _name(game), can_read)


async def delete_thread_line(
    transport: Transport, channel_id: int, thread_id: int, name: str, can_read: bool
) -> None:
    """Discord's "started a thread". Where the bot can't read, it goes by the thread's own id."""
    near = []
    if can_read:
        near = await transport.messages_after(channel_id, thread_id - 1, LINE_IS_WITHIN)
    line = discord.MessageType.thread_created.value, name
    line_id = next((int(it["id"]) for it in near if (it["type"], it["content"]) == line), thread_id)
    await transport.delete(channel_id, line_id)


async def set_life(drawing: Drawing) -> None:
    guild_id, thread_id = drawing.row.guild_id, drawing.row.channel_id
    minutes = _minutes(await games.in_channel(drawing.db, guild_id, thread_id))
    with _tried_a_few_times(drawing):
        await drawing.transport.archive_after(thread_id, minutes)


def _minutes(played_there: list[Game]) -> int:
    return A_WEEK if any(game.terms.pace.is_in_days for game in played_there) else AN_HOUR


def _name(game: Game) -> str:
    with speaking(game.language):
        first, second = (bare(name_of(player)) for player in game.players)
        return _("Lockout! {game}: {first} v {second}", game=game.id, first=first, second=second)
