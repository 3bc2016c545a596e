"""What a tournament's public messages should show now."""

from bot.features.tournament import announcements, screens
from bot.features.tournament.event import keep_in_step
from bot.features.tournament.service import posts, rounds, schedule, tournaments
from bot.model.tournaments import Tournament
from bot.service import server_settings
from bot.text.catalogue import speaking
from bot.ui.delivery.compose import Composed, Drawing, Tracked, is_buried
from bot.ui.message.screen import Screen

_CALLS = {
    posts.NEW_TIME: announcements.new_time,
    posts.REMINDER: announcements.reminder,
    posts.CHECK_IN_PING: announcements.check_in,
}


async def compose(drawing: Drawing) -> Composed | None:
    db, row = drawing.db, drawing.row
    tournament = await schedule.get(db, row.subject)
    with speaking(await server_settings.language(db, row.guild_id)):
        screen = await _screen(drawing, tournament)
    is_over = tournament.phase.is_finished
    afresh = row.kind is posts.OVERVIEW and not is_over and await is_buried(drawing)
    return screen and Composed(screen, is_settled=is_over, afresh=afresh)


async def _screen(drawing: Drawing, tournament: Tournament) -> Screen | None:
    db, row = drawing.db, drawing.row
    if row.kind in _CALLS:
        screen = _CALLS[row.kind](tournament)
        return screen if screen and (screen.pings or row.message_id or row.sent_to) else None
    if row.kind is posts.PODIUM:
        return announcements.ending(tournament)
    if row.kind is posts.PAUSE:
        return announcements.pause(tournament, await tournaments.organiser(db, tournament.id))
    if row.kind is posts.ROUND:
        if tournament.phase.is_finished or row.part != tournament.round:
            return None
        return announcements.new_round(
            tournament, await tournaments.threads(db, row.subject, row.part)
        )
    is_text = not drawing.may_attach(row.channel_id)
    return screens.overview(tournament, await tournaments.listed_games(db, tournament), is_text)


async def wait_for_ping(drawing: Drawing) -> None:
    await schedule.wait_for_ping(drawing.db, drawing.row.subject)


TRACKED = (
    Tracked(posts.OVERVIEW, compose),
    Tracked(posts.NEW_TIME, compose),
    Tracked(posts.REMINDER, compose),
    Tracked(posts.CHECK_IN_PING, compose, wait_for_ping, refused=schedule.waive_check_in),
    Tracked(posts.ROUND, compose, refused=rounds.tell_each),
    Tracked(posts.PODIUM, compose),
    Tracked(posts.PAUSE, compose),
    Tracked(posts.EVENT, prepare=keep_in_step),
)
