"""What a tracked message should show now."""

import discord

from bot.game.view import PublicView
from bot.render.text import listed
from bot.service import games
from bot.store import challenges
from bot.store.challenges import State
from bot.store.database import Database
from bot.store.games import Game
from bot.store.messages import Kind, Message
from bot.ui.permissions import missing_for_pictures
from bot.ui.screen import Screen
from bot.ui.screens import board, prompt, table


async def compose(
    client: discord.Client, db: Database, row: Message
) -> tuple[Screen, Game | None] | None:
    """The screen and its game, or None if there is no longer anything to show."""
    now = db.clock()
    if row.game_id is None:
        challenge = await challenges.load(db, row.challenge_id or 0)
        if challenge is None or (challenge.state is not State.OPEN and row.needs_sending(now)):
            return None
        return prompt.prompt(challenge), None

    if row.kind in (Kind.DM, Kind.PRIVATE):
        game, view = await games.at_seat(db, row.game_id, row.seat)
        screen = table.table(game, view, row.step, now, row.kind is Kind.PRIVATE)
    else:
        game, public = await games.watch(db, row.game_id)
        if row.kind is Kind.ALERT:
            return board.alert(game, row.seat), game
        screen = board_in_channel(client, game, public, now)
    return _in_words(screen, ["Attach Files"] if row.plain else []), game


def board_in_channel(client: discord.Client, game: Game, view: PublicView, now: float) -> Screen:
    lacking = missing_for_pictures(client, game.venue.guild_id, game.venue.channel_id)
    return _in_words(board.board(game, view, now), lacking)


def _in_words(screen: Screen, lacking: list[str]) -> Screen:
    if not (screen.picture and lacking):
        return screen
    return screen.without_picture(f"-# For a picture I need {listed(lacking)}. Then use `/board`.")
