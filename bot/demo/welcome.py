"""The demo's first message, above its lobby."""

from bot.features.leaderboard import routes as leaderboard
from bot.features.learn import routes as learn
from bot.game.level import Level
from bot.text.catalogue import _
from bot.ui.message.screen import Button, Screen, Style


def welcome() -> Screen:
    text = _(
        "This is the real bot, but Discord, its members and their past games are simulated. Type "
        "`/` for every command.\n"
        "To play both sides, tap **Daily game** below, change **Viewing as** at the top, and tap "
        "it again."
    )
    practise = Button(_("Play the computer"), learn.practice(Level.EASY), Style.BLUE)
    return Screen(text, [[practise, Button(_("Leaderboard"), leaderboard.page(0, 0, 1))]])
