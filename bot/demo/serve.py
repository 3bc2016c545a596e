"""Sets the demo's table, and serves it until it is stopped."""

import asyncio
import signal
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path

import discord

from bot.config import Config
from bot.demo.driver import Member, Server, simulated
from bot.demo.history import make_history
from bot.demo.welcome import welcome
from bot.features.account.service import preferences
from bot.features.manage.service import server_choices
from bot.model.games import Venue
from bot.model.people import Person, Setting
from bot.model.servers import Choice, Chosen
from bot.service.deeds import Moderator
from bot.text.catalogue import speaking

NAMES = ("Ada", "Bo", "Cy", "Dana", "Émile", "Женя", "Gil", "はな")


async def serve(open_browser: bool, language: str) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if task := asyncio.current_task():
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    with tempfile.TemporaryDirectory() as folder, suppress(asyncio.CancelledError):
        async with simulated(Config(Path(folder) / "demo.db"), real_time=True) as server:
            members = await set_table(server, language)
            async with server.page(members) as page:
                print("This is the real bot on a simulated Discord. Nothing leaves this machine.")
                print(f"Open {page.url}")
                print("Ctrl+C stops the demo.")
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, page.url)
                await page.wait_closed()


async def set_table(server: Server, language: str) -> list[Member]:
    """Returns the members whom the visitor can be."""
    await server.forbid_threads()
    members, runtime = [server.join(name) for name in NAMES], server.bot.runtime
    for member in members:
        # The page shows one channel, so hands go there, and one person plays both sides.
        for setting in (Setting.BY_DM, Setting.ALERTS):
            await preferences.choose(runtime.db, member.id, setting, False)
        await preferences.choose_language(runtime.db, member.id, language)
    venue = Venue(server.guild.id, server.channel.id, f"#{server.channel.name}")
    await make_history(runtime.db, venue, [Person(it.id, it.name) for it in members])
    host = Moderator(server.guild.id, Person(members[-1].id, members[-1].name))
    await server_choices.choose(runtime.db, host, Chosen(Choice.LANGUAGE, language))
    with speaking(language):
        await server.announce(welcome())
    await members[-1].slash(server.channel, "manage lobby")
    await members[-1].slash(server.channel, "manage results")
    return members[:2]
