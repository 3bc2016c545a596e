"""The one way into a game."""

import random
from collections.abc import Sequence

from bot.game.cards import DECK
from bot.game.record import Record
from bot.model.games import Dm, Mode, Pace, Setup, Stage
from bot.model.messages import Kind
from bot.service import games, turns
from bot.store import absences, messages, notices, people, servers
from bot.store import games as stored_games
from bot.store.database import Transaction

_lots = random.SystemRandom()


def by_lot(*players: int) -> list[int]:
    return _lots.sample(players, len(players))


async def start_game(
    tx: Transaction,
    setup: Setup,
    order: Sequence[int],
    present: int | None = None,
    begun: Record | None = None,
) -> int:
    """Deal to these users, of whom the first is to move, and ask for the game's messages.

    `present` is the user whose tap began it, and who needs no alert yet. A practice game may
    take over from a game that is `begun`.
    """
    deck = _lots.sample(DECK, len(DECK))
    if setup.mode is Mode.PRACTICE:
        return await _start_practice(
            tx, setup, order, begun or Record(setup.terms.ending, tuple(deck))
        )

    seats = [(it, Dm.ON if (await people.settings(tx, it)).by_dm else Dm.OFF) for it in order]
    in_channel, pace = seats[0][1] is not Dm.ON, setup.terms.pace  # A first DM is an alert itself.
    stage = Stage.ALERT if in_channel and order[0] == present else Stage.REMIND
    clock = turns.held(turns.clock_at(stage, pace, tx.now, tx.now + turns.TURN[pace]))
    if pace is Pace.DAILY and (until := await absences.away_until(tx, order[0])):
        clock = turns.held(turns.paused(tx.now, until + turns.TURN[pace], until))
    game_id = await stored_games.create(tx, setup, deck, clock, seats)

    if pace.has_bank:
        await stored_games.set_bank(tx, game_id, turns.TURN[pace])
    await notices.redraw_lobby(tx, setup.venue.guild_id)
    if not setup.own_thread:  # Otherwise its board waits to learn where it goes.
        await messages.want_fresh(tx, game_id, Kind.BOARD)
    if await wants_thread(tx, setup):
        await messages.want_fresh(tx, game_id, Kind.THREAD)
    for seat, (_, dm) in enumerate(seats):
        if dm is Dm.ON:
            await messages.want_fresh(tx, game_id, Kind.DM, seat)
    if in_channel and clock.stage is Stage.REMIND:
        await turns.alert(tx, await games.get(tx, game_id), 0)
    return game_id


async def _start_practice(
    tx: Transaction, setup: Setup, order: Sequence[int], begun: Record
) -> int:
    clock = turns.practice_clock(tx.now, order[begun.positions()[-1].public.to_move or 0])
    game_id = await stored_games.create(
        tx, setup, begun.deck, clock, [(it, Dm.OFF) for it in order]
    )
    for number, action in enumerate(begun.actions):
        await stored_games.append(tx, game_id, number, action)
    return game_id


async def wants_thread(tx: Transaction, setup: Setup) -> bool:
    if setup.own_thread:
        return True
    return setup.parent_id is None and (await servers.defaults(tx, setup.venue.guild_id)).threads
