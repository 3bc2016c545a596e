"""Sharing a finished game's replay."""

from bot.model.durations import DAY
from bot.model.games import Game, Venue
from bot.model.messages import Kind, Life, Topic
from bot.service import gate
from bot.store import outbox
from bot.store.database import Database

# Its part is the channel. It follows its game, so that a void or a deleted name reaches it.
SHARED = Kind("replay", Topic.GAME, follows=True, life=Life.SAID_ONCE, kept_for=30 * DAY)


def can_be_shared(game: Game) -> bool:
    """Not one that a member could make alone, and so as often as they like."""
    return not (game.is_practice or game.called_off)


async def share(db: Database, game_id: int, user_id: int, venue: Venue) -> bool:
    """False if it has been shared there already."""
    key = SHARED.of(game_id, venue.channel_id)
    async with db.write() as tx:
        await gate.check_welcome(tx, venue.guild_id, user_id)
        if await outbox.find(tx, key):
            return False
        await outbox.post(tx, key, venue.guild_id, venue.channel_id)
    return True
