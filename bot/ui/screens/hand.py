"""A hand as buttons, and the line that says what to do with them."""

from collections.abc import Callable
from typing import NamedTuple

from bot.game.actions import Action, Discard, Pass, Play
from bot.game.board import holder, targets
from bot.game.cards import RANKS, TEMPO, Card
from bot.game.effects import Effect, effects
from bot.game.legal import broken_rule
from bot.game.view import SeatView
from bot.render.text import placed
from bot.store.messages import MAIN
from bot.ui.screen import Button, Rows, Style, in_rows

DISCARD = "discard"
_DOES = {
    Effect.LOCKS: "locks it",
    Effect.WINS_TEMPO: "wins Tempo",
    Effect.WINS_WILD: "wins Wild",
    Effect.MAKES_RUN: "makes a run",
    Effect.BREAKS_TEMPO: "breaks Tempo",
    Effect.BREAKS_WILD: "breaks Wild",
    Effect.BREAKS_RUN: "breaks a run",
    Effect.THIRD_CARD: "third card",
    Effect.TAKES: "takes it",
    Effect.CLAIMS: "claims it",
    Effect.KEEPS: "adds to it",
}


class Ids(NamedTuple):
    """How the buttons of one table are named."""

    action: Callable[[Action], str]
    step: Callable[[str], str]


def does(view: SeatView, play: Play) -> str:
    return _DOES[_effect(view, play)]


def action_label(view: SeatView, action: Action) -> str:
    if isinstance(action, Play):
        return f"{placed(action)} {does(view, action)}"
    return f"{action.card.face} discard (−1)" if isinstance(action, Discard) else "Pass"


def may_discard(view: SeatView) -> bool:
    return any(broken_rule(view, Discard(card)) is None for card in view.hand[:1])


def back(ids: Ids) -> Button:
    return Button("Back", ids.step(MAIN))


def choice(view: SeatView, step: str, ids: Ids) -> tuple[str, Rows] | None:
    """The discard or wild-card step, if `step` is one that can be taken now."""
    if step == DISCARD and may_discard(view):
        discards = [Discard(card) for card in view.hand]
        buttons = [Button(action_label(view, it), ids.action(it), Style.BLUE) for it in discards]
        ask = "**Discard which card?** It costs 1 point. You draw another, then play."
        return ask, [*in_rows(buttons, 2), [back(ids)]]
    for card in view.hand:
        if step == _wild_step(card) and view.on_turn:
            buttons = [_space(view, Play(card, space), ids) for space in _targets(view, card)]
            ask = f"**Your wild {card.face} goes on which space?**"
            return ask, [*in_rows(buttons, 3), [back(ids)]]
    return None


def cards(view: SeatView, ids: Ids) -> Rows:
    """A button for each card, two to a row so that no label is cut on a phone."""
    return in_rows([_card(view, card, ids) for card in view.hand], 2)


def other_actions(view: SeatView, ids: Ids) -> list[Button]:
    buttons = [Button("Discard", ids.step(DISCARD))] if may_discard(view) else []
    if broken_rule(view, Pass()) is None:
        buttons.append(Button("Pass", ids.action(Pass()), Style.BLUE))
    return buttons


def instruction(view: SeatView) -> str:
    if broken_rule(view, Pass()) is None:
        return "None of your cards can be played. Discard one to draw another, or pass."
    if view.public.second_card:
        return "**Tempo: card 2 of 2.** Tap another card."
    if holder(view.public.board, TEMPO) == view.seat:
        return "**Tempo: card 1 of 2.** Tap a card to play it."
    return "Tap a card to play it on the space of its rank."


def _wild_step(card: Card) -> str:
    return f"wild-{card}"


def _targets(view: SeatView, card: Card) -> list[int]:
    return targets(view.public.board, card, view.public.wilds_on)


def _effect(view: SeatView, play: Play) -> Effect:
    return effects(view.public.board, play, view.seat)[0]


def _style(effect: Effect) -> Style:
    return Style.GREEN if effect is Effect.LOCKS else Style.BLUE


def _space(view: SeatView, play: Play, ids: Ids) -> Button:
    effect = _effect(view, play)
    # Shorter, as eleven spaces need three to a row.
    short = _DOES[effect].removesuffix(" it").removesuffix(" to")
    return Button(f"{RANKS[play.space]} {short}", ids.action(play), _style(effect))


def _card(view: SeatView, card: Card, ids: Ids) -> Button:
    spaces, own = _targets(view, card), Play(card, card.rank)
    if not spaces:
        return Button(f"{card.face} no space", ids.action(own), enabled=False)
    if spaces != [card.rank]:
        return Button(f"{card.face} wild…", ids.step(_wild_step(card)), Style.BLUE, view.on_turn)
    effect = _effect(view, own)
    return Button(f"{card.face} {_DOES[effect]}", ids.action(own), _style(effect), view.on_turn)
