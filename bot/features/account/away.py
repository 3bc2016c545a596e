"""A member's absence from the games that are measured in days."""

from collections.abc import Sequence

from bot.features.account import routes
from bot.features.account.service.away import IN_ANY, MOST_DAYS, Absence
from bot.model.games import Game
from bot.text.catalogue import _, ngettext
from bot.text.names import names
from bot.text.phrases import listed, when
from bot.ui.kit.paging import and_more
from bot.ui.message.screen import Button, Screen, Style, lines

OFFERED = (1, 3, 7)
MOST_NAMED = 10


def away_screen(absence: Absence, running: Sequence[Game], user_id: int) -> Screen:
    """`running` are the member's games that an absence can't pause."""
    left = absence.days_left
    rule = ngettext(
        "You may be away for {most} days in any {span}, and could take {count} day from now.",
        "You may be away for {most} days in any {span}, and could take {count} days from now.",
        left,
        most=MOST_DAYS,
        span=IN_ANY,
    )
    scope = _(
        "It stops your clock in daily and slow games outside tournaments, and your opponents see "
        "until when."
    )
    if running:
        named = [
            _("game {game} against {name}", game=game.id, name=names(game)[1 - seat])
            for game in running[:MOST_NAMED]
            if (seat := game.seat_of(user_id)) is not None
        ]
        warning = _("⚠️ It doesn't pause {games}.", games=listed(named))
        scope = lines(scope, warning, and_more(len(running) - MOST_NAMED))
    if absence.until:
        head = _("🌴 **You are away** until {time}.", time=when(absence.until, "f"))
        back = Button(_("I'm back"), routes.away(0), Style.GREEN)
        return Screen(
            lines(head, scope, _("If you come back early, you keep the unused days.")), [[back]]
        )
    buttons = [
        Button(ngettext("{count} day", "{count} days", days), routes.away(days))
        for days in sorted({*OFFERED, left})
        if 0 < days <= left
    ]
    return Screen(lines(_("**You aren't away.** Going somewhere?"), scope, rule), [buttons])
