"""When something last happened to the whole bot."""

from enum import StrEnum

from bot.store.database import Reader, Transaction

QUARANTINE = (
    "Discord has quarantined this application, so it can open no DM, and new players get their "
    "hands in the channel. Appeal to Discord's developer support."
)


class Mark(StrEnum):
    RESTORED = "restored"  # from a backup, and the bot has yet to run on it
    DELETED = "deleted"  # data, which the write-ahead log may still hold
    QUARANTINED = "quarantined"  # by Discord, since it last opened a DM
    CHORES = "chores"
    BACKUP_TRIED = "backup tried"


async def marked(db: Reader, mark: Mark) -> float | None:
    at: float | None = await db.value("SELECT at FROM marks WHERE name = ?", mark)
    return at


async def mark(tx: Transaction, mark: Mark) -> None:
    await tx.run("REPLACE INTO marks (name, at) VALUES (?, ?)", mark, tx.now)


async def unmark(tx: Transaction, mark: Mark) -> None:
    await tx.run("DELETE FROM marks WHERE name = ?", mark)


async def prove_room(tx: Transaction) -> None:
    """Fail if the file can't grow. A heartbeat alone may fit where a move wouldn't."""
    await tx.run("INSERT INTO marks (name, at) VALUES (hex(zeroblob(150000)), -1)")
    await tx.run("DELETE FROM marks WHERE at = -1")
