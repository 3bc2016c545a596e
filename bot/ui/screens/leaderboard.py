"""A server's leaderboard."""

from bot.service.ratings import PROVISIONAL_GAMES
from bot.service.standings import Leaderboard
from bot.store.ladder import Standing
from bot.ui.screen import Button, Screen, button_id, lines
from bot.ui.words import as_text


def is_provisional(standing: Standing) -> bool:
    return standing.won + standing.lost + standing.drawn < PROVISIONAL_GAMES


def pager(page: int, pages: int, verb: str, *facts: object) -> list[Button]:
    """Previous and Next. The page is the last fact in their ids."""
    if pages == 1:
        return []
    return [
        Button("Previous", button_id(verb, *facts, page - 1), enabled=page > 1),
        Button("Next", button_id(verb, *facts, page + 1), enabled=page < pages),
    ]


def leaderboard(table: Leaderboard, user_id: int) -> Screen:
    if not table.rows:
        return Screen("No rated games yet. Be the first on the leaderboard with `/challenge`.")
    own = "none yet. Finish a rated game to get one." if table.own is None else _line(table.own)
    key = f"-# Page {table.page} of {table.pages} · rating, then won-lost-drawn"
    if any(map(is_provisional, filter(None, [*table.rows, table.own]))):
        key += f" · ? is provisional, until {PROVISIONAL_GAMES} games"
    text = lines("**Lockout! leaderboard**", *map(_line, table.rows), f"\nYour place: {own}", key)
    return Screen(text, [pager(table.page, table.pages, "top", user_id)])


def _line(it: Standing) -> str:
    rating = f"{it.rating}{'?' if is_provisional(it) else ''}"
    return f"`#{it.rank}` {as_text(it.name)} · **{rating}** · {it.won}-{it.lost}-{it.drawn}"
