"""Making and answering challenges."""

from contextlib import suppress
from datetime import datetime

import discord

from bot.game.level import Level
from bot.game.view import Ending
from bot.model.games import Game, Lost, Pace, Terms
from bot.service import challenges, games, placement
from bot.service.challenges import AlreadyAccepted, WouldBeUnrated
from bot.service.refusals import Refused, Why
from bot.store import servers
from bot.ui import reach
from bot.ui.failures import DISCORD_ERRORS
from bot.ui.flows.learn import start_practice
from bot.ui.flows.play import check_server
from bot.ui.permissions import cached, missing_to_post
from bot.ui.reply import Anyone, Reply, person
from bot.ui.screen import Screen
from bot.ui.screens.prompt import ask_unrated, prompt

ACCEPTED_UNRATED = Screen("Accepted. The game is unrated.")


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
    reach.check_can_post(reply)
    named = person(opponent) if opponent else None
    challenge = await challenges.issue(
        reply.db, reply.venue, terms, reply.who, named, reply.address(None)
    )
    await placement.adopt_prompt(reply.db, challenge.id, await reply.post(prompt(challenge)))


async def accept(reply: Reply, challenge_id: int, unrated: int = 0) -> None:
    await challenges.check_server(reply.db, challenge_id, reply.guild_id, reply.user_id)
    try:
        rated = False if unrated else None
        game_id = await challenges.accept(reply.db, challenge_id, reply.who, rated)
    except WouldBeUnrated:
        return await reply.private(ask_unrated(challenge_id))
    except AlreadyAccepted:
        await reply.acknowledge()
        return None
    reply.hold(game_id)
    await _check_thread(reply)
    if unrated and reply.on_own_message:
        await reply.update(ACCEPTED_UNRATED)
    elif (address := await reply.acknowledge()) and not reply.on_own_message:
        await placement.adopt_board(reply.db, game_id, address)
    return None


async def decline(reply: Reply, challenge_id: int) -> None:
    await challenges.check_server(reply.db, challenge_id, reply.guild_id, reply.user_id)
    await challenges.decline(reply.db, challenge_id, reply.user_id)
    await reply.acknowledge()


async def cancel(reply: Reply, challenge_id: int) -> None:
    await challenges.check_server(reply.db, challenge_id, reply.guild_id, reply.user_id)
    await challenges.cancel(reply.db, challenge_id, reply.user_id)
    await reply.acknowledge()


async def rematch(reply: Reply, game_id: int, unrated: int = 0) -> None:
    """Offer a rematch, or accept the one that the other player has offered."""
    await check_server(reply, game_id)
    game = await games.get(reply.db, game_id)
    seat = games.seat_in(game, reply.user_id)
    await _check_may_speak(reply, game)
    offering = game.rematch is None or game.rematch.by == reply.user_id
    # Where the bot's own posts are refused, the answer to a tap still gets through.
    posting = bool(game.channel_lost) and reply.channel_id == game.venue.channel_id
    if offering and game.channel_lost:
        await _check_reach(reply, game, posting)
    try:
        offer = await challenges.rematch(reply.db, game_id, reply.who, posting, bool(unrated))
        if offer.challenger_id != reply.user_id:
            # Its prompt is a message of its own, so this tap can't become the new board.
            reply.hold(await challenges.accept(reply.db, offer.id, reply.who, rated=not unrated))
            if await _is_still_uninvited(reply, game):
                await placement.lose_channels(reply.db, *game.venue[:2], Lost.UNINVITED)
        elif posting:
            return await placement.adopt_prompt(reply.db, offer.id, await reply.post(prompt(offer)))
    except WouldBeUnrated:
        return await reply.private(ask_unrated(offer.id))
    except AlreadyAccepted:
        pass
    await (reply.table(game_id, seat) if reply.on_own_message else reply.acknowledge())
    return None


async def _check_thread(reply: Reply) -> None:
    if reply.guild_id and await reach.is_uninvited(reply):
        await placement.lose_channels(reply.db, reply.guild_id, reply.channel_id, Lost.UNINVITED)


async def _is_still_uninvited(reply: Reply, game: Game) -> bool:
    if game.channel_lost is Lost.UNINVITED:
        with suppress(*DISCORD_ERRORS):
            return not await reply.runtime.transport.is_in_thread(game.venue.channel_id)
    return False


async def _check_may_speak(reply: Reply, game: Game) -> None:
    """A rematch posts in the channel, and a table elsewhere outlasts its reader's right to."""
    user = reply.interaction.user
    if reply.guild_id == game.venue.guild_id and isinstance(user, discord.Member):
        until = user.timed_out_until
    else:
        try:
            member = await reply.runtime.transport.member(game.venue.guild_id, user.id)
        except DISCORD_ERRORS:
            raise Refused(Why.DISCORD_TROUBLE) from None
        if member is None:
            raise Refused(Why.CHANNEL_LOST)
        stamp = member.get("communication_disabled_until")
        until = datetime.fromisoformat(stamp) if stamp else None
    if until and until.timestamp() > reply.db.clock():
        raise Refused(Why.TIMED_OUT)


async def _check_reach(reply: Reply, game: Game, here: bool) -> None:
    """The channel was lost. Refuse only if it plainly still is; otherwise delivery tries it."""
    if here:
        reach.check_can_post(reply)
    elif game.channel_lost is Lost.UNINVITED:
        if await _is_still_uninvited(reply, game):
            raise Refused(Why.UNINVITED)
    elif not (found := cached(reply.interaction.client, game.venue)) or missing_to_post(*found):
        raise Refused(Why.CHANNEL_LOST)


def _can_see(opponent: Anyone, interaction: discord.Interaction) -> bool:
    if not isinstance(opponent, discord.Member):
        return False
    if opponent.resolved_permissions is not None:
        return opponent.resolved_permissions.view_channel
    return interaction.channel is None or interaction.channel.permissions_for(opponent).view_channel
