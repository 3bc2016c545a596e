"""A server's leaderboard, and news of a season's title."""

from bot.features.leaderboard import routes
from bot.features.leaderboard.service.standings import CHAMPION_GAMES, Leaderboard
from bot.model.leaderboard import IDLE_DAYS, Champions, Standing
from bot.service.ratings import PROVISIONAL_GAMES
from bot.text.catalogue import _, ngettext
from bot.text.names import as_text
from bot.text.phrases import listed, mention, when
from bot.text.results import champions_named, place
from bot.ui.kit.paging import footer, pager
from bot.ui.message.screen import MAX_TEXT, MOST_PINGS, Screen, lines, small

NAMED_IN_A_LINE = 2
_FORM = {"W": "✅", "L": "❌", "D": "➖"}


def is_provisional(standing: Standing) -> bool:
    return standing.won + standing.lost + standing.drawn < PROVISIONAL_GAMES


def record(won: int, lost: int, drawn: int) -> str:
    if drawn:
        return _("{won} won, {lost} lost, {drawn} drawn", won=won, lost=lost, drawn=drawn)
    return _("{won} won, {lost} lost", won=won, lost=lost)


def form(standing: Standing) -> str:
    return "".join(_FORM[it] for it in reversed(standing.form))


def idle() -> str:
    return ngettext(
        "Off the list after {count} idle day, until the next rated game.",
        "Off the list after {count} idle days, until the next rated game.",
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
    rows = [_row(it, it.user_id in crowned) for it in table.rows]
    if crowned and not any(it.user_id in crowned for it in table.rows):
        rows.append(f"🏆 {champions_named(table.champions, NAMED_IN_A_LINE)}")
    past = [
        _("🏆 Season {season}: {names}", season=number, names=champions_named(it, NAMED_IN_A_LINE))
        for number, it in table.past.items()
    ]
    text, key = lines(head, *(rows or [nobody]), "\n" + _own(table)), _key(table)
    while past and len(lines(text, *past, key)) > MAX_TEXT:  # Only if nearly every name is long.
        past.pop()
    pages = pager(table.page, lambda to: routes.page(user_id, season.number, to))
    return Screen(lines(text, *past), [pages], footer=key)


def season_ended(number: int, champions: Champions) -> Screen:
    head = _("**Season {season} of Lockout! is over.**", season=number)
    new = _("Season {season} starts level for everyone: `/challenge` someone.", season=number + 1)
    return _crowning(champions, head, _honour(champions) or _("It had no champion."), new)


def title_moved(number: int, champions: Champions) -> Screen:
    head = _(
        "**Season {season}'s title has changed**, because a moderator voided one of its games.",
        season=number,
    )
    return _crowning(champions, head, _honour(champions) or _("It now has no champion."))


def _crowning(champions: Champions, *said: str) -> Screen:
    pings = [it for it in champions.user_ids if it > 0][:MOST_PINGS]
    well_played = _("Well played, {names}!", names=listed([mention(it) for it in pings]))
    return Screen(lines(*said, well_played if pings else None), pings=pings)


def _key(table: Leaderboard) -> str:
    notes = [_("✅❌ are the latest games, newest last")] if table.rows else []
    if any(map(is_provisional, table.rows)):
        provisional = ngettext(
            "a rating is provisional until {count} game",
            "a rating is provisional until {count} games",
            PROVISIONAL_GAMES,
        )
        notes.append(provisional)
    if table.past:
        notes.append(_("`/leaderboard season:1` shows a past season"))
    return footer(table.page, *notes)


def _own(table: Leaderboard) -> str:
    if (own := table.own) and own.listed:
        return _(
            "Your place: **{rank}**, with a rating of {rating}.", rank=own.rank, rating=own.rating
        )
    if own:
        return idle()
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


def _row(it: Standing, is_champion: bool) -> str:
    name = f"{place(it.rank)} {as_text(it.name)}" + (" 🏆" if is_champion else "")
    provisional = _("provisional") if is_provisional(it) else None
    return lines(
        " · ".join([name, _("rating **{rating}**", rating=it.rating)]),
        small(form(it), record(it.won, it.lost, it.drawn), provisional),
    )
