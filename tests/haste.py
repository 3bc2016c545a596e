"""Savings in the simulated world, none of which changes what the bot does."""

import asyncio
from functools import partial

import aiosqlite
import simcord.env
from discord import app_commands

_LISTED = {}


def run_sql_in_the_loop(patch):
    """Spares the trip to aiosqlite's thread. Other tasks still run before a read or a write."""

    async def execute(connection, call, *arguments, **options):
        if not connection.in_transaction:
            await asyncio.sleep(0)
        return call(*arguments, **options)

    patch.setattr(aiosqlite.Connection, "_execute", execute)
    patch.setattr(aiosqlite, "connect", partial(aiosqlite.connect, check_same_thread=False))


def translate_commands_once(patch):
    for kind in (app_commands.Command, app_commands.Group):

        async def listed(command, *facts, afresh=kind.get_translated_payload):
            if command.qualified_name not in _LISTED:
                _LISTED[command.qualified_name] = await afresh(command, *facts)
            return _LISTED[command.qualified_name]

        patch.setattr(kind, "get_translated_payload", listed)


def look_only_when_idle(patch):
    """simcord examines every task, each time that it asks whether the bot has settled.

    Spared that while anything is ready to run, it can afford to ask five times as often.
    """
    patch.setattr(simcord.Env, "_validate_idle", staticmethod(lambda _: 0.01))
    loop, is_parked = asyncio.get_running_loop(), simcord.env._is_parked
    patch.setattr(simcord.env, "_is_parked", lambda *task: not loop._ready and is_parked(*task))


def never_wait_for_the_disk(patch):
    """No test cuts the power, and a commit that is flushed takes several times as long."""
    patch.setattr("bot.store.database.SYNCHRONOUS", dict.fromkeys((True, False), "OFF"))
