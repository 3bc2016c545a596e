"""What moderators can do."""

from functools import partial

import discord

from bot.features.leaderboard.service import seasons
from bot.features.leaderboard.table import season_ended
from bot.features.manage import panel, routes, screens
from bot.features.manage.choices import faults
from bot.features.manage.service import members, moderation, server_choices
from bot.features.manage.stats import stats
from bot.features.tournament.running import may_run
from bot.features.tournament.service import tournaments
from bot.model.people import Person
from bot.model.servers import Deed
from bot.model.tournaments import Outcome, Pairing, Tournament
from bot.service import server_settings
from bot.service.refusals import Refused, Why
from bot.text.catalogue import _
from bot.ui.delivery.permissions import (
    FOR_THREADS,
    NEEDED,
    missing,
    missing_to_post,
)
from bot.ui.kit import reach
from bot.ui.kit.moderator import moderator, organiser
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Screen, lines


async def check(reply: Reply) -> None:
    by, interaction = moderator(reply), reply.interaction
    reach.check_installed(reply)
    chosen = await server_settings.choices(reply.db, by.guild_id)
    is_held_up = await seasons.is_role_held_up(reply.db, by.guild_id)
    wrong = lines(*faults(interaction.client, by.guild_id, chosen, is_held_up))
    if await reach.is_uninvited(reply):
        return await reply.private(screens.uninvited()._replace(footer=wrong))
    have = interaction.app_permissions
    has_threads = isinstance(interaction.channel, discord.TextChannel)
    screen = screens.permissions(
        missing_to_post(interaction.channel, have),
        [] if reply.may_attach else [_(NEEDED["attach_files"])],
        missing(have, *FOR_THREADS) if has_threads else [],
    )
    return await reply.private(screens.with_trial(screen, wrong))


async def show_stats(reply: Reply) -> None:
    weeks = await moderation.weeks(reply.db, moderator(reply))
    await reply.private(await reply.as_preferred(stats(reply.guild_id or 0, weeks)))


@routes.live_games.answered_by
async def live_games(reply: Reply, page: int = 1) -> None:
    found, shown = await moderation.live_games(reply.db, moderator(reply), page)
    await reply.update(screens.live_games(found, shown))


@routes.ask_end.answered_by
async def ask_end(reply: Reply, game_id: int) -> None:
    if await _asks_outcome(reply, game_id):
        return
    game = await moderation.endable(reply.db, moderator(reply), game_id)
    await reply.update(screens.ask_end(game))


@routes.end.answered_by
async def end(reply: Reply, game_id: int) -> None:
    if await _asks_outcome(reply, game_id):
        return
    await moderation.end_game(reply.db, moderator(reply), game_id)
    await reply.update(Screen(_("I've called off game {game}, so it has no result.", game=game_id)))


async def ask_void(reply: Reply, game_id: int) -> None:
    if await _asks_outcome(reply, game_id):
        return
    game = await moderation.voidable(reply.db, moderator(reply), game_id)
    await reply.private(screens.ask_void(game))


@routes.void.answered_by
async def void(reply: Reply, game_id: int) -> None:
    if await _asks_outcome(reply, game_id):
        return
    await moderation.void(reply.db, moderator(reply), game_id)
    done = _("I've voided game {game}. The ratings will catch up in a moment.", game=game_id)
    await reply.update(Screen(done))


async def _asks_outcome(reply: Reply, game_id: int) -> bool:
    """A tournament's game can't just vanish, so the moderator says how it counts there."""
    if found := await tournaments.pairing_of(reply.db, moderator(reply), game_id):
        await reply.update(screens.ask_outcome(*found))
    return found is not None


@routes.ask_decide.answered_by
async def ask_decide(reply: Reply, game_id: int = 0) -> None:
    await reply.update(screens.ask_outcome(*await _to_decide(reply, game_id)))


async def _to_decide(reply: Reply, game_id: int) -> tuple[Tournament, Pairing]:
    found = await tournaments.pairing_of(reply.db, organiser(reply), game_id)
    if not (found and may_run(reply, found[0])):
        raise Refused(Why.NOT_A_TOURNAMENT_GAME)
    return found


@routes.decide.answered_by
async def decide(reply: Reply, game_id: int, outcome: Outcome) -> None:
    await _to_decide(reply, game_id)
    await tournaments.decide(reply.db, organiser(reply), game_id, outcome)
    await reply.update(
        Screen(
            _(
                "You've decided game {game} for the tournament. It won't affect any ratings.",
                game=game_id,
            )
        )
    )


async def ask_season(reply: Reply) -> None:
    so_far = await moderation.season_to_end(reply.db, moderator(reply))
    await reply.private(screens.ask_season(so_far))


@routes.end_season.answered_by
async def end_season(reply: Reply, number: int) -> None:
    champions = await moderation.end_season(reply.db, moderator(reply), number)
    await reply.update(Screen(_("Season {season} has begun.", season=number + 1)))
    await reply.post(partial(season_ended, number, champions))


async def defaults(
    reply: Reply, ending: str | None, pace: str | None, threads: bool | None
) -> None:
    new = await server_choices.change_defaults(reply.db, moderator(reply), ending, pace, threads)
    await reply.private(screens.defaults(new))


async def bar(reply: Reply, member: Person, barred: bool) -> None:
    await moderation.set_barred(reply.db, moderator(reply), member, barred)
    await reply.private(screens.barred(member, barred))


async def ban(reply: Reply, member: Person, banned: bool) -> None:
    by = moderator(reply)
    if banned and any(ended := await moderation.ended_by_ban(reply.db, by, member.id)):
        return await reply.private(screens.ask_ban(member.id, *ended))
    await moderation.set_banned(reply.db, by, member, banned)
    return await reply.private(screens.banned(member.id, banned))


@routes.ban.answered_by
async def ban_in_play(reply: Reply, user_id: int) -> None:
    await moderation.set_banned(reply.db, moderator(reply), Person(user_id, ""), True)
    await reply.update(screens.banned(user_id, True))


@routes.member.answered_by
async def show_member(reply: Reply, user_id: int = 0) -> None:
    await reply.update(panel.panel(await members.conduct_of(reply.db, moderator(reply), user_id)))


@routes.restrict.answered_by
async def restrict(reply: Reply, user_id: int, deed: Deed) -> None:
    by, member = moderator(reply), Person(user_id, "")
    if deed is Deed.BAN and any(ended := await moderation.ended_by_ban(reply.db, by, user_id)):
        return await reply.update(screens.ask_ban(user_id, *ended))
    if deed in (Deed.BAN, Deed.UNBAN):
        await moderation.set_banned(reply.db, by, member, deed is Deed.BAN)
    else:
        await moderation.set_barred(reply.db, by, member, deed is Deed.BAR)
    return await show_member(reply, user_id)


@routes.ask_disqualify.answered_by
async def ask_disqualify(reply: Reply, user_id: int, season: int) -> None:
    found = await members.to_disqualify(reply.db, moderator(reply), user_id, season)
    await reply.update(panel.ask_disqualify(found))


@routes.disqualify.answered_by
async def disqualify(reply: Reply, user_id: int, season: int) -> None:
    await members.disqualify(reply.db, moderator(reply), user_id, season)
    await reply.update(panel.disqualified(user_id, season))


@routes.log.answered_by
async def log(reply: Reply, page: int = 1) -> None:
    deeds, shown = await moderation.log(reply.db, moderator(reply), page)
    await reply.update(screens.log(deeds, shown))
