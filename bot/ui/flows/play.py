"""The buttons of a game, and the commands that bring up its table or board."""

from dataclasses import replace

from bot.game.actions import Action, parse_action
from bot.service import games, moves, placement
from bot.service.games import Sitting
from bot.service.refusals import Refused, Why
from bot.store.messages import MAIN
from bot.ui import reach
from bot.ui.compose import board_in_channel
from bot.ui.refusals import refusal
from bot.ui.reply import Reply
from bot.ui.screen import Button, Screen, button_id, lines
from bot.ui.screens.board import hand_button
from bot.ui.screens.games import game_label, which_game
from bot.ui.words import bare


async def check_server(reply: Reply, game_id: int) -> None:
    """A button that was left by a lost database may name another server's game."""
    if reply.guild_id is None or (message := reply.interaction.message) is None:
        return
    if not await games.is_within_reach(reply.db, game_id, reply.guild_id, message.id):
        raise Refused(Why.NO_SUCH_GAME)


async def open_table(reply: Reply, game_id: int, step: str = MAIN) -> None:
    if step != MAIN or not reply.on_own_message:  # /games lists those of every server.
        await check_server(reply, game_id)
    _, view = await games.view_for(reply.db, game_id, reply.user_id)
    await reply.table(game_id, view.seat, step)


async def move(reply: Reply, game_id: int, number: int, notation: str) -> None:
    await check_server(reply, game_id)
    await act(reply, game_id, number, parse_action(notation))


async def act(reply: Reply, game_id: int, number: int, action: Action) -> None:
    reply.hold(game_id)
    await reply.runtime.timekeeper.catch_up()
    try:
        seat = await moves.act(reply.db, game_id, reply.who, number, action)
    except Refused as refused:
        if refused.why is not Why.STALE:
            raise
        await _out_of_date(reply, game_id, refused)
    else:
        await reply.table(game_id, seat)


async def resign(reply: Reply, game_id: int) -> None:
    await check_server(reply, game_id)
    reply.hold(game_id)
    await reply.table(game_id, await moves.resign(reply.db, game_id, reply.user_id))


async def claim(reply: Reply, game_id: int, number: int) -> None:
    await check_server(reply, game_id)
    reply.hold(game_id)
    await reply.runtime.timekeeper.catch_up()
    seat = await moves.claim(reply.db, game_id, reply.user_id, number)
    await (reply.table(game_id, seat) if reply.on_own_message else reply.acknowledge())


async def candidates(reply: Reply) -> list[Sitting]:
    return await games.candidates(
        reply.db, reply.user_id, reply.channel_id if reply.guild_id else None
    )


async def meant(reply: Reply) -> list[Sitting]:
    """The games that a command could mean: at least one."""
    if sittings := await candidates(reply):
        return sittings
    raise Refused(Why.NO_GAME_HERE)


async def show_table(reply: Reply, step: str = MAIN) -> None:
    sittings = await meant(reply)
    if len(sittings) == 1:
        game, view = sittings[0]
        await reply.table(game.id, view.seat, step)
    else:
        buttons = [Button(game_label(it), button_id("open", it[0].id, step)) for it in sittings]
        await reply.private(which_game(buttons))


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
        Button(" against ".join(bare(it.name) for it in game.players), button_id("board", game.id))
        for game in choices
    ]
    return await reply.private(which_game(buttons))


async def bring_board(reply: Reply, game_id: int) -> None:
    game, view = await games.watch(reply.db, game_id)
    if reply.channel_id not in (game.venue.channel_id, game.parent_id) or game.is_practice:
        raise Refused(Why.NO_SUCH_GAME)
    screen = board_in_channel(reply.interaction.client, game, view, reply.db.clock())
    if reply.channel_id == game.parent_id:
        text = lines(f"This game is in <#{game.venue.channel_id}>.", screen.text)
        return await reply.private(replace(screen, text=text))
    address = await reply.post(screen)
    regained = bool(game.channel_lost) and await reach.can_post(reply)
    return await placement.adopt_board(reply.db, game_id, address, regained)


async def _out_of_date(reply: Reply, game_id: int, refused: Refused) -> None:
    game, view = await games.view_for(reply.db, game_id, reply.user_id)
    if reply.on_own_message:
        await reply.table(game_id, view.seat)
    text = f"{refusal(refused)} Your hand now: {' '.join(card.face for card in view.hand)}"
    await reply.private(Screen(text, [[hand_button(game)]]))
