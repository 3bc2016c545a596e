"""A member's profile."""

from functools import partial
from math import ceil

from bot.model.leaderboard import Standing
from bot.model.people import Person
from bot.render.chart import draw_chart
from bot.service.profiles import Profile, Tally
from bot.text.catalogue import _, ngettext
from bot.text.names import as_text
from bot.text.phrases import date
from bot.text.terms import term_name
from bot.ui.leaderboard import routes
from bot.ui.leaderboard.table import idle, is_provisional
from bot.ui.message.screen import Button, Picture, Screen, lines


def profile(member: Person, found: Profile, is_caller: bool) -> Screen:
    said = [
        _("**{name}** at Lockout!", name=as_text(member.name)),
        _rating(found.standing),
        _("All games here: {won} won, {lost} lost, {drawn} drawn", **found.tally._asdict()),
        _streak(found.streak),
    ]
    if found.best_score is not None:
        said.append(_("Best score: {points}", points=found.best_score))
    if not is_caller:
        against = found.against_caller._asdict()
        said.append(_("Against you: {won} won, {lost} lost, {drawn} drawn", **against))
    if found.level_beaten:
        said.append(_("Best computer level beaten: {level}", level=term_name(found.level_beaten)))
    else:
        said.append(_("Best computer level beaten: none yet. Try `/practice`"))
    rows = [[Button(_("History"), routes.history(member.id, 1))]] if any(found.tally) else []
    return Screen(lines(*said), rows, _chart(member, found.ratings) if found.ratings else None)


def _rating(it: Standing | None) -> str:
    if it is None:
        return _("No rating this season. A rated `/challenge` earns one.")
    if is_provisional(it):
        rating = _("Rating **{rating}** (provisional)", rating=it.rating)
    else:
        rating = _("Rating **{rating}**", rating=it.rating)
    rank = _("rank **#{rank}**", rank=it.rank) if it.listed else idle()
    tally = Tally(it.won, it.lost, it.drawn)._asdict()
    season = _("Rated this season: {won} won, {lost} lost, {drawn} drawn", **tally)
    return lines(f"{rating} · {rank}", season)


def _streak(streak: Tally) -> str | None:
    if streak.won:
        return ngettext("Streak: won {count} game", "Streak: won {count} games", streak.won)
    if streak.lost:
        return ngettext("Streak: lost {count} game", "Streak: lost {count} games", streak.lost)
    if streak.drawn:
        return ngettext("Streak: drawn {count} game", "Streak: drawn {count} games", streak.drawn)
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
