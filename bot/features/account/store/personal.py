"""Everything that is stored about one person: reading it out, and taking their name off it."""

from typing import Any

from bot.store import outbox
from bot.store.database import Reader, Transaction

_MY_SEATS = "SELECT game_id, seat FROM seats WHERE user_id = ?1"
# No query here may select a deck or a token.
_ABOUT = {
    "settings": "SELECT * FROM users WHERE user_id = ?1",
    "names": "SELECT guild_id, name FROM members WHERE user_id = ?1",
    "challenges": "SELECT guild_id, channel_id, challenger_id = ?1 AS mine, state, created_at,"
    " queued, ending, pace, rated, best_of FROM challenges"
    " WHERE ?1 IN (challenger_id, opponent_id)",
    "ratings": "SELECT game_id, played_at, mu, sigma, rating, change, won, lost, drawn"
    f" FROM ratings WHERE (game_id, seat) IN ({_MY_SEATS}) ORDER BY number",
    "standings": "SELECT guild_id, number AS season, rating, won, lost, drawn, listed"
    " FROM standings JOIN seasons ON id = season_id WHERE user_id = ?1"
    f" AND season_id IN (SELECT season_id FROM ratings WHERE (game_id, seat) IN ({_MY_SEATS}))",
    "titles": "SELECT guild_id, number AS season FROM titles JOIN seasons ON id = season_id"
    " WHERE user_id = ?1",
    "puzzles": "SELECT puzzle, on_the_day, solved, misses, last_miss, shared_in, revealed"
    " FROM attempts WHERE user_id = ?1",
    "good_games": "SELECT game_id FROM seats WHERE user_id = ?1 AND good_game",
    "bars": "SELECT guild_id FROM bars WHERE user_id = ?1",
    "bans": "SELECT guild_id FROM bans WHERE user_id = ?1",
    # Not who has blocked them: that is the other member's secret.
    "blocks": "SELECT blocked_id FROM blocks WHERE user_id = ?1",
    "absences": "SELECT began, until FROM absences WHERE user_id = ?1",
    "pings": "SELECT guild_id, wanted, called_at FROM pings WHERE user_id = ?1",
    "roles": "SELECT guild_id, role_id FROM crowns WHERE user_id = ?1",
    "tournaments": "SELECT guild_id, tournament_id, name, status, seed, won"
    " FROM entrants JOIN tournaments t ON t.id = tournament_id WHERE user_id = ?1",
    "pairings": "SELECT tournament_id, round, first, second, outcome, played, game_id"
    " FROM entrants JOIN pairings USING (tournament_id)"
    " WHERE user_id = ?1 AND seed IN (first, second)",
    "moderation": "SELECT guild_id, at, moderator_id = ?1 AS mine, deed, detail FROM deeds"
    " WHERE ?1 IN (moderator_id, user_id)",
}


async def about(db: Reader, user_id: int) -> dict[str, Any]:
    return {name: list(map(dict, await db.all(sql, user_id))) for name, sql in _ABOUT.items()}


async def game_ids(db: Reader, user_id: int) -> list[int]:
    return [row[0] for row in await db.all(_MY_SEATS, user_id)]


async def games_version(db: Reader, user_id: int) -> tuple[object, ...]:
    """It changes whenever anything about their games does."""
    (row,) = await db.all(
        "SELECT count(*), max(id), count(reason), sum(voided), sum(assisted), total(channel_id),"
        " sum(rated), group_concat(pace), group_concat(place),"
        " sum((SELECT count(*) FROM actions WHERE game_id = id AND reason IS NULL)),"
        " max(touched_at) FROM games WHERE id IN (SELECT game_id FROM seats WHERE user_id = ?)",
        user_id,
    )
    return tuple(row)


async def make_anonymous(tx: Transaction, user_id: int) -> int:
    """Their results pass to the negative id that is returned, so ratings can be recomputed."""
    nobody: int = await tx.value(
        "SELECT min(id) - 1 FROM (SELECT 0 AS id UNION ALL SELECT min(user_id) FROM seats"
        " UNION ALL SELECT min(challenger_id) FROM challenges"
        " UNION ALL SELECT min(opponent_id) FROM challenges"
        " UNION ALL SELECT min(user_id) FROM entrants)"
    )
    await tx.run(
        "DELETE FROM games WHERE mode = 'practice'"
        " AND id IN (SELECT game_id FROM seats WHERE user_id = ?)",
        user_id,
    )
    seasons = await tx.all(
        f"UPDATE ratings SET user_id = ?2 WHERE (game_id, seat) IN ({_MY_SEATS})"
        " RETURNING season_id",
        *(user_id, nobody),
    )
    for season_id in {row[0] for row in seasons}:
        # They leave the current list, but a past one stands as it was.
        await tx.run(
            "UPDATE standings SET user_id = ?2, listed = listed"
            " AND (SELECT ended_at FROM seasons WHERE id = ?3) IS NOT NULL"
            " WHERE season_id = ?3 AND user_id = ?1",
            *(user_id, nobody, season_id),
        )
    await tx.run("UPDATE seats SET dm = 'off' WHERE user_id = ?", user_id)
    for table, column in (
        ("seats", "user_id"),
        ("titles", "user_id"),
        ("entrants", "user_id"),
        ("news", "user_id"),
        ("challenges", "opponent_id"),
    ):
        await tx.run(f"UPDATE {table} SET {column} = ?2 WHERE {column} = ?1", user_id, nobody)
    # Those that came to nothing keep their maker for a few days, whose limits go by them.
    await tx.run(
        "UPDATE challenges SET rematch_of = NULL, challenger_id = iif(state = 'accepted', ?2, ?1)"
        " WHERE challenger_id = ?1",
        *(user_id, nobody),
    )
    await outbox.rename_user(tx, user_id, nobody)
    for table in ("members", "users", "attempts", "blocks", "pings"):
        await tx.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
    return nobody
