"""Watching a finished game again, stepping through it, and sharing it."""

from collections import deque
from contextlib import suppress

import discord

from bot.features.leaderboard import routes
from bot.features.leaderboard.film import film
from bot.features.leaderboard.replay import replay
from bot.features.leaderboard.service import replays
from bot.memo import Latest
from bot.model.durations import MINUTE
from bot.model.games import Venue
from bot.service import games
from bot.service.refusals import Refused, Why
from bot.text.catalogue import _
from bot.text.phrases import channel_link
from bot.ui.delivery.failures import DISCORD_ERRORS
from bot.ui.delivery.permissions import cached, missing_to_post
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Screen, small

COSTLY_TAPS_A_MINUTE = 6
_costly_taps: Latest[deque[float]] = Latest(1000)  # when, for each member


@routes.replay.answered_by
async def open_replay(reply: Reply, game_id: int) -> None:
    finished = await games.finished(reply.db, game_id, reply.user_id, reply.guild_id)
    screen = await _as_allowed(reply, film(finished, reply.user_id))
    if screen.picture and not _may_spend(reply):
        why = _("That's a lot of replays at once, so this one goes move by move.")
        screen = replay(finished, 0)._replace(footer=small(why))
    await reply.think()  # A GIF may take longer to draw and upload than Discord waits.
    await reply.private(screen)


@routes.step.answered_by
async def step(reply: Reply, game_id: int, number: int, key: str) -> None:
    finished = await games.finished(reply.db, game_id, reply.user_id, reply.guild_id)
    await reply.update(await _as_allowed(reply, replay(finished, number)))


@routes.share.answered_by
async def share(reply: Reply, game_id: int) -> None:
    """To this channel or, from a DM, to the game's."""
    game = (await games.finished(reply.db, game_id, reply.user_id, reply.guild_id)).game
    games.seat_in(game, reply.user_id)
    if not replays.can_be_shared(game):
        raise Refused(Why.UNKNOWN_BUTTON)
    venue = reply.venue if reply.guild_id == game.venue.guild_id else game.venue
    channel = channel_link(venue.channel_id)
    if not await _both_may_post(reply, venue):
        text = _(
            "I can't share it in {channel}. Use `/history` in a channel where we can both post, "
            "and share it from there.",
            channel=channel,
        )
    elif await replays.share(reply.db, game_id, reply.user_id, venue):
        text = _("I'm posting it in {channel}.", channel=channel)
    else:
        text = _("It's already been shared in {channel}.", channel=channel)
    await reply.private(Screen(text))


async def _as_allowed(reply: Reply, screen: Screen) -> Screen:
    if not reply.may_attach:
        return screen.without_picture()
    return await reply.as_preferred(screen)


async def _both_may_post(reply: Reply, venue: Venue) -> bool:
    """A result in a DM outlasts its reader's right to speak in the game's channel."""
    found = cached(reply.interaction.client, venue)
    if found is None or missing_to_post(*found):
        return False
    channel = found[0]
    if reply.guild_id == venue.guild_id:
        return not missing_to_post(channel, reply.interaction.permissions)
    member: discord.Member | None = None
    if _may_spend(reply):
        with suppress(*DISCORD_ERRORS):
            member = await reply.runtime.transport.member_of(channel.guild, reply.user_id)
    return member is not None and not missing_to_post(channel, channel.permissions_for(member))


def _may_spend(reply: Reply) -> bool:
    """On a GIF, or on asking Discord about the member."""
    key, now = (reply.db, reply.user_id), reply.db.clock()
    times = _costly_taps.take(key) or deque(maxlen=COSTLY_TAPS_A_MINUTE)
    _costly_taps.put(key, times)
    if len(times) == times.maxlen and 0 <= now - times[0] < MINUTE:
        return False
    times.append(now)
    return True
