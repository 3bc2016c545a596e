"""Making and answering challenges."""

import discord

from bot.ai.terms import Level
from bot.service import challenges, tables
from bot.service.games import seat_in, watch
from bot.service.refusals import Refused, Why
from bot.store.games import Terms
from bot.store.people import Person
from bot.ui.flows.learn import start_practice
from bot.ui.permissions import missing_to_post
from bot.ui.reply import Reply
from bot.ui.screens.prompt import prompt
from bot.ui.words import listed

Anyone = discord.Member | discord.User


async def issue(reply: Reply, opponent: Anyone | None, terms: Terms) -> None:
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
    named = Person(opponent.id, opponent.display_name) if opponent else None
    challenge = await challenges.issue(
        reply.db, reply.venue, terms, reply.who, named, reply.address(None)
    )
    await tables.adopt_prompt(reply.db, challenge.id, await reply.post(prompt(challenge)))


async def accept(reply: Reply, challenge_id: int) -> None:
    game_id = await challenges.accept(reply.db, challenge_id, reply.who)
    reply.hold(game_id)
    if address := await reply.acknowledge():
        await tables.adopt_board(reply.db, game_id, address)


async def decline(reply: Reply, challenge_id: int) -> None:
    await challenges.decline(reply.db, challenge_id, reply.user_id)
    await reply.acknowledge()


async def cancel(reply: Reply, challenge_id: int) -> None:
    await challenges.cancel(reply.db, challenge_id, reply.user_id)
    await reply.acknowledge()


async def rematch(reply: Reply, game_id: int) -> None:
    await challenges.rematch(reply.db, game_id, reply.who)
    if reply.on_own_message:
        game, _ = await watch(reply.db, game_id)
        await reply.table(game_id, seat_in(game, reply.user_id))
    else:
        await reply.acknowledge()


def _can_see(opponent: Anyone, interaction: discord.Interaction) -> bool:
    if not isinstance(opponent, discord.Member):
        return False
    if opponent.resolved_permissions is not None:
        return opponent.resolved_permissions.view_channel
    return interaction.channel is None or interaction.channel.permissions_for(opponent).view_channel
