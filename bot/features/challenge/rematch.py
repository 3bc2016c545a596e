"""Offering a rematch and accepting one, from the board or from a table anywhere."""

from functools import partial

from bot.features.challenge import routes
from bot.features.challenge.screens import ask_unrated, prompt
from bot.features.challenge.service import challenges, waits
from bot.model.games import Game, Lost
from bot.service import games, placement
from bot.service.deal import AlreadyDealt
from bot.service.gate import WouldBeUnrated
from bot.service.refusals import Refused, Why
from bot.ui.delivery.permissions import cached, missing_to_post
from bot.ui.kit import reach
from bot.ui.kit.reply import Reply


@routes.rematch.answered_by
async def rematch(reply: Reply, game_id: int, unrated: bool = False) -> None:
    """Offer a rematch, or accept the one that the other player has offered."""
    await reach.check_game(reply, game_id)
    game_id = await games.latest_from(reply.db, tapped_id := game_id)
    game = await games.get(reply.db, game_id)
    seat = games.seat_in(game, reply.user_id)
    if game_id != tapped_id and not game.result:  # The rematch has begun.
        return await reply.table(game_id, seat)
    channel_id = game.venue.channel_id
    await _check_may_speak(reply, game)
    offering = game.rematch is None or game.rematch.by == reply.user_id
    # Where the bot's own posts are refused, the answer to a tap still gets through.
    posting = bool(game.channel_lost) and reply.channel_id == channel_id
    if offering and game.channel_lost:
        await _check_reach(reply, game, posting)
    try:
        offer = await challenges.rematch(reply.db, game_id, reply.who, posting, unrated)
        if offer.challenger_id != reply.user_id:
            # A redraw of the old game mustn't land on the new one's table.
            reply.pause_drawing(game_id)
            game_id = await challenges.accept(
                reply.db, offer.id, reply.who, not unrated, reply.runtime.roll_call
            )
            reply.pause_drawing(game_id)
            if game.channel_lost is Lost.UNINVITED and await reach.is_outside(reply, channel_id):
                await placement.lose_channels(
                    reply.db, game.venue.guild_id, channel_id, Lost.UNINVITED
                )
        elif posting:
            return await waits.adopt_prompt(
                reply.db, offer.id, await reply.post(partial(prompt, offer))
            )
    except WouldBeUnrated:
        return await reply.private(ask_unrated(offer.id))
    except AlreadyDealt as accepted:
        game_id = accepted.game_id
    if not reply.on_own_message:
        await reply.acknowledge()  # The rematch has a prompt of its own, to become its board.
        return None
    seat = await games.seat_of(reply.db, game_id, reply.user_id)
    return await reply.table(game_id, seat)


async def _check_may_speak(reply: Reply, game: Game) -> None:
    """A rematch posts in the channel, and a table elsewhere outlasts its reader's right to."""
    client, member = reply.interaction.client, await reach.as_member(reply, game.venue.guild_id)
    if member is None:
        raise Refused(Why.CHANNEL_LOST)
    if member.is_timed_out():
        raise Refused(Why.TIMED_OUT)
    if reply.channel_id != game.venue.channel_id:
        parent = game.venue._replace(channel_id=game.parent_id or 0)  # for an archived thread
        found = cached(client, game.venue) or cached(client, parent)
        if found and not found[0].permissions_for(member).view_channel:
            raise Refused(Why.CHANNEL_LOST)


async def _check_reach(reply: Reply, game: Game, here: bool) -> None:
    """The channel was lost. Refuse only if it plainly still is; otherwise delivery tries it."""
    if here:
        reach.check_can_post(reply)
    elif game.channel_lost is Lost.UNINVITED:
        if await reach.is_outside(reply, game.venue.channel_id):
            raise Refused(Why.UNINVITED)
    elif not (found := cached(reply.interaction.client, game.venue)) or missing_to_post(*found):
        raise Refused(Why.CHANNEL_LOST)
