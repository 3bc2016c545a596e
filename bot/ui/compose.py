"""What a tracked message should show now."""

from typing import NamedTuple

import discord

from bot.game.view import PublicView
from bot.model.challenges import State
from bot.model.games import Game
from bot.model.messages import Kind, Message
from bot.render.text import listed
from bot.service import games, standings, turns
from bot.store import challenges
from bot.store.database import Database
from bot.ui.permissions import missing_for_pictures
from bot.ui.screen import Screen
from bot.ui.screens import board, leaderboard, prompt, table


class Composed(NamedTuple):
    screen: Screen
    game: Game | None = None
    turn: int | None = None  # the action that it asks for, if the player to move relies on it


async def compose(
    client: discord.Client, db: Database, row: Message, now: float
) -> Composed | None:
    """None if there is no longer anything to show."""
    if row.kind is Kind.PRIVATE and row.live_token(now) is None:
        return None
    if row.season_id is not None:
        return Composed(leaderboard.title_moved(*(await standings.title(db, row.season_id))[:2]))
    if row.game_id is None:
        challenge = await challenges.load(db, row.challenge_id or 0)
        if challenge is None or (challenge.state is not State.OPEN and row.needs_sending(now)):
            return None
        return Composed(prompt.prompt(challenge))

    try:
        game, view = await games.at_seat(db, row.game_id, row.seat)
    except games.Unplayable:
        await games.set_aside(db, row.game_id)
        game = await games.get(db, row.game_id)
        return Composed(board.set_aside(game), game)
    public = view.public
    if row.kind is Kind.ALERT:
        screen = board.alert(game, row.seat)
    elif row.kind is Kind.BOARD:
        screen = board_in_channel(client, game, public, now)
    else:
        screen = table.table(game, view, row.step, now, row.kind is Kind.PRIVATE)
    turn = len(public.moves) if turns.shows_turn(row, game, public.to_move) else None
    return Composed(_in_words(screen, ["Attach Files"] if row.plain else []), game, turn)


def board_in_channel(client: discord.Client, game: Game, view: PublicView, now: float) -> Screen:
    lacking = missing_for_pictures(client, game.venue)
    return _in_words(board.board(game, view, now), lacking)


def _in_words(screen: Screen, lacking: list[str]) -> Screen:
    if not (screen.picture and lacking):
        return screen
    return screen.without_picture(f"-# For a picture I need {listed(lacking)}. Then use `/board`.")
