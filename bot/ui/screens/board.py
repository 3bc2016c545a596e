"""The public board, and the parts that a player's table shares with it."""

from collections.abc import Hashable, Sequence
from functools import partial

from bot.game.board import SEATS
from bot.game.level import Level
from bot.game.score import Result, score_shown
from bot.game.view import CUT_SHORT, PublicView, Reason
from bot.model.games import CalledOff, Dm, Game, Lost
from bot.render.board import draw_board
from bot.render.text import (
    COLOURS,
    board_text,
    commentary,
    itemised,
    signed,
    spaces_text,
    verdict,
)
from bot.ui.screen import Button, Picture, Rows, Screen, Style, button_id, lines
from bot.ui.words import MARKS, names, terms_text, when

MENTION_ME = "I'm not in that private thread. Mention me there to add me."
_CALLED_OFF = {
    CalledOff.MODERATOR: "A moderator did that.",
    CalledOff.ABANDONED: "It was left for a week.",
    CalledOff.UNREACHABLE: "I couldn't post in its channel. Try `/challenge` in another.",
    CalledOff.UNREADABLE: "It was damaged in my database.",
}


def with_board(subject: Hashable, view: PublicView, text: str, rows: Rows) -> Screen:
    version = (len(view.moves), view.over)
    draw, alt, instead = (
        partial(draw_board, view),
        partial(board_text, view),
        partial(spaces_text, view),
    )
    return Screen(text, rows, Picture(subject, version, draw, alt, instead))


def scoreline(view: PublicView, who: Sequence[str]) -> str:
    """Also in the picture, but some people hide embeds."""
    sides = [_side(seat, who[seat], score_shown(view, seat).total) for seat in SEATS]
    return " · ".join([*sides, f"deck\u00a0{view.deck_size}"])


def claim_button(game: Game, view: PublicView) -> Button:
    return Button("Claim win", button_id("claim", game.id, len(view.moves)), Style.GREEN)


def learn_button() -> Button:
    return Button("Learn to play", button_id("learn"))


def hand_button(game: Game) -> Button:
    return Button("My hand", button_id("hand", game.id), Style.BLUE)


def headline(game: Game, outcome: Result) -> str:
    said = verdict(outcome, names(game))
    return f"**Voided by a moderator.** ({said})" if game.voided else f"**{said}**"


def result_text(game: Game, view: PublicView, outcome: Result) -> str:
    who = names(game)
    if outcome.reason is Reason.CALLED_OFF:
        why = _CALLED_OFF[game.called_off] if game.called_off else ""
        if game.called_off is CalledOff.UNREACHABLE and game.channel_lost is Lost.UNINVITED:
            why = "I couldn't post in its private thread, or DM both players."
        return f"{who[0]} against {who[1]}. {why}"

    parts = [] if outcome.reason in CUT_SHORT else [commentary(view, who)]
    for seat, player in enumerate(game.players):
        points = score_shown(view, seat)
        parts.append(_side(seat, who[seat], points.total))
        if player.rating is not None and player.rating_change is not None:
            parts[-1] += f" · rating {player.rating} ({signed(player.rating_change)})"
        parts.append(f"-# {itemised(points)}")
    return lines(*parts, "Unrated, because it ended before both had moved." * game.excused)


def _side(seat: int, name: str, points: int) -> str:
    return f"{MARKS[seat]} {name} ({COLOURS[seat]}) **{signed(points).lstrip('+')}**"


def result_buttons(game: Game, viewer: int | None = None) -> Rows:
    look_back = [
        Button("Review", button_id("analyse", game.id)),
        Button("Replay", button_id("replay", game.id)),
    ]
    return [[] if game.has_former_player else _again(game, viewer), look_back]


def _again(game: Game, viewer: int | None) -> list[Button]:
    if game.level:
        levels = list(Level)[list(Level).index(game.level) :]
        won = game.result and game.result.winner == game.seat_of(viewer or 0)
        return [
            Button(
                "Play again" if level is game.level else f"Try {level}",
                button_id("practice", level, game.terms.ending),
                Style.GREEN,
            )
            for level in levels[: 2 if won else 1]
        ]
    if (offer := game.rematch) is None:
        return [Button("Rematch", button_id("rematch", game.id), Style.GREEN)]
    label = "Rematch offered" if viewer in (None, offer.by) else "Accept rematch"
    if offer.rated:
        return [Button(label, button_id("rematch", game.id), Style.GREEN, viewer != offer.by)]
    custom_id = button_id("rematch", game.id, 1)
    return [Button(f"{label}, unrated", custom_id, Style.GREEN, viewer != offer.by)]


def set_aside(game: Game) -> Screen:
    who = names(game)
    if game.result:
        then = headline(game, game.result)
    elif game.is_practice:
        then = "Start another with `/practice`."
    else:
        then = (
            "Its clock has stopped, and you can start another. It is called off in a week, or "
            "sooner with `/manage games`."
        )
    return Screen(f"Game {game.id} ({who[0]} against {who[1]}) is damaged in my database. {then}")


def board(game: Game, view: PublicView, now: float) -> Screen:
    who, footer = names(game), f"-# Lockout! game {game.id} · {terms_text(game.terms)}"
    uninvited = None
    if game.channel_lost is Lost.UNINVITED:
        uninvited = "I'm not in this private thread. **Mention me** here to add me."
        if not game.result:
            uninvited += " Until then the game goes on by DM, and this board falls behind."
    if game.result or view.to_move is None:
        assert game.result
        head = headline(game, game.result)
        text = lines(head, result_text(game, view, game.result), uninvited, footer)
        return with_board(game.id, view, text, result_buttons(game))

    buttons = [hand_button(game), Button("How to play", button_id("rules", "start"))]
    head = f"{MARKS[view.to_move]} **{who[view.to_move]} to play**"
    if game.is_overdue(now):
        head += f", and out of time. {who[1 - view.to_move]} may claim the win, or wait."
        buttons.insert(1, claim_button(game, view))
    else:
        head += f" · move due {when(game.clock.deadline)}"
    notes = [
        f"I can't DM {who[seat]}, who plays here with **My hand**."
        for seat, player in enumerate(game.players)
        if player.dm is Dm.CLOSED
    ]
    opening = "Players: your cards are under **My hand**, and in your DMs if you use them."
    text = lines(
        head, scoreline(view, who), commentary(view, who) or opening, *notes, uninvited, footer
    )
    return with_board(game.id, view, text, [buttons])


def alert(game: Game, seat: int) -> Screen:
    """For a player without DMs. Its first line is their push notification."""
    player = game.players[seat]
    text = lines(
        f"<@{player.id}> your turn in Lockout! against {names(game)[1 - seat]}",
        f"Tap **My hand** to play. Your move is due {when(game.clock.deadline)}.",
        "-# I can't DM you, so your hand is here." if player.dm is Dm.CLOSED else None,
    )
    return Screen(text, [[hand_button(game)]], ping=player.id)
