"""A member's own settings, and what is noticed of them as they act."""

from contextlib import suppress

from bot.model.messages import Topic
from bot.model.people import Person, Settings
from bot.store import outbox, people, servers
from bot.store.database import Database, Reader
from bot.store.errors import StoreError


async def of(db: Reader, user_id: int) -> Settings:
    return await people.settings(db, user_id)


async def language(db: Reader, user_id: int) -> str:
    known = await people.known(db, None, user_id)
    return known.chosen or known.language


async def note_member(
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
                    await outbox.changed(tx, Topic.SERVER, guild_id)
                if known.language != language:
                    await people.set_language(tx, who.id, language)
    own = known.chosen or language
    return own, (known.server_chosen or server_language) if guild_id else own
