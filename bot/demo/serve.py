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
from bot.game.level import Level
from bot.model.people import Setting
from bot.service import games, settings
from bot.ui.screen import Button, Screen, Style, button_id

NAMES = ("Ada", "Bo")
WELCOME = Screen(
    "**Welcome to Lockout!** This is the real bot, but Discord is simulated.\n"
    "Pick a way to start, or type `/` for every command. **Two players** joins the game above: "
    "change **Viewing as** at the top between Ada and Bo, and tap it as each.",
    [
        [Button("Tutorial: three minutes", button_id("learn"), Style.GREEN)],
        [Button("Play the computer", button_id("practice", Level.EASY), Style.BLUE)],
        [Button("Two players", button_id("hand", 1), Style.BLUE)],
    ],
)


async def serve(open_browser: bool) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if task := asyncio.current_task():
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    with tempfile.TemporaryDirectory() as folder, suppress(asyncio.CancelledError):
        async with simulated(Config(Path(folder) / "demo.db")) as server:
            members = await set_table(server)
            async with server.page(members) as page:
                print("This is the real bot on a simulated Discord. Nothing leaves this machine.")
                print(f"Open {page.url}")
                print("Ctrl+C stops the demo.")
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, page.url)
                await page.wait_closed()


async def set_table(server: Server) -> list[Member]:
    members = [server.join(name) for name in NAMES]
    for member in members:
        # The page shows one channel, so hands go there, and one person plays both sides.
        for setting in (Setting.BY_DM, Setting.ALERTS):
            await settings.choose(server.bot.runtime.db, member.id, setting, False)
    await server.command(members[0], "challenge", opponent=members[1], pace="daily")
    await server.tap(members[1], "Accept")
    await server.announce(WELCOME)
    _, view = await games.view_for(server.bot.runtime.db, 1, members[0].id)
    return members if view.on_turn else members[::-1]
