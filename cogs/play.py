"""Playing by command."""

import discord
from discord import app_commands

from bot.game.actions import Discard, Play
from bot.service import games
from bot.ui.flows import play, typed
from bot.ui.funnel import answer, give_up_late
from bot.ui.reply import Reply
from bot.ui.screens.table import RESIGN
from cogs.base import Topic

Suggestions = list[app_commands.Choice[str]]


class Playing(Topic):
    @app_commands.command(description="Play a card from your hand")
    @app_commands.describe(
        card="Pick one, or type it: 7, 7h, queen", space="Where a wild card goes: A to 10"
    )
    async def play(
        self, interaction: discord.Interaction, card: str, space: str | None = None
    ) -> None:
        await answer(self.runtime, interaction, typed.play, card, space)

    @app_commands.command(description="Swap a card for a new one before you play. Costs 1 point")
    @app_commands.describe(card="Pick one, or type it: 7, 7h, queen")
    async def discard(self, interaction: discord.Interaction, card: str) -> None:
        await answer(self.runtime, interaction, typed.discard, card)

    @app_commands.command(name="pass", description="Pass, when none of your cards can be played")
    async def pass_turn(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, typed.pass_turn)

    @app_commands.command(description="See your cards and play them. Only you see this")
    async def hand(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, play.show_table)

    @app_commands.command(description="Bring a game's board down to the end of the channel")
    async def board(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, play.show_board)

    @app_commands.command(description="Give up your game. You are asked to confirm")
    async def resign(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, play.show_table, RESIGN)

    @play.autocomplete("card")
    async def _to_play(self, interaction: discord.Interaction, text: str) -> Suggestions:
        return _suggest(typed.card_choices(await self._games(interaction), Play, text))

    @play.autocomplete("space")
    async def _spaces(self, interaction: discord.Interaction, text: str) -> Suggestions:
        card = interaction.namespace.card or ""
        return _suggest(typed.space_choices(await self._games(interaction), card, text))

    @discard.autocomplete("card")
    async def _to_discard(self, interaction: discord.Interaction, text: str) -> Suggestions:
        return _suggest(typed.card_choices(await self._games(interaction), Discard, text))

    async def _games(self, interaction: discord.Interaction) -> list[games.Sitting]:
        give_up_late()
        return await play.candidates(Reply(self.runtime, interaction))


def _suggest(choices: typed.Choices) -> Suggestions:
    return [app_commands.Choice(name=name, value=value) for name, value in choices]
