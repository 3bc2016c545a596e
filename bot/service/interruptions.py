"""After an outage or a restore, nobody is still at the table, so games wait for their players."""

from bot.game.board import SEATS
from bot.model import hooks
from bot.model.clock import Cause, Pace
from bot.model.durations import MINUTE
from bot.model.games import Dm, Game
from bot.service import alerts, games, showing, turns
from bot.store import in_play, marks, servers
from bot.store.database import Database, Transaction
from bot.store.marks import Mark

INTERRUPTS_AFTER = 2 * MINUTE
LONG_AFTER = 10 * MINUTE
_AT_THE_TABLE = (Pace.LIVE, Pace.RAPID)


async def after_outage(tx: Transaction, lost: float, guild_id: int | None = None) -> None:
    """Of the whole bot, or of one server. That leaves alone a game whose players both have DMs."""
    if lost <= INTERRUPTS_AFTER:
        return
    cause = Cause.SHORT_OUTAGE if lost < LONG_AFTER else Cause.LONG_OUTAGE
    for game_id in await in_play.timed(tx, _AT_THE_TABLE, guild_id):
        game = await games.get(tx, game_id)
        if guild_id is None or any(player.dm is not Dm.ON for player in game.players):
            await _wait_for_players(tx, game, cause)


async def after_restore(tx: Transaction) -> None:
    await marks.unmark(tx, Mark.RESTORED)
    for game_id in await in_play.timed(tx, Pace):
        game = await games.get(tx, game_id)
        await _wait_for_players(tx, game, Cause.RESTORE)


async def _wait_for_players(tx: Transaction, game: Game, cause: Cause) -> None:
    clock = game.clock.interrupted(tx.moment().play, cause)
    if clock == game.clock:
        return
    await turns.set_clock(tx, game, clock)
    await showing.changed(tx, game.id)
    for seat in filter(clock.awaits, SEATS):
        await alerts.summon(tx, game, seat)
    await tx.tell(hooks.Interrupted(game))


async def set_server_down(db: Database, guild_id: int, is_down: bool) -> None:
    """While Discord says that a server is unavailable, nobody can play in its channels."""
    if not is_down and await servers.down_since(db, guild_id) is None:
        return  # Every server is announced at each start.
    async with db.write() as tx:
        since = await servers.down_since(tx, guild_id)
        await servers.set_down(tx, guild_id, is_down)
        for game_id in await in_play.timed(tx, Pace, guild_id):
            await (turns.review if is_down else showing.changed)(tx, game_id)
        if since is not None and not is_down:
            await after_outage(tx, tx.now - since, guild_id)
            await tx.tell(hooks.ServerBack(guild_id, tx.now - since))
