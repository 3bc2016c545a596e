"""What a game's board, tables and alerts should show now."""

from bot.model.games import Game
from bot.model.messages import Kind, Message
from bot.model.steps import Panel
from bot.service import games, turns, walk_outs
from bot.text.catalogue import _, speaking
from bot.ui.delivery.compose import Composed, Drawing
from bot.ui.delivery.permissions import NEEDED
from bot.ui.play import board
from bot.ui.play.table import table


async def compose(drawing: Drawing) -> Composed:
    client, db, row, shared = drawing.client, drawing.db, drawing.row, drawing.shared
    game_id = row.game_id or 0
    try:
        game, views = await shared.get(game_id, None, lambda: games.views(db, game_id))
    except games.Unplayable:
        await games.set_aside(db, game_id)
        game = await games.get(db, game_id)
        with speaking(_language(game, row)):
            return Composed(board.set_aside(game), game)

    view = views[row.seat]
    with speaking(_language(game, row)):
        if row.kind is Kind.ALERT:
            screen = board.alert(game, view.public, row.seat)
        elif row.kind is Kind.BOARD:
            screen = board.board_in_channel(client, game, view.public)
        else:
            user_id = game.players[row.seat].id
            wait = await walk_outs.next_wait(db, user_id) if row.step is Panel.END else 0
            screen = table(game, view, row.step, row.kind is Kind.PRIVATE, wait)
        screen = board.in_words(screen, [_(NEEDED["attach_files"])] if row.plain else [])
    return Composed(screen, game, turns.shows_turn(row, game))


def _language(game: Game, row: Message) -> str:
    return game.language if row.kind is Kind.BOARD else game.players[row.seat].language


COMPOSERS = dict.fromkeys((Kind.BOARD, Kind.DM, Kind.PRIVATE, Kind.ALERT), compose)
