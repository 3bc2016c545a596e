"""What one busy channel, or every server's daily post, costs a game elsewhere."""

import asyncio
import random
import time

from bot.model.tournaments import Plan
from bot.service import games
from bot.store.database import Database
from tools.games import random_action
from tools.loopback import tournament
from tools.loopback.pair import Pair
from tools.loopback.process import Bot, until
from tools.loopback.seating import seat_all


async def hands_during_a_round(
    bot: Bot, in_one_channel: bool, count: int, plan: Plan = tournament.SWISS
) -> list[float]:
    """The seconds from Accept to both hands, on another server, as a full tournament starts.

    `in_one_channel`, no thread can be made and no entrant can be sent a DM.
    """
    discord, waits = bot.discord, []
    users, channel_id, _ = await tournament.enter(bot, plan.format.most_entrants, plan)
    if in_one_channel:
        discord.closed_dms, discord.refuses_threads = set(users), True
    pairs = []
    for number in range(count):
        discord.add_server()
        pairs.append(Pair(discord, random.Random(number)))
    await bot.start()
    await until(lambda: not bot.sql("SELECT 1 FROM messages WHERE wanted > shown"))
    for pair in pairs:
        await discord.slash(pair.users[0], pair.channel_id, "challenge")
    await tournament.start(bot, channel_id)
    for pair in pairs:
        began = time.monotonic()
        await pair.tap(pair.users[1], pair.public()[0], "Accept")
        await until(lambda it=pair: all(map(it.dms, it.users)), 120)  # type: ignore[misc]
        waits.append(time.monotonic() - began)
        await asyncio.sleep(0.5)
    return waits


async def boards_during_daily_posts(bot: Bot, servers: int, count: int) -> list[float]:
    """The seconds from a turn's end to its board, whose token has died, as the puzzle is posted."""
    discord, waits = bot.discord, []
    pairs = await seat_all(bot, count)
    bot.sql("UPDATE messages SET token_expires = 0 WHERE kind = 'board'")
    for _ in range(servers):
        discord.add_server()
        sql = "INSERT INTO servers (guild_id, puzzle_in, puzzle_hour) VALUES (?, ?, 0)"
        bot.sql(sql, discord.guild.id, discord.channel())
    await bot.start()
    await until(lambda: discord.counted["POST"] > 50, 120)
    for pair in pairs:
        for user in pair.users:
            await discord.tap(user, pair.dms(user)[-1], f"lo:hand:{pair.game_id}")
        await pair.on_turn()
        waits.append(await _take_a_turn(bot, pair))
    assert discord.counted["POST"] < servers, "the posts were over before the moves were"
    return waits


async def _take_a_turn(bot: Bot, pair: Pair) -> float:
    """Returns how long the board took to show it."""
    db = Database(bot.database, time.time)
    await db.open()
    try:
        game, position = await games.load(db, pair.game_id or 0)
    finally:
        await db.close()
    board, seat = pair.public()[0], game.clock.mover
    user, before = game.players[seat].id, board.content
    while True:
        action, number = random_action(position.view(seat), pair.rng), len(position.public.moves)
        began, position = time.monotonic(), position.after(action)
        await pair.discord.tap(user, pair.dms(user)[-1], f"lo:move:{game.id}:{number}:{action}")
        if position.public.to_move != seat:
            await until(lambda: board.content != before, 120)
            return time.monotonic() - began
