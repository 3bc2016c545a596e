"""Finding whoever is waiting for a game, or waiting oneself."""

import discord

from bot.game.level import Level
from bot.game.view import Ending
from bot.model.challenges import Challenge
from bot.model.games import Pace, Terms
from bot.service import challenges, fairness, games, placement, practice, queue, setup
from bot.service.challenges import AlreadyAccepted, WouldBeUnrated
from bot.service.queue import Ask, Offer, Paired, Waiting
from bot.service.refusals import Refused, Why
from bot.text.catalogue import _
from bot.ui.challenge import routes
from bot.ui.challenge.queue import offered, place
from bot.ui.delivery.failures import DISCORD_ERRORS
from bot.ui.kit import reach
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Button
from bot.ui.play.flows import open_beside

MOST_OFFERS = 3


@routes.queue.answered_by
async def join(reply: Reply, pace: Pace, alone: bool = False) -> None:
    if reply.guild_id is None:
        raise Refused(Why.ONLY_ON_A_SERVER)
    reach.check_can_post(reply)
    terms = Terms((await setup.defaults(reply.db, reply.guild_id)).ending, pace, rated=True)
    can_meet: dict[int, bool] = {}
    while True:
        match await queue.join(reply.db, reply.venue, terms, reply.who, can_meet, alone):
            case Ask(challenge):
                can_meet[challenge.id] = await _can_meet(reply, challenge)
            case Paired(game_id):
                return await _sit_down(reply, game_id)
            case Waiting(challenge):
                return await placement.adopt_waiting(
                    reply.db, challenge.id, await reply.own_message()
                )
            case unrated:
                wait = Button(_("Wait for someone else"), routes.queue(pace, True))
                return await reply.update(offered(unrated[:MOST_OFFERS], wait))


async def offers(
    reply: Reply, rated: bool, ending: str | None, pace: str | None, best_of: int | None
) -> list[Offer]:
    """The waiting challenges that go against nothing that a member has asked for."""
    await fairness.check_welcome(reply.db, reply.guild_id or 0, reply.user_id)
    found: list[Offer] = []
    for offer in await queue.offers(reply.db, reply.guild_id or 0, reply.user_id):
        terms = offer.challenge.terms
        fits = terms == (ending or terms.ending, pace or terms.pace, rated)
        fits = fits and best_of in (None, offer.challenge.best_of)
        if fits and len(found) < MOST_OFFERS and await _can_meet(reply, offer.challenge):
            found.append(offer)
    return found


@routes.take.answered_by
async def take(reply: Reply, challenge_id: int, unrated: bool) -> None:
    await challenges.check_server(reply.db, challenge_id, reply.guild_id, reply.user_id)
    challenge = await challenges.find(reply.db, challenge_id)
    if challenge is None or not await _can_meet(reply, challenge):
        raise Refused(Why.CHALLENGE_CLOSED)
    try:
        game_id = await challenges.accept(reply.db, challenge_id, reply.who, not unrated)
    except WouldBeUnrated:
        return await reply.update(offered([Offer(challenge, capped=True)]))
    except AlreadyAccepted as accepted:
        game_id = accepted.game_id
    return await _sit_down(reply, game_id)


@routes.withdraw.answered_by
async def withdraw(reply: Reply, challenge_id: int) -> None:
    await challenges.cancel(reply.db, challenge_id, reply.user_id)
    if challenge := await challenges.find(reply.db, challenge_id):
        await reply.update(place(challenge))


@routes.meanwhile.answered_by
async def meanwhile(reply: Reply) -> None:
    game_id = await practice.start(
        reply.db, reply.venue, Ending.PLAY_OUT, Level.EASY, reply.who, by_button=True
    )
    seat = await games.seat_of(reply.db, game_id, reply.user_id)
    await open_beside(reply, game_id, seat)


async def _sit_down(reply: Reply, game_id: int) -> None:
    await reply.table(game_id, await games.seat_of(reply.db, game_id, reply.user_id))


async def _can_meet(reply: Reply, challenge: Challenge) -> bool:
    """Whether both can see its channel. No event tells the bot that a member has left."""
    you, channel_id = reply.interaction.user, challenge.venue.channel_id
    if not (isinstance(you, discord.Member) and reach.can_see(reply, channel_id)):
        return False
    try:
        them = await reply.runtime.transport.member_of(you.guild, challenge.challenger_id)
    except DISCORD_ERRORS:
        return True  # If they have gone, they will be a no-show.
    channel = you.guild.get_channel_or_thread(channel_id)
    if them and (channel is None or channel.permissions_for(them).view_channel):
        return True
    await queue.lose_place(reply.db, challenge.id)
    return False
