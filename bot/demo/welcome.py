"""The demo's first message, and the one button that only the demo has."""

from collections.abc import Sequence

from bot.game.level import Level
from bot.game.view import Ending
from bot.model.games import Mode, Pace, Setup, Terms
from bot.service import games
from bot.service.start import start_game
from bot.text.catalogue import _
from bot.ui.kit.reply import Reply
from bot.ui.kit.routes import Routes
from bot.ui.leaderboard import routes as leaderboard
from bot.ui.learn import routes as learn
from bot.ui.message.screen import Button, Screen, Style
from bot.ui.play.flows import bring_board
from bot.ui.puzzle import routes as puzzle

ROUTES = Routes()


@ROUTES.verb("demo-pair")
def two_players(first: int, second: int, /) -> None:
    """The board of the tapper's game against a person here, or a new one between these two."""


@two_players.answered_by
async def sit_down(reply: Reply, first: int, second: int) -> None:
    async with reply.db.write() as tx:
        here = await games.in_channel(tx, reply.venue.guild_id, reply.channel_id)
        if not (theirs := [it.id for it in here if it.seat_of(reply.user_id) is not None]):
            setup = Setup(Mode.CHALLENGE, reply.venue, Terms(Ending.PLAY_OUT, Pace.DAILY, True))
            order = [first, second] if reply.user_id == first else [second, first]
            theirs = [await start_game(tx, setup, order)]
        reply.hold(theirs[0])
    await bring_board(reply, theirs[0])


def welcome(viewers: Sequence[int]) -> Screen:
    text = _(
        "**Welcome to Lockout!** This is the real bot, but Discord, its members and their past "
        "games are simulated.\n"
        "Pick a way to start, or type `/` for every command. For **Two players**, change "
        "**Viewing as** at the top between Ada and Bo, and tap **My hand** as each."
    )
    rows = [
        [Button(_("Tutorial: three minutes"), learn.lesson(), Style.GREEN)],
        [
            Button(_("Play the computer"), learn.practice(Level.EASY), Style.BLUE),
            Button(_("Puzzle"), puzzle.today()),
        ],
        [
            Button(_("Two players"), two_players(viewers[0], viewers[1]), Style.BLUE),
            Button(_("Leaderboard"), leaderboard.page(0, 0, 1)),
        ],
    ]
    return Screen(text, rows)
