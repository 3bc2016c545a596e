"""A fortnight of games between the demo's members, played by the computer for them."""

import random
from collections.abc import Sequence

from bot.ai.player import choose
from bot.game.cards import DECK
from bot.game.level import Level
from bot.game.position import deal
from bot.game.view import Ending
from bot.model.clock import Clock, Pace
from bot.model.durations import DAY
from bot.model.games import Dm, Mode, Setup, Terms, Venue
from bot.model.people import Person
from bot.service import games
from bot.service.finish import finish
from bot.store import games as stored_games
from bot.store import news, people
from bot.store.database import Database, Transaction

ROUNDS = 7
# By member. The first is who the visitor is, and the second their first opponent.
LEVELS = (Level.MEDIUM, Level.EASY, Level.MEDIUM, Level.HARD) * 2
_TERMS = Terms(Ending.PLAY_OUT, Pace.LIVE, rated=True)


async def make_history(db: Database, venue: Venue, members: Sequence[Person]) -> None:
    rng = random.Random(1)
    levels = {it.id: level for it, level in zip(members, LEVELS, strict=True)}
    async with db.write(durable=False) as tx:
        for member in members:
            await people.remember(tx, venue.guild_id, member)
        today = tx.now
        for rounds_ago in range(ROUNDS, 0, -1):
            tx.now = today - 2 * DAY * rounds_ago
            order = rng.sample(list(levels), len(levels))
            for pair in zip(order[::2], order[1::2], strict=True):
                await _play(tx, venue, {it: levels[it] for it in pair}, rng)
            for old in await news.unread(tx, 0):  # Nobody needs telling of these results.
                await news.forget(tx, old.id)
        for member in members:  # Whoever is at the keyboard hasn't played those games.
            await people.set_games_played(tx, member.id, 0)


async def _play(
    tx: Transaction, venue: Venue, levels: dict[int, Level], rng: random.Random
) -> None:
    deck, seats = rng.sample(DECK, len(DECK)), [(it, Dm.OFF) for it in levels]
    clock = Clock(_TERMS.pace)
    game_id = await stored_games.create(
        tx, Setup(Mode.CHALLENGE, venue, _TERMS), deck, clock, seats
    )
    position = deal(deck, _TERMS.ending)
    while (seat := position.public.to_move) is not None:
        action = choose(position.view(seat), levels[seats[seat][0]], game_id)
        await stored_games.append(tx, game_id, len(position.public.moves), action)
        position = position.after(action)
    await finish(tx, await games.get(tx, game_id), position)
