"""What organisers do with a tournament."""

from collections.abc import Callable
from datetime import time

import discord

from bot.features.tournament import routes, words
from bot.features.tournament.flows import which
from bot.features.tournament.panel import panel, question
from bot.features.tournament.routes import Field
from bot.features.tournament.service import tournaments
from bot.model.clock import Pace
from bot.model.games import Terms
from bot.model.tournaments import Format, Plan, Tournament
from bot.service import server_settings
from bot.service.refusals import Refused, Why
from bot.text.catalogue import _, ngettext
from bot.text.names import as_text, is_readable
from bot.text.phrases import mention, when
from bot.text.times import UnclearTime, typed_time, written_time
from bot.text.zones import zone_name
from bot.ui.kit import reach
from bot.ui.kit.confirm import confirm
from bot.ui.kit.moderator import organiser
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import ButtonId, Screen, lines, small

LONGEST_NAME = 60
END_OF_DAY = time(23, 59)


def may_run(reply: Reply, tournament: Tournament) -> bool:
    """Manage Events reaches only the channels that its holder can view."""
    return not organiser(reply).only_organises or reach.can_see(reply, tournament.venue.channel_id)


async def _to_run(reply: Reply, tournament_id: int) -> Tournament:
    tournament = await tournaments.find(reply.db, organiser(reply).guild_id, 0, tournament_id)
    if not may_run(reply, tournament):
        raise Refused(Why.NO_SUCH_TOURNAMENT)
    return tournament


def _name(typed: str) -> str:
    name = " ".join(typed.split())
    if not is_readable(name):
        raise Refused(Why.NO_NAME)
    if len(name) > LONGEST_NAME:
        raise Refused(Why.LONG_NAME, limit=LONGEST_NAME)
    return name


async def _zone(reply: Reply) -> str:
    return (await server_settings.choices(reply.db, reply.guild_id or 0)).zone


async def _moment(reply: Reply, field: Field, typed: str) -> float:
    usual = END_OF_DAY if field is Field.ENDS else None
    return typed_time(typed, reply.db.clock(), await _zone(reply), usual)


async def understood(reply: Reply, field: Field, typed: str) -> list[tuple[str, str]]:
    """For autocomplete: the time that was read, or else why none was."""
    if not typed.strip():
        return []
    try:
        moment = await _moment(reply, field, typed)
    except UnclearTime as unclear:
        return [(str(unclear).replace("`", "")[:100], typed[:100])]
    return [(written_time(moment, await _zone(reply))[:100], when(moment, "F"))]


async def create(
    reply: Reply,
    name: str,
    kind: Format,
    rounds: int | None,
    pace: Pace,
    starts: str | None,
    rated: bool,
    weekly: bool,
    ends: str | None,
) -> None:
    by = organiser(reply)
    reach.check_can_post(reply)
    if not isinstance(reply.interaction.channel, discord.TextChannel):
        raise Refused(Why.NOT_A_TEXT_CHANNEL)
    if weekly and not starts:
        raise Refused(Why.REPEAT_NEEDS_A_TIME)
    terms = Terms((await server_settings.defaults(reply.db, by.guild_id)).ending, pace, rated)
    starts_at = await _moment(reply, Field.STARTS, starts) if starts else None
    plan = Plan(
        _name(name), kind, rounds if kind is Format.SWISS else None, terms, starts_at, weekly
    )
    if ends and plan.is_dealt_at_once:
        plan = plan._replace(ends_at=await _moment(reply, Field.ENDS, ends))
    tournament = await tournaments.create(reply.db, by, reply.venue, plan)
    read = _(
        "This server's time zone is {zone}. You can change it with `/manage setup`.",
        zone=zone_name(await _zone(reply)),
    )
    notes = [
        _("**{name}** is open for entries in this channel.", name=as_text(plan.name)),
        _("I ignored `rounds`, which is only for a Swiss.") if rounds != plan.rounds else None,
        _("I ignored `ends`, which is only for a slow league.")
        if ends and not plan.ends_at
        else None,
        small(read) if starts else None,
    ]
    await reply.private(panel(tournament, *notes))


@routes.manage.answered_by
async def manage(reply: Reply, tournament_id: int) -> None:
    await reply.private(panel(await _to_run(reply, tournament_id)))


@routes.ask_edit.answered_by
async def ask_edit(reply: Reply, tournament_id: int, field: Field) -> None:
    await reply.ask(question(await _to_run(reply, tournament_id), field, await _zone(reply)))


