"""Setting a server's choices."""

import asyncio

import discord

from bot.features.leaderboard.roles import hidden_channels, role_fault
from bot.features.leaderboard.service import seasons
from bot.features.manage import choices, routes
from bot.features.manage.service import server_choices
from bot.model.servers import Choice, Chosen
from bot.service import server_settings
from bot.service.refusals import Refused, Why
from bot.text.catalogue import _, languages, speaking
from bot.text.phrases import channel_link, listed
from bot.text.zones import zones_named
from bot.ui.delivery.failures import DISCORD_ERRORS
from bot.ui.delivery.permissions import lacking_in
from bot.ui.kit import reach
from bot.ui.kit.moderator import moderator
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Screen


@routes.setup.answered_by
async def show(reply: Reply) -> None:
    await show_with(reply)


async def show_with(reply: Reply, *notes: str) -> None:
    guild_id = moderator(reply).guild_id
    reach.check_installed(reply)
    chosen, usual = (
        await server_settings.choices(reply.db, guild_id),
        await server_settings.defaults(reply.db, guild_id),
    )
    is_held_up = await seasons.is_role_held_up(reply.db, guild_id)
    faults = choices.faults(reply.interaction.client, guild_id, chosen, is_held_up)
    await reply.update(choices.setup(chosen, usual, [*faults, *notes]))


@routes.set_default.answered_by
async def set_default(reply: Reply, field: str, value: str = "") -> None:
    await server_choices.change_defaults(
        reply.db,
        moderator(reply),
        value if field == "ending" else None,
        value if field == "pace" else None,
        value == "on" if field == "threads" else None,
    )
    await show(reply)


@routes.pick.answered_by
async def pick(reply: Reply, choice: Choice = Choice.LOBBY) -> None:
    chosen = await server_settings.choices(reply.db, moderator(reply).guild_id)
    await reply.update(choices.picker(choice, chosen, reply.interaction.guild))


@routes.ask_zone.answered_by
async def ask_zone(reply: Reply) -> None:
    moderator(reply)
    await reply.ask(choices.ask_zone())


@routes.choose.answered_by
async def choose(reply: Reply, choice: Choice, value: str = "") -> None:
    by, now = moderator(reply), reply.db.clock()
    if choice is Choice.ZONE:
        if not (zones := await asyncio.to_thread(zones_named, value, now)):
            raise Refused(Why.UNKNOWN_ZONE)
        if len(zones) > 1:
            return await reply.update(choices.which_zone(zones, now))
        await server_choices.choose(reply.db, by, Chosen(choice, zones[0]))
    elif choice in (Choice.LEAST_AGE, Choice.UNCAPPED):
        await server_choices.choose(reply.db, by, Chosen(choice, int(value) if value else None))
    elif choice is Choice.LANGUAGE:
        await server_choices.choose(
            reply.db, by, Chosen(choice, value if value in languages() else None)
        )
    elif choice is Choice.HOUR:
        await server_choices.choose(reply.db, by, Chosen(choice, int(value)))
        return await pick(reply, Choice.PUZZLE)
    elif choice is Choice.ROLE:
        if fault := _check_role(reply, int(value or 0)):
            return await reply.private(Screen(fault))
        await server_choices.choose(reply.db, by, Chosen(choice, int(value or 0) or None))
        if value and (guild := reply.interaction.guild) and (hidden := hidden_channels(guild)):
            return await show_with(reply, choices.unchecked(hidden))
    else:
        await set_channel(reply, choice, int(value or 0) or None)
    return await show(reply)


@routes.make_role.answered_by
async def make_role(reply: Reply) -> None:
    by, guild = moderator(reply), reply.interaction.guild
    reach.check_installed(reply)
    _check_role(reply, 0)
    if not (guild and guild.me.guild_permissions.manage_roles):
        return await reply.private(Screen(_("I need the Manage Roles permission to make a role.")))
    await reply.buy_time()
    with speaking(reply.server_language):
        name = _("Lockout! champion")
    chosen = guild.get_role(
        (await server_settings.choices(reply.db, by.guild_id)).champion_role or 0
    )
    if not (chosen and chosen.name == name):  # Otherwise this is a second tap.
        try:
            role_id = await reply.runtime.transport.make_role(by.guild_id, name)
        except DISCORD_ERRORS:
            return await reply.private(Screen(_("Discord wouldn't let me make a role.")))
        await server_choices.choose(reply.db, by, Chosen(Choice.ROLE, role_id))
    return await show(reply)


async def set_lobby(reply: Reply, off: bool) -> None:
    await set_channel(reply, Choice.LOBBY, None if off else reply.channel_id)
    if off:
        return await reply.private(
            Screen(_("I've taken the lobby down. Anyone who's waiting keeps their place."))
        )
    text = _(
        "The lobby is in this channel now. Pin it, if you like. You'll find more settings in "
        "`/manage setup`."
    )
    return await reply.private(Screen(text))


async def set_results(reply: Reply, channel_id: int | None, off: bool) -> None:
    channel_id = None if off else channel_id or reply.channel_id
    await set_channel(reply, Choice.RESULTS, channel_id)
    if channel_id is None:
        text = _(
            "I've turned results off. If chat buries a game's board, I'll still post its result "
            "in that channel."
        )
    else:
        text = _(
            "I'll post results in {channel}, for games played there or in any channel that "
            "everyone can see.",
            channel=channel_link(channel_id),
        )
    await reply.private(Screen(text))


async def set_channel(reply: Reply, choice: Choice, channel_id: int | None) -> None:
    by = moderator(reply)
    reach.check_installed(reply)
    if channel_id is not None:
        guild = reply.interaction.guild
        if not (guild and isinstance(guild.get_channel(channel_id), discord.TextChannel)):
            raise Refused(Why.NOT_A_TEXT_CHANNEL)
        if lacking := lacking_in(reply.interaction.client, by.guild_id, channel_id):
            where = channel_link(channel_id)
            raise Refused(Why.CANNOT_POST_THERE, names=listed(lacking), channel=where)
    await server_choices.choose(reply.db, by, Chosen(choice, channel_id))


def _check_role(reply: Reply, role_id: int) -> str | None:
    """Or a moderator could win themselves a role that they may not give."""
    you = reply.interaction.user
    if not (isinstance(you, discord.Member) and you.guild_permissions.manage_roles):
        raise Refused(Why.NEEDS_MANAGE_ROLES)
    role = you.guild.get_role(role_id)
    if role and role >= you.top_role and you.id != you.guild.owner_id:
        raise Refused(Why.ROLE_NOT_YOURS)
    return role_fault(you.guild, role_id) if role_id else None
