"""Playing by slash command. A choice from autocomplete ends in @game.number; typed text doesn't."""

import re
from collections.abc import Callable

from bot.game.actions import Action, Discard, Pass, Play
from bot.game.board import targets
from bot.game.cards import RANKS, Card
from bot.game.legal import Illegal, Rule, broken_rule, legal_actions
from bot.game.typed import (
    named_space,
    space_starts_like,
    starts_like,
    tidy,
    typed_discard,
    typed_play,
)
from bot.game.view import SeatView
from bot.service import games
from bot.service.games import OwnGame
from bot.text.cards import in_english
from bot.ui.kit.refusals import USER_ERRORS
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Button, Style
from bot.ui.play import routes
from bot.ui.play.flows import act, some_candidates
from bot.ui.play.game_list import game_label, which_game
from bot.ui.play.hand import action_label, space_label
from bot.ui.play.refused import refused_move

MAX_CHOICES = 25
_CHOSEN = re.compile(r"(.*)@([0-9]{1,15})\.([0-9]{1,4})")
Choice = tuple[str, str]  # its label and its value
Choices = list[Choice]


async def play(reply: Reply, card: str, space: str | None) -> None:
    def read(view: SeatView, text: str) -> Action:
        if space is None:
            return typed_play(view, in_english(text))
        return typed_play(view, in_english(text), in_english(_value(space, _spaces(view, text))))

    await _typed(reply, Play, card, read)


async def discard(reply: Reply, card: str) -> None:
    await _typed(reply, Discard, card, lambda view, text: typed_discard(view, in_english(text)))


async def pass_turn(reply: Reply) -> None:
    await _ask_or_act(reply, await some_candidates(reply), lambda *_: Pass())


def card_choices(own_games: list[OwnGame], kind: type[Play | Discard], typed: str) -> Choices:
    typed = in_english(typed, half_typed=True)

    def place(action: Play | Discard) -> tuple[bool, bool]:
        # After the space that was typed, own spaces: a wild card's many mustn't crowd them out.
        space = action.space if isinstance(action, Play) else action.card.rank
        return space != named_space(typed), space != action.card.rank

    found = [it for it in _moves(own_games, kind) if starts_like(it[0].card, typed)]
    return [choice for _, choice in sorted(found, key=lambda it: place(it[0]))][:MAX_CHOICES]


def space_choices(own_games: list[OwnGame], card: str, typed: str) -> Choices:
    card = _value(card, [choice for _, choice in _moves(own_games, Play)])
    chosen, typed = _CHOSEN.fullmatch(card), in_english(typed, half_typed=True)
    for game, view in own_games:
        meant = view.on_turn and (chosen is None or int(chosen[2]) == game.id)
        if meant and (found := _spaces(view, chosen[1] if chosen else card)):
            return [it for it in found if space_starts_like(RANKS.index(it[1]), typed)]
    return []


def _moves(
    own_games: list[OwnGame], kind: type[Play | Discard]
) -> list[tuple[Play | Discard, Choice]]:
    found = []
    for game, view in own_games:
        which = f" · {game_label((game, view))}" if len(own_games) > 1 else ""
        for action in legal_actions(view):
            if isinstance(action, kind):
                value = f"{str(action).partition(' ')[2]}@{game.id}.{len(view.public.moves)}"
                found.append((action, (action_label(view, action) + which, value)))
    return found


def _held(view: SeatView, card: str) -> Card | None:
    try:
        return typed_play(view, in_english(card), "A").card  # Any space will do.
    except USER_ERRORS:
        return None


def _spaces(view: SeatView, card: str) -> Choices:
    if (held := _held(view, card)) is None:
        return []
    return [
        (space_label(view, Play(held, space)), RANKS[space])
        for space in targets(view.public.board, held, view.public.wilds_on)
    ]


def _value(text: str, choices: Choices) -> str:
    """Discord sends a choice's label, not its value, if the user touched the text afterwards."""
    return next((value for label, value in choices if tidy(label) == tidy(text)), text)


async def _typed(
    reply: Reply, kind: type[Play | Discard], text: str, read: Callable[[SeatView, str], Action]
) -> None:
    if not (chosen := _CHOSEN.fullmatch(text)):
        own_games = await some_candidates(reply)
        offered = [choice for _, choice in _moves(own_games, kind)]
        if not (chosen := _CHOSEN.fullmatch(_value(text, offered))):
            return await _ask_or_act(reply, own_games, read, text)
    own_game = await games.view_for(reply.db, int(chosen[2]), reply.user_id)
    if int(chosen[3]) == len(own_game[1].public.moves):
        return await _ask_or_act(reply, [own_game], read, chosen[1])
    # An old choice may name a card that has gone; it is refused as stale whatever it names.
    return await act(reply, own_game[0].id, int(chosen[3]), Pass())


async def _ask_or_act(
    reply: Reply, own_games: list[OwnGame], read: Callable[[SeatView, str], Action], text: str = ""
) -> None:
    possible, refusals = [], []
    for game, view in own_games:
        try:
            if not view.on_turn:
                raise Illegal(Rule.GAME_OVER if view.public.over else Rule.NOT_YOUR_TURN)
            action = read(view, text)
            if rule := broken_rule(view, action):
                raise Illegal(rule)
            possible.append((game, view, action))
        except USER_ERRORS as mistake:
            refusals.append(refused_move((game, view), mistake, _held(view, text)))
    if not possible:
        return await reply.private(refusals[0])
    if len(own_games) == 1:
        game, view, action = possible[0]
        return await act(reply, game.id, len(view.public.moves), action)
    buttons = [
        Button(
            game_label((game, view)),
            routes.move(game.id, len(view.public.moves), action),
            Style.BLUE,
        )
        for game, view, action in possible
    ]
    return await reply.private(which_game(buttons))
