"""A server's leaderboard, and news of a season's title."""

from bot.features.leaderboard import routes, words
from bot.features.leaderboard.forms import Showing, picture
from bot.features.leaderboard.service.standings import CHAMPION_GAMES, Leaderboard
from bot.model.leaderboard import Champions, Standing
from bot.model.people import Person
from bot.render.names import labels
from bot.render.ranking import NAME_ROOM, Row, draw_ranking
from bot.service.ratings import PROVISIONAL_GAMES
from bot.text.catalogue import _, ngettext
from bot.text.names import as_text, bare
from bot.text.phrases import listed, mention, when
from bot.text.results import champions_named, place
from bot.ui.kit.paging import footer, pager
from bot.ui.message.screen import MAX_TEXT, MOST_PINGS, Picture, Screen, lines, small

NAMED_IN_A_LINE = 2


def leaderboard(
    table: Leaderboard | None, reader: Person, shown: Showing, is_private: bool
) -> Screen:
    """In public it calls the reader by name, since others read it too."""
    if table is None:
        return Screen(_("No rated games yet. Be the first on the leaderboard with `/challenge`."))
    text, drawn, number = _headline(table, reader, is_private), None, table.season.number
    if shown.is_text or not table.rows:
        rows = [_row(it, it.user_id in table.champions.user_ids) for it in table.rows]
        text, notes = lines(text, *rows), _notes(table)
    else:
        drawn, key = _picture(table, reader.id if is_private else None)
        text, notes = lines(text, small(*key)), []
    past = [
        _("🏆 Season {season}: {names}", season=season, names=champions_named(it, NAMED_IN_A_LINE))
        for season, it in table.past.items()
    ]
    if past:
        notes.append(_("Give `/leaderboard` a season's number to see how it ended"))
    end = footer(table.page, *notes)
    while past and len(lines(text, small(*past), end)) > MAX_TEXT:  # Only with many long names.
        past.pop()
    pages = pager(
        table.page, lambda to: routes.page(reader.id, number, to, shown.asked, shown.server)
    )
    switch = shown.switch(
        lambda form: routes.page(reader.id, number, table.page.number, form, shown.server)
    )
    buttons = [*pages, *switch] if table.rows else []
    return Screen(lines(text, small(*past)), [buttons], drawn, footer=end)


def _headline(table: Leaderboard, reader: Person, is_private: bool) -> str:
    own, season = table.own, table.season
    if season.ended_at is not None:
        place = words.ranked(own, reader.name, is_private, is_over=True) if own else ""
        return f"{_winner(table, season.ended_at)} {place}".strip()
    if not table.leaders:
        head = _(
            "Nobody is on season {season}'s leaderboard yet. Be the first with `/challenge`.",
            season=season.number,
        )
        return lines(head, words.ranked(own, reader.name, is_private) if own else None)
    if own is None:
        return f"{_leader(table)} {words.unranked(reader.name, is_private)}"
    if [it.user_id for it in table.leaders] != [reader.id]:
        return f"{_leader(table)} {words.ranked(own, reader.name, is_private)}"
    facts = {"name": as_text(reader.name), "season": season.number, "rating": own.rating}
    if is_private:
        return _("**You** lead season {season}, with a rating of {rating}.", **facts)
    return _("**{name}** leads season {season}, with a rating of {rating}.", **facts)


def _leader(table: Leaderboard) -> str:
    (first, *level), season = [as_text(it.name) for it in table.leaders], table.season.number
    if not level:
        return _("**{name}** leads season {season}.", name=first, season=season)
    facts = {"first": first, "second": level[0], "season": season}
    if len(level) == 1:
        return _("**{first}** and **{second}** share the lead in season {season}.", **facts)
    return _("**{first}**, **{second}** and others share the lead in season {season}.", **facts)


