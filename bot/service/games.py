"""Finding games, and handing out views of them."""

import logging
from typing import NamedTuple

from bot.game.actions import parse_action
from bot.game.board import SEATS
from bot.game.cards import DECK, parse_card
from bot.game.position import Position
from bot.game.record import Record
from bot.game.view import CUT_SHORT, Cut, Ending, PublicView, SeatView
from bot.memo import Latest
from bot.model.games import Game
from bot.service import showing
from bot.service.refusals import Refused, Why
from bot.store import games as stored_games
from bot.store import in_play, outbox
from bot.store.database import Database, Reader, Transaction
from bot.store.games import Cards

log = logging.getLogger(__name__)
POSITIONS_KEPT = 400  # about 5 MB
OwnGame = tuple[Game, SeatView]


class Unplayable(Refused):
    """A stored game no longer replays. Whoever catches this calls `set_aside`."""

    def __init__(self, game_id: int) -> None:
        super().__init__(Why.UNPLAYABLE, game=game_id)
        self.game_id = game_id


class Finished(NamedTuple):
    """A game with nothing left to hide."""

    game: Game
    record: Record

    def positions(self) -> list[Position]:
        return self.record.positions()


def _record(ending: Ending, cards: Cards, cut: Cut | None) -> Record:
    deck = tuple(map(parse_card, cards.deck.split(",")))
    if len(deck) != len(DECK) or set(deck) != set(DECK):
        raise ValueError("not one whole deck")
    actions = tuple(map(parse_action, filter(None, cards.actions.split(","))))
    return Record(ending, deck, actions, cut)


# Keyed on the stored text itself, so an entry can't go stale.
_recent: Latest[tuple[str, Position]] = Latest(POSITIONS_KEPT)


def _position(ending: Ending, cards: Cards) -> Position:
    """Replay a game, from where it stood when it was last asked for."""
    taken, position = _recent.take((ending, cards.deck)) or ("", None)
    if position is None or not f"{cards.actions},".startswith(f"{taken},"):
        position = _record(ending, cards, None).positions()[-1]
    else:
        for action in filter(None, cards.actions[len(taken) :].split(",")):
            position = position.after(parse_action(action))
    _recent.put((ending, cards.deck), (cards.actions, position))
    return position


async def _stored(db: Reader, game_id: int) -> tuple[Game, Cards, Cut | None]:
    if not (found := await stored_games.fetch(db, game_id)):
        raise Refused(Why.NO_SUCH_GAME)
    game, cards = found
    if (result := game.result) and result.reason in CUT_SHORT:
        return game, cards, Cut(result.reason, None if result.winner is None else 1 - result.winner)
    return game, cards, None


def _replayed(game: Game, cards: Cards, cut: Cut | None) -> Position:
    try:
        position = _position(game.terms.ending, cards)
        position = position.cut_short(cut) if cut else position
    except ValueError:
        raise Unplayable(game.id) from None  # Its text would name a card.
    if game.set_aside or position.public.over != (game.result is not None):
        raise Unplayable(game.id)
    return position


async def load(db: Reader, game_id: int) -> tuple[Game, Position]:
    """The whole state. It stays inside the service layer."""
    game, cards, cut = await _stored(db, game_id)
    return game, _replayed(game, cards, cut)


async def set_aside(db: Database, game_id: int) -> None:
    async with db.write() as tx:
        await set_aside_in(tx, game_id)


async def set_aside_in(tx: Transaction, game_id: int) -> None:
    """Take an unplayable game out of everyone's way. It is called off in a week, if not before."""
    if await stored_games.set_aside(tx, game_id):
        await showing.drop_alerts(tx, game_id)
        await showing.changed(tx, game_id)
        log.error("Game %s can't be read from the database, so it is set aside.", game_id)


async def finished(db: Reader, game_id: int, user_id: int, guild_id: int | None) -> Finished:
    """A record holds the deck: the game must be over, and this server's or the user's own."""
    game, cards, cut = await _stored(db, game_id)
    if game.venue.guild_id != guild_id and game.seat_of(user_id) is None:
        raise Refused(Why.NO_SUCH_GAME)
    _replayed(game, cards, cut)
    if game.result is None:
        raise Refused(Why.STILL_LIVE)
    return Finished(game, _record(game.terms.ending, cards, cut))


async def get(db: Reader, game_id: int) -> Game:
    """All but the cards."""
    return (await _stored(db, game_id))[0]


async def latest_from(db: Reader, game_id: int) -> int:
    return await stored_games.latest_from(db, game_id)


def seat_in(game: Game, user_id: int) -> int:
    seat = game.seat_of(user_id)
    if seat is None:
        raise Refused(Why.NOT_PLAYER)
    return seat


async def seat_of(db: Reader, game_id: int, user_id: int) -> int:
    return seat_in(await get(db, game_id), user_id)


async def watch(db: Reader, game_id: int) -> tuple[Game, PublicView]:
    game, position = await load(db, game_id)
    return game, position.public


async def at_seat(db: Reader, game_id: int, seat: int) -> OwnGame:
    game, position = await load(db, game_id)
    return game, position.view(seat)


async def views(db: Reader, game_id: int) -> tuple[Game, list[SeatView]]:
    """By seat."""
    game, position = await load(db, game_id)
    return game, [position.view(seat) for seat in SEATS]


async def view_for(db: Reader, game_id: int, user_id: int) -> OwnGame:
    game, position = await load(db, game_id)
    return game, position.view(seat_in(game, user_id))


async def mine(db: Database, user_id: int) -> list[OwnGame]:
    """A player's live games, those waiting on them first."""
    own_games = []
    for game_id in await in_play.live_for(db, user_id):
        try:
            own_games.append(await view_for(db, game_id, user_id))
        except Unplayable:
            await set_aside(db, game_id)
    return sorted(own_games, key=lambda it: (not it[1].on_turn, it[0].deadline))


async def candidates(db: Database, user_id: int, channel_id: int | None) -> list[OwnGame]:
    """The games that a command could mean: any in a DM, otherwise this channel's and its threads'.

    Those against people come before practice.
    """
    own_games = await mine(db, user_id)
    if channel_id is None:
        return own_games
    here = [it for it in own_games if channel_id in (it[0].venue.channel_id, it[0].parent_id)]
    return [it for it in here if not it[0].is_practice] or here


async def later_practice(
    db: Database, user_id: int, channel_id: int, than: list[OwnGame]
) -> list[OwnGame]:
    """Practice in this channel since these games last moved. A command may well mean that."""

    def latest(game: Game) -> tuple[float, int]:
        return game.touched_at, game.id

    since = max(latest(game) for game, _ in than)
    return [
        (game, view)
        for game, view in await mine(db, user_id)
        if game.is_practice and game.venue.channel_id == channel_id and latest(game) > since
    ]


async def in_channel(db: Reader, guild_id: int, channel_id: int) -> list[Game]:
    return [await get(db, it) for it in await in_play.live_at(db, guild_id, channel_id)]


async def is_within_reach(db: Reader, game_id: int, guild_id: int, message_id: int) -> bool:
    """A game is played on its own server, or on a table that /games opened on another."""
    if await stored_games.server_of(db, game_id) == guild_id:
        return True
    return await outbox.is_of_game(db, game_id, message_id)
