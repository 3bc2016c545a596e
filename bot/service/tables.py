"""Where each player's table and the board are, and what happens when one can't be reached."""

from collections.abc import Callable

from bot.service import turns
from bot.service.challenges import close
from bot.service.finish import call_off
from bot.service.games import load, seat_in, summary
from bot.store import challenges, games, messages, people
from bot.store.challenges import State
from bot.store.database import Database, Transaction
from bot.store.games import Dm, Venue
from bot.store.messages import Address, Kind, Message
from bot.store.people import Setting


async def adopt_table(
    db: Database, game_id: int, kind: Kind, seat: int, address: Address, step: str
) -> None:
    async with db.jot() as tx:
        if await messages.renew(tx, game_id, kind, seat, address, step):
            return
    async with db.write(durable=False) as tx:
        await messages.adopt(tx, game_id, kind, seat, address, step)


async def adopt_prompt(db: Database, challenge_id: int, address: Address) -> None:
    async with db.write(durable=False) as tx:
        await messages.adopt_prompt(tx, challenge_id, address)


async def adopt_board(db: Database, game_id: int, address: Address) -> None:
    async with db.write() as tx:
        game = await summary(tx, game_id)
        await messages.adopt(tx, game_id, Kind.BOARD, 0, address)
        if game.channel_lost:
            await games.set_channel_lost(tx, game_id, False)
            await messages.redraw(tx, game_id)


async def move_to_thread(db: Database, challenge_id: int, game_id: int, thread_id: int) -> None:
    """The board goes to the thread, and the challenge's message points the way."""
    async with db.write() as tx:
        await games.set_channel(tx, game_id, thread_id)
        await messages.board_to_prompt(tx, challenge_id, game_id)
        await messages.want_fresh(tx, game_id, Kind.BOARD)
        await messages.redraw(tx, game_id)


async def choose(db: Database, user_id: int, setting: Setting, on: bool) -> None:
    """Change a setting, in the player's live games too."""
    async with db.write() as tx:
        await people.choose(tx, user_id, setting, on)
        for game_id in await games.live_for(tx, user_id):
            game = await summary(tx, game_id)
            seat = seat_in(game, user_id)
            if setting is Setting.BY_DM and not (game.channel_lost or game.is_practice):
                await games.set_dm(tx, game_id, seat, Dm.ON if on else Dm.OFF)
                await (messages.want_fresh if on else messages.retire)(tx, game_id, Kind.DM, seat)
            if setting in (Setting.BY_DM, Setting.TEXT_BOARD):
                await messages.redraw(tx, game_id)


async def unreachable(db: Database, row: Message) -> None:
    """Discord has refused a message for good: go on without it."""
    async with db.write() as tx:
        if row.kind is not (await messages.load(tx, row.id) or row).kind:
            return  # It has become something else meanwhile, which gets its own try.
        await messages.forget(tx, row)
        if row.challenge_id is not None:
            challenge = await challenges.load(tx, row.challenge_id)
            if challenge and challenge.state is State.OPEN:
                await close(tx, challenge, State.CANCELLED)
        elif row.game_id is not None and row.kind is Kind.DM:
            await _lose_dm(tx, row.game_id, row.seat)
        elif row.game_id is not None and row.kind in (Kind.BOARD, Kind.ALERT):
            never_shown = row.kind is Kind.BOARD and row.shown == 0
            if not (never_shown and await _back_from_thread(tx, row.game_id)):
                await _lose_channel(tx, row.game_id, never_shown)


async def lose_channels(db: Database, guild_id: int | None, gone: Callable[[Venue], bool]) -> None:
    for game_id, venue in (await games.live_in(db, guild_id)).items():
        if gone(venue):
            async with db.write() as tx:
                await _lose_channel(tx, game_id)


async def check_channels(db: Database, doubtful: Callable[[Venue], bool]) -> None:
    """Redraw games whose channel may have gone while the bot was down; delivery finds out."""
    async with db.write() as tx:
        for game_id, venue in (await games.live_in(tx)).items():
            if doubtful(venue):
                await messages.redraw(tx, game_id)


async def _back_from_thread(tx: Transaction, game_id: int) -> bool:
    """Return a game to the channel of its challenge, if it was given a thread."""
    game, challenge = await summary(tx, game_id), await challenges.behind_game(tx, game_id)
    if challenge is None or (channel_id := challenge.venue.channel_id) == game.venue.channel_id:
        return False
    if any([await games.is_playing_in(tx, player.id, channel_id) for player in game.players]):
        return False
    await games.set_channel(tx, game_id, channel_id)
    await messages.redraw(tx, game_id)
    return await messages.prompt_to_board(tx, challenge.id, game_id)


async def _lose_dm(tx: Transaction, game_id: int, seat: int) -> None:
    await games.set_dm(tx, game_id, seat, Dm.CLOSED)
    game, position = await load(tx, game_id)
    if position.public.over:
        return
    if game.channel_lost:
        await call_off(tx, game, position)
        return
    await messages.redraw(tx, game_id)
    if position.public.to_move == seat:
        await turns.alert(tx, game, seat)


async def _lose_channel(tx: Transaction, game_id: int, never_shown: bool = False) -> None:
    game, position = await load(tx, game_id)
    if game.channel_lost:
        return
    await games.set_channel_lost(tx, game_id, True)
    if position.public.over:
        return
    if never_shown and not position.public.moves:
        await call_off(tx, game, position)
        return
    await messages.redraw(tx, game_id)
    for seat in range(len(game.players)):
        # Even a DM that was closed gets one more try: there is nowhere else left.
        await games.set_dm(tx, game_id, seat, Dm.ON)
        await messages.want_fresh(tx, game_id, Kind.DM, seat)
