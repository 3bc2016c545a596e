"""Telling a game's clock what has happened."""

from bot.game.board import SEATS
from bot.model import hooks, kinds
from bot.model.clock import Clock, Pace, Stage
from bot.model.games import COMPUTER, CalledOff, Dm, Game, Player
from bot.model.messages import Message
from bot.service import alerts, games, showing
from bot.service.finish import call_off
from bot.store import clocks, outbox
from bot.store import games as stored_games
from bot.store.database import Database, Transaction

# A shorter wait isn't worth a redraw, only to show a later deadline.
REDRAW_AFTER_HOLD = 15


async def set_clock(tx: Transaction, game: Game, clock: Clock) -> Clock:
    """Store it, stopped for whatever keeps its mover from playing.

    Only a clock that is untimed, unchanged, or newly shown in a DM is stored any other way.
    """
    now, game = tx.moment(), game._replace(clock=clock)
    away_until = game.paused_until(clock.mover)
    clock = clock.away(now.play, away_until and now.play_at(away_until))
    clock = clock.cut_off(now.play, game.is_cut_off(clock.mover))
    if game.server_is_down and game.players[clock.mover].dm is not Dm.ON:
        clock = clock.hold(now.play)
    await clocks.put(tx, game.id, clock)
    return clock


async def review(tx: Transaction, game_id: int) -> None:
    """Something has changed that may stop a game's clock, or let it run."""
    if (game := await games.get(tx, game_id)).is_timed:
        await set_clock(tx, game, game.clock)


async def begin(tx: Transaction, game: Game) -> None:
    clock = await set_clock(tx, game, game.clock)
    # A first DM is an alert itself.
    if game.players[0].dm is not Dm.ON and not game.is_one_of_many:
        await _tell_mover(tx, game, clock)


async def pass_to(tx: Transaction, game_id: int, user_id: int) -> None:
    """In practice, where no turn is timed."""
    await clocks.put(tx, game_id, Clock.untimed(tx.moment().play))
    await stored_games.set_touched(tx, game_id, computer_to_move=user_id == COMPUTER)


async def after_action(
    tx: Transaction, game: Game, made_at: float, to_move: int, new_turn: bool
) -> None:
    """`made_at` is the play time of the tap."""
    player, seat = game.players[to_move], game.clock.mover
    if game.is_practice:
        await pass_to(tx, game.id, player.id)
        return await hurry(tx, game, to_move)
    clock = game.clock.moved(made_at, to_move, new_turn, alert_later=player.at_table)
    clock = await set_clock(tx, game, clock)
    await stored_games.set_touched(tx, game.id)
    for told in SEATS:
        if not clock.awaits(told):
            await showing.drop_alerts(tx, game.id, told)
    if clock.pace is not game.terms.pace:
        await stored_games.set_slowed(tx, game.id, game.action_count)
        await showing.review_thread(tx, game)
        await alerts.alert(tx, game, 1 - seat)
    elif new_turn and not player.at_table:
        await _tell_mover(tx, game, clock)
    return await hurry(tx, game, to_move)


async def hurry(tx: Transaction, game: Game, seat: int) -> None:
    """A turn is waiting on the messages that would show it to this seat."""
    for kind in (kinds.DM_TABLE, kinds.EPHEMERAL_TABLE):
        await outbox.hurry(tx, kind.of(game.id, seat))
    if _relies_on_board(game.players[seat]):
        await outbox.hurry(tx, kinds.BOARD.of(game.id))


async def _tell_mover(tx: Transaction, game: Game, clock: Clock) -> None:
    """Unless they are told later, or have been told that the game is waiting for them."""
    is_later = clock.stage is Stage.ALERT or clock.away_until is not None
    if not (is_later or clock.awaits(clock.mover)):
        await alerts.alert(tx, game, clock.mover)


def shows_turn(row: Message, game: Game) -> bool:
    """Whether this message is one that the player to move is relying on."""
    if not game.is_timed:
        return False
    player = game.players[game.clock.mover]
    if row.kind is kinds.BOARD:
        return _relies_on_board(player)
    return row.part == game.clock.mover and (player.dm is Dm.ON or row.kind is not kinds.DM_TABLE)


def _relies_on_board(player: Player) -> bool:
    """Someone who has DMs, or is at their table, isn't watching the board."""
    return not (player.dm is Dm.ON or player.at_table)


async def _still_at(tx: Transaction, drawn: Game) -> Game | None:
    """The game as it is now, unless it has moved on since it was drawn."""
    game = await games.get(tx, drawn.id)
    return game if game.is_timed and game.action_count == drawn.action_count else None


async def arrived(tx: Transaction, drawn: Game) -> None:
    """The player to move can now see the game as it was drawn."""
    before, now = drawn.clock, tx.moment().play
    is_routine = drawn.players[before.mover].dm is Dm.ON and before.cut_off_at is None
    is_prompt = now - before.at < REDRAW_AFTER_HOLD
    if is_routine and is_prompt and await clocks.swap(tx, drawn, before.shown(now)):
        return  # As after nearly every move, with no need to read the game again.
    if (game := await _still_at(tx, drawn)) is None:
        return
    before = game.clock
    clock = await set_clock(tx, game, before.shown(now))
    if before.cut_off_at is not None and clock.cut_off_at is None:
        await showing.changed(tx, game.id)
        if _relies_on_board(game.players[clock.mover]):
            await alerts.alert(tx, game, clock.mover)
    elif before.held and not clock.held and now - before.at >= REDRAW_AFTER_HOLD:
        await showing.changed(tx, game.id, is_cosmetic=True)


async def delayed(tx: Transaction, drawn: Game) -> None:
    """Discord hasn't shown a player their own table, though they may have seen the turn."""
    if (game := await _still_at(tx, drawn)) is None:
        return
    clock = await set_clock(tx, game, game.clock.hold(min(drawn.now.play, tx.moment().play)))
    if game.clock.is_overdue and not clock.is_overdue:
        await showing.changed(tx, game.id)


async def lose_table(tx: Transaction, game_id: int) -> None:
    """A private table has gone. The other messages take over, if there are any."""
    game = await games.get(tx, game_id)
    if game.clock.held or game.channel_lost:
        await review(tx, game_id)
        await showing.changed(tx, game_id)


async def show_up(db: Database, game_id: int, seat: int) -> None:
    """A player has tapped something in this game."""
    if await clocks.expects(db, game_id, seat):
        async with db.write() as tx:
            game = await games.get(tx, game_id)
            if game.clock.is_up_for_claim and game.clock.awaits(seat):
                await tx.tell(hooks.Attended(game))
                await call_off(tx, game, CalledOff.NO_SHOW, by=seat, stayed=seat)
            else:
                await note_tap(tx, game, seat)


def waits_for_maker(game: Game) -> bool:
    """Whether it turns daily if this turn runs out."""
    return game.absent_maker == game.clock.mover and game.clock.pace is Pace.LIVE


async def note_tap(tx: Transaction, game: Game, seat: int) -> Game:
    if (clock := game.clock.tapped(tx.moment().play, seat)) == game.clock:
        return game
    await tx.tell(hooks.Attended(game))
    if game.clock.awaits(seat):
        await showing.drop_alerts(tx, game.id, seat)
    if seat == clock.mover and waits_for_maker(game):  # They may have come with seconds to go.
        clock = clock.afresh(tx.moment().play, Pace.LIVE)
    if game.clock.awaits(seat) or seat == game.absent_maker:
        await showing.changed(tx, game.id)
    return game._replace(clock=await set_clock(tx, game, clock))
