"""Making and answering challenges."""

from contextlib import suppress

import discord

from bot.game.level import Level
from bot.game.view import Ending
from bot.render.text import listed
from bot.service import challenges, tables
from bot.service.challenges import WouldBeUnrated
from bot.service.games import seat_in, summary
from bot.service.refusals import Refused, Why
from bot.store import servers
from bot.store.games import Pace, Terms
from bot.ui.failures import Failure
from bot.ui.flows.learn import start_practice
from bot.ui.permissions import FOR_THREADS, missing, missing_to_post
from bot.ui.reply import Anyone, Reply, person
from bot.ui.screen import Screen
from bot.ui.screens.prompt import ask_unrated, prompt
from bot.ui.words import bare


async def issue(
    reply: Reply,
    opponent: Anyone | None,
    rated: bool = True,
    ending: str | None = None,
    pace: str | None = None,
) -> None:
    usual = await servers.defaults(reply.db, reply.guild_id or 0)
    terms = Terms(Ending(ending or usual.ending), Pace(pace or usual.pace), rated)
    interaction = reply.interaction
    if opponent and opponent == interaction.client.user:
        await start_practice(reply, Level.EASY, terms.ending)
        return
    if opponent and opponent.bot:
        raise Refused(Why.A_BOT)
    if opponent and not _can_see(opponent, interaction):
        raise Refused(Why.CANNOT_SEE)
    if lacking := missing_to_post(interaction):
        raise Refused(Why.MISSING_PERMISSIONS, names=listed(lacking))
    named = person(opponent) if opponent else None
    challenge = await challenges.issue(
        reply.db, reply.venue, terms, reply.who, named, reply.address(None)
    )
    await tables.adopt_prompt(reply.db, challenge.id, await reply.post(prompt(challenge)))


async def accept(reply: Reply, challenge_id: int, unrated_will_do: int = 0) -> None:
    try:
        game_id = await challenges.accept(reply.db, challenge_id, reply.who, bool(unrated_will_do))
    except WouldBeUnrated:
        return await reply.private(ask_unrated(challenge_id))
    reply.hold(game_id)
    if reply.on_own_message:
        await reply.update(Screen("Accepted. The game is unrated."))
    elif address := await reply.acknowledge():
        await tables.adopt_board(reply.db, game_id, address)
    return await _give_thread(reply, challenge_id, game_id)


async def decline(reply: Reply, challenge_id: int) -> None:
    await challenges.decline(reply.db, challenge_id, reply.user_id)
    await reply.acknowledge()


async def cancel(reply: Reply, challenge_id: int) -> None:
    await challenges.cancel(reply.db, challenge_id, reply.user_id)
    await reply.acknowledge()


async def rematch(reply: Reply, game_id: int) -> None:
    game = await summary(reply.db, game_id)
    seat = seat_in(game, reply.user_id)
    if reply.guild_id is None:  # A DM outlasts its reader's membership.
        with suppress(*Failure):
            if await reply.house.transport.has_left(game.venue.guild_id, reply.user_id):
                raise Refused(Why.CHANNEL_LOST)
    if offer := await challenges.rematch(reply.db, game_id, reply.who):
        # Its prompt is a message of its own, so this tap can't become the new board.
        try:
            await challenges.accept(reply.db, offer, reply.who)
        except WouldBeUnrated:
            await reply.private(ask_unrated(offer))
            return
    if reply.on_own_message:
        await reply.table(game_id, seat)
    else:
        await reply.acknowledge()


async def _give_thread(reply: Reply, challenge_id: int, game_id: int) -> None:
    """The game has begun in the channel, and stays there unless all of this works."""
    interaction = reply.interaction
    if (
        not isinstance(interaction.channel, discord.TextChannel)
        or missing(interaction.app_permissions, *FOR_THREADS)
        or not (await servers.defaults(reply.db, reply.guild_id or 0)).threads
    ):
        return
    game = await summary(reply.db, game_id)
    name = f"Lockout! {game_id}: {' v '.join(bare(it.name) for it in game.players)}"
    with suppress(*Failure):
        thread_id = await reply.house.transport.open_thread(reply.channel_id, name)
        await tables.move_to_thread(reply.db, challenge_id, game_id, thread_id)


def _can_see(opponent: Anyone, interaction: discord.Interaction) -> bool:
    if not isinstance(opponent, discord.Member):
        return False
    if opponent.resolved_permissions is not None:
        return opponent.resolved_permissions.view_channel
    return interaction.channel is None or interaction.channel.permissions_for(opponent).view_channel
