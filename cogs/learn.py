"""Learning the game."""

import discord
from discord import app_commands

from bot.game.level import Level
from bot.ui.flows import learn
from bot.ui.funnel import answer
from bot.ui.words import LEVELS
from cogs.base import Topic, choices


class Learning(Topic):
    @app_commands.command(description="Learn Lockout! by playing, in about three minutes")
    async def learn(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, learn.lesson)

    @app_commands.command(description="Play the computer now: unrated, no clock, with hints")
    @app_commands.describe(level="How well it plays. Easy, unless you say")
    @app_commands.choices(level=choices(LEVELS))
    async def practice(self, interaction: discord.Interaction, level: str = Level.EASY) -> None:
        await answer(self.runtime, interaction, learn.start_practice, Level(level))