def _winner(table: Leaderboard, ended_at: float) -> str:
    facts = {"season": table.season.number, "date": when(ended_at, "D")}
    if not table.champions.user_ids:
        return _("Season {season} ended on {date}, with no champion.", **facts)
    names = champions_named(table.champions, NAMED_IN_A_LINE)
    if len(table.champions.user_ids) == 1:
        return _("🏆 **{name}** won season {season}, which ended on {date}.", name=names, **facts)
    return _("🏆 **{names}** won season {season}, which ended on {date}.", names=names, **facts)


def _picture(table: Leaderboard, outlined: int | None) -> tuple[Picture, list[str]]:
    numbered = dict(enumerate(table.rows, table.page.offset + 1))
    names = labels({number: it.name for number, it in numbered.items()}, NAME_ROOM)
    rows = [
        Row(
            it.rank,
            names.drawn[number],
            str(it.rating),
            it.form[::-1],
            has_medal=it.rank <= 3,
            is_outlined=it.user_id == outlined,
            is_champion=it.user_id in table.champions.user_ids,
        )
        for number, it in numbered.items()
    ]
    # Translators: a picture's title. 22 characters fit.
    title = _("Leaderboard")
    # Translators: drawn beside that title. 16 characters fit.
    season = _("Season {season}", season=table.season.number)
    alt = lines(f"{title} · {season}", *map(_spoken, table.rows))
    subject = ("leaderboard", table.season.id, table.page.number, outlined)
    return picture(subject, alt, draw_ranking, title, season, rows), names.key


def _spoken(standing: Standing) -> str:
    # Translators: a row of the leaderboard for a screen reader. {record} is like "3 won, 1 lost".
    return _(
        "{rank}. {name}, rated {rating}: {record}.",
        rank=standing.rank,
        name=bare(standing.name),
        rating=standing.rating,
        record=words.record(standing.won, standing.lost, standing.drawn),
    )


def _row(standing: Standing, is_champion: bool) -> str:
    name = f"{place(standing.rank)} {as_text(standing.name)}" + (" 🏆" if is_champion else "")
    provisional = _("provisional") if words.is_provisional(standing) else None
    return lines(
        " · ".join([name, _("rating **{rating}**", rating=standing.rating)]),
        small(
            words.marks(standing),
            words.record(standing.won, standing.lost, standing.drawn),
            provisional,
        ),
    )


def _notes(table: Leaderboard) -> list[str]:
    notes = [_("✅❌ are the latest games, newest last")] if table.rows else []
    if any(map(words.is_provisional, table.rows)):
        provisional = ngettext(
            "A rating is provisional until you've played {count} game",
            "A rating is provisional until you've played {count} games",
            PROVISIONAL_GAMES,
        )
        notes.append(provisional)
    return notes


def season_ended(number: int, champions: Champions) -> Screen:
    head = _("**Season {season} of Lockout! is over.**", season=number)
    new = _("Everyone starts season {season} afresh, so `/challenge` someone.", season=number + 1)
    return _crowning(champions, head, _honour(champions) or _("It had no champion."), new)


def title_moved(number: int, champions: Champions) -> Screen:
    head = _(
        "**Season {season}'s title has changed**, because a moderator corrected its results.",
        season=number,
    )
    return _crowning(champions, head, _honour(champions) or _("It now has no champion."))


def _crowning(champions: Champions, *said: str) -> Screen:
    pings = [it for it in champions.user_ids if it > 0][:MOST_PINGS]
    well_played = _("Well played, {names}!", names=listed([mention(it) for it in pings]))
    return Screen(lines(*said, well_played if pings else None), pings=pings)


def _honour(champions: Champions) -> str | None:
    if not champions.named:
        return None
    best = champions.named[0]
    facts = {"names": champions_named(champions), "rating": best.rating}
    if len(champions.user_ids) == 1:
        honour = _("🏆 **{names}** is the champion, with a rating of {rating}.", **facts)
    else:
        honour = _("🏆 **{names}** are joint champions, with a rating of {rating}.", **facts)
    passed_over = ngettext(
        "A champion needs {count} rated game, and nobody ranked higher had played that many.",
        "A champion needs {count} rated games, and nobody ranked higher had played that many.",
        CHAMPION_GAMES,
    )
    return lines(honour, small(passed_over) if best.rank > 1 else None)
