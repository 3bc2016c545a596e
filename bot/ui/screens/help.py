"""Every command, by what someone wants to do."""

from bot.game.level import Level
from bot.ui.screen import Button, Screen, button_id
from bot.ui.screens.board import learn_button

HELP = Screen(
    """**Lockout!** is a card game for two.
**Learn it**
`/learn` a three-minute tutorial · `/rules` on one screen · `/practice` against the computer
**Start a game**
`/challenge` someone, or anyone
**Play it**
Tap the cards in your DM, or `/hand` to see them here. `/games` lists yours, and `/board` brings \
the board down. By command: `/play`, `/discard`, `/pass`, `/resign`
**See how you're doing**
`/leaderboard` · `/profile` · `/history`, with replays
**Make it yours**
`/settings` for DMs, alerts and a text board · `/privacy` for your data
**Run it** (moderators)
`/manage` games, seasons, defaults and bars""",
    [[learn_button(), Button("Play the computer", button_id("practice", Level.EASY))]],
)
