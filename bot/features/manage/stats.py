"""How much a server plays, week by week."""

from functools import partial

from bot.model.servers import Week
from bot.render.chart import draw_bars
from bot.text.catalogue import _, ngettext
from bot.ui.message.screen import Picture, Screen, lines, small


def stats(guild_id: int, weeks: list[Week]) -> Screen:
    # Translators: a chart's title. It counts the times that someone waited and nobody came.
    unmatched = _("Left without an opponent")
    titles = (_("Games"), _("Active players"), _("Returning players"), unmatched)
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
    text = lines(_("**The last 7 days**"), _played(weeks[-1]), _missed(weeks[-1].misses))
    key = _("I only count games between people. A returning player had played before that week.")
    return Screen(text, picture=picture, footer=small(key))


def _played(week: Week) -> str:
    if not week.games:
        return _("Nobody started a game.")
    games = ngettext("Members started {count} game.", "Members started {count} games.", week.games)
    players = ngettext("{count} person played.", "{count} people played.", week.players)
    returning = ngettext(
        "{count} of them had played before.", "{count} of them had played before.", week.returning
    )
    return " ".join([games, players, returning if week.returning else _("They were all new.")])


def _missed(misses: int) -> str:
    if not misses:
        return _("Nobody was left without an opponent.")
    return ngettext(
        "Someone was left without an opponent once.",
        "Someone was left without an opponent {count} times.",
        misses,
    )
