"""The one way into a game."""

import random
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from bot.game.board import SEATS
from bot.game.cards import DECK
from bot.game.record import Record
from bot.model import hooks, kinds
from bot.model.clock import Clock
from bot.model.durations import DAY
from bot.model.games import COMPUTER, Dm, Game, Mode, Setup, Venue
from bot.model.messages import Topic
from bot.model.people import Presence
from bot.service import alerts, games, gate, showing, turns
from bot.service.gate import Origin, Request
from bot.store import games as stored_games
from bot.store import in_play, matches, outbox, people, servers
from bot.store.database import Database, Transaction

_lots = random.SystemRandom()
# Asks Discord about a member, because no event tells the bot that one has left.
RollCall = Callable[[Venue, int], Awaitable[Presence]]


class Proposal(NamedTuple):
    origin: Origin
    setup: Setup
    order: Sequence[int]  # The first is to move.
    present: int | None = None  # the user whose tap it is, and who needs no alert yet
    then: Callable[[Transaction, int], Awaitable[None]] | None = None  # is given the game's id
    begun: Record | None = None  # for practice that takes over from another game


class AlreadyDealt(Exception):
    """To this same player: a double tap."""

    def __init__(self, game_id: int) -> None:
        self.game_id = game_id


def by_lot(*players: int) -> list[int]:
    return _lots.sample(players, len(players))


async def deal(
    db: Database,
    propose: Callable[[Transaction], Awaitable[Proposal]],
    roll_call: RollCall | None = None,
) -> int:
    """Deal a game that passes its origin's checks, in one durable transaction, or raise Refused.

    No lock is held while Discord is asked about the players, so `propose` may be called twice.
    """
    presence: dict[int, Presence] = {}
    while True:
        async with db.write(durable=True) as tx:
            proposal = await propose(tx)
            may_be_rated = await gate.admit(tx, _request(proposal, presence))
            unasked = [it for it in proposal.order if it != proposal.present and it not in presence]
            if not (unasked and gate.asks_discord(proposal.origin)):
                return await _deal(tx, proposal, may_be_rated)
        assert roll_call is not None
        venue, parent_id = proposal.setup.venue, proposal.setup.parent_id
        for user_id in unasked:  # An archived thread is unknown, so its parent stands for it.
            seen_in = venue._replace(channel_id=parent_id or venue.channel_id)
            presence[user_id] = await roll_call(seen_in, user_id)


def _request(proposal: Proposal, presence: dict[int, Presence]) -> Request:
    you, them = sorted(proposal.order, key=lambda user_id: user_id != proposal.present)
    venue, terms = proposal.setup.venue, proposal.setup.terms
    return Request(proposal.origin, venue, terms, you, None if them == COMPUTER else them, presence)


async def _deal(tx: Transaction, proposal: Proposal, may_be_rated: bool) -> int:
    setup, order = proposal.setup, proposal.order
    begun = proposal.begun or Record(setup.terms.ending, tuple(_lots.sample(DECK, len(DECK))))
    if setup.mode is Mode.PRACTICE:
        game_id = await _seat_for_practice(tx, setup, order, begun)
    else:
        setup = await _as_admitted(tx, setup, may_be_rated)
        game_id = await _seat(tx, setup, order, begun, proposal.present)
    if proposal.then:
        await proposal.then(tx, game_id)
    if setup.mode is not Mode.PRACTICE:
        for user_id in order:
            await tx.tell(hooks.Dealt(setup, user_id))
    return game_id


async def _as_admitted(tx: Transaction, setup: Setup, may_be_rated: bool) -> Setup:
    if not may_be_rated:
        setup = setup._replace(terms=setup.terms._replace(rated=False), capped=True)
    if setup.best_of > 1:
        match_id = await matches.create(tx, setup.venue.guild_id, setup.best_of)
        setup = setup._replace(match_id=match_id)
    return setup


async def _seat(
    tx: Transaction, setup: Setup, order: Sequence[int], begun: Record, present: int | None
) -> int:
    seats = [
        (
            user_id,
            Dm.ON if setup.channel_lost or (await people.settings(tx, user_id)).by_dm else Dm.OFF,
        )
        for user_id in order
    ]
    # Someone whose tap it is, and who gets no DM, needs no alert unless they then sit idle.
    alert_later = order[0] == present and seats[0][1] is not Dm.ON
    clock = Clock.dealt(setup.terms.pace, tx.moment().play, alert_later)
    if setup.round and setup.round.ends_at:
        clock = Clock.ending_within(max(setup.round.ends_at - tx.now, DAY), tx.moment().play)
    clock = clock._replace(yet_to_tap=SEATS if setup.round else setup.yet_to_tap)
    game_id = await stored_games.create(tx, setup, begun.deck, clock, seats)

    game = await games.get(tx, game_id)
    await outbox.changed(tx, Topic.SERVER, setup.venue.guild_id)
    if not setup.own_thread:  # Otherwise its board waits to learn where it goes.
        await showing.send(tx, game, kinds.BOARD)
    if setup.own_thread or await _needs_thread(tx, game):
        await showing.send(tx, game, kinds.THREAD)
    elif setup.terms.pace.is_in_days:
        await showing.review_thread(tx, game)
    if present:
        await showing.open_dm(tx, present)
    for seat, (_, dm) in enumerate(seats):
        if dm is Dm.ON:
            await alerts.send_table(tx, game, seat, seat == clock.mover and not game.is_one_of_many)
    await turns.begin(tx, game)
    return game_id


async def _seat_for_practice(
    tx: Transaction, setup: Setup, order: Sequence[int], begun: Record
) -> int:
    clock = Clock.untimed(tx.moment().play)
    seats = [(user_id, Dm.OFF) for user_id in order]
    game_id = await stored_games.create(tx, setup, begun.deck, clock, seats)
    for number, action in enumerate(begun.actions):
        await stored_games.append(tx, game_id, number, action)
    await turns.pass_to(tx, game_id, order[begun.positions()[-1].public.to_move or 0])
    return game_id


async def _needs_thread(tx: Transaction, game: Game) -> bool:
    if game.parent_id:
        return False
    is_usual = (await servers.defaults(tx, game.venue.guild_id)).threads
    return is_usual or await in_play.shares_channel(tx, game.id)
