"""A person's own data."""

from contextlib import suppress
from typing import Any

from bot.features.account.store import personal
from bot.game.view import Cut, Reason
from bot.memo import Memo
from bot.model import hooks, kinds
from bot.model.bells import Bell
from bot.model.durations import DAY
from bot.model.games import Game
from bot.model.news import Event, News
from bot.service import games, retention, walk_outs
from bot.service.finish import finish
from bot.store import history, marks, news, outbox
from bot.store.database import Database
from bot.store.in_play import live_for
from bot.store.marks import Mark

# Replaying a member's games is slow, so asking again costs nothing until one of them changes.
_exported: Memo[list[dict[str, Any]]] = Memo(2)


async def export(db: Database, user_id: int) -> dict[str, Any]:
    version = await personal.games_version(db, user_id)
    return {
        "user_id": user_id,
        **await personal.about(db, user_id),
        "games": await _exported.get((db, user_id), version, lambda: _games(db, user_id)),
        "walk_outs": await walk_outs.lately(db, user_id),
    }


async def _games(db: Database, user_id: int) -> list[dict[str, Any]]:
    entries = []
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
        entries.append(entry)
    return entries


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
        await tx.tell(hooks.Deleting(user_id))
        for game_id, seat in await outbox.games_shown(tx, user_id):
            for kind in (kinds.DM_TABLE, kinds.EPHEMERAL_TABLE):
                await outbox.retire(tx, kind.of(game_id, seat))
        await history.keep_spent(tx, user_id, tx.now - DAY)
        await news.post(tx, News(Event.DELETED, user_id=await personal.make_anonymous(tx, user_id)))
        await marks.mark(tx, Mark.DELETED)
        tx.bells.add(Bell.CHORES)  # to try again, if need be
    await retention.wipe_deleted(db)
