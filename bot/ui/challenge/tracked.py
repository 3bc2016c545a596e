"""What a challenge's prompt should show now."""

from bot.model.challenges import State
from bot.model.messages import Kind
from bot.service import challenges, settings
from bot.text.catalogue import speaking
from bot.ui.challenge.screens import prompt
from bot.ui.delivery.compose import Composed, Drawing


async def compose(drawing: Drawing) -> Composed | None:
    db, row = drawing.db, drawing.row
    challenge = await challenges.find(db, row.challenge_id or 0)
    if challenge is None or (challenge.state is not State.OPEN and row.needs_sending(db.clock())):
        return None
    with speaking(await settings.server_language(db, challenge.venue.guild_id)):
        return Composed(prompt(challenge))


COMPOSERS = {Kind.PROMPT: compose}
