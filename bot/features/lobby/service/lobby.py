"""A server's lobby: its games, its pings and its first hello."""

from bot.features.lobby.store import pings
from bot.model import hooks
from bot.model.challenges import Challenge
from bot.model.durations import HOUR, MINUTE
from bot.model.games import ListedGame
from bot.model.messages import Kind, Life, Message, Topic, Urgency
from bot.model.people import Person
from bot.model.servers import Choice, Scheduled
from bot.service import gate
from bot.service.gate import Origin, Request
from bot.service.refusals import Refused, Why
from bot.store import in_play, outbox, servers
from bot.store.database import Database, Hooks, Reader, Transaction

PING_EVERY = HOUR
LOOKED_FOR_EVERY = 45 * MINUTE  # at the calendar's next turn after that

LOBBY = Kind(
    "lobby",
    Topic.SERVER,
    Urgency.COSMETIC,
    follows=True,
    merges_for=5,
    life=Life.PINNED,
    retry_after=15 * MINUTE,
)
CALL = Kind("call", Topic.CHALLENGE, follows=True, life=Life.SAID_ONCE)  # to those who want pings
HELLO = Kind("hello", Topic.SERVER)


async def listed_games(db: Reader, guild_id: int) -> list[ListedGame]:
    return await in_play.listed_games(db, guild_id)


async def greet(db: Database, guild_id: int, channel_id: int) -> None:
    async with db.write() as tx:
        if await servers.set_greeted(tx, guild_id):
            await outbox.post(tx, HELLO.of(guild_id), guild_id, channel_id)


async def set_pings(db: Database, guild_id: int, who: Person, wanted: bool | None) -> bool:
    """With None, the opposite of what they have. Returns what they have now."""
    async with db.write() as tx:
        has = await pings.is_wanted(tx, guild_id, who.id)
        wanted = not has if wanted is None else wanted
        if wanted:
            await gate.check_welcome(tx, guild_id, who.id)
            if (await servers.choices(tx, guild_id)).lobby_in is None:
                raise Refused(Why.NO_LOBBY)
        if wanted != has:
            await pings.set_wanted(tx, guild_id, who.id, wanted)
    return wanted


async def called_by(db: Reader, call: Message) -> list[int]:
    return await pings.called_by(db, call.guild_id, call.id)


async def pick_to_call(db: Database, call: Message, wait: Challenge, most: int) -> None:
    """Choose whom a message pings, so that they are the same each time that it is tried."""
    waiter, count = wait.challenger_id, 0
    async with db.write(durable=False) as tx:
        if await called_by(tx, call):
            return
        for user_id in await pings.rested(tx, call.guild_id, tx.now - PING_EVERY):
            if count == most:
                more = CALL.of(wait.id, call.id)
                await outbox.post(tx, more, call.guild_id, call.channel_id)
                return
            request = Request(Origin.QUEUE, wait.venue, wait.terms, user_id, waiter)
            if user_id != waiter and await gate.could_play(tx, request):
                await pings.set_called(tx, call.guild_id, user_id, call.id)
                count += 1


async def look_for_lobby(db: Database, server: Scheduled) -> None:
    """No event tells the bot of a deleted message, so only an edit can find that out."""
    guild_id, lobby_in = server.guild_id, server.chosen.lobby_in
    found = lobby_in and await outbox.find(db, LOBBY.of(guild_id))
    if lobby_in and not (found and 0 <= db.clock() - found[1] < LOOKED_FOR_EVERY):
        async with db.write(durable=False) as tx:
            await outbox.post(tx, LOBBY.of(guild_id), guild_id, lobby_in, is_chore=True)


async def _call(tx: Transaction, began: hooks.WaitBegan) -> None:
    guild_id = began.challenge.venue.guild_id
    if lobby_in := (await servers.choices(tx, guild_id)).lobby_in:
        await outbox.post(tx, CALL.of(began.challenge.id), guild_id, lobby_in)


async def _move_lobby(tx: Transaction, change: hooks.ServerChose) -> None:
    """Choosing its channel again posts it afresh."""
    guild_id, (choice, channel_id) = change
    if choice is Choice.LOBBY:
        await outbox.retire(tx, LOBBY.of(guild_id))
        if isinstance(channel_id, int):
            await outbox.post(tx, LOBBY.of(guild_id), guild_id, channel_id)


HOOKS: Hooks = {hooks.WaitBegan: _call, hooks.ServerChose: _move_lobby}
