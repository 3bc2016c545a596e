"""The public board, and the parts that a player's table shares with it."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

import discord

from bot.features.learn import routes as learn
from bot.game.board import SEATS
from bot.game.score import score_shown
from bot.game.view import PublicView
from bot.model.games import Dm, Game, Lost
from bot.render.board import draw_board
from bot.text.board import board_text, spaces_text
from bot.text.catalogue import N_, _
from bot.text.moves import commentary
from bot.text.names import MARKS, name_of, names, versus
from bot.text.phrases import listed, mention, when
from bot.text.series import part_of
from bot.text.terms import terms_text
from bot.ui.delivery.permissions import missing_for_pictures
from bot.ui.message.screen import Button, Picture, Rows, Screen, Style, lines, small
from bot.ui.play import clock, routes
from bot.ui.play.result import headline, result_buttons, result_text, side


def players(game: Game) -> tuple[str, ...]:
    return tuple(map(name_of, game.players))


def with_board(
    subject: Hashable,
    view: PublicView,
    text: str,
    rows: Rows,
    who: tuple[str | None, ...] = (None, None),
    reader: int | None = None,
) -> Screen:
    """The picture names `who`. In words, the `reader`'s spaces are "yours"."""
    picture = Picture(
        subject,
        version=(view, who),
        draw=partial(draw_board, view, who),
        alt=partial(board_text, view, who),
        instead=partial(spaces_text, view, reader),
    )
    return Screen(text, rows, picture)


def scoreline(view: PublicView, who: Sequence[str], reader: int | None = None) -> str:
    """Also in the picture, but some people hide embeds."""
    sides = [
        side(seat, _("You") if seat == reader else who[seat], score_shown(view, seat).total)
        for seat in SEATS
    ]
    return "\u00a0\u00a0\u00a0".join(sides)


def claim_button(game: Game, view: PublicView) -> Button:
    claim = routes.claim(game.id, len(view.moves))
    if game.clock.is_up_for_claim:
        return Button(_("Claim the point"), claim, Style.GREEN)
    return Button(_("Claim win"), claim, Style.GREEN)


def learn_button() -> Button:
    return Button(_("Learn to play"), learn.lesson())


def hand_button(game_id: int) -> Button:
    return Button(_("My hand"), routes.hand(game_id), Style.BLUE)


def board(game: Game, view: PublicView) -> Screen:
    footer = small(_("Lockout! game {game}", game=game.id), terms_text(game.terms))
    footer = lines(small(part_of(game)), footer)
    if game.result:
        body, rows = lines(headline(game), result_text(game, view)), result_buttons(game)
    else:
        body, rows = _live(game, view)
    screen = with_board(game.id, view, lines(body, _uninvited(game)), rows, players(game))
    return replace(screen, footer=footer)


def board_in_channel(client: discord.Client, game: Game, view: PublicView) -> Screen:
    return in_words(board(game, view), missing_for_pictures(client, game.venue))


def in_words(screen: Screen, lacking: list[str]) -> Screen:
    """Without its picture, if the bot lacks permissions that a picture needs."""
    if not (screen.picture and lacking):
        return screen
    why = _("For a picture I need {permissions}. Then use `/board`.", permissions=listed(lacking))
    return screen.without_picture(small(why))


def alert(game: Game, view: PublicView, seat: int) -> Screen:
    """For a player without DMs. Its first line is their push notification."""
    player, buttons = game.players[seat], [hand_button(game.id)]
    then: str | None = _(
        "Tap **My hand** to play. Your move is due {soon}.", soon=when(game.deadline)
    )
    if clock.is_called_back(game, seat):
        head = N_("{you} your game of Lockout! against {name} is waiting for you")
        then = clock.waiting(game, seat)
    elif view.to_move == seat and clock.is_last_call(game):
        head = N_("{you} last reminder: your turn in Lockout! against {name}")
    elif view.to_move == seat:
        head = N_("{you} your turn in Lockout! against {name}")
    elif game.clock.is_overdue:
        head = N_("{you} {name} is out of time in Lockout!")
        then = clock.out_of_time(game, seat)
        buttons.append(claim_button(game, view))
    else:
        head, then = N_("{you} news of your game of Lockout! against {name}"), None
    text = lines(
        _(head, you=mention(player.id), name=names(game)[1 - seat]),
        clock.new_pace(game, view, seat),
        then,
        small(_("I can't DM you, so your hand is here.")) if player.dm is Dm.CLOSED else None,
    )
    return Screen(text, [buttons], pings=[player.id])


def set_aside(game: Game) -> Screen:
    if game.result:
        then = headline(game)
    elif game.is_practice:
        then = _("Start another with `/practice`.")
    else:
        then = _(
            "Its clock has stopped, and you can start another. It is called off in a week, or "
            "sooner with `/manage games`."
        )
    players = versus(*names(game))
    what = _("Game {game} ({players}) is damaged in my database.", game=game.id, players=players)
    return Screen(f"{what} {then}")


def _live(game: Game, view: PublicView) -> tuple[str, Rows]:
    who, seat = names(game), view.to_move or 0
    buttons = [hand_button(game.id), Button(_("How to play"), learn.open_rules())]
    if game.clock.is_up_for_claim:
        head = _(
            "**{name} is out of time.** {other} may claim the point.",
            name=who[seat],
            other=who[1 - seat],
        )
        buttons.insert(1, claim_button(game, view))
    elif game.clock.is_overdue:
        head = _(
            "**{name} to play**, and out of time. {other} may claim the win, or wait.",
            name=who[seat],
            other=who[1 - seat],
        )
        buttons.insert(1, claim_button(game, view))
    else:
        head = " · ".join([_("**{name} to play**", name=who[seat]), clock.due(game)])
    notes = [
        _("I can't DM {name}, who plays here with **My hand**.", name=name)
        for name, player in zip(who, game.players, strict=True)
        if player.dm is Dm.CLOSED
    ]
    latest = commentary(view, who) or _(
        "Players: your cards are under **My hand**, and in your DMs if you use them."
    )
    notes += [clock.absences(game), clock.waiting(game)]
    return lines(
        f"{MARKS[seat]} {head}", scoreline(view, who), clock.banks(game), latest, *notes
    ), [buttons]


def _uninvited(game: Game) -> str | None:
    if game.channel_lost is not Lost.UNINVITED:
        return None
    said = _("I'm not in this private thread. **Mention me** here to add me.")
    until = _("Until then the game goes on by DM, and this board falls behind.")
    return said if game.result else f"{said} {until}"
