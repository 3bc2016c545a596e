"""lockout run"""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

import discord

from bot import VERSION
from bot.app import LockoutBot, create_bot
from bot.config import REVOKED, BadConfig, Config, load_config
from bot.console import demo, monitor
from bot.console.logs import start_logging
from bot.store import pulse
from bot.store.database import sole_user
from bot.ui.delivery.failures import DISCORD_ERRORS
from bot.ui.delivery.permissions import invite_link

log = logging.getLogger(__name__)
LOGINS_IN_RESERVE = 200


def main(or_demo: bool) -> int:
    config = load_config()
    if config.token is None and or_demo:
        print("No DISCORD_TOKEN is set, so this is the demo. docs/hosting.md says how to get one.")
        return demo.main(no_browser=False)
    token = config.checked_token()
    config.checked_heartbeat_url()
    start_logging(token)
    log.info("Lockout! %s", VERSION)
    with sole_user(config.database):
        print(f"Database: {config.database}")
        with suppress(asyncio.CancelledError), asyncio.Runner(loop_factory=_loop) as runner:
            runner.run(_serve(config, token))
    return 0


def _loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def _serve(config: Config, token: str) -> None:
    if task := asyncio.current_task():
        for stop in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels the task anyway.
                asyncio.get_running_loop().add_signal_handler(stop, task.cancel)
    bot = create_bot(config, shards=None)
    async with bot:
        signs_of_life = [asyncio.create_task(_keep_pulse(bot))]
        if url := config.heartbeat_url:
            signs_of_life.append(asyncio.create_task(monitor.call_while_well(bot.runtime, url)))
        try:
            await bot.login(token)
            print(f"Invite the bot with: {invite_link(bot.application_id or 0)}")
            await _spare_logins(bot)
            gc.freeze()  # What has been loaded by now stays, so needn't be searched for garbage.
            gc.set_threshold(10_000)  # The default searches several times a move.
            await bot.connect()
        except discord.LoginFailure:
            raise BadConfig(REVOKED) from None
        except discord.ConnectionClosed as closed:
            why = f"Discord closed the connection ({closed.code}). Run `lockout doctor`."
            raise BadConfig(REVOKED if closed.code == 4004 else why) from None
        except DISCORD_ERRORS as error:
            why = f"Can't reach Discord ({type(error).__name__}). Check the network, and try again."
            raise BadConfig(why) from None
        finally:
            for sign in signs_of_life:
                sign.cancel()
            await bot.close()


async def _keep_pulse(bot: LockoutBot) -> None:
    """For `lockout status`. The first beat is free, to give the bot time to connect."""
    is_well = True
    while True:
        if is_well:
            with suppress(OSError):
                pulse.touch(bot.runtime.config.database)
        await asyncio.sleep(pulse.EVERY)
        is_well = bot.runtime.timekeeper.is_playable()


async def _spare_logins(bot: LockoutBot) -> None:
    """Discord resets a token that runs out of logins, as a supervisor's quick restarts would."""
    left, renewed_in = await bot.runtime.transport.login_allowance()
    if left < LOGINS_IN_RESERVE:
        wait = renewed_in / max(1, left // 2)
        print(f"Discord allows only {left} more logins today, so this one waits {wait:.0f} s.")
        await asyncio.sleep(wait)
