"""A member's profile."""

from math import ceil

from bot.features.challenge import routes as challenge
from bot.features.leaderboard import routes, words
from bot.features.leaderboard.forms import Showing, picture
from bot.features.leaderboard.service.profiles import Profile, Tally
from bot.model.leaderboard import Standing
from bot.render.chart import Line
from bot.render.names import drawable
from bot.render.profile import Rated, draw_profile
from bot.text.catalogue import _, ngettext
from bot.text.names import as_text, bare
from bot.text.phrases import date, listed
from bot.text.results import record_text
from bot.text.terms import term_name
from bot.ui.message.screen import Button, Picture, Screen, lines

TITLES_NAMED = 3
Figures = list[tuple[str, str]]  # each label, and its value


def profile(
    user_id: int, name: str | None, found: Profile, is_caller: bool, shown: Showing
) -> Screen:
    standing, figures = found.standing, _figures(found)
    head = words.ranked(standing, name, is_caller) if standing else words.unranked(name, is_caller)
    text = lines(head, _against(found.against_caller, as_text(name)), _titles(found))
    block = [] if is_caller else [Button(_("Block"), challenge.block_member(user_id))]
    if not any(found.tally):
        return Screen(lines(text, *_in_words(figures)), [block])
    buttons = [
        Button(_("History"), routes.history(user_id, 1, shown.server)),
        *shown.switch(lambda form: routes.profile(user_id, form, shown.server)),
    ]
    if not shown.is_text:
        return Screen(text, [buttons, block], _picture(user_id, name, found, figures))
    if standing:
        figures.insert(0, (_("Latest games"), words.marks(standing)))
    return Screen(lines(text, *_in_words(figures), _course(found)), [buttons, block])


def _against(theirs: Tally, name: str) -> str | None:
    if not any(theirs):
        return None
    lead = record_text(name, theirs.lost, theirs.won)
    drawn = ngettext(
        "The two of you have drawn {count} game.",
        "The two of you have drawn {count} games.",
        theirs.drawn,
    )
    return f"{lead} {drawn}" if theirs.drawn else lead


def _titles(found: Profile) -> str | None:
    names, count = listed([as_text(it[0]) for it in found.titles[:TITLES_NAMED]]), len(found.titles)
    if count > TITLES_NAMED:
        return ngettext(
            "🏆 Won {count} tournament, including {names}.",
            "🏆 Won {count} tournaments, including {names}.",
            count,
            names=names,
        )
    won = ngettext(
        "🏆 Won {count} tournament: {names}.",
        "🏆 Won {count} tournaments: {names}.",
        count,
        names=names,
    )
    return won if count else None


def _figures(found: Profile) -> Figures:
    standing, best, level = found.standing, found.best_score, found.level_beaten
    figures = {
        # Translators: a label drawn on a profile, before "3 won, 1 lost". 18 characters fit.
        _("Rated this season"): standing
        and words.record(standing.won, standing.lost, standing.drawn),
        # Translators: the same, for every game on this server. 18 characters fit.
        _("All games here"): words.record(*found.tally) if any(found.tally) else None,
        # Translators: a label drawn on a profile, before "2 wins in a row". 22 characters fit.
        _("Streak"): _streak(found.streak),
        # Translators: a label drawn on a profile, before a number. 36 characters fit.
        _("Best score"): None if best is None else str(best),
        # Translators: a label drawn on a profile, before a level like "hard". 36 characters fit.
        _("Best win against the computer"): level and term_name(level),
    }
    return [(label, value) for label, value in figures.items() if value]


def _in_words(figures: Figures) -> list[str]:
    # Translators: a line of a profile, such as "Best score: 37".
    return [_("**{label}:** {value}", label=label, value=value) for label, value in figures]


def _streak(streak: Tally) -> str | None:
    if streak.won > 1:
        # Translators: drawn on a profile. 26 characters fit.
        return ngettext("{count} win in a row", "{count} wins in a row", streak.won)
    if streak.lost > 1:
        # Translators: drawn on a profile. 26 characters fit.
        return ngettext("{count} loss in a row", "{count} losses in a row", streak.lost)
    if streak.drawn > 1:
        # Translators: drawn on a profile. 26 characters fit.
        return ngettext("{count} draw in a row", "{count} draws in a row", streak.drawn)
    return None


def _course(found: Profile) -> str | None:
    """The chart, in words."""
    if not (found.standing and (values := [it[1] for it in found.ratings])):
        return None
    course = ngettext(
        "Over {count} game, the rating went from {first} to {last}.",
        "Over {count} games, the rating went from {first} to {last}.",
        len(values) - 1,
        first=values[0],
        last=values[-1],
    )
    span = _("Its lowest was {low}, and its highest {high}.", low=min(values), high=max(values))
    provisional = _("It's still provisional.") if words.is_provisional(found.standing) else None
    return " ".join(filter(None, [course, span if len(values) > 2 else None, provisional]))


def _picture(user_id: int, name: str | None, found: Profile, figures: Figures) -> Picture:
    rated = None
    if (standing := found.standing) and found.ratings:
        rated = Rated(standing.rating, _rank(standing), standing.form[::-1], _line(found.ratings))
    said = (_("{label}: {value}", label=label, value=value) for label, value in figures)
    alt = lines(bare(name), rated and rated.rank, _course(found), *said)
    # Translators: a picture's title, in place of a name that it can't draw. 20 characters fit.
    title = drawable(name) or _("Profile")
    return picture(("profile", user_id), alt, draw_profile, title, rated, figures)


def _rank(standing: Standing) -> str:
    if not standing.listed:
        # Translators: drawn under the name of a player who has been away. 38 characters fit.
        return _("Unranked")
    if words.is_provisional(standing):
        # Translators: drawn under a player's name. 38 characters fit.
        return _("Number {rank} · provisional rating", rank=standing.rank)
    # Translators: drawn under a player's name. 38 characters fit.
    return _("Number {rank} on this server", rank=standing.rank)


def _line(ratings: list[tuple[float, int]]) -> Line:
    values = [it[1] for it in ratings]
    low, high = min(values) // 50 * 50, ceil((max(values) + 1) / 50) * 50
    levels: dict[float, str] = {level: str(level) for level in (low, (low + high) // 2, high)}
    first, last = date(ratings[0][0]), date(ratings[-1][0])
    return Line(list(enumerate(values)), levels, ("" if first == last else first, last))
