"""A member's absence from their daily games."""

from bot.service.away import IN_ANY, MOST_DAYS, Absence
from bot.text.catalogue import _, ngettext
from bot.text.phrases import when
from bot.ui.account import routes
from bot.ui.message.screen import Button, Screen, Style, lines

OFFERED = (1, 3, 7)


def away_screen(absence: Absence) -> Screen:
    left = absence.days_left
    rule = ngettext(
        "You may be away for {most} days in any {span}, and could take {count} day from now.",
        "You may be away for {most} days in any {span}, and could take {count} days from now.",
        left,
        most=MOST_DAYS,
        span=IN_ANY,
    )
    scope = _("It stops your clock in daily games, and your opponents see until when.")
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
