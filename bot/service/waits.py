"""Closing a challenge or a place in the queue, and those that can no longer lead to a game."""

from bot.model.challenges import Challenge, State
from bot.model.clock import Pace
from bot.model.games import Venue
from bot.model.messages import Kind
from bot.service import gate
from bot.service.gate import Origin, Request
from bot.store import challenges, messages, notices, stats
from bot.store.database import Transaction


async def close(
    tx: Transaction, challenge: Challenge, state: State, game_id: int | None = None
) -> None:
    await challenges.close(tx, challenge.id, state, game_id)
    await messages.redraw_prompt(tx, challenge.id)
    if challenge.rematch_of is not None:
        await messages.redraw(tx, challenge.rematch_of)
    if challenge.opponent_id is None:
        await _end_wait(tx, challenge, state)


async def _end_wait(tx: Transaction, challenge: Challenge, state: State) -> None:
    guild_id, channel_id, _ = challenge.venue
    await notices.redraw_lobby(tx, guild_id)
    await notices.redraw(tx, Kind.CALL, guild_id, challenge.id)
    if state is State.EXPIRED:
        await stats.count_miss(tx, guild_id)
    is_lost = state is State.LAPSED and challenge.queued
    if is_lost and not await messages.is_watched(tx, challenge.id):
        await notices.post(tx, Kind.LOST_PLACE, guild_id, channel_id, subject=challenge.id)


async def close_impossible(tx: Transaction, user_id: int) -> None:
    """Close a player's challenges, made or received, that would now be refused if accepted."""
    for challenge in await challenges.open_involving(tx, user_id):
        players = challenge.challenger_id, challenge.opponent_id
        request = Request(Origin.CHALLENGE, challenge.venue, challenge.terms, *players)
        if not await gate.could_play(tx, request):
            await close(tx, challenge, State.LAPSED)


async def close_ruled_out(tx: Transaction, user_id: int, venue: Venue, pace: Pace) -> None:
    """A player has begun a game. Nobody can sit at two live or rapid ones, on any servers."""
    for wait in await challenges.open_by(tx, user_id):
        if pace.is_in_days:
            is_met = (wait.venue.guild_id, wait.terms.pace) == (venue.guild_id, pace)
        else:
            is_met = not wait.terms.pace.is_in_days
        if is_met and wait.opponent_id is None:
            await close(tx, wait, State.LAPSED)
    await close_impossible(tx, user_id)
