"""Closing a challenge or a place in the queue, and those that can no longer lead to a game."""

from bot.features.challenge.store import challenges
from bot.model import hooks
from bot.model.bells import Bell
from bot.model.challenges import Challenge, State
from bot.model.durations import DAY
from bot.model.messages import Address, Kind, Message, Topic, Where
from bot.model.people import Setting
from bot.model.servers import Choice
from bot.service import gate, placement, showing
from bot.service.gate import Origin, Request
from bot.store import outbox, stats
from bot.store.database import Database, Hooks, Transaction

PROMPT = Kind("prompt", Topic.CHALLENGE, follows=True, kept_for=30 * DAY)
WAITING = Kind("waiting", Topic.CHALLENGE, follows=True, where=Where.EPHEMERAL)  # in the queue
LOST_PLACE = Kind("lost-place", Topic.CHALLENGE)
BY_DM, IN_CHANNEL = 0, 1  # the parts of that


async def close(
    tx: Transaction, challenge: Challenge, state: State, game_id: int | None = None
) -> None:
    await challenges.close(tx, challenge.id, state, game_id)
    await _changed(tx, challenge)
    if challenge.rematch_of is not None:
        await showing.changed(tx, challenge.rematch_of)
    if challenge.opponent_id is None:
        await _end_wait(tx, challenge, state)


async def _changed(tx: Transaction, challenge: Challenge) -> None:
    await outbox.changed(tx, Topic.CHALLENGE, challenge.id)
    await outbox.changed(tx, Topic.SERVER, challenge.venue.guild_id)


async def _end_wait(tx: Transaction, challenge: Challenge, state: State) -> None:
    guild_id, channel_id, _ = challenge.venue
    if state is State.EXPIRED:
        await stats.count_miss(tx, guild_id)
    if state is State.LAPSED and challenge.queued:
        found = await outbox.find(tx, WAITING.of(challenge.id))
        if found is None or found[0].token_expires <= tx.now:
            key = LOST_PLACE.of(challenge.id, BY_DM if challenge.by_dm[0] else IN_CHANNEL)
            await outbox.post(tx, key, guild_id, channel_id, loud=True)


async def close_impossible(tx: Transaction, user_id: int) -> None:
    """Close a player's challenges, made or received, that would now be refused if accepted."""
    await _close_refused(tx, await challenges.open_involving(tx, user_id))


async def _follow_choice(tx: Transaction, change: hooks.ServerChose) -> None:
    if change.chosen.choice is Choice.LEAST_AGE:
        await _close_refused(tx, await challenges.open_at(tx, change.guild_id, None))


async def _close_refused(tx: Transaction, open_ones: list[Challenge]) -> None:
    for challenge in open_ones:
        players = challenge.challenger_id, challenge.opponent_id
        request = Request(Origin.CHALLENGE, challenge.venue, challenge.terms, *players)
        if not await gate.could_play(tx, request):
            await close(tx, challenge, State.LAPSED)


async def _close_ruled_out(tx: Transaction, dealt: hooks.Dealt) -> None:
    """Nobody can sit at two live or rapid games, on any servers."""
    user_id, venue, pace = dealt.user_id, dealt.setup.venue, dealt.setup.terms.pace
    for wait in await challenges.open_by(tx, user_id):
        if pace.is_in_days:
            is_met = (wait.venue.guild_id, wait.terms.pace) == (venue.guild_id, pace)
        else:
            is_met = not wait.terms.pace.is_in_days
        if is_met and wait.opponent_id is None:
            await close(tx, wait, State.LAPSED)
    await close_impossible(tx, user_id)


async def expire(db: Database) -> None:
    if await challenges.past_expiry(db, db.clock()):
        async with db.write() as tx:
            for challenge in await challenges.past_expiry(tx, tx.now):
                if challenge.expires_at > tx.now:
                    await challenges.turn_daily(tx, challenge)
                    await _changed(tx, challenge)
                    tx.bells.add(Bell.MATCHMAKER)
                else:
                    await close(tx, challenge, State.EXPIRED)


async def adopt_prompt(db: Database, challenge_id: int, address: Address) -> None:
    async with db.write(durable=False) as tx:
        await outbox.replied(tx, PROMPT.of(challenge_id), address)


async def adopt_waiting(db: Database, wait: Challenge, address: Address) -> None:
    async with db.write(durable=False) as tx:
        await outbox.adopt(tx, WAITING.of(wait.id), wait.venue.guild_id, address)


async def lose_prompt(tx: Transaction, row: Message) -> None:
    challenge = await challenges.load(tx, row.subject)
    if challenge and challenge.state is State.OPEN:
        await close(tx, challenge, State.LAPSED)
        if challenge.rematch_of is not None:
            await placement.lose_channel(tx, challenge.rematch_of)


async def tell_in_channel(tx: Transaction, row: Message) -> None:
    """Of a lost place, if its DM was refused."""
    if row.part == BY_DM:
        await outbox.post(tx, LOST_PLACE.of(row.subject, IN_CHANNEL), row.guild_id, row.channel_id)


async def _cancel_all(tx: Transaction, deleting: hooks.Deleting) -> None:
    for challenge in await challenges.open_involving(tx, deleting.user_id):
        await close(tx, challenge, State.CANCELLED)
    named = await challenges.involving(tx, deleting.user_id)
    await outbox.changed(tx, Topic.CHALLENGE, *(challenge.id for challenge in named))


async def _lapse_all(tx: Transaction, lost: hooks.ChannelLost) -> None:
    for challenge in await challenges.open_at(tx, *lost):
        await close(tx, challenge, State.LAPSED)


async def _follow_setting(tx: Transaction, change: hooks.SettingChanged) -> None:
    is_refusing = change.setting is Setting.CHALLENGES and not change.on
    for challenge in await challenges.open_involving(tx, change.user_id):
        if is_refusing and challenge.opponent_id == change.user_id:
            await close(tx, challenge, State.DECLINED)
        else:  # It says where each hand will go.
            await outbox.changed(tx, Topic.CHALLENGE, challenge.id, is_cosmetic=True)


HOOKS: Hooks = {
    hooks.Dealt: _close_ruled_out,
    hooks.Restricted: lambda tx, restricted: close_impossible(tx, restricted.user_id),
    hooks.Deleting: _cancel_all,
    hooks.ChannelLost: _lapse_all,
    hooks.SettingChanged: _follow_setting,
    hooks.ServerChose: _follow_choice,
    hooks.Resumed: lambda tx, _: challenges.bring_back(tx),
    hooks.DayEnded: lambda tx, _: challenges.forget_closed(tx, tx.now - DAY),
}
