"""Games under random faults and SIGKILLs, and the audit of what is left."""

import asyncio
import random
from itertools import cycle

from bot.game.record import parse_record
from bot.game.score import result
from bot.render.board import draw_board
from bot.render.text import verdict
from tests.loopback.pair import Pair
from tests.loopback.process import until
from tests.loopback.server import FAULTS

MOVES_A_GAME = 44  # about the fewest, so that every kill falls among live games


async def chaos(bot, games, kills, seed, fault_rate=0.03, think=0.05):
    discord, rng = bot.discord, random.Random(seed)
    pairs = [Pair(discord, random.Random(rng.random())) for _ in range(games)]
    discord.closed_dms = {pair.users[0] for pair in pairs[::5]}

    faults = cycle(FAULTS)

    def fault(method, path):
        in_play = path.startswith(("/channels", "/interactions", "/webhooks", "/users/@me/ch"))
        return next(faults) if in_play and rng.random() < fault_rate else None

    async def sabotage():
        for moves in sorted(rng.sample(range(games * MOVES_A_GAME), kills)):
            await until(lambda n=moves: sum(len(it.acknowledged) for it in pairs) >= n, 300)
            if rng.random() < 0.3:
                await discord.drop_gateway()
            await asyncio.sleep(rng.uniform(0, 0.5))
            await bot.stop()
            await bot.start()

    await bot.start()
    discord.fault = fault
    async with asyncio.timeout(120 + 6 * games):
        await asyncio.gather(sabotage(), *(pair.play(think) for pair in pairs))
        await until(lambda: not bot.sql("SELECT 1 FROM messages WHERE wanted > shown"), 120)
    for pair in pairs:
        audit(bot, pair)
    assert bot.sql("SELECT count(*), sum(won + lost + drawn) FROM standings") == [(2 * games,) * 2]
    assert " ERROR " not in bot.log(), bot.log()
    return pairs


def audit(bot, pair):
    rows = bot.sql("SELECT action FROM actions WHERE game_id = ? ORDER BY number", pair.game_id)
    actions = [action for (action,) in rows]
    for number in pair.acknowledged:
        assert actions[number] in pair.tapped[number], "an acknowledged move was lost"
    for number, action in enumerate(actions):
        assert action == "pass" or action in pair.tapped[number], "a move that nobody made"

    ((ending, deck),) = bot.sql("SELECT ending, deck FROM games WHERE id = ?", pair.game_id)
    record = {"format": 1, "ending": ending, "deck": deck.split(","), "actions": actions}
    final = parse_record(record).positions()[-1].public
    seats = bot.sql("SELECT user_id FROM seats WHERE game_id = ? ORDER BY seat", pair.game_id)
    names = [("Ada", "Bo")[pair.users.index(user)] for (user,) in seats]
    lasting = [it for user in pair.users for it in pair.dms(user) if not it.is_ephemeral]
    assert len(pair.public()) == 1, [it.content for it in pair.public()]
    assert len(lasting) == len(set(pair.users) - bot.discord.closed_dms)
    for message in (*pair.public(), *map(pair.table, pair.users)):
        assert message.content.startswith(f"**{verdict(result(final), names)}**"), message.content
        assert bot.discord.backend.cdn.get(message.attachments[0]["url"]) == draw_board(final)
