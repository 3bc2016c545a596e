"""What every cog shares."""

from typing import TypeVar

from discord import app_commands
from discord.ext import commands

from bot.ui.runtime import Runtime

T = TypeVar("T")


class Topic(commands.Cog):
    def __init__(self, bot: commands.AutoShardedBot, runtime: Runtime) -> None:
        self.bot, self.runtime = bot, runtime


def choices(named: dict[T, str]) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=f"{value}: {meaning}", value=str(value))
        for value, meaning in named.items()
    ]
