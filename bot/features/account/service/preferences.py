"""Changing a member's own settings, in their live games too."""

from bot.model import hooks, kinds
from bot.model.bells import Bell
from bot.model.games import Dm
from bot.model.messages import Topic
from bot.model.people import Setting
from bot.service import games, showing
from bot.store import blocks, outbox, people
from bot.store.database import Database, Reader, Transaction
from bot.store.games import set_dm
from bot.store.in_play import live_for

# A tap can change three messages in each game, and every server shares 50 requests a second.
MERGES_FOR_EACH_OTHER_GAME = 0.4  # seconds


async def chosen_language(db: Reader, user_id: int) -> str | None:
    return (await people.known(db, None, user_id)).chosen


async def choose_language(db: Database, user_id: int, language: str | None) -> None:
    """With None, follow Discord's."""
    async with db.write() as tx:
        if language != await chosen_language(tx, user_id):
            await people.choose_language(tx, user_id, language)
            await show_change(tx, await live_for(tx, user_id))


async def choose(db: Database, user_id: int, setting: Setting, on: bool) -> None:
    async with db.write() as tx:
        if getattr(await people.settings(tx, user_id), setting) == on:
            return
        await people.choose(tx, user_id, setting, on)
        game_ids = await live_for(tx, user_id)
        if setting is Setting.BY_DM:
            for game_id in game_ids:
                await _move_hand(tx, game_id, user_id, on)
        await show_change(tx, game_ids)
        await tx.tell(hooks.SettingChanged(user_id, setting, on))


async def _move_hand(tx: Transaction, game_id: int, user_id: int, by_dm: bool) -> None:
    game = await games.get(tx, game_id)
    if game.channel_lost or game.is_practice:
        return
    table = kinds.DM_TABLE.of(game_id, seat := games.seat_in(game, user_id))
    await set_dm(tx, game_id, seat, Dm.ON if by_dm else Dm.OFF)
    found = await outbox.find(tx, table)
    if by_dm and not (found and found[0].message_id):
        await showing.open_dm(tx, user_id)
        await showing.send(tx, game, kinds.DM_TABLE, seat)
    elif not by_dm and found and found[0].token:  # Any other goes when it is next drawn.
        await outbox.retire(tx, table)


async def show_change(tx: Transaction, game_ids: list[int]) -> None:
    merges_for = MERGES_FOR_EACH_OTHER_GAME * (len(game_ids) - 1)
    await outbox.changed(tx, Topic.GAME, *game_ids, is_cosmetic=True, merges_for=merges_for)


async def blocked(db: Reader, user_id: int) -> list[tuple[int, str | None]]:
    return await blocks.blocked_by(db, user_id)


async def unblock(db: Database, user_id: int, other: int) -> None:
    async with db.write() as tx:
        await blocks.set_blocked(tx, user_id, other, False)
        tx.bells.add(Bell.MATCHMAKER)
