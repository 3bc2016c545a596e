"""What a challenge's messages should show now."""

from bot.features.challenge.queue import lost_place, place
from bot.features.challenge.screens import prompt
from bot.features.challenge.service import challenges, waits
from bot.model.challenges import State
from bot.service import server_settings, settings
from bot.text.catalogue import speaking
from bot.ui.delivery.compose import Composed, Drawing, Tracked


async def compose_prompt(drawing: Drawing) -> Composed | None:
    db, row = drawing.db, drawing.row
    if (challenge := await challenges.find(db, row.subject)) is None:
        return None
    if is_closed := challenge.state is not State.OPEN:
        # Under the lobby, only a decline or a way to block is worth the room.
        is_worth_it = challenge.opponent_id and challenge.state in (State.DECLINED, State.CANCELLED)
        is_in_lobby = row.channel_id == (await server_settings.choices(db, row.guild_id)).lobby_in
        if row.needs_sending(db.clock()) or (is_in_lobby and not is_worth_it):
            return None
    with speaking(await server_settings.language(db, row.guild_id)):
        return Composed(prompt(challenge), is_settled=is_closed)


async def compose_waiting(drawing: Drawing) -> Composed | None:
    if (challenge := await challenges.find(drawing.db, drawing.row.subject)) is None:
        return None
    with speaking(await settings.language(drawing.db, challenge.challenger_id)):
        return Composed(place(challenge))


async def compose_lost_place(drawing: Drawing) -> Composed | None:
    challenge = await challenges.find(drawing.db, drawing.row.subject)
    if challenge is None or (user_id := challenge.challenger_id) < 0:
        return None
    by_dm = challenge.by_dm[0] and drawing.row.part == waits.BY_DM
    with speaking(await settings.language(drawing.db, user_id)):
        return Composed(lost_place(challenge, not by_dm), dm_to=user_id if by_dm else None)


TRACKED = (
    Tracked(waits.PROMPT, compose_prompt, refused=waits.lose_prompt),
    Tracked(waits.WAITING, compose_waiting),
    Tracked(waits.LOST_PLACE, compose_lost_place, refused=waits.tell_in_channel),
)
