"""What two players have between them once a game is over."""

from bot.game.view import Reason
from bot.model.games import Game, GoodGame
from bot.store.database import Reader, Transaction


async def wins(db: Reader, game: Game) -> tuple[int, int]:
    """By this game's seats: on its server, up to and including it."""
    (row,) = await db.all(
        """SELECT total(g.winner = s.seat), total(g.winner = o.seat)
        FROM seats s CROSS JOIN seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
        CROSS JOIN games g ON g.id = s.game_id
        WHERE s.user_id = ? AND o.user_id = ? AND g.guild_id = ?
            AND g.reason != ? AND NOT g.voided AND (g.finished_at, g.id) <= (?, ?)""",
        *(player.id for player in game.players),
        *(game.venue.guild_id, Reason.CALLED_OFF, game.finished_at, game.id),
    )
    return int(row[0]), int(row[1])


async def set_good_game(tx: Transaction, game_id: int, seat: int, said: GoodGame) -> None:
    sql = "UPDATE seats SET good_game = ? WHERE game_id = ? AND seat = ? AND NOT good_game"
    await tx.run(sql, said, game_id, seat)
