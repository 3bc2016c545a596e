"""Making and answering challenges."""

from functools import partial

import discord

from bot.features.challenge import routes, waiting
from bot.features.challenge.queue import offered
from bot.features.challenge.screens import ask_unrated, blocked, prompt
from bot.features.challenge.service import challenges, waits
from bot.features.learn.flows import start_practice
from bot.game.level import Level
from bot.game.view import Ending
from bot.model.challenges import Challenge
from bot.model.clock import Pace
from bot.model.games import Lost, Terms
from bot.model.people import Person
from bot.service import placement, server_settings
from bot.service.deal import AlreadyDealt
from bot.service.gate import WouldBeUnrated
from bot.service.refusals import Refused, Why
from bot.text.catalogue import _
from bot.ui.kit import reach
from bot.ui.kit.reply import Anyone, Reply, person
from bot.ui.message.screen import Button, Screen


async def issue(
    reply: Reply,
    opponent: Anyone | None,
    rated: bool = True,
    ending: str | None = None,
    pace: str | None = None,
    best_of: int | None = None,
) -> None:
    usual = await server_settings.defaults(reply.db, reply.guild_id or 0)
    terms = Terms(Ending(ending or usual.ending), Pace(pace or usual.pace or Pace.LIVE), rated)
    interaction, is_flexible = reply.interaction, not (pace or usual.pace)
    if opponent and opponent == interaction.client.user:
        await start_practice(reply, Level.EASY, terms.ending)
        return
    if opponent and opponent.bot:
        raise Refused(Why.A_BOT)
    if opponent and not _can_see(opponent, interaction):
        raise Refused(Why.CANNOT_SEE)
    reach.check_can_post(reply)
    if opponent is None and (found := await waiting.offers(reply, rated, ending, pace, best_of)):
        own = Button(_("Post my own"), routes.post(*terms, best_of or 1, is_flexible))
        await reply.private(offered(found, own))
        return
    await _post(reply, terms, person(opponent) if opponent else None, best_of or 1, is_flexible)


@routes.post.answered_by
async def post(
    reply: Reply,
    ending: Ending,
    pace: Pace,
    rated: bool,
    best_of: int = 1,
    is_flexible: bool = False,
) -> None:
    reach.check_can_post(reply)
    await _post(reply, Terms(ending, pace, rated), None, best_of, is_flexible)


async def _post(
    reply: Reply, terms: Terms, named: Person | None, best_of: int, is_flexible: bool
) -> None:
    challenge = await challenges.issue(
        reply.db, reply.venue, terms, reply.who, named, reply.address(None), best_of, is_flexible
    )
    await waits.adopt_prompt(reply.db, challenge.id, await reply.post(partial(prompt, challenge)))


@routes.accept.answered_by
async def accept(reply: Reply, challenge_id: int, unrated: bool = False) -> None:
    await _check_in_sight(reply, challenge_id)
    try:
        rated = False if unrated else None
        game_id = await challenges.accept(
            reply.db, challenge_id, reply.who, rated, reply.runtime.roll_call
        )
    except WouldBeUnrated:
        return await reply.private(ask_unrated(challenge_id))
    except AlreadyDealt:
        await reply.acknowledge()
        return None
    reply.pause_drawing(game_id)
    await _check_thread(reply)
    if unrated and reply.on_own_message:
        await reply.update(Screen(_("You've accepted, and the game is unrated.")))
    elif (address := await reply.acknowledge()) and not reply.on_own_message:
        await placement.adopt_board(reply.db, game_id, address)
    return None


@routes.decline.answered_by
async def decline(reply: Reply, challenge_id: int) -> None:
    await challenges.check_server(reply.db, challenge_id, reply.guild_id, reply.user_id)
    await challenges.decline(reply.db, challenge_id, reply.user_id)
    await reply.acknowledge()


@routes.block.answered_by
async def block(reply: Reply, challenge_id: int) -> None:
    challenge = await _check_in_sight(reply, challenge_id)
    if challenge.challenger_id < 0:
        raise Refused(Why.CHALLENGE_CLOSED)
    if challenge.opponent_id and reply.user_id not in (
        challenge.opponent_id,
        challenge.challenger_id,
    ):
        raise Refused(Why.NOT_CHALLENGED)
    await block_member(reply, challenge.challenger_id)


@routes.block_member.answered_by
async def block_member(reply: Reply, user_id: int) -> None:
    name = await challenges.block(reply.db, reply.guild_id, reply.who, user_id)
    await reply.private(blocked(user_id, name))


@routes.cancel.answered_by
async def cancel(reply: Reply, challenge_id: int) -> None:
    await challenges.check_server(reply.db, challenge_id, reply.guild_id, reply.user_id)
    await challenges.cancel(reply.db, challenge_id, reply.user_id)
    await reply.acknowledge()


async def _check_in_sight(reply: Reply, challenge_id: int) -> Challenge:
    """An open challenge is open to those who can see it."""
    challenge = await challenges.check_server(reply.db, challenge_id, reply.guild_id, reply.user_id)
    if challenge.opponent_id is None and not reach.can_see(reply, challenge.venue.channel_id):
        raise Refused(Why.CHALLENGE_CLOSED)
    return challenge


async def _check_thread(reply: Reply) -> None:
    if reply.guild_id and await reach.is_uninvited(reply):
        await placement.lose_channels(reply.db, reply.guild_id, reply.channel_id, Lost.UNINVITED)


def _can_see(opponent: Anyone, interaction: discord.Interaction) -> bool:
    if not isinstance(opponent, discord.Member):
        return False
    if opponent.resolved_permissions is not None:
        return opponent.resolved_permissions.view_channel
    return interaction.channel is None or interaction.channel.permissions_for(opponent).view_channel
