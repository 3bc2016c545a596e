"""Playing by slash command. A choice from autocomplete ends in @game.number; typed text doesn't."""

import re
from collections.abc import Callable
from contextlib import suppress

from bot.game.actions import Action, Discard, Pass, Play
from bot.game.board import targets
from bot.game.cards import RANKS
from bot.game.legal import Illegal, Rule, broken_rule, legal_actions
from bot.game.typed import starts_like, typed_discard, typed_play
from bot.game.view import SeatView
from bot.service import games
from bot.service.games import Sitting
from bot.ui.flows.play import act, meant
from bot.ui.refusals import Mistake
from bot.ui.reply import Reply
from bot.ui.screen import Button, Style
from bot.ui.screens.games import game_label, which_game
from bot.ui.screens.hand import action_label, does
from bot.ui.screens.table import ids_for

MAX_CHOICES = 25
_CHOSEN = re.compile(r"(.*)@([0-9]{1,15})\.([0-9]{1,4})")
Choices = list[tuple[str, str]]


async def play(reply: Reply, card: str, space: str | None) -> None:
    await _typed(reply, Play, card, lambda view, text: typed_play(view, text, space))


async def discard(reply: Reply, card: str) -> None:
    await _typed(reply, Discard, card, typed_discard)


async def pass_turn(reply: Reply) -> None:
    await _ask_or_act(reply, await meant(reply), lambda _: Pass())


def card_choices(sittings: list[Sitting], kind: type[Play | Discard], typed: str) -> Choices:
    found = [
        (sitting, action)
        for sitting in sittings
        for action in legal_actions(sitting[1])
        if isinstance(action, kind) and starts_like(action.card, typed)
    ]
    # A wild card's many spaces mustn't push another card off the list.
    found.sort(key=lambda it: isinstance(it[1], Play) and it[1].space != it[1].card.rank)
    return [
        (
            action_label(view, action) + (f" · {game_label((game, view))}" * (len(sittings) > 1)),
            f"{str(action).partition(' ')[2]}@{game.id}.{len(view.public.moves)}",
        )
        for (game, view), action in found[:MAX_CHOICES]
    ]


def space_choices(sittings: list[Sitting], card: str, typed: str) -> Choices:
    chosen = _CHOSEN.fullmatch(card)
    for game, view in sittings:
        if view.on_turn and (chosen is None or int(chosen[2]) == game.id):
            with suppress(*Mistake):
                # Any space will do: this only finds the card.
                held = typed_play(view, card.partition("@")[0].split(" · ")[0], "A").card
                return [
                    (f"{RANKS[space]} {does(view, Play(held, space))}", RANKS[space])
                    for space in targets(view.public.board, held, view.public.wilds_on)
                    if RANKS[space].startswith(typed.strip().upper())
                ]
    return []


async def _typed(
    reply: Reply, kind: type[Play | Discard], text: str, read: Callable[[SeatView, str], Action]
) -> None:
    if not (chosen := _CHOSEN.fullmatch(text)):
        sittings = await meant(reply)
        # Discord sends a choice's label, not its value, if the user touched the text afterwards.
        if not (chosen := _CHOSEN.fullmatch(dict(card_choices(sittings, kind, "")).get(text, ""))):
            return await _ask_or_act(reply, sittings, lambda view: read(view, text))
    game_id, number = int(chosen[2]), int(chosen[3])
    _, view = await games.sit(reply.db, game_id, reply.user_id)
    # An old choice may name a card that has gone; it is refused as stale whatever it names.
    action = read(view, chosen[1]) if number == len(view.public.moves) else Pass()
    return await act(reply, game_id, number, action)


async def _ask_or_act(
    reply: Reply, sittings: list[Sitting], read: Callable[[SeatView], Action]
) -> None:
    possible, mistakes = [], []
    for game, view in sittings:
        try:
            if not view.on_turn:
                raise Illegal(Rule.NOT_YOUR_TURN)
            action = read(view)
            if rule := broken_rule(view, action):
                raise Illegal(rule)
            possible.append((game, view, action))
        except Mistake as mistake:
            mistakes.append(mistake)
    if not possible:
        raise mistakes[0]
    if len(sittings) == 1:
        game, view, action = possible[0]
        return await act(reply, game.id, len(view.public.moves), action)
    buttons = [
        Button(game_label((game, view)), ids_for(game, view).action(action), Style.BLUE)
        for game, view, action in possible
    ]
    return await reply.private(which_game(buttons))
