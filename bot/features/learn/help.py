"""Every command, by what someone wants to do."""

from bot.features.challenge import routes as challenge
from bot.features.learn import routes
from bot.features.learn.tutorial import advanced_button
from bot.features.puzzle import routes as puzzle
from bot.game.level import Level
from bot.model.clock import Pace
from bot.text.catalogue import N_, _
from bot.ui.message.screen import Button, Screen, Style
from bot.ui.play.board import learn_button

_HELP = N_(
    """**Lockout!** is a card game for two.
**Learn it**
`/learn` a three-minute tutorial · `/rules` on one screen · `/practice` against the computer
**Start a game**
**Play now** below, or `/challenge` someone · `/tournament` · `/puzzle`, new every day
**Play it**
Tap the cards in your DM, or `/hand` to see them here. `/games` lists yours, and `/board` brings \
the board down. By command: `/play`, `/discard`, `/pass`, `/resign`
**See how it's going**
`/watch` live games · `/leaderboard` · `/profile` · `/history`, with replays
**Make it yours**
`/settings` for DMs, alerts and a text board · `/away` to pause daily games · `/privacy` \
for your data
**Run it** (moderators)
`/manage` the lobby, results, seasons, games and bans"""
)


def help_screen() -> Screen:
    play_now = Button(_("Play now"), challenge.queue(Pace.LIVE), Style.GREEN)
    practise = Button(_("Play the computer"), routes.practice(Level.EASY))
    return Screen(
        _(_HELP),
        [
            [play_now, practise],
            [learn_button(), Button(_("Puzzle"), puzzle.today())],
            [advanced_button()],
        ],
    )
