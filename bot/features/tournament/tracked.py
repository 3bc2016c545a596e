"""What a tournament's public messages should show now."""

from bot.features.tournament import screens
from bot.features.tournament.service import rounds, tournaments
from bot.service import setup
from bot.text.catalogue import speaking
from bot.ui.delivery.compose import Composed, Drawing, Tracked, is_buried
from bot.ui.delivery.permissions import missing_for_pictures


async def compose(drawing: Drawing) -> Composed | None:
    db, row = drawing.db, drawing.row
    tournament = await rounds.get(db, row.subject)
    is_over, afresh = tournament.phase.is_finished, False
    with speaking(await setup.language(db, row.guild_id)):
        if row.kind is rounds.PODIUM:
            screen = screens.ending(tournament)
        elif row.kind is rounds.PAUSE:
            screen = screens.pause(tournament, await tournaments.organiser(db, tournament.id))
        elif row.kind is rounds.CHECK_IN_PING:
            screen = screens.check_in(tournament)
            if not (screen.pings or row.message_id or row.sent_to):
                return None
        else:
            live = await tournaments.sightings(db, tournament)
            is_text = bool(missing_for_pictures(drawing.client, tournament.venue))
            screen = screens.overview(tournament, live, is_text)
            afresh = not is_over and await is_buried(drawing)
    return Composed(screen, is_settled=is_over, afresh=afresh)


async def wait_for_ping(drawing: Drawing) -> None:
    await rounds.wait_for_ping(drawing.db, drawing.row.subject)


TRACKED = (
    Tracked(rounds.OVERVIEW, compose),
    Tracked(rounds.CHECK_IN_PING, compose, prepare=wait_for_ping),
    Tracked(rounds.PODIUM, compose),
    Tracked(rounds.PAUSE, compose),
)
