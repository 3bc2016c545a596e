"""A server's lobby: its games, its pings and its first hello."""

from bot.model.challenges import Challenge
from bot.model.durations import HOUR
from bot.model.games import Sighting
from bot.model.messages import Kind, Message
from bot.model.people import Person
from bot.service import gate
from bot.service.gate import Origin, Request
from bot.service.refusals import Refused, Why
from bot.store import games, notices, pings, servers
from bot.store.database import Database, Reader

PING_EVERY = HOUR


async def sightings(db: Reader, guild_id: int) -> list[Sighting]:
    return await games.sightings(db, guild_id)


async def greet(db: Database, guild_id: int, channel_id: int) -> None:
    async with db.write() as tx:
        if await servers.set_greeted(tx, guild_id):
            await notices.post(tx, Kind.HELLO, guild_id, channel_id)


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


async def to_call(db: Database, row: Message, challenge: Challenge, most: int) -> list[int]:
    """Whom this message pings: the same members each time that it is tried."""
    venue, waiter = challenge.venue, challenge.challenger_id
    async with db.write(durable=False) as tx:
        if called := await pings.called_by(tx, venue.guild_id, row.id):
            return called
        for user_id in await pings.rested(tx, venue.guild_id, tx.now - PING_EVERY):
            if len(called) == most:
                await notices.post(
                    tx, Kind.CALL, venue.guild_id, row.channel_id, subject=challenge.id
                )
                break
            request = Request(Origin.QUEUE, venue, challenge.terms, user_id, waiter)
            if user_id != waiter and await gate.could_play(tx, request):
                await pings.set_called(tx, venue.guild_id, user_id, row.id)
                called.append(user_id)
    return called
