"""What moderators do with a tournament."""

from collections.abc import Callable

import discord

from bot.features.tournament import routes, screens, words
from bot.features.tournament.flows import which
from bot.features.tournament.service import tournaments
from bot.model.clock import Pace
from bot.model.games import Terms
from bot.model.tournaments import Format, Plan, Tournament
from bot.service import setup
from bot.service.refusals import Refused, Why
from bot.text.catalogue import _, ngettext
from bot.text.names import as_text, is_readable
from bot.text.phrases import mention
from bot.text.times import UnclearTime, typed_time
from bot.text.zones import zone_name
from bot.ui.kit import reach
from bot.ui.kit.confirm import confirm
from bot.ui.kit.moderator import moderator
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Button, ButtonId, Screen, Style, lines, small


async def create(
    reply: Reply,
    name: str,
    kind: Format,
    rounds: int | None,
    pace: Pace,
    starts: str | None,
    rated: bool,
    weekly: bool,
) -> None:
    by, name = moderator(reply), " ".join(name.split())
    reach.check_can_post(reply)
    if not isinstance(reply.interaction.channel, discord.TextChannel):
        raise Refused(Why.NOT_A_TEXT_CHANNEL)
    if not is_readable(name):
        raise Refused(Why.NO_NAME)
    if weekly and not starts:
        raise Refused(Why.REPEAT_NEEDS_A_TIME)
    zone, starts_at = (await setup.choices(reply.db, by.guild_id)).zone, None
    if starts:
        try:
            starts_at = typed_time(starts, reply.db.clock(), zone)
        except UnclearTime as unclear:
            return await reply.private(Screen(str(unclear)))
    terms = Terms((await setup.defaults(reply.db, by.guild_id)).ending, pace, rated)
    plan = Plan(name, kind, rounds if kind is Format.SWISS else None, terms, starts_at, weekly)
    it = await tournaments.create(reply.db, by, reply.venue, plan)
    read = _(
        "This server's time zone is {zone}. You can change it with `/manage setup`.",
        zone=zone_name(zone),
    )
    text = lines(
        _("**{name}** is open for entries in this channel.", name=as_text(name)),
        screens.starts(it),
        small(read) if starts else None,
        _("I ignored `rounds`, which is only for a Swiss.") if rounds != plan.rounds else None,
    )
    buttons = [
        Button(_("Start it now"), routes.start(it.id), Style.GREEN),
        Button(_("Cancel it"), routes.ask_cancel(it.id)),
    ]
    return await reply.private(Screen(text, [buttons]))


async def _choose(
    reply: Reply, fits: Callable[[Tournament], object], route: Callable[[int], ButtonId]
) -> Tournament | None:
    """The one that a command must mean. If there are several, this asks and returns None."""
    found = await tournaments.unfinished(reply.db, moderator(reply).guild_id)
    if not found:
        raise Refused(Why.NO_SUCH_TOURNAMENT)
    found = [it for it in found if fits(it)] or found[:1]  # Its service then says why not.
    if len(found) == 1:
        return found[0]
    await reply.private(which(found, route))
    return None


async def start_current(reply: Reply) -> None:
    if it := await _choose(reply, lambda it: it.phase.is_open or it.paused, routes.start):
        await start(reply, it.id)


@routes.start.answered_by
async def start(reply: Reply, tournament_id: int) -> None:
    it = await tournaments.start(reply.db, moderator(reply), tournament_id)
    if it.pairings:
        return await reply.update(Screen(_("**{name}** is back on.", name=as_text(it.plan.name))))
    text = ngettext(
        "**{name}** is starting, with {count} player.",
        "**{name}** is starting, with {count} players.",
        len(it.field),
        name=as_text(it.plan.name),
    )
    return await reply.update(Screen(lines(text, words.at_the_start(it))))


async def cancel_current(reply: Reply) -> None:
    if it := await _choose(reply, bool, routes.ask_cancel):
        await ask_cancel(reply, it.id)


@routes.ask_cancel.answered_by
async def ask_cancel(reply: Reply, tournament_id: int) -> None:
    it = await tournaments.find(reply.db, moderator(reply).guild_id, 0, tournament_id)
    question = lines(
        _("**Cancel {name}?** Nobody will win it.", name=as_text(it.plan.name)),
        _("I'll call off any games in progress. Finished ones will still count.")
        if it.pairings
        else None,
        _("It won't repeat.") if it.plan.weekly else None,
    )
    await reply.update(confirm(question, _("Yes, cancel it"), routes.cancel(it.id)))


@routes.cancel.answered_by
async def cancel(reply: Reply, tournament_id: int) -> None:
    it = await tournaments.cancel(reply.db, moderator(reply), tournament_id)
    await reply.update(Screen(_("**{name}** is cancelled.", name=as_text(it.plan.name))))


async def remove_from_current(reply: Reply, user_id: int) -> None:
    if it := await _choose(
        reply, lambda it: it.entrant(user_id), lambda it: routes.ask_remove(it, user_id)
    ):
        await ask_remove(reply, it.id, user_id)


@routes.ask_remove.answered_by
async def ask_remove(reply: Reply, tournament_id: int, user_id: int) -> None:
    it = await tournaments.find(reply.db, moderator(reply).guild_id, 0, tournament_id)
    if (member := it.entrant(user_id)) is None:
        raise Refused(Why.NOT_AN_ENTRANT)
    question = _(
        "**Remove {member} from {name}?** They'll lose any game they're playing, and can't rejoin.",
        member=as_text(member.name),
        name=as_text(it.plan.name),
    )
    await reply.update(confirm(question, _("Yes, remove them"), routes.remove(it.id, user_id)))


@routes.remove.answered_by
async def remove(reply: Reply, tournament_id: int, user_id: int) -> None:
    it = await tournaments.remove(reply.db, moderator(reply), tournament_id, user_id)
    text = _("{member} is out of **{name}**.", member=mention(user_id), name=as_text(it.plan.name))
    await reply.update(Screen(text))
