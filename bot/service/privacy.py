"""A person's own data, and a server's once the bot has left it."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from bot.game.view import Cut, Reason
from bot.model.challenges import State
from bot.model.durations import DAY
from bot.model.games import Game
from bot.model.messages import Kind
from bot.model.news import Event, News
from bot.model.retention import SERVER_DAYS
from bot.service import games, tournaments, walk_outs
from bot.service.finish import finish
from bot.service.waits import close
from bot.store import (
    challenges,
    crowns,
    history,
    messages,
    news,
    notices,
    personal,
    servers,
    timers,
)
from bot.store.database import Bell, Database
from bot.store.games import live_for
from bot.store.timers import Mark


async def export(db: Database, user_id: int) -> dict[str, Any]:
    data = {"user_id": user_id, **await personal.about(db, user_id), "games": []}
    data["walk_outs"] = await walk_outs.lately(db, user_id)
    for game_id in await personal.game_ids(db, user_id):
        game = await games.get(db, game_id)
        seat = games.seat_in(game, user_id)
        entry = {"game": game_id, "seat": seat, **game.venue._asdict(), **game.terms._asdict()}
        entry |= {"level": game.level, "assisted": game.assisted, "started_at": game.started_at}
        if game.match:
            entry |= {"match": game.match.id, "best_of": game.match.best_of}
        if game.round:
            entry |= {"tournament_id": game.round.tournament_id, "round": game.round.number}
        if game.result:
            entry |= game.result._asdict()
            entry |= {"voided": game.voided, "finished_at": game.finished_at}
        with suppress(games.Unplayable):
            entry |= await _cards(db, game, seat)
        data["games"].append(entry)
    return data


async def _cards(db: Database, game: Game, seat: int) -> dict[str, Any]:
    if game.result:
        finished = await games.finished(db, game.id, game.players[seat].id, None)
        return {"record": finished.record.to_json()}
    # From a seat's view, so that neither the deck nor the other hand can get in.
    _, view = await games.at_seat(db, game.id, seat)
    actions = [str(move.action) for move in view.public.moves]
    return {"hand": [str(card) for card in view.hand], "actions": actions}


async def delete(db: Database, user_id: int) -> None:
    await games.mine(db, user_id)  # This sets aside any game that can't be read.
    async with db.write() as tx:
        for game_id in await live_for(tx, user_id):
            game, position = await games.load(tx, game_id)
            seat = games.seat_in(game, user_id)
            await finish(tx, game, position.cut_short(Cut(Reason.RESIGNED, seat)), by=seat)
        await tournaments.remove_from_all(tx, user_id)
        for challenge in await challenges.open_involving(tx, user_id):
            await close(tx, challenge, State.CANCELLED)
        for game_id, seat in await messages.seats_shown(tx, user_id):
            for kind in (Kind.DM, Kind.PRIVATE):
                await messages.retire(tx, game_id, kind, seat)
        for guild_id in await crowns.servers_of(tx, user_id):
            await notices.post(tx, Kind.ROLE, guild_id)
        await history.keep_spent(tx, user_id, tx.now - DAY)
        await news.post(tx, News(Event.DELETED, user_id=await personal.make_anonymous(tx, user_id)))
        await timers.mark(tx, Mark.DELETED)
        tx.bells.add(Bell.CHORES)  # to try again, if need be
    await wipe_deleted(db)


async def wipe_deleted(db: Database) -> bool:
    """Clear what was deleted out of the write-ahead log too. False if that has to wait."""
    if await timers.marked(db, Mark.DELETED) is None:
        return True
    async with db.jot() as tx:
        if is_wiped := await tx.empty_log():
            await timers.unmark(tx, Mark.DELETED)
    return is_wiped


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
