"""Where each player's table and the board are, and what happens when one can't be reached."""

from collections.abc import Callable

from bot.model.challenges import State
from bot.model.durations import MINUTE
from bot.model.games import CalledOff, Dm, Game, Lost, Venue
from bot.model.messages import Address, Kind, Message
from bot.model.steps import Step
from bot.service import games, turns
from bot.service.finish import call_off
from bot.service.waits import close, close_impossible
from bot.store import challenges, messages, notices, tournaments
from bot.store import games as stored_games
from bot.store.database import Database, Transaction

# Discord blocks a host that collects too many refusals, and a closed DM usually stays closed.
RETRY_DM_AFTER = 5 * MINUTE
RETRY_LASTING_AFTER = 15 * MINUTE


async def adopt_table(
    db: Database, game_id: int, kind: Kind, seat: int, address: Address, step: Step
) -> None:
    await turns.show_up(db, game_id, seat)
    async with db.jot() as tx:
        if await messages.renew(tx, game_id, kind, seat, address, step):
            return
    async with db.write(durable=False) as tx:
        await messages.adopt(tx, game_id, kind, seat, address, step)


async def adopt_prompt(db: Database, challenge_id: int, address: Address) -> None:
    async with db.write(durable=False) as tx:
        await messages.adopt_prompt(tx, challenge_id, address)


async def adopt_waiting(db: Database, challenge_id: int, address: Address) -> None:
    async with db.write(durable=False) as tx:
        await messages.adopt_waiting(tx, challenge_id, address)


async def adopt_board(
    db: Database, game_id: int, address: Address, reachable: bool = False
) -> None:
    async with db.write() as tx:
        await messages.adopt(tx, game_id, Kind.BOARD, 0, address)
        game = await games.get(tx, game_id)
        await notices.redraw_lobby(tx, game.venue.guild_id)
        if reachable and game.channel_lost:
            await _regain_channel(tx, game)


async def move_to_thread(db: Database, row: Message, game: Game, thread_id: int) -> None:
    """The board goes to the thread, and the challenge's message points the way."""
    async with db.write() as tx:
        await stored_games.set_channel(tx, game.id, thread_id, game.venue.channel_id)
        await messages.set_thread(tx, row.id, thread_id)
        if challenge := await challenges.behind_game(tx, game.id):
            await messages.board_to_prompt(tx, challenge.id, game.id)
        await messages.want_fresh(tx, game.id, Kind.BOARD)
        await messages.redraw(tx, game.id)


async def done_with_thread(db: Database, row: Message, game: Game) -> None:
    """With or without one, the game now has its place."""
    async with db.write() as tx:
        await messages.forget(tx, row)
        await messages.ensure_board(tx, game.id)
        if not game.round:
            await stored_games.occupy_channel(tx, game.id)
        for player in game.players:
            await close_impossible(tx, player.id)


async def delivered(tx: Transaction, row: Message, game: Game, by_send: bool) -> None:
    """Take back a channel or DM that was lost. An edit proves nothing about a channel."""
    if row.kind is Kind.BOARD and by_send:
        await notices.redraw_lobby(tx, game.venue.guild_id)  # It links to the board.
        if game.round:
            await notices.redraw_tournament(tx, game.venue.guild_id, game.round.tournament_id)
        if game.channel_lost:
            await _regain_channel(tx, game)
    elif row.kind is Kind.DM and game.players[row.seat].dm is Dm.CLOSED:
        await stored_games.reopen_dm(tx, game.id, row.seat)
        await messages.redraw(tx, game.id)


async def unreachable(db: Database, row: Message) -> None:
    """Discord has refused a message for good: go on without it."""
    async with db.write() as tx:
        now = await messages.load(tx, row.id)
        if now is None or (now.kind, now.token) != (row.kind, row.token):
            return  # It has become something else meanwhile, which gets its own try.
        if row.game_id is not None and row.kind is Kind.DM:
            await _lose_dm(tx, row.game_id, row.seat)
            await messages.park(tx, row.game_id, Kind.DM, row.seat, tx.now + RETRY_DM_AFTER)
        elif row.game_id is not None and row.kind is Kind.BOARD:
            await _lose_board(tx, row, row.game_id)
        elif row.kind is Kind.LOST_PLACE and not row.plain:
            await notices.send_in_channel(tx, row.id)
        elif row.kind.is_lasting:
            await notices.park(tx, row.id, tx.now + RETRY_LASTING_AFTER)
        else:
            await messages.forget(tx, row)
            if row.game_id is not None and row.kind is Kind.ALERT:
                await _lose_channel(tx, row.game_id)
            elif row.game_id is not None and row.kind is Kind.PRIVATE:
                await turns.lose_table(tx, row.game_id)
            elif row.challenge_id is not None and row.kind is Kind.PROMPT:
                await _lose_prompt(tx, row.challenge_id)


