"""A turn's clock, and the one thing that notifies a player who isn't moving."""

from bot.game.view import PublicView
from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.games import COMPUTER, Clock, Dm, Game, Pace, Player, Stage
from bot.model.messages import Kind, Message, Urgency
from bot.store import games as stored_games
from bot.store import messages, timers
from bot.store.database import Bell, Transaction

# With a bank, this is the whole of it, and each turn that is taken adds the increment.
TURN = {Pace.LIVE: 3 * MINUTE, Pace.DAILY: DAY, Pace.RAPID: 5 * MINUTE, Pace.SLOW: 5 * DAY}
INCREMENT = {Pace.RAPID: 10, Pace.SLOW: 4 * HOUR}
REMINDER = {Pace.LIVE: MINUTE, Pace.DAILY: 2 * HOUR, Pace.RAPID: MINUTE, Pace.SLOW: 8 * HOUR}
ALERT_AFTER = 30
CLOSE_AFTER = 7 * DAY
# A shorter wait isn't worth a redraw, only to show a later deadline.
REDRAW_AFTER_HOLD = 15


def clock_at(stage: Stage, pace: Pace, touched_at: float, deadline: float) -> Clock:
    """The clock of a game that is waiting for `stage`."""
    needs = {Stage.ALERT: ALERT_AFTER, Stage.REMIND: REMINDER[pace]}.get(stage, 0)
    if pace.has_bank and deadline - touched_at <= needs:
        stage = Stage.EXPIRE  # Or a player who is short of time would be reminded every turn.
    wake_at = {
        Stage.ALERT: touched_at + ALERT_AFTER,
        Stage.SLOWED: touched_at + ALERT_AFTER,
        Stage.REMIND: deadline - REMINDER[pace],
        Stage.EXPIRE: deadline,
        Stage.CLOSE: max(touched_at + CLOSE_AFTER, deadline + CLOSE_AFTER - DAY),
    }[stage]
    return Clock(touched_at, deadline, stage, wake_at)


def paused(now: float, deadline: float, until: float) -> Clock:
    """The clock of a player who is away. They are told of the turn when they are back."""
    return Clock(now, deadline, Stage.BACK, until)


def practice_clock(now: float, to_move: int) -> Clock:
    """No turn is timed. A game left alone is only cleared away."""
    stage = Stage.THINK if to_move == COMPUTER else Stage.CLOSE
    return Clock(now, now + CLOSE_AFTER, stage, now + CLOSE_AFTER)


async def after_action(
    tx: Transaction, game: Game, before: PublicView, to_move: int, new_turn: bool
) -> None:
    if game.is_practice:
        clock = practice_clock(tx.now, game.players[to_move].id)
        await stored_games.set_clock(tx, game.id, game.terms.pace, clock)
        await messages.hurry(tx, game.id, to_move, board_too=False)
        return
    pace, deadline, stage = game.terms.pace, game.clock.deadline, game.clock.stage
    player, late = game.players[to_move], game.is_overdue(tx.now)
    if late and pace is Pace.LIVE:
        # The opponent chose to wait, and mustn't be put on a 3-minute clock for it.
        pace, stage = Pace.DAILY, Stage.SLOWED
        await stored_games.set_slowed(tx, game.id, len(before.moves))
    elif late or stage in (Stage.ALERT, Stage.BACK):
        stage = Stage.REMIND
    away_until = player.away_until if pace is Pace.DAILY else None
    if pace.has_bank and new_turn:
        deadline += INCREMENT[pace]
        if to_move != before.to_move:
            await stored_games.set_bank(tx, game.id, deadline - tx.now)
            deadline = tx.now + game.bank
    elif late or new_turn:
        deadline = (away_until or tx.now) + TURN[pace]
    await messages.retire(tx, game.id, Kind.ALERT)
    if new_turn and stage is Stage.SLOWED:
        stage = Stage.REMIND
        await alert(tx, game, 1 - (before.to_move or 0))
    elif new_turn:
        stage = Stage.ALERT if player.at_table else Stage.REMIND
        if not (player.at_table or away_until):
            await alert(tx, game, to_move)
    clock = clock_at(stage, pace, tx.now, deadline)
    if away_until:
        clock = paused(tx.now, deadline, away_until)
    await stored_games.set_clock(tx, game.id, pace, held(clock))
    await messages.hurry(tx, game.id, to_move, _relies_on_board(player))


def held(clock: Clock) -> Clock:
    """It won't run until the position has been shown to the player who is to move."""
    return clock._replace(held_for=0)


def shows_turn(row: Message, game: Game, to_move: int | None) -> bool:
    """Whether this message is one that the player to move is relying on."""
    if to_move is None or game.is_practice:
        return False
    player = game.players[to_move]
    if row.kind is Kind.BOARD:
        return _relies_on_board(player)
    return row.seat == to_move and (player.dm is Dm.ON or row.kind is not Kind.DM)


def _relies_on_board(player: Player) -> bool:
    """Someone who has DMs, or is at their table, isn't watching the board."""
    return not (player.dm is Dm.ON or player.at_table)


async def arrived(tx: Transaction, game: Game, number: int) -> None:
    """The player to move can now see the position before action `number`."""
    if game.clock.held_for is not None:
        await timers.release(tx, game.id, number)
        if game.clock.deadline - tx.now < ALERT_AFTER:
            tx.bells.add(Bell.CLOCK)  # It may run out before the next heartbeat.
        if game.clock.held_for >= REDRAW_AFTER_HOLD:
            await messages.redraw(tx, game.id, urgency=Urgency.COSMETIC)


async def alert(tx: Transaction, game: Game, seat: int) -> None:
    player = game.players[seat]
    if game.is_practice or not player.alerts:
        return
    if player.dm is Dm.ON:
        await messages.want_fresh(tx, game.id, Kind.DM, seat)
    elif not game.channel_lost:
        await messages.want_fresh(tx, game.id, Kind.ALERT, seat)
