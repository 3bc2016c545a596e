"""A member's own settings, and what is noticed of them as they act."""

from contextlib import suppress

from bot.model.challenges import State
from bot.model.games import Dm
from bot.model.messages import Kind
from bot.model.people import Person, Setting, Settings
from bot.service import games
from bot.service.waits import close
from bot.store import blocks, challenges, messages, notices, people, servers
from bot.store.database import Bell, Database, Reader
from bot.store.errors import StoreError
from bot.store.games import live_for, set_dm


async def of(db: Reader, user_id: int) -> Settings:
    return await people.settings(db, user_id)


async def language(db: Reader, user_id: int) -> str:
    known = await people.known(db, None, user_id)
    return known.chosen or known.language


async def chosen_language(db: Reader, user_id: int) -> str | None:
    return (await people.known(db, None, user_id)).chosen


async def choose_language(db: Database, user_id: int, language: str | None) -> None:
    """With None, follow Discord's."""
    async with db.write() as tx:
        await people.choose_language(tx, user_id, language)
        for game_id in await live_for(tx, user_id):
            await messages.redraw(tx, game_id)


async def notice(
    db: Database, guild_id: int | None, who: Person, language: str, server_language: str
) -> tuple[str, str]:
    """Keep a name and Discord's languages current. Someone who only looks on has no name stored.

    Returns the languages to answer in: in private, and in public.
    """
    known = await people.known(db, guild_id, who.id)
    renamed = known.name not in (None, who.name)
    server_changed = guild_id is not None and known.server_language != server_language
    if renamed or server_changed or known.language != language:
        with suppress(StoreError):  # An old name is no reason to refuse what only reads.
            async with db.write(durable=False) as tx:
                if guild_id and renamed:
                    await people.rename(tx, guild_id, who)
                if guild_id and server_changed:
                    await servers.set_language(tx, guild_id, server_language)
                    await notices.redraw_lobby(tx, guild_id)
                if known.language != language:
                    await people.set_language(tx, who.id, language)
    own = known.chosen or language
    return own, (known.server_chosen or server_language) if guild_id else own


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
            if setting in (Setting.BY_DM, Setting.TEXT_BOARD, Setting.CONFIRM):
                await messages.redraw(tx, game_id)
        for challenge in await challenges.open_involving(tx, user_id):
            if setting is Setting.BY_DM:
                await messages.redraw_prompt(tx, challenge.id)
            elif setting is Setting.CHALLENGES and not on and challenge.opponent_id == user_id:
                await close(tx, challenge, State.DECLINED)


async def blocked(db: Reader, user_id: int) -> list[tuple[int, str | None]]:
    return await blocks.blocked_by(db, user_id)


async def unblock(db: Database, user_id: int, other: int) -> None:
    async with db.write() as tx:
        await blocks.set_blocked(tx, user_id, other, False)
        tx.bells.add(Bell.MATCHMAKER)
