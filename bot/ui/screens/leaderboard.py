"""A server's leaderboard, and the end of its season."""

from bot.model.leaderboard import IDLE_DAYS, Standing
from bot.render.text import listed
from bot.service.ratings import PROVISIONAL_GAMES
from bot.service.standings import CHAMPION_GAMES, Champions, Leaderboard
from bot.ui.screen import Screen, lines
from bot.ui.screens.paging import footer, pager
from bot.ui.words import as_text, when

EMPTY = "No rated games yet. Be the first on the leaderboard with `/challenge`."
IDLE = f"off the list after {IDLE_DAYS} idle days, until the next rated game"


def is_provisional(standing: Standing) -> bool:
    return standing.won + standing.lost + standing.drawn < PROVISIONAL_GAMES


def leaderboard(table: Leaderboard | None, user_id: int) -> Screen:
    if table is None:
        return Screen(EMPTY)
    season = table.season
    head = f"**Lockout! leaderboard**, season {season.number}"
    if season.ended_at is not None:
        head += f", ended {when(season.ended_at, 'D')}"
    crowned = table.champions.user_ids
    rows = [_line(it) + (" 🏆" if it.user_id in crowned else "") for it in table.rows]
    if crowned and not any(it.user_id in crowned for it in table.rows):
        rows.append(f"🏆 {champions_named(table.champions, 2)}")
    past = [f"🏆 Season {number}: {champions_named(it, 2)}" for number, it in table.past.items()]
    provisional = any(map(is_provisional, filter(None, [*table.rows, table.own])))
    key = footer(
        table.page,
        "rating, then won-lost-drawn",
        f"? is provisional, until {PROVISIONAL_GAMES} games" * provisional,
        "`/leaderboard season:1` shows a past season" * bool(past),
    )
    nobody = "Nobody is on this season's list. Be the first with `/challenge`."
    if season.ended_at is not None:
        nobody = "Nobody was on the list."
    text = lines(head, *(rows or [nobody]), f"\nYour place: {_own(table)}", *past, key)
    return Screen(text, [pager(table.page, "top", user_id, season.number)])


def season_ended(number: int, champions: Champions) -> Screen:
    new = f"Season {number + 1} starts level for everyone: `/challenge` someone."
    honour = _honour(champions) or "It had no champion."
    return Screen(lines(f"**Season {number} of Lockout! is over.**", honour, new))


def title_moved(number: int, champions: Champions) -> Screen:
    head = f"**Season {number}'s title has changed**, because a moderator voided one of its games."
    return Screen(lines(head, _honour(champions) or "It now has no champion."))


def _own(table: Leaderboard) -> str:
    if table.own is None:
        return "none." if table.season.ended_at else "none yet. Finish a rated game to get one."
    return _line(table.own) if table.own.listed else f"{IDLE}."


def champions_named(champions: Champions, most: int | None = None) -> str:
    named = [as_text(it.name) for it in champions.named[:most]]
    if more := len(champions.user_ids) - len(named):
        named.append(f"{more} more")
    return listed(named) or "no champion"


def _honour(champions: Champions) -> str | None:
    if not champions.named:
        return None
    best = champions.named[0]
    title = "champion" if len(champions.user_ids) == 1 else "joint champions"
    passed_over = f"-# Those rated higher had fewer than {CHAMPION_GAMES} rated games."
    return lines(
        f"🏆 **{champions_named(champions)}**: {title}, at {best.rating}.",
        passed_over if best.rank > 1 else None,
    )


def _line(it: Standing) -> str:
    rating = f"{it.rating}{'?' if is_provisional(it) else ''}"
    return f"`#{it.rank}` {as_text(it.name)} · **{rating}** · {it.won}-{it.lost}-{it.drawn}"
