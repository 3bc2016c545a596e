"""What a game's board, tables and alerts should show now."""

import discord

from bot.model import kinds
from bot.model.durations import DAY
from bot.model.games import Dm, Game
from bot.model.messages import Message
from bot.model.steps import Panel
from bot.service import games, placement, rivals, turns, walk_outs
from bot.service.receipts import GameReceipt
from bot.text.catalogue import _, speaking
from bot.text.phrases import channel_link
from bot.ui.delivery.compose import Composed, Drawing, Tracked
from bot.ui.message.screen import Screen
from bot.ui.play import board, threads
from bot.ui.play.result import own_result
from bot.ui.play.table import table

# An edit isn't activity, so a thread whose game lasts weeks needs a new message now and then.
THREAD_STIRRED_EVERY = 3 * DAY


async def compose(drawing: Drawing) -> Composed | None:
    db, row = drawing.db, drawing.row
    try:
        game, views = await drawing.shared.get(
            row.subject, None, lambda: games.views(db, row.subject)
        )
    except games.Unplayable:
        game, views = await games.get(db, row.subject), []
    player = game.players[row.part]
    has_chosen_channel = row.kind is kinds.DM_TABLE and player.dm is Dm.OFF and not game.is_practice
    if has_chosen_channel and not row.token:  # One with a token is a table that they asked for.
        return None
    with speaking(game.language if row.kind is kinds.BOARD else player.language):
        if not views:
            screen = board.set_aside(game)
        elif row.kind is kinds.ALERT:
            screen = board.alert(game, views[0].public, row.part)
        elif row.kind is kinds.BOARD:
            screen = board.board(game, views[0].public)
        elif game.result:
            record = await rivals.head_to_head(db, game)
            screen = own_result(game, views[row.part], record, row.kind is kinds.EPHEMERAL_TABLE)
        else:
            wait = await walk_outs.next_wait(db, player.id) if row.step is Panel.END else 0
            screen = table(game, views[row.part], row.step, row.kind is kinds.EPHEMERAL_TABLE, wait)
        if row.plain or (row.kind is kinds.BOARD and not drawing.may_attach(game.venue.channel_id)):
            screen = board.in_words(screen)
    return Composed(
        screen,
        is_settled=game.result is not None,
        afresh=row.kind is kinds.BOARD and _needs_posting(row, game),
        channel_id=game.venue.channel_id,
        dm_to=player.id if row.kind is kinds.DM_TABLE else None,
        receipt=GameReceipt(row, game, is_damaged=not views),
        can_wait=game.terms.pace.is_in_days,
    )


def _needs_posting(row: Message, game: Game) -> bool:
    now = game.now.wall
    if row.live_token(now):
        return False
    if game.channel_lost:  # Only a new message can show that the bot may post there again.
        return True
    age = now - discord.utils.snowflake_time(row.message_id or 0).timestamp()
    return bool(game.parent_id) and not game.result and age > THREAD_STIRRED_EVERY


async def compose_signpost(drawing: Drawing) -> Composed | None:
    game = await games.get(drawing.db, drawing.row.subject)
    is_found = game.result is not None or game.action_count >= 2
    if drawing.row.needs_sending(game.now.wall):
        return None
    if is_found and await placement.must_keep_channel_clear(drawing.db, game):
        return None
    with speaking(game.language):
        text = _("This game is in {thread}.", thread=channel_link(game.venue.channel_id))
    return Composed(Screen(text), is_settled=False, is_last=is_found)


async def open_dm(drawing: Drawing) -> None:
    await drawing.dms.channel(drawing.row.subject, by_own_tap=True)


TRACKED = (
    Tracked(kinds.BOARD, compose, refused=placement.lose_board),
    Tracked(kinds.DM_TABLE, compose, refused=placement.lose_dm),
    Tracked(
        kinds.EPHEMERAL_TABLE, compose, refused=lambda tx, row: turns.lose_table(tx, row.subject)
    ),
    Tracked(kinds.ALERT, compose, refused=lambda tx, row: placement.lose_channel(tx, row.subject)),
    Tracked(kinds.SIGNPOST, compose_signpost),
    Tracked(kinds.NO_THREAD, threads.compose_lack),
    Tracked(kinds.THREAD, prepare=threads.give_thread),
    Tracked(kinds.THREAD_LINE, prepare=threads.delete_line),
    Tracked(kinds.THREAD_LIFE, prepare=threads.set_life),
    Tracked(kinds.OPEN_DM, prepare=open_dm),
)