async def lose_channels(
    db: Database, guild_id: int, channel_id: int | None, why: Lost = Lost.REFUSED
) -> None:
    """One channel, or with None all of a server's."""
    for game_id, venue in (await stored_games.live_in(db, guild_id)).items():
        if channel_id in (None, venue.channel_id):
            async with db.write() as tx:
                is_tournaments = channel_id and (await games.get(tx, game_id)).round
                if is_tournaments and await _back_from_thread(tx, game_id):
                    continue
                await _lose_channel(tx, game_id, why)
                if why is Lost.REFUSED:  # Otherwise a token can still draw it, to say why.
                    await messages.park(tx, game_id, Kind.BOARD, 0, tx.now)
    if why is Lost.REFUSED:
        async with db.write() as tx:
            await tournaments.stop_repeating(tx, guild_id, channel_id)
            for challenge in await challenges.open_at(tx, guild_id, channel_id):
                await close(tx, challenge, State.LAPSED)


async def regain_thread(db: Database, guild_id: int, thread_id: int) -> None:
    """Someone has added the bot to a private thread."""
    for game_id in await stored_games.lost_in(db, guild_id, thread_id):
        async with db.write() as tx:
            await _regain_channel(tx, await games.get(tx, game_id))


async def check_channels(db: Database, doubtful: Callable[[Venue], bool]) -> None:
    """Redraw games whose channel may have gone while the bot was down; delivery finds out."""
    if game_ids := [
        it for it, venue in (await stored_games.live_in(db)).items() if doubtful(venue)
    ]:
        async with db.write() as tx:
            for game_id in game_ids:
                await messages.redraw(tx, game_id)


async def _lose_prompt(tx: Transaction, challenge_id: int) -> None:
    challenge = await challenges.load(tx, challenge_id)
    if challenge and challenge.state is State.OPEN:
        await close(tx, challenge, State.LAPSED)
        if challenge.rematch_of is not None:
            await _lose_channel(tx, challenge.rematch_of)


async def _lose_board(tx: Transaction, row: Message, game_id: int) -> None:
    never_shown = row.shown == 0
    if (never_shown or (await games.get(tx, game_id)).round) and await _back_from_thread(
        tx, game_id
    ):
        return
    await _lose_channel(tx, game_id, never_shown=never_shown)
    await messages.park(tx, game_id, Kind.BOARD, 0, tx.now)


async def _back_from_thread(tx: Transaction, game_id: int) -> bool:
    """Return a game to the channel of its challenge or tournament, if it was given a thread."""
    game, challenge = await games.get(tx, game_id), await challenges.behind_game(tx, game_id)
    channel_id = challenge.venue.channel_id if challenge else game.round and game.parent_id
    if not channel_id or channel_id == game.venue.channel_id:
        return False
    busy = [await stored_games.is_playing_in(tx, player.id, channel_id) for player in game.players]
    if challenge and any(busy):
        return False
    await stored_games.set_channel(tx, game_id, channel_id)
    await messages.retire(tx, game_id, Kind.BOARD)
    await messages.want_fresh(tx, game_id, Kind.BOARD)
    if challenge:
        await messages.prompt_to_board(tx, challenge.id, game_id)
    await messages.redraw(tx, game_id)
    return True


async def _lose_dm(tx: Transaction, game_id: int, seat: int) -> None:
    if (await games.get(tx, game_id)).players[seat].dm is not Dm.ON:
        return
    await stored_games.set_dm(tx, game_id, seat, Dm.CLOSED)
    game = await games.get(tx, game_id)
    if game.result:
        return
    await turns.review(tx, game_id)
    await messages.redraw(tx, game_id)
    if game.clock.awaits(seat):
        await turns.summon(tx, game, seat)
    elif game.is_timed and game.clock.mover == seat:
        await turns.alert(tx, game, seat)
        await messages.hurry(tx, game_id, seat, board_too=True)


async def _lose_channel(
    tx: Transaction, game_id: int, why: Lost = Lost.REFUSED, never_shown: bool = False
) -> None:
    game = await games.get(tx, game_id)
    if game.channel_lost:
        return
    await stored_games.set_channel_lost(tx, game_id, why)
    await messages.redraw(tx, game_id)
    if game.result or game.set_aside:
        return
    is_by_itself = not (game.round or (game.match and game.match.number > 1))
    if never_shown and is_by_itself and not game.action_count:
        await call_off(tx, game, CalledOff.UNREACHABLE)
        return
    for seat in range(len(game.players)):
        # Even a DM that was closed gets one more try: there is nowhere else left.
        await stored_games.set_dm(tx, game_id, seat, Dm.ON)
        await messages.want_fresh(tx, game_id, Kind.DM, seat)


async def _regain_channel(tx: Transaction, game: Game) -> None:
    """Tables stay in DMs, rather than vanish under their players."""
    await stored_games.set_channel_lost(tx, game.id, Lost.NO)
    await messages.redraw(tx, game.id)
