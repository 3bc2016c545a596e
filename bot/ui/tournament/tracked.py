"""What a tournament's public messages should show now."""

from bot.model.messages import Kind
from bot.service import rounds, setup, tournaments
from bot.text.catalogue import speaking
from bot.ui.delivery.compose import Composed, Drawing, as_permitted
from bot.ui.tournament import screens


async def compose(drawing: Drawing) -> Composed | None:
    db, row = drawing.db, drawing.row
    if row.kind is Kind.CHECK_IN and not row.message_id:
        await rounds.wait_for_ping(db, row.subject or 0)
    it = await rounds.get(db, row.subject or 0)
    with speaking(await setup.language(db, it.venue.guild_id)):
        if row.kind is Kind.PODIUM:
            return Composed(screens.ending(it))
        if row.kind is Kind.PAUSE:
            return Composed(screens.pause(it, await tournaments.organiser(db, it.id)))
        if row.kind is Kind.CHECK_IN:
            screen, is_new = screens.check_in(it), not (row.message_id or row.sent_to)
            return None if is_new and not screen.pings else Composed(screen)
        screen = screens.overview(it, await tournaments.sightings(db, it))
        return Composed(as_permitted(drawing, screen))


COMPOSERS = dict.fromkeys((Kind.TOURNAMENT, Kind.CHECK_IN, Kind.PODIUM, Kind.PAUSE), compose)
