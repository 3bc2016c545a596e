"""Where each player's table and the board are, and what happens when one can't be reached."""

from collections.abc import Callable

from bot.game.board import SEATS
from bot.model import hooks, kinds
from bot.model.games import CalledOff, Dm, Game, Lost, Venue
from bot.model.messages import Address, Key, Message, Topic
from bot.model.steps import Step
from bot.service import alerts, games, showing, turns
from bot.service.finish import call_off
from bot.store import games as stored_games
from bot.store import in_play, outbox, people, servers
from bot.store.database import Database, Reader, Transaction


async def adopt_table(
    db: Database, table: Key, address: Address, step: Step, has_moved: bool
) -> None:
    if not has_moved:  # A move has told the clock already.
        await turns.show_up(db, table.subject, table.part)
    async with db.autocommit() as tx:
        if await outbox.renew(tx, table, address, step):
            return
    async with db.write(durable=False) as tx:
        guild_id = await stored_games.server_of(tx, table.subject)
        await outbox.adopt(tx, table, guild_id or 0, address, step)


async def adopt_board(
    db: Database, game_id: int, address: Address, reachable: bool = False
) -> None:
    async with db.write() as tx:
        game = await games.get(tx, game_id)
        await outbox.adopt(tx, kinds.BOARD.of(game_id), game.venue.guild_id, address)
        await board_moved(tx, game, reachable)


async def board_moved(tx: Transaction, game: Game, reachable: bool) -> None:
    """Other messages link to it."""
    await outbox.changed(tx, Topic.SERVER, game.venue.guild_id)
    if game.round:
        await outbox.changed(tx, Topic.TOURNAMENT, game.round.tournament_id)
    if reachable and game.channel_lost:
        await _regain_channel(tx, game)


async def regain_dm(tx: Transaction, game: Game, seat: int) -> None:
    await stored_games.reopen_dm(tx, game.id, seat)
    await showing.changed(tx, game.id)


async def must_keep_channel_clear(db: Reader, game: Game) -> bool:
    """Whether its thread is in a channel whose lobby or standings must stay in sight."""
    lobby_in = (await servers.choices(db, game.venue.guild_id)).lobby_in
    return game.round is not None or (game.parent_id or game.venue.channel_id) == lobby_in


async def move_to_thread(db: Database, game: Game, thread_id: int) -> None:
    """The board goes to the thread, and the message that it leaves points the way."""
    async with db.write() as tx:
        await stored_games.set_channel(tx, game.id, thread_id, game.venue.channel_id)
        await outbox.hand_over(tx, kinds.BOARD.of(game.id), kinds.SIGNPOST.of(game.id))
        await showing.send(tx, await games.get(tx, game.id), kinds.BOARD)
        await showing.changed(tx, game.id)
        if await must_keep_channel_clear(tx, game):
            await showing.send(tx, game, kinds.THREAD_LINE)


async def done_with_thread(db: Database, game_id: int) -> None:
    """With or without one, the game now has its place."""
    async with db.write() as tx:
        game = await games.get(tx, game_id)
        if not await outbox.find(tx, kinds.BOARD.of(game_id)):
            await showing.send(tx, game, kinds.BOARD)
        if not (game.parent_id or game.round) and await in_play.shares_channel(tx, game_id):
            await showing.send(tx, game, kinds.NO_THREAD)


async def lose_channels(
    db: Database, guild_id: int, channel_id: int | None, why: Lost = Lost.REFUSED
) -> None:
    """One channel, or with None all of a server's."""
    for game_id, venue in (await in_play.live_in(db, guild_id)).items():
        if channel_id in (None, venue.channel_id):
            async with db.write() as tx:
                game = await games.get(tx, game_id)
                if channel_id and game.round and await _back_from_thread(tx, game):
                    continue
                await lose_channel(tx, game_id, why)
                if why is Lost.REFUSED:  # Otherwise a token can still draw it, to say why.
                    await outbox.park(tx, kinds.BOARD.of(game_id))
    if why is Lost.REFUSED:
        async with db.write() as tx:
            await tx.tell(hooks.ChannelLost(guild_id, channel_id))


async def regain_thread(db: Database, guild_id: int, thread_id: int) -> None:
    """Someone has added the bot to a private thread."""
    for game_id in await in_play.lost_in(db, guild_id, thread_id):
        async with db.write() as tx:
            await _regain_channel(tx, await games.get(tx, game_id))


async def check_channels(db: Database, doubtful: Callable[[Venue], bool]) -> None:
    """Draw the boards whose channel may have gone while the bot was down; delivery finds out."""
    if found := {it: at for it, at in (await in_play.live_in(db)).items() if doubtful(at)}:
        async with db.write() as tx:
            for game_id, (guild_id, channel_id, _) in found.items():
                await outbox.post(tx, kinds.BOARD.of(game_id), guild_id, channel_id)


async def lose_board(tx: Transaction, row: Message) -> None:
    game, never_shown = await games.get(tx, row.subject), row.shown == 0
    if not ((never_shown or game.round) and await _back_from_thread(tx, game)):
        await lose_channel(tx, game.id, never_shown=never_shown)


async def _back_from_thread(tx: Transaction, game: Game) -> bool:
    """Return a game to the channel that it began in, if it was given a thread."""
    if game.parent_id is None or game.follows:
        return False
    await stored_games.set_channel(tx, game.id, game.parent_id)
    await outbox.retire(tx, kinds.BOARD.of(game.id))
    await showing.send(tx, await games.get(tx, game.id), kinds.BOARD)
    await outbox.hand_over(tx, kinds.SIGNPOST.of(game.id), kinds.BOARD.of(game.id))
    await showing.changed(tx, game.id)
    return True


async def lose_dm(tx: Transaction, row: Message) -> None:
    game_id, seat = row.subject, row.part
    if (await games.get(tx, game_id)).players[seat].dm is not Dm.ON:
        return
    await stored_games.set_dm(tx, game_id, seat, Dm.CLOSED)
    game = await games.get(tx, game_id)
    if game.result:
        return
    await turns.review(tx, game_id)
    await showing.changed(tx, game_id)
    # A member whose DM couldn't even be opened may not know that they are in a game.
    is_unopened = not await people.dm_channel(tx, game.players[seat].id)
    is_untold = game.is_timed and not game.is_one_of_many
    if game.clock.awaits(seat) or (is_unopened and is_untold):
        await alerts.summon(tx, game, seat)
    elif is_untold and game.clock.mover == seat:
        await alerts.alert(tx, game, seat)
    await turns.hurry(tx, game, game.clock.mover)


async def lose_channel(
    tx: Transaction, game_id: int, why: Lost = Lost.REFUSED, never_shown: bool = False
) -> None:
    game = await games.get(tx, game_id)
    if game.channel_lost:
        return
    await stored_games.set_channel_lost(tx, game_id, why)
    await showing.changed(tx, game_id)
    if game.result or game.set_aside:
        return
    is_by_itself = not (game.round or (game.match and game.match.number > 1))
    if never_shown and is_by_itself and not game.action_count:
        await call_off(tx, game, CalledOff.UNREACHABLE)
        return
    for seat in SEATS:
        # Even a DM that was closed gets one more try: there is nowhere else left.
        await stored_games.set_dm(tx, game_id, seat, Dm.ON)
        await alerts.send_table(tx, game, seat, is_news=seat == game.clock.mover)


async def _regain_channel(tx: Transaction, game: Game) -> None:
    """Tables stay in DMs, rather than vanish under their players."""
    await stored_games.set_channel_lost(tx, game.id, Lost.NO)
    await showing.changed(tx, game.id)
