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
from bot.text.catalogue import _
from bot.ui.challenge import routes as challenge
from bot.ui.learn import routes as learn
from bot.ui.message.screen import Button, Screen, Style
from bot.ui.play import routes as play

NAMES = ("Ada", "Bo")


def welcome() -> Screen:
    text = _(
        "**Welcome to Lockout!** This is the real bot, but Discord is simulated.\n"
        "Pick a way to start, or type `/` for every command. **Two players** joins the game above: "
        "change **Viewing as** at the top between Ada and Bo, and tap it as each."
    )
    rows = [
        [Button(_("Tutorial: three minutes"), learn.lesson(), Style.GREEN)],
        [Button(_("Play the computer"), learn.practice(Level.EASY), Style.BLUE)],
        [Button(_("Two players"), play.hand(1), Style.BLUE)],
    ]
    return Screen(text, rows)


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
    await server.tap(members[1], challenge.accept(1))
    await server.announce(welcome())
    game = await games.get(server.bot.runtime.db, 1)
    return members if game.seat_of(members[0].id) == 0 else members[::-1]
