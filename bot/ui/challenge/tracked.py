"""What a challenge's messages should show now."""

from bot.model.challenges import State
from bot.model.messages import Kind
from bot.service import challenges, settings, setup
from bot.text.catalogue import speaking
from bot.ui.challenge.queue import lost_place, place
from bot.ui.challenge.screens import prompt
from bot.ui.delivery.compose import Composed, Drawing


async def compose(drawing: Drawing) -> Composed | None:
    db, row = drawing.db, drawing.row
    challenge = await challenges.find(db, row.challenge_id or 0)
    if challenge is None or (challenge.state is not State.OPEN and row.needs_sending(db.clock())):
        return None
    with speaking(await setup.language(db, challenge.venue.guild_id)):
        return Composed(prompt(challenge))


async def compose_waiting(drawing: Drawing) -> Composed | None:
    if (challenge := await challenges.find(drawing.db, drawing.row.challenge_id or 0)) is None:
        return None
    with speaking(await settings.language(drawing.db, challenge.challenger_id)):
        return Composed(place(challenge))


async def compose_lost_place(drawing: Drawing) -> Composed | None:
    challenge = await challenges.find(drawing.db, drawing.row.subject or 0)
    if challenge is None or (user_id := challenge.challenger_id) < 0:
        return None
    by_dm = challenge.by_dm[0] and not drawing.row.plain
    with speaking(await settings.language(drawing.db, user_id)):
        return Composed(lost_place(challenge, not by_dm), dm_to=user_id if by_dm else None)


COMPOSERS = {
    Kind.PROMPT: compose,
    Kind.WAITING: compose_waiting,
    Kind.LOST_PLACE: compose_lost_place,
}
