"""A Discord scheduled event for a tournament, where the bot may make one."""

from datetime import UTC, datetime
from typing import Any

import discord

from bot.features.tournament.service import schedule
from bot.features.tournament.words import MEANINGS
from bot.model.durations import HOUR
from bot.model.tournaments import Tournament
from bot.service import server_settings
from bot.text.catalogue import _, speaking
from bot.ui.delivery.compose import Drawing
from bot.ui.delivery.failures import is_outage
from bot.ui.delivery.permissions import can_view

LASTS = 2 * HOUR  # Discord needs an end, and nothing knows when a tournament's will be.


async def keep_in_step(drawing: Drawing) -> None:
    """It is found again by its last line, so a crash can't leave two."""
    db, guild = drawing.db, drawing.client.get_guild(drawing.row.guild_id)
    if guild is None or not guild.me.guild_permissions.create_events:
        return
    tournament, events = await schedule.get(db, drawing.row.subject), drawing.transport.events
    is_public = can_view(guild, guild.default_role, tournament.venue.channel_id)
    is_ahead = (tournament.plan.starts_at or 0) > db.clock()
    with speaking(await server_settings.language(db, guild.id)):
        event = _event(tournament)
    try:
        own = [
            int(it["id"])
            for it in await events("GET", guild.id)
            if int(it.get("creator_id") or 0) == guild.me.id
            and (it.get("description") or "").endswith(_last_line(tournament))
        ]
        if is_public and is_ahead and tournament.phase.is_open:
            await events("PATCH" if own else "POST", guild.id, *own[:1], json=event)
        elif own and (is_ahead or tournament.phase.is_finished):
            await events("DELETE", guild.id, own[0])
    except discord.HTTPException as error:
        if is_outage(error):  # Any other refusal leaves the tournament without an event.
            raise


def _last_line(tournament: Tournament) -> str:
    return f"#{tournament.id}"


def _event(tournament: Tournament) -> dict[str, Any]:
    (guild_id, channel_id, _place), starts_at = tournament.venue, tournament.plan.starts_at or 0
    how = _("Marking yourself as interested doesn't enter you. Tap Join in its channel.")
    start, end = (datetime.fromtimestamp(starts_at + it, UTC).isoformat() for it in (0, LASTS))
    return {
        "name": tournament.plan.name,
        "description": "\n".join(
            [_(MEANINGS[tournament.plan.format]), how, _last_line(tournament)]
        ),
        "scheduled_start_time": start,
        "scheduled_end_time": end,
        "privacy_level": discord.PrivacyLevel.guild_only.value,
        "entity_type": discord.EntityType.external.value,
        "entity_metadata": {"location": f"https://discord.com/channels/{guild_id}/{channel_id}"},
    }
