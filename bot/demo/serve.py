"""Sets the demo's table, and serves it until it is stopped."""

import asyncio
import signal
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path

import discord
from aiohttp import web

from bot.config import Config
from bot.demo.driver import simulated
from bot.demo.simulation import Simulation
from bot.demo.site import Site


async def serve(open_browser: bool, language: str) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if task := asyncio.current_task():
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    with tempfile.TemporaryDirectory() as folder, suppress(asyncio.CancelledError):
        async with simulated(Config(Path(folder) / "demo.db"), from_now=True) as server:
            await (simulation := Simulation(server, language)).set_up()
            await _host(simulation, open_browser)


async def _host(simulation: Simulation, open_browser: bool) -> None:
    site = Site(simulation)
    runner = web.AppRunner(site.app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        url = f"http://127.0.0.1:{runner.addresses[0][1]}/"
        print("This is the real bot on a simulated Discord. Nothing leaves this machine.")
        print(f"Open {url}")
        print("Ctrl+C stops the demo.", flush=True)
        async with asyncio.TaskGroup() as running:
            running.create_task(simulation.run())
            running.create_task(site.publish())
            if open_browser:
                await asyncio.to_thread(webbrowser.open, url)
    finally:
        await runner.cleanup()
