"""lockout doctor"""

import asyncio
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import discord

from bot.config import ENV_FILE, REVOKED, BadConfig, Config, home, load_config
from bot.store import schema
from bot.store.errors import StoreError
from bot.ui.delivery.failures import DISCORD_ERRORS
from bot.ui.delivery.permissions import invite_link

PORTAL = "In the developer portal,"


def main(offline: bool) -> int:
    config = load_config()
    settings = (home() / ENV_FILE).resolve()
    print(f"Settings file: {settings}{'' if settings.is_file() else ' (not there)'}")
    masked = f"******** ({len(config.token)} characters)" if config.token else "(not set)"
    print(f"DISCORD_TOKEN: {masked}")
    print(f"LOCKOUT_DATABASE: {config.database}")
    print(f"LOCKOUT_CONTACT: {config.contact or '(not set)'}")
    well = [_check(partial(_database, config.database))]
    if config.heartbeat_url:
        well.append(_check(partial(_heartbeat_url, config)))
    well.append(_check(partial(_token, config)))
    if well[-1] and not offline:
        well.append(_check(lambda: asyncio.run(_portal(config.checked_token()))))
    return int(not all(well))


def _check(check: Callable[[], str]) -> bool:
    try:
        print(f"ok    {check()}")
    except (BadConfig, StoreError) as problem:
        print(f"FIX   {problem}")
        return False
    return True


def _database(path: Path) -> str:
    folder = next(it for it in path.parents if it.exists())
    writable = all(os.access(it, os.W_OK) for it in (folder, path) if it.exists())
    if not (folder.is_dir() and writable):
        raise StoreError(path, "it can't be written there. Mend the path or its permissions.")
    if not path.exists():
        return "There is no database yet. `lockout run` will make it."
    version, latest = schema.inspect(path), len(schema.migrations())
    upgrade = " The next start backs it up and upgrades it." if version < latest else ""
    return f"The database is whole, at schema {version}.{upgrade}"


def _heartbeat_url(config: Config) -> str:
    config.checked_heartbeat_url()
    return "LOCKOUT_HEARTBEAT_URL has the right shape."


def _token(config: Config) -> str:
    if config.checked_token().count(".") != 2:
        raise BadConfig(
            "DISCORD_TOKEN should be three parts joined by dots; this may be the client secret. "
            f"{PORTAL} use Reset Token on the Bot page."
        )
    return "The token has the right shape."


async def _portal(token: str) -> str:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            async with asyncio.timeout(20):
                await client.login(token)
        except discord.LoginFailure:
            raise BadConfig(REVOKED) from None
        except DISCORD_ERRORS:
            raise BadConfig("Can't reach Discord. Check the network, or use --offline.") from None
    app = client.application
    assert app is not None
    mends = []
    if app.interactions_endpoint_url:
        mends.append("clear Interactions Endpoint URL under General Information, or no tap arrives")
    if app.bot_require_code_grant:
        mends.append("turn off Requires OAuth2 Code Grant under Bot, or the invite link fails")
    config = app.guild_integration_config
    if config and config.oauth2_install_params and "bot" not in config.oauth2_install_params.scopes:
        mends.append(
            "add the bot scope to Guild Install under Installation, or a server that uses Add App "
            f"gets commands that can't start a game (this link works: {invite_link(app.id)})"
        )
    if mends:
        raise BadConfig(f"{PORTAL} {'; and '.join(mends)}.")
    return f"Discord accepts the token, as {client.user}. Invite it with {invite_link(app.id)}"
