"""Between two players, after a game: their record, and a friendly word."""

from bot.model.games import Game, GoodGame
from bot.service import games, showing
from bot.service.refusals import Refused, Why
from bot.store import blocks, rivals
from bot.store.database import Database, Reader


def are_rivals(game: Game) -> bool:
    """Whether two people, both still here, have played it to a result."""
    return bool(game.result) and not (game.called_off or game.is_practice or game.has_former_player)


async def head_to_head(db: Reader, game: Game) -> tuple[int, int]:
    """Each seat's wins over the other."""
    return await rivals.wins(db, game) if are_rivals(game) else (0, 0)


async def say_good_game(db: Database, game_id: int, user_id: int) -> int:
    """It is an edit of the opponent's result, so it notifies nobody. Returns the speaker's seat."""
    async with db.write() as tx:
        game = await games.get(tx, game_id)
        seat = games.seat_in(game, user_id)
        if not are_rivals(game):
            raise Refused(Why.STALE)
        pair = (user_id, game.players[1 - seat].id)
        is_blocked = await blocks.has_blocked(tx, *pair) or await blocks.has_blocked(
            tx, *pair[::-1]
        )
        said = GoodGame.WITHHELD if is_blocked else GoodGame.SAID
        await rivals.set_good_game(tx, game_id, seat, said)
        await showing.changed(tx, game_id)
    return seat
