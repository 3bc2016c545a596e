"""A member's profile."""

from functools import partial
from math import ceil

from bot.features.leaderboard import routes
from bot.features.leaderboard.service.profiles import Profile, Tally
from bot.features.leaderboard.table import form, idle, is_provisional, record
from bot.model.leaderboard import Standing
from bot.model.people import Person
from bot.render.chart import draw_chart
from bot.text.catalogue import _, ngettext
from bot.text.names import as_text
from bot.text.phrases import date, listed
from bot.text.results import place
from bot.text.terms import term_name
from bot.ui.message.screen import Button, Picture, Screen, lines


def profile(member: Person, found: Profile, is_caller: bool) -> Screen:
    """A line, the chart, and then the figures."""
    standing, name = found.standing, f"**{as_text(member.name)}**"
    if standing is None:
        head = lines(name, _("No rating this season. A rated `/challenge` earns one."))
    else:
        rating = _("rating **{rating}**", rating=standing.rating)
        head = (
            f"{place(standing.rank)} {name} · {rating}" if standing.listed else f"{name} · {rating}"
        )
    figures = [
        *_season(standing),
        _("**All games here:** {record}", record=record(*found.tally)),
        _streak(found.streak),
    ]
    if found.best_score is not None:
        figures.append(_("**Best score:** {points}", points=found.best_score))
    if not is_caller:
        figures.append(_("**Against you:** {record}", record=record(*found.against_caller)))
    if found.titles:
        titles = ngettext(
            "🏆 **Won {count} tournament:** {names}",
            "🏆 **Won {count} tournaments**, most lately {names}",
            len(found.titles),
            names=listed([as_text(it[0]) for it in found.titles[:3]]),
        )
        figures.append(titles)
    level = term_name(found.level_beaten) if found.level_beaten else _("none yet")
    figures.append(_("**Best level beaten:** {level}", level=level))
    rows = [[Button(_("History"), routes.history(member.id, 1))]] if any(found.tally) else []
    chart = _chart(member, found.ratings) if found.ratings else None
    return Screen(lines(head, *figures), rows, chart)


def _season(it: Standing | None) -> list[str]:
    if it is None:
        return []
    rank = _("**Rank:** {rank}", rank=it.rank)
    if is_provisional(it):
        rank = _("**Rank:** {rank}, on a provisional rating", rank=it.rank)
    return [
        rank if it.listed else idle(),
        _("**Latest games:** {marks}", marks=form(it)),
        _("**Rated this season:** {record}", record=record(it.won, it.lost, it.drawn)),
    ]


def _streak(streak: Tally) -> str | None:
    if streak.won:
        return ngettext("**Streak:** won {count} game", "**Streak:** won {count} games", streak.won)
    if streak.lost:
        return ngettext(
            "**Streak:** lost {count} game", "**Streak:** lost {count} games", streak.lost
        )
    if streak.drawn:
        return ngettext(
            "**Streak:** drawn {count} game", "**Streak:** drawn {count} games", streak.drawn
        )
    return None


def _chart(member: Person, ratings: list[tuple[float, int]]) -> Picture:
    values = [it[1] for it in ratings]
    low, high = min(values) // 50 * 50, ceil((max(values) + 1) / 50) * 50
    levels: dict[float, str] = {level: str(level) for level in (low, (low + high) // 2, high)}
    title = ngettext("Rating over {count} game", "Rating over {count} games", len(values) - 1)
    alt = _(
        "{title}: from {first} to {last}, lowest {lowest}, highest {highest}.",
        title=title,
        first=values[0],
        last=values[-1],
        lowest=min(values),
        highest=max(values),
    )
    ends = (date(ratings[0][0]), date(ratings[-1][0]))
    draw = partial(draw_chart, title, list(enumerate(values)), levels, ends)
    return Picture(("profile", member.id), tuple(ratings), draw, lambda: alt, lambda: alt)
