"""A member's absence from the games that are measured in days."""

from collections.abc import Sequence

from bot.features.account import routes
from bot.features.account.service.away import MOST_DAYS, WINDOW_DAYS, Absence
from bot.model.games import Game
from bot.text.catalogue import _, ngettext
from bot.text.names import names
from bot.text.phrases import listed, when
from bot.ui.kit.paging import and_more
from bot.ui.message.screen import Button, Screen, Style, lines, small
from bot.ui.play import routes as play

OFFERED = (1, 3, 7)
MOST_NAMED = 10


def away_screen(absence: Absence, running: Sequence[Game], user_id: int) -> Screen:
    """`running` are the member's games that an absence can't pause."""
    left = absence.days_left
    if absence.until:
        scope = _(
            "I've paused your clock in daily and slow games outside tournaments, and your "
            "opponents can see when you're due back."
        )
    else:
        scope = _(
            "I can pause your clock in daily and slow games outside tournaments. Your opponents "
            "will see when you're due back."
        )
    if running:
        named = [
            _("game {game} against {name}", game=game.id, name=names(game)[1 - seat])
            for game in running[:MOST_NAMED]
            if (seat := game.seat_of(user_id)) is not None
        ]
        warning = _("⚠️ I can't pause {games}.", games=listed(named))
        scope = lines(scope, warning, and_more(len(running) - MOST_NAMED))
    if absence.until:
        head = _("🌴 **You're away** until {time}.", time=when(absence.until, "f"))
        back = Button(_("I'm back"), routes.away(0), Style.GREEN)
        return Screen(
            lines(head, scope, _("If you come back early, you keep the days you haven't used.")),
            [[back]],
        )
    buttons = [
        Button(ngettext("{count} day", "{count} days", days), routes.away(days))
        for days in sorted({*OFFERED, left})
        if 0 < days <= left
    ]
    return Screen(lines(_("**Going somewhere?**"), scope, _allowance(left)), [buttons])


def welcome_back(absence: Absence, turns: int) -> Screen:
    """`turns` is how many games are waiting on the member."""
    if turns:
        text = ngettext(
            "Welcome back. It's your turn in {count} game.",
            "Welcome back. It's your turn in {count} games.",
            turns,
        )
    else:
        text = _("Welcome back. Nobody's waiting for you to move.")
    buttons = [Button(_("My games"), play.games(1), Style.BLUE)] if turns else []
    return Screen(lines(text, small(_allowance(absence.days_left))), [buttons])


def _allowance(left: int) -> str:
    if not left:
        return _(
            "You can be away for {most} out of any {span} days, and you've used them up for now.",
            most=MOST_DAYS,
            span=WINDOW_DAYS,
        )
    return ngettext(
        "You can be away for {most} out of any {span} days, and you have {count} day left.",
        "You can be away for {most} out of any {span} days, and you have {count} days left.",
        left,
        most=MOST_DAYS,
        span=WINDOW_DAYS,
    )
