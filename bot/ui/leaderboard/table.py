"""A server's leaderboard, and news of a season's title."""

from bot.model.leaderboard import IDLE_DAYS, Champions, Standing
from bot.service.ratings import PROVISIONAL_GAMES
from bot.service.standings import CHAMPION_GAMES, Leaderboard
from bot.text.catalogue import _, ngettext
from bot.text.names import as_text
from bot.text.phrases import when
from bot.text.results import champions_named
from bot.ui.kit.paging import footer, pager
from bot.ui.leaderboard import routes
from bot.ui.message.screen import Screen, lines, small

NAMED_IN_A_LINE = 2


def is_provisional(standing: Standing) -> bool:
    return standing.won + standing.lost + standing.drawn < PROVISIONAL_GAMES


def idle() -> str:
    return ngettext(
        "off the list after {count} idle day, until the next rated game",
        "off the list after {count} idle days, until the next rated game",
        IDLE_DAYS,
    )


def leaderboard(table: Leaderboard | None, user_id: int) -> Screen:
    if table is None:
        return Screen(_("No rated games yet. Be the first on the leaderboard with `/challenge`."))
    season, crowned = table.season, table.champions.user_ids
    if season.ended_at is None:
        head = _("**Lockout! leaderboard**, season {season}", season=season.number)
        nobody = _("Nobody is on this season's list. Be the first with `/challenge`.")
    else:
        head = _(
            "**Lockout! leaderboard**, season {season}, ended {date}",
            season=season.number,
            date=when(season.ended_at, "D"),
        )
        nobody = _("Nobody was on the list.")
    rows = [_line(it) + (" 🏆" if it.user_id in crowned else "") for it in table.rows]
    if crowned and not any(it.user_id in crowned for it in table.rows):
        rows.append(f"🏆 {champions_named(table.champions, NAMED_IN_A_LINE)}")
    past = [
        _("🏆 Season {season}: {names}", season=number, names=champions_named(it, NAMED_IN_A_LINE))
        for number, it in table.past.items()
    ]
    text = lines(head, *(rows or [nobody]), "\n" + _own(table), *past, _key(table))
    return Screen(text, [pager(table.page, lambda to: routes.page(user_id, season.number, to))])


def season_ended(number: int, champions: Champions) -> Screen:
    head = _("**Season {season} of Lockout! is over.**", season=number)
    new = _("Season {season} starts level for everyone: `/challenge` someone.", season=number + 1)
    return Screen(lines(head, _honour(champions) or _("It had no champion."), new))


def title_moved(number: int, champions: Champions) -> Screen:
    head = _(
        "**Season {season}'s title has changed**, because a moderator voided one of its games.",
        season=number,
    )
    return Screen(lines(head, _honour(champions) or _("It now has no champion.")))


def _key(table: Leaderboard) -> str:
    notes = [_("rating, then won-lost-drawn")]
    if any(map(is_provisional, filter(None, [*table.rows, table.own]))):
        provisional = ngettext(
            "? is provisional, until {count} game",
            "? is provisional, until {count} games",
            PROVISIONAL_GAMES,
        )
        notes.append(provisional)
    if table.past:
        notes.append(_("`/leaderboard season:1` shows a past season"))
    return footer(table.page, *notes)


def _own(table: Leaderboard) -> str:
    if table.own is not None:
        return _(
            "Your place: {place}", place=_line(table.own) if table.own.listed else idle() + "."
        )
    if table.season.ended_at:
        return _("Your place: none.")
    return _("Your place: none yet. Finish a rated game to get one.")


def _honour(champions: Champions) -> str | None:
    if not champions.named:
        return None
    best = champions.named[0]
    honour = ngettext(
        "🏆 **{names}**: champion, at {rating}.",
        "🏆 **{names}**: joint champions, at {rating}.",
        len(champions.user_ids),
        names=champions_named(champions),
        rating=best.rating,
    )
    passed_over = ngettext(
        "Those rated higher had fewer than {count} rated game.",
        "Those rated higher had fewer than {count} rated games.",
        CHAMPION_GAMES,
    )
    return lines(honour, small(passed_over) if best.rank > 1 else None)


def _line(it: Standing) -> str:
    rating = f"{it.rating}{'?' if is_provisional(it) else ''}"
    return f"`#{it.rank}` {as_text(it.name)} · **{rating}** · {it.won}-{it.lost}-{it.drawn}"
