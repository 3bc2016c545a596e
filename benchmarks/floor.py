"""The least that a move can cost: a bare discord.py bot that makes a move's four requests.

It acknowledges a tap, then edits two tables by token and the board by id, with a ready-made text,
picture and buttons. It has no rules, saves nothing and draws nothing.
"""

import asyncio
import io
import os
import sqlite3
from contextlib import closing

import discord
import uvloop

from bot.render.board import draw_board, draw_table
from tools.games import random_game
from tools.loopback.launch import use_loopback

TEXT = "-# Game 0 " + "word " * 30
ALT = "word " * 120


class Floor(discord.Client):
    async def setup_hook(self) -> None:
        position = random_game(1).positions()[25]
        self.table = _buttons(7), draw_table(position.view(0))
        self.board = _buttons(2), draw_board(position.public)
        with closing(sqlite3.connect("data/lockout.db")) as db:
            rows = db.execute(
                "SELECT subject, kind, part, channel_id, message_id, token FROM messages"
            )
            self.places = {row[:3]: row[3:] for row in rows}

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        game_id, seat = map(int, interaction.data["custom_id"].split(":"))
        await interaction.response.defer()
        channel_id, board_id, _ = self.places[game_id, "board", 0]
        board = self.get_partial_messageable(channel_id).get_partial_message(board_id)
        token = self.places[game_id, "dm", 1 - seat][2]
        other = discord.Webhook.partial(interaction.application_id, token, client=self)
        await asyncio.gather(
            interaction.edit_original_response(**self._edit(*self.table)),
            other.edit_message("@original", **self._edit(*self.table)),
            board.edit(**self._edit(*self.board)),
        )

    def _edit(self, view: discord.ui.View, png: bytes) -> dict[str, object]:
        picture = discord.File(io.BytesIO(png), "lockout.png", description=ALT)
        return {"content": TEXT, "attachments": [picture], "view": view}


def _buttons(count: int) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number in range(count):
        view.add_item(discord.ui.Button(label="7♥ +2", custom_id=f"lo:move:1:{number}:play"))
    view.stop()
    return view


if __name__ == "__main__":
    use_loopback()
    floor = Floor(intents=discord.Intents(guilds=True), max_messages=None)
    uvloop.run(floor.start(os.environ["DISCORD_TOKEN"]))
