"""A person's own data, and a server's once the bot has left it."""

from collections.abc import Collection
from typing import Any

from bot.game.view import Cut, Reason
from bot.service import games
from bot.service.challenges import close
from bot.service.finish import finish
from bot.service.turns import DAY
from bot.store import challenges, messages, personal, servers
from bot.store.challenges import State
from bot.store.database import Database
from bot.store.games import live_for
from bot.store.messages import Kind

SERVER_DAYS = 30


async def export(db: Database, user_id: int) -> dict[str, Any]:
    data = {"user_id": user_id, **await personal.about(db, user_id), "games": []}
    for game_id in await personal.game_ids(db, user_id):
        game = await games.summary(db, game_id)
        seat = games.seat_in(game, user_id)
        entry = {"game": game_id, "seat": seat, **game.venue._asdict(), **game.terms._asdict()}
        entry |= {"level": game.level, "started_at": game.started_at}
        if game.result:
            record = (await games.finished(db, game_id, user_id, None)).record
            entry |= {**game.result._asdict(), "voided": game.voided, "record": record.to_json()}
        else:
            # From a seat's view, so that neither the deck nor the other hand can get in.
            _, view = await games.at_seat(db, game_id, seat)
            entry["hand"] = [str(card) for card in view.hand]
            entry["actions"] = [str(move.action) for move in view.public.moves]
        data["games"].append(entry)
    return data


async def delete(db: Database, user_id: int) -> None:
    async with db.write() as tx:
        for game_id in await live_for(tx, user_id):
            game, position = await games.load(tx, game_id)
            seat = games.seat_in(game, user_id)
            await finish(tx, game, position.cut_short(Cut(Reason.RESIGNED, seat)), by=seat)
        for challenge in await challenges.involving(tx, user_id):
            await messages.redraw_prompt(tx, challenge.id)
            if challenge.state is State.OPEN:
                await close(tx, challenge, State.CANCELLED)
        for game_id, seat in await messages.seats_shown(tx, user_id):
            for kind in (Kind.DM, Kind.PRIVATE):
                await messages.retire(tx, game_id, kind, seat)
            await messages.redraw(tx, game_id)
        await personal.make_anonymous(tx, user_id)
    await db.empty_log()


async def set_present(db: Database, guild_id: int, present: bool) -> None:
    async with db.write() as tx:
        await servers.set_present(tx, guild_id, present)


async def take_roll(db: Database, guild_ids: Collection[int]) -> None:
    """No event tells of a removal that happened while the bot was down."""
    async with db.write() as tx:
        await servers.take_roll(tx, guild_ids)


async def purge_servers(db: Database) -> None:
    while True:
        async with db.write(durable=False) as tx:
            if not await servers.purge_some(tx, tx.now - SERVER_DAYS * DAY):
                return
