"""A server's leaderboard, and the end of its season."""

from bot.render.text import listed
from bot.service.ratings import PROVISIONAL_GAMES
from bot.service.standings import Leaderboard
from bot.store.ladder import IDLE_DAYS, Standing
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
    rows = [
        _line(it) + (" 🏆" if season.ended_at is not None and it.rank == 1 else "")
        for it in table.rows
    ]
    past = [f"🏆 Season {number}: {_names(it)}" for number, it in table.champions.items()]
    provisional = any(map(is_provisional, filter(None, [*table.rows, table.own])))
    key = footer(
        table.page,
        "rating, then won-lost-drawn",
        f"? is provisional, until {PROVISIONAL_GAMES} games" * provisional,
        "`/leaderboard season:1` shows a past season" * bool(past),
    )
    nobody = EMPTY if season.ended_at is None else "Nobody was on the list."
    text = lines(head, *(rows or [nobody]), f"\nYour place: {_own(table)}", *past, key)
    return Screen(text, [pager(table.page, "top", user_id, season.number)])


def season_ended(number: int, champions: list[Standing]) -> Screen:
    honour = "It had no champion."
    if champions:
        title = "champion" if len(champions) == 1 else "joint champions"
        honour = f"🏆 **{_names(champions)}**: {title}, at {champions[0].rating}."
    new = f"Season {number + 1} starts level for everyone: `/challenge` someone."
    return Screen(lines(f"**Season {number} of Lockout! is over.**", honour, new))


def _own(table: Leaderboard) -> str:
    if table.own is None:
        return "none." if table.season.ended_at else "none yet. Finish a rated game to get one."
    return _line(table.own) if table.own.listed else f"{IDLE}."


def _names(champions: list[Standing]) -> str:
    return listed([as_text(it.name) for it in champions]) or "no champion"


def _line(it: Standing) -> str:
    rating = f"{it.rating}{'?' if is_provisional(it) else ''}"
    return f"`#{it.rank}` {as_text(it.name)} · **{rating}** · {it.won}-{it.lost}-{it.drawn}"
