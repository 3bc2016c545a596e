"""How much a server plays, week by week."""

from functools import partial

from bot.model.servers import Week
from bot.render.chart import draw_bars
from bot.text.catalogue import _, ngettext
from bot.ui.message.screen import Picture, Screen, lines, small


def stats(guild_id: int, weeks: list[Week]) -> Screen:
    titles = (_("Games"), _("Active players"), _("Returning players"), _("Waits that found nobody"))
    series = dict(zip(titles, zip(*weeks, strict=True), strict=True))
    ends = (ngettext("{count} week ago", "{count} weeks ago", len(weeks) - 1), _("Last 7 days"))
    figures = lines(
        _("Week by week, oldest first:"),
        *(f"{title}: {', '.join(map(str, it))}" for title, it in series.items()),
    )
    picture = Picture(
        ("stats", guild_id),
        tuple(weeks),
        partial(draw_bars, series, ends),
        lambda: figures,
        lambda: figures,
    )
    text = lines(
        _("**The last 7 days**"),
        *(_("{choice}: {value}", choice=title, value=it[-1]) for title, it in series.items()),
    )
    key = _("Only games between people count. A returning player had also played before that week.")
    return Screen(text, picture=picture, footer=small(key))
