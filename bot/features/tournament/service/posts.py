"""The messages that a tournament keeps current."""

from functools import partial

from bot.model.durations import DAY, MINUTE
from bot.model.messages import Kind, Life, Topic, Urgency
from bot.model.tournaments import Tournament
from bot.store import outbox
from bot.store.database import Transaction

_said_once = partial(Kind, topic=Topic.TOURNAMENT, follows=True, life=Life.SAID_ONCE)
OVERVIEW = _said_once(
    "tournament",
    urgency=Urgency.COSMETIC,
    merges_for=5,
    life=Life.PINNED,
    retry_after=15 * MINUTE,
    kept_for=30 * DAY,
)
NEW_TIME = _said_once("new-time", merges_for=5)
REMINDER = _said_once("reminder", merges_for=5)
CHECK_IN_PING = _said_once("check-in", merges_for=5)
ROUND = _said_once(
    "round", merges_for=5
)  # Each replaces the last, which keeps the standings in sight.
PODIUM = _said_once("podium", kept_for=30 * DAY)
PAUSE = _said_once("pause")  # tells its organiser
EVENT = Kind("event", Topic.TOURNAMENT, Urgency.COSMETIC)  # Discord's scheduled event


async def send(tx: Transaction, tournament: Tournament, kind: Kind, part: int = 0) -> None:
    guild_id, channel_id, _ = tournament.venue
    await outbox.post(tx, kind.of(tournament.id, part), guild_id, channel_id, afresh=True)


async def changed(tx: Transaction, tournament: Tournament, at_once: bool = False) -> None:
    """A new phase shows at once. Entries and results wait to merge."""
    await outbox.changed(tx, Topic.TOURNAMENT, tournament.id, merges_for=0 if at_once else None)


async def advertise(tx: Transaction, tournament: Tournament) -> None:
    """Its plan has changed, or it has stopped being something to come."""
    await changed(tx, tournament, at_once=True)
    await outbox.changed(tx, Topic.SERVER, tournament.venue.guild_id)
    if tournament.plan.starts_at:
        await send(tx, tournament, EVENT)
