"""A big server's history, written straight into a database."""

import random
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from bot.service.ratings import NEWCOMER, after_game
from bot.store.schema import migrate
from tools.games import random_game

GUILD = 1
REGULAR = 1  # plays one game in fifty


def build(path: Path, size: int) -> None:
    """`size` finished, rated games among `size` players, each of whom has played."""
    rng, record, now = random.Random(size), random_game(1), time.time()
    migrate(path, now)
    ratings = dict.fromkeys(range(1, size + 1), NEWCOMER)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO seasons (guild_id, number, started_at) VALUES (?, 1, 0)", (GUILD,))
        members = [(user, GUILD, f"Player {user}") for user in ratings]
        db.executemany("INSERT INTO members VALUES (?, ?, ?)", members)
        db.execute("CREATE TEMP TABLE script (number, action)")
        db.executemany("INSERT INTO script VALUES (?, ?)", enumerate(map(str, record.actions)))
        deck = ",".join(map(str, record.deck))
        for game in range(1, size + 1):
            # The first half pairs everyone off; the second mixes them.
            users = [2 * game - 1, 2 * game] if 2 * game <= size else rng.sample(range(2, size), 2)
            if game % 25 == 0 and 2 * game > size:
                users[0] = REGULAR
            winner, at = rng.randrange(2), now - size + game
            db.execute(
                "INSERT INTO games (guild_id, channel_id, place, ending, pace, rated, deck,"
                " started_at, touched_at, wake_at)"
                " VALUES (?, 1, '', 'play-out', 'live', 1, ?, 0, 0, 0)",
                (GUILD, deck),
            )
            db.execute("INSERT INTO actions SELECT ?, * FROM script", (game,))
            for seat, rating in enumerate(after_game([ratings[it] for it in users], winner)):
                ratings[users[seat]] = rating
                db.execute(
                    "INSERT INTO seats (game_id, seat, user_id, live, dm, score)"
                    " VALUES (?, ?, ?, 0, 'on', ?)",
                    (game, seat, users[seat], rng.randrange(50)),
                )
                db.execute(
                    "INSERT INTO ratings (number, seat, game_id, season_id, user_id, played_at, mu,"
                    " sigma, rating, change, won, lost, drawn) VALUES (?,?,?,1,?,?,?,?,?,?,?,?,?)",
                    (game, seat, game, users[seat], at, *rating),
                )
            db.execute(
                "UPDATE games SET finished_at = ?, wake_at = NULL, winner = ?, reason = 'score'"
                " WHERE id = ?",
                (at, winner, game),
            )
        db.executemany(
            "INSERT INTO standings VALUES (1, ?, ?, ?, ?, ?, ?, 1)",
            [(user, it.rating, it.won, it.lost, it.drawn, now) for user, it in ratings.items()],
        )
