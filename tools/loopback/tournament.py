"""A Swiss under random faults and SIGKILLs, and the audit of what it announced."""

import asyncio
import random
import re
import time
from collections import Counter
from itertools import cycle

from bot.features.manage.service import server_choices
from bot.features.tournament.service import tournaments
from bot.game.view import Ending
from bot.model.clock import Pace
from bot.model.games import Terms, Venue
from bot.model.people import Person
from bot.model.servers import Choice, Chosen
from bot.model.tournaments import Format, Plan
from bot.service.deeds import Moderator
from bot.store.database import Database
from tools.buttons import buttons
from tools.loopback.process import Bot, until
from tools.loopback.server import FAULTS, FakeDiscord

RESIGNS_AT = 4  # actions, so that the run is mostly rounds beginning and ending
SWISS = Plan("Cup", Format.SWISS, None, Terms(Ending.PLAY_OUT, Pace.RAPID, True), None, False)
SLOW_LEAGUE = SWISS._replace(format=Format.LEAGUE, terms=SWISS.terms._replace(pace=Pace.SLOW))


async def enter(bot: Bot, entrants: int, plan: Plan = SWISS) -> tuple[list[int], int, int]:
    """Before the bot starts: a new tournament's entrants, its channel, and the results channel."""
    discord, db = bot.discord, Database(bot.database, time.time)
    by = Moderator(discord.guild.id, Person(discord.member("Mo"), "Mo"))
    venue, results = Venue(by.guild_id, discord.channel(), "#games"), discord.channel()
    users = [discord.member(f"P{number}") for number in range(entrants)]
    await db.open()
    try:
        await server_choices.choose(db, by, Chosen(Choice.RESULTS, results))
        made = await tournaments.create(db, by, venue, plan)
        for number, user in enumerate(users):
            await tournaments.join(db, by.guild_id, Person(user, f"P{number}"), made.id)
    finally:
        await db.close()
    return users, venue.channel_id, results


async def start(bot: Bot, channel_id: int) -> None:
    """The server's owner taps Start."""
    discord = bot.discord
    (message, *_) = await until(lambda: discord.messages(channel_id))
    owner_id = discord.backend.get_guild(
        discord.backend.get_channel(channel_id).guild_id or 0
    ).owner_id
    while bot.sql("SELECT 1 FROM tournaments WHERE phase = 'sign-up'"):
        await discord.tap(owner_id, message, "lo:begin:1")


async def _play(discord: FakeDiscord, user: int, rng: random.Random) -> None:
    while True:
        await asyncio.sleep(rng.uniform(0.1, 0.3))
        for table in discord.messages(discord.backend.dm_channels.get(user)):
            ids = [it["custom_id"] for it in buttons(table) if not it.get("disabled")]
            if moves := [it for it in ids if it.startswith("lo:move")]:
                _, _, game, number, _ = moves[0].split(":")
                resigns = int(number) >= RESIGNS_AT + int(game) % 2
                await discord.tap(
                    user, table, f"lo:resign:{game}" if resigns else rng.choice(moves)
                )


async def swiss(bot: Bot, entrants: int, kills: int, seed: int, fault_rate: float = 0.03) -> int:
    """Returns how many games it had."""
    discord, rng, faults = bot.discord, random.Random(seed), cycle(FAULTS)
    users, channel_id, results_id = await enter(bot, entrants)
    games = entrants // 2 * (entrants - 1).bit_length()

    def fault(method: str, path: str) -> str | None:
        in_play = path.startswith(("/channels", "/interactions", "/webhooks", "/guilds"))
        return next(faults) if in_play and rng.random() < fault_rate else None

    def steps() -> int:
        return int(bot.sql("SELECT count(*) + count(finished_at) FROM games")[0][0])

    await bot.start()
    discord.fault = fault
    await start(bot, channel_id)
    players = [asyncio.create_task(_play(discord, user, rng)) for user in users]
    try:
        # Half of these fall while a round is being dealt, and half as its games end.
        for step in sorted(rng.sample(range(1, 2 * games + 1), kills)):
            await until(lambda step=step: steps() >= step, 120)  # type: ignore[misc]
            await bot.stop()
            await bot.start()
        await until(lambda: bot.sql("SELECT 1 FROM tournaments WHERE phase = 'over'"), 600)
        behind = "SELECT 1 FROM messages WHERE wanted > shown UNION SELECT 1 FROM news"
        await until(lambda: not bot.sql(behind), 120)
    finally:
        for player in players:
            player.cancel()

    paired = bot.sql("SELECT game_id FROM pairings WHERE outcome IS NOT NULL ORDER BY 1")
    assert paired == bot.sql("SELECT id FROM games ORDER BY 1") and len(paired) == games
    assert bot.sql("SELECT DISTINCT reason, rated FROM games") == [("resigned", 1)]
    lines = [buttons(it)[0]["custom_id"] for it in discord.messages(results_id)]
    assert sorted(lines) == sorted(f"lo:replay:{game}" for (game,) in paired)
    everywhere = [it for channel in discord.backend.messages.values() for it in channel.values()]
    public = [it.content for it in everywhere if not it.is_ephemeral]
    boards = Counter(found[1] for it in public if (found := re.search(r"! game (\d+) ", it)))
    assert boards == Counter(str(game) for (game,) in paired), boards
    assert [sum(words in it for it in public) for words in ("Tournament 1", "Well played")] == [
        1,
        1,
    ]
    assert " ERROR " not in bot.log(), bot.log()
    return games
