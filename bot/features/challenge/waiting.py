"""Finding whoever is waiting for a game, or waiting oneself."""

from functools import partial

from bot.features.challenge import routes
from bot.features.challenge.queue import offered, place
from bot.features.challenge.service import challenges, queue, waits
from bot.features.challenge.service.queue import Offer, Paired, Waiting
from bot.game.level import Level
from bot.game.view import Ending
from bot.model.clock import Pace
from bot.model.games import Terms
from bot.service import games, gate, practice, server_settings
from bot.service.deal import AlreadyDealt
from bot.service.gate import WouldBeUnrated
from bot.service.refusals import Refused, Why
from bot.text.catalogue import _
from bot.ui.kit import reach
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Button
from bot.ui.play.flows import open_beside

MOST_OFFERS = 3


@routes.queue.answered_by
async def join(reply: Reply, pace: Pace, alone: bool = False, beside: bool = False) -> None:
    if reply.guild_id is None:
        raise Refused(Why.ONLY_ON_A_SERVER)
    reach.check_can_post(reply)
    terms = Terms(
        (await server_settings.defaults(reply.db, reply.guild_id)).ending, pace, rated=True
    )
    if beside:
        await reply.start_new_message()
    roll_call, can_see = reply.runtime.roll_call, partial(reach.can_see, reply)
    match await queue.join(reply.db, roll_call, reply.venue, terms, reply.who, can_see, alone):
        case Paired(game_id):
            await _sit_down(reply, game_id)
        case Waiting(challenge):
            await waits.adopt_waiting(reply.db, challenge, await reply.own_message())
        case unrated:
            wait = Button(_("Wait for someone else"), routes.queue(pace, True))
            await (reply.private if beside else reply.update)(offered(unrated[:MOST_OFFERS], wait))


async def offers(
    reply: Reply, rated: bool, ending: str | None, pace: str | None, best_of: int | None
) -> list[Offer]:
    """The waiting challenges that go against nothing that a member has asked for."""
    await gate.check_welcome(reply.db, reply.guild_id or 0, reply.user_id)
    found: list[Offer] = []
    for offer in await queue.offers(reply.db, reply.guild_id or 0, reply.user_id):
        terms = offer.challenge.terms
        fits = terms == (ending or terms.ending, pace or terms.pace, rated)
        fits = fits and best_of in (None, offer.challenge.best_of)
        if fits and reach.can_see(reply, offer.challenge.venue.channel_id):
            found.append(offer)
    return found[:MOST_OFFERS]


@routes.take.answered_by
async def take(reply: Reply, challenge_id: int, unrated: bool) -> None:
    challenge = await challenges.check_server(reply.db, challenge_id, reply.guild_id, reply.user_id)
    if not reach.can_see(reply, challenge.venue.channel_id):
        raise Refused(Why.CHALLENGE_CLOSED)
    try:
        game_id = await challenges.accept(
            reply.db, challenge_id, reply.who, not unrated, reply.runtime.roll_call, from_queue=True
        )
    except WouldBeUnrated:
        return await reply.update(offered([Offer(challenge, capped=True)]))
    except AlreadyDealt as accepted:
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
