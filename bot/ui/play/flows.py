"""The buttons of a game, and the commands that bring up its table or board."""

from contextlib import suppress

from bot.game.actions import Action, Play
from bot.game.cards import Card
from bot.game.legal import Illegal
from bot.model.steps import Panel, Step
from bot.service import games, moves, placement, rivals, stopping
from bot.service.games import OwnGame
from bot.service.refusals import Refused, Why
from bot.text.catalogue import _
from bot.text.names import bare, name_of, versus
from bot.text.phrases import channel_link
from bot.ui.delivery.permissions import can_attach
from bot.ui.kit import reach
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Button, Screen, lines
from bot.ui.play import routes
from bot.ui.play.board import board, hand_button, in_words
from bot.ui.play.game_list import game_label, which_game
from bot.ui.play.refused import refused_move


@routes.hand.answered_by
@routes.open_step.answered_by
async def open_table(reply: Reply, game_id: int, step: Step = Panel.MAIN) -> None:
    if step is not Panel.MAIN or not reply.on_own_message:  # /games lists those of every server.
        await reach.check_game(reply, game_id)
    game, view = await games.view_for(reply.db, game_id, reply.user_id)
    await reply.table(game.id, view.seat, step)


@routes.move.answered_by
async def move(reply: Reply, game_id: int, number: int, action: Action) -> None:
    await reach.check_game(reply, game_id)
    await act(reply, game_id, number, action)


async def act(reply: Reply, game_id: int, number: int, action: Action) -> None:
    reply.pause_drawing(game_id)
    tapped_at = reply.interaction.created_at.timestamp()
    try:
        seat = await moves.act(reply.db, game_id, reply.who, number, action, tapped_at)
    except Refused as refused:
        if refused.why is not Why.STALE:
            raise
        await _refuse(reply, game_id, refused, None)
    except Illegal as illegal:
        await _refuse(reply, game_id, illegal, action.card if isinstance(action, Play) else None)
    else:
        await reply.table(game_id, seat, has_moved=True)


@routes.resign.answered_by
async def resign(reply: Reply, game_id: int) -> None:
    await reach.check_game(reply, game_id)
    reply.pause_drawing(game_id)
    await reply.table(game_id, await stopping.resign(reply.db, game_id, reply.user_id))


@routes.leave.answered_by
async def leave(reply: Reply, game_id: int, ask_first: bool = False) -> None:
    await reach.check_game(reply, game_id)
    reply.pause_drawing(game_id)
    if not ask_first:
        with suppress(stopping.TooLateToLeave):
            seat = await stopping.resign(reply.db, game_id, reply.user_id, only_leaving=True)
            return await reply.table(game_id, seat)
    return await open_table(reply, game_id, Panel.END)


@routes.call_off.answered_by
async def call_off(reply: Reply, game_id: int, agreeing: bool) -> None:
    await reach.check_game(reply, game_id)
    reply.pause_drawing(game_id)
    seat = await stopping.offer_to_call_off(reply.db, game_id, reply.user_id, agreeing)
    await reply.table(game_id, seat)


@routes.next_game.answered_by
async def next_game(reply: Reply, game_id: int) -> None:
    for game, view in await games.mine(reply.db, reply.user_id):
        if view.on_turn and game.id != game_id and not game.is_practice:
            return await open_beside(reply, game.id, view.seat)
    raise Refused(Why.NO_NEXT_GAME)


async def open_beside(reply: Reply, game_id: int, seat: int) -> None:
    """Open a table in a new message, because the tapped one still has a job to do."""
    if await reply.start_new_message():
        await reply.table(game_id, seat)
    else:
        await reply.private(Screen(_("Your cards are ready."), [[hand_button(game_id)]]))


@routes.claim.answered_by
async def claim(reply: Reply, game_id: int, number: int) -> None:
    await reach.check_game(reply, game_id)
    reply.pause_drawing(game_id)
    seat = await stopping.claim(reply.db, game_id, reply.user_id, number)
    await (reply.table(game_id, seat) if reply.on_own_message else reply.acknowledge())


@routes.good_game.answered_by
async def good_game(reply: Reply, game_id: int) -> None:
    await reach.check_game(reply, game_id)
    reply.pause_drawing(game_id)
    await reply.table(game_id, await rivals.say_good_game(reply.db, game_id, reply.user_id))


async def candidates(reply: Reply) -> list[OwnGame]:
    """The games that a command could mean."""
    channel_id = reply.channel_id if reply.guild_id else None
    return await games.candidates(reply.db, reply.user_id, channel_id)


async def some_candidates(reply: Reply) -> list[OwnGame]:
    if own_games := await candidates(reply):
        return own_games
    raise Refused(Why.NO_GAME_HERE)


async def show_table(reply: Reply, step: Step = Panel.MAIN) -> None:
    own_games = await some_candidates(reply)
    if step is Panel.END:
        own_games += await games.later_practice(
            reply.db, reply.user_id, reply.channel_id, own_games
        )
    if len(own_games) == 1:
        game, view = own_games[0]
        return await reply.table(game.id, view.seat, step)
    buttons = [Button(game_label(it), routes.open_step(it[0].id, step)) for it in own_games]
    return await reply.private(which_game(buttons))


async def show_board(reply: Reply) -> None:
    if reply.guild_id is None:
        return await show_table(reply)
    live = await games.in_channel(reply.db, reply.guild_id, reply.channel_id)
    if not live:
        if await candidates(reply):
            return await show_table(reply)  # A practice game has no public board.
        raise Refused(Why.NO_BOARD_HERE)
    choices = [game for game in live if game.seat_of(reply.user_id) is not None] or live
    if len(choices) == 1:
        return await bring_board(reply, choices[0].id)
    buttons = [
        Button(versus(*(bare(name_of(it)) for it in game.players)), routes.board(game.id))
        for game in choices
    ]
    return await reply.private(which_game(buttons))


@routes.board.answered_by
async def bring_board(reply: Reply, game_id: int) -> None:
    game, view = await games.watch(reply.db, game_id)
    if reply.channel_id not in (game.venue.channel_id, game.parent_id) or game.is_practice:
        raise Refused(Why.NO_SUCH_GAME)

    def compose() -> Screen:
        may_attach = can_attach(reply.interaction.client, *game.venue[:2])
        return board(game, view) if may_attach else in_words(board(game, view))

    if reply.channel_id == game.parent_id:
        screen = compose()
        where = _("This game is in {thread}.", thread=channel_link(game.venue.channel_id))
        return await reply.private(screen._replace(text=lines(where, screen.text)))
    address = await reply.post(compose)
    regained = bool(game.channel_lost) and await reach.can_post(reply)
    return await placement.adopt_board(reply.db, game_id, address, regained)


async def _refuse(reply: Reply, game_id: int, mistake: Exception, card: Card | None) -> None:
    game, view = await games.view_for(reply.db, game_id, reply.user_id)
    if isinstance(mistake, Refused) and reply.on_own_message:
        await reply.table(game_id, view.seat)
    await reply.private(refused_move((game, view), mistake, card))
