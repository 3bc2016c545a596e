"""Games against the computer. Its turn is a row, so it survives a restart."""

import secrets
from contextlib import suppress

from bot.ai.workers import Workers
from bot.game.actions import Action
from bot.game.legal import Illegal, Rule
from bot.game.level import Level
from bot.game.view import Ending
from bot.service import challenges, moves, turns
from bot.service.games import sit
from bot.service.refusals import Refused, Why
from bot.store import games, people
from bot.store.database import Database
from bot.store.games import COMPUTER, Dm, Pace, Terms, Venue
from bot.store.people import Person

MAX_PRACTICE = 10


async def start(db: Database, venue: Venue, ending: Ending, level: Level, who: Person) -> int:
    async with db.write() as tx:
        live = len(await games.live_for(tx, who.id))
        if live - await games.count_against_people(tx, who.id) >= MAX_PRACTICE:
            raise Refused(Why.TOO_MANY_GAMES, limit=MAX_PRACTICE)
        await people.remember(tx, venue.guild_id, who)
        order = challenges.by_lot(who.id, COMPUTER)
        clock = turns.practice_clock(tx.now, order[0])
        terms, seats = Terms(ending, Pace.DAILY, False), [(it, Dm.OFF) for it in order]
        return await games.create(tx, venue, terms, challenges.shuffled(), clock, seats, level)


async def take_computers_turn(db: Database, workers: Workers, game_id: int) -> None:
    """One action, by the same path as anyone's."""
    game, view = await sit(db, game_id, COMPUTER)
    if game.level is None or not view.on_turn:
        return
    action = await workers.choose(view, game.level, secrets.randbits(32))
    with suppress(Illegal, Refused):  # The player may have resigned meanwhile.
        await moves.act(db, game_id, Person(COMPUTER, ""), len(view.public.moves), action)


async def hint(db: Database, workers: Workers, game_id: int, user_id: int) -> tuple[int, Action]:
    """The expert's choice from the player's own view, and the action number that it is for."""
    game, view = await sit(db, game_id, user_id)
    if not game.is_practice:
        raise Refused(Why.NO_HINTS)
    if not view.on_turn:
        raise Illegal(Rule.GAME_OVER if view.public.over else Rule.NOT_YOUR_TURN)
    return len(view.public.moves), await workers.choose(view, Level.EXPERT, game_id)
