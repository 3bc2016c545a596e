"""A member's own settings."""

from bot.model.challenges import State
from bot.model.games import Dm
from bot.model.messages import Kind
from bot.model.people import Setting, Settings
from bot.service import games
from bot.service.challenges import close
from bot.store import challenges, messages, people
from bot.store.database import Database, Reader
from bot.store.games import live_for, set_dm


async def of(db: Reader, user_id: int) -> Settings:
    return await people.settings(db, user_id)


async def choose(db: Database, user_id: int, setting: Setting, on: bool) -> None:
    """Change a setting, in the player's live games too."""
    async with db.write() as tx:
        await people.choose(tx, user_id, setting, on)
        for game_id in await live_for(tx, user_id):
            game = await games.get(tx, game_id)
            seat = games.seat_in(game, user_id)
            if setting is Setting.BY_DM and not (game.channel_lost or game.is_practice):
                await set_dm(tx, game_id, seat, Dm.ON if on else Dm.OFF)
                if on:
                    await messages.want_fresh(tx, game_id, Kind.DM, seat)
                else:
                    await messages.retire(tx, game_id, Kind.DM, seat)
            if setting in (Setting.BY_DM, Setting.TEXT_BOARD):
                await messages.redraw(tx, game_id)
        if setting is Setting.CHALLENGES and not on:
            for challenge in await challenges.open_involving(tx, user_id):
                if challenge.opponent_id == user_id:
                    await close(tx, challenge, State.DECLINED)
