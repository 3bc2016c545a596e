"""Playing by command."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.features.challenge.my_games import show as show_games
from bot.game.actions import Discard, Play
from bot.jobs.news import Reaction
from bot.model.news import Event
from bot.model.steps import Panel
from bot.service import endings
from bot.service.games import OwnGame
from bot.text.catalogue import N_
from bot.ui.kit.dispatch import handle
from bot.ui.kit.reply import Reply
from bot.ui.play import flows, routes, tracked, typed
from cogs.base import Feature, Suggestions


class PlayCog(Feature):
    routes = routes.ROUTES
    tracked = tracked.TRACKED
    reactions = (
        Reaction("result", Event.FINISHED, endings.show_result),
        Reaction("void", Event.VOIDED, endings.show_void),
        Reaction("deletion", Event.DELETED, endings.drop_name),
    )

    @app_commands.command(description=N_("Play a card from your hand"))
    @app_commands.describe(
        card=N_("Pick a card, or type one like 7, 7h or queen"),
        space=N_("Which space a wild card goes on, from A to 10"),
    )
    async def play(
        self, interaction: discord.Interaction, card: str, space: str | None = None
    ) -> None:
        await handle(self.runtime, interaction, typed.play, card, space)

    @app_commands.command(
        description=N_("Swap a card for a new one before you play. It costs 1 point")
    )
    @app_commands.describe(card=N_("Pick a card, or type one like 7, 7h or queen"))
    async def discard(self, interaction: discord.Interaction, card: str) -> None:
        await handle(self.runtime, interaction, typed.discard, card)

    @app_commands.command(name="pass", description=N_("Pass when you can't play any of your cards"))
    async def pass_turn(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, typed.pass_turn)

    @app_commands.command(description=N_("See your cards and play them. Only you can see them"))
    async def hand(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.show_table)

    @app_commands.command(description=N_("Bring a game's board down to the bottom of the channel"))
    async def board(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.show_board)

    @app_commands.command(description=N_("Give up your game. I'll ask you to confirm"))
    async def resign(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.show_table, Panel.END)

    @app_commands.command(
        name="games", description=N_("List your games, starting with those where it's your turn")
    )
    async def my_games(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, show_games, 1)

    @play.autocomplete("card")
    async def _to_play(self, interaction: discord.Interaction, text: str) -> Suggestions:
        return await self._suggest(interaction, lambda it: typed.card_choices(it, Play, text))

    @play.autocomplete("space")
    async def _spaces(self, interaction: discord.Interaction, text: str) -> Suggestions:
        card = interaction.namespace.card or ""
        return await self._suggest(interaction, lambda it: typed.space_choices(it, card, text))

    @discard.autocomplete("card")
    async def _to_discard(self, interaction: discord.Interaction, text: str) -> Suggestions:
        return await self._suggest(interaction, lambda it: typed.card_choices(it, Discard, text))

    async def _suggest(
        self, interaction: discord.Interaction, find: Callable[[list[OwnGame]], typed.Choices]
    ) -> Suggestions:
        async def among_their_games(reply: Reply) -> typed.Choices:
            return find(await flows.candidates(reply))

        return await self.suggest(interaction, among_their_games)