@routes.edit.answered_by
async def edit(reply: Reply, tournament_id: int, field: Field, value: str = "") -> None:
    await _to_run(reply, tournament_id)
    moment = await _moment(reply, field, value) if field in (Field.STARTS, Field.ENDS) else None

    def change(plan: Plan) -> Plan:
        match field:
            case Field.NAME:
                return plan._replace(name=_name(value))
            case Field.STARTS:
                return plan._replace(starts_at=moment, pushed_by=0)
            case Field.ENDS:
                return plan._replace(ends_at=moment)
            case Field.ROUNDS:
                return plan._replace(rounds=int(value) or None)
            case Field.PACE:
                return plan._replace(terms=plan.terms._replace(pace=Pace(value)))

    await reply.update(
        panel(await tournaments.edit(reply.db, organiser(reply), tournament_id, change))
    )


async def _choose(
    reply: Reply, fits: Callable[[Tournament], object], route: Callable[[int], ButtonId]
) -> Tournament | None:
    """The one that a command must mean. If there are several, this asks and returns None."""
    found = await tournaments.unfinished(reply.db, organiser(reply).guild_id)
    found = [tournament for tournament in found if may_run(reply, tournament)]
    if not found:
        raise Refused(Why.NO_SUCH_TOURNAMENT)
    found = [it for it in found if fits(it)] or found[:1]  # Its service then says why not.
    if len(found) == 1:
        return found[0]
    await reply.private(which(found, route))
    return None


async def start_current(reply: Reply) -> None:
    if tournament := await _choose(reply, lambda it: it.phase.is_open or it.paused, routes.start):
        await start(reply, tournament.id)


@routes.start.answered_by
async def start(reply: Reply, tournament_id: int) -> None:
    await _to_run(reply, tournament_id)
    tournament = await tournaments.start(reply.db, organiser(reply), tournament_id)
    if tournament.pairings:
        return await reply.update(
            Screen(_("**{name}** is back on.", name=as_text(tournament.plan.name)))
        )
    text = ngettext(
        "**{name}** is starting, with {count} player.",
        "**{name}** is starting, with {count} players.",
        len(tournament.field),
        name=as_text(tournament.plan.name),
    )
    return await reply.update(Screen(lines(text, words.at_the_start(tournament))))


async def cancel_current(reply: Reply) -> None:
    if tournament := await _choose(reply, bool, routes.ask_cancel):
        await ask_cancel(reply, tournament.id)


@routes.ask_cancel.answered_by
async def ask_cancel(reply: Reply, tournament_id: int) -> None:
    tournament = await _to_run(reply, tournament_id)
    question = lines(
        _("**Cancel {name}?** Nobody will win it.", name=as_text(tournament.plan.name)),
        _("I'll call off any games in progress. Finished ones will still count.")
        if tournament.pairings
        else None,
        _("It won't repeat.") if tournament.plan.weekly else None,
    )
    await reply.update(confirm(question, _("Yes, cancel it"), routes.cancel(tournament.id)))


@routes.cancel.answered_by
async def cancel(reply: Reply, tournament_id: int) -> None:
    await _to_run(reply, tournament_id)
    tournament = await tournaments.cancel(reply.db, organiser(reply), tournament_id)
    await reply.update(Screen(_("**{name}** is cancelled.", name=as_text(tournament.plan.name))))


async def remove_from_current(reply: Reply, user_id: int) -> None:
    if tournament := await _choose(
        reply, lambda it: it.entrant(user_id), lambda it: routes.ask_remove(it, user_id)
    ):
        await ask_remove(reply, tournament.id, user_id)


@routes.ask_remove.answered_by
async def ask_remove(reply: Reply, tournament_id: int, user_id: int = 0) -> None:
    tournament = await _to_run(reply, tournament_id)
    member = tournaments.to_remove(organiser(reply), tournament, user_id)
    question = _(
        "**Remove {member} from {name}?** They'll lose any game they're playing, and can't rejoin.",
        member=as_text(member.name),
        name=as_text(tournament.plan.name),
    )
    await reply.update(
        confirm(question, _("Yes, remove them"), routes.remove(tournament.id, user_id))
    )


@routes.remove.answered_by
async def remove(reply: Reply, tournament_id: int, user_id: int) -> None:
    await _to_run(reply, tournament_id)
    tournament = await tournaments.remove(reply.db, organiser(reply), tournament_id, user_id)
    text = _(
        "{member} is out of **{name}**.",
        member=mention(user_id),
        name=as_text(tournament.plan.name),
    )
    await reply.update(Screen(text))
