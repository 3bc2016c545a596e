"""Every command, by what someone wants to do."""

from bot import VERSION
from bot.features.challenge import routes as challenge
from bot.features.learn import routes
from bot.features.learn.tutorial import advanced_button
from bot.features.puzzle import routes as puzzle
from bot.game.level import Level
from bot.model.clock import Pace
from bot.text.catalogue import N_, _
from bot.ui.message.screen import Button, Screen, Style, small
from bot.ui.play.board import learn_button

_HELP = N_(
    """**Lockout!** is a card game for two.
**Learn it**
`/learn` teaches you in three minutes, `/rules` has the rules, and `/practice` is a game against \
the computer.
**Start a game**
Tap **Play now** for a live game, or `/challenge` someone. You can also try today's `/puzzle`, or \
join a `/tournament`.
**Play it**
Tap the cards I DM you, or use `/hand` to see them here. `/games` lists your games, and `/board` \
brings the board back into view. If you'd rather type, there's `/play`, `/discard`, `/pass` and \
`/resign`.
**See how it's going**
`/watch` a game, check the `/leaderboard` or your `/profile`, and find replays in `/history`.
**Make it yours**
`/settings` has DMs, alerts and a text board. `/away` pauses your daily games, and `/privacy` \
shows or deletes your data.
**Run it**
Moderators can `/manage` the lobby, results, seasons, games and bans."""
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
        footer=small(_("Version {number}", number=VERSION)),
    )
