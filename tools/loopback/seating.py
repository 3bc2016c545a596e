"""Many games in mid-play, written straight into the database of a bot that has yet to start."""

import random
import time

from bot.app import TOPICS
from bot.features.challenge.service import challenges
from bot.features.manage.service import server_choices
from bot.game.view import Ending
from bot.model import kinds
from bot.model.clock import Pace
from bot.model.games import Terms, Venue
from bot.model.messages import Address
from bot.model.people import Person
from bot.model.servers import Choice, Chosen
from bot.service import games
from bot.service.deeds import Moderator
from bot.store import clocks, outbox, people
from bot.store.database import Database
from tools.games import random_action
from tools.loopback.pair import Pair
from tools.loopback.process import Bot


async def seat(bot: Bot, db: Database, rng: random.Random, to_the_end: bool) -> Pair:
    """A game in mid-play: both tables have live tokens, and the board's has died."""
    backend, pair = bot.discord.backend, Pair(bot.discord, rng)
    ada, bo = (Person(user, "Player") for user in pair.users)
    venue = Venue(bot.discord.guild.id, pair.channel_id, "#games")
    terms = Terms(Ending.PLAY_OUT, Pace.LIVE, True)
    board = backend.create_message(pair.channel_id, backend.bot_user.id, "Lockout! game 0")
    challenge = await challenges.issue(db, venue, terms, ada, bo, Address(venue[1], board.id))
    pair.game_id = game_id = await challenges.accept(db, challenge.id, bo)
    game, position = await games.load(db, game_id)
    positions = [position]
    while (to_move := position.public.to_move) is not None:
        positions.append(position := position.after(random_action(position.view(to_move), rng)))
    # With `to_the_end`, games finish at the rate that they would in real play.
    position = rng.choice(positions[:-1] if to_the_end else positions[:40])
    async with db.write(durable=False) as tx:
        for number, move in enumerate(position.public.moves):
            await tx.run("INSERT INTO actions VALUES (?, ?, ?)", game_id, number, str(move.action))
        for place, player in enumerate(game.players):
            dm = backend.get_dm_channel(player.id).id
            table = backend.create_message(dm, backend.bot_user.id, "-# Game 0")
            tap = backend.new_interaction(3, dm, player.id, None)
            tap.source_message_id = table.id
            tap.defer_update()
            address = Address(dm, table.id, tap.token, tx.now + 840)
            await people.keep_dm_channel(tx, player.id, dm)
            await outbox.adopt(tx, kinds.DM_TABLE.of(game_id, place), venue.guild_id, address)
        await tx.run("DELETE FROM messages WHERE kind = 'open-dm'")
        await tx.run(
            "UPDATE messages SET shown = wanted, message_id = coalesce(message_id, ?)"
            " WHERE topic = 'game' AND subject = ?",
            *(board.id, game_id),
        )
        clock = game.clock._replace(mover=position.public.to_move or 0, held=False)
        await clocks.put(tx, game_id, clock)
    return pair


async def seat_all(bot: Bot, count: int, servers: int = 0) -> list[Pair]:
    """With `servers`, spread over that many, each with a lobby and a results channel."""
    db, rng, pairs = Database(bot.database, time.time), random.Random(0), []
    db.hooks = [feature.hooks for feature in TOPICS]
    await db.open()
    try:
        for number in range(count):
            if servers and number % (count // servers) == 0:
                bot.discord.add_server()
                by = Moderator(bot.discord.guild.id, Person(1, "Mo"))
                for choice in (Choice.LOBBY, Choice.RESULTS):
                    await server_choices.choose(db, by, Chosen(choice, bot.discord.channel()))
            pairs.append(await seat(bot, db, rng, to_the_end=bool(servers)))
        return pairs
    finally:
        await db.close()
