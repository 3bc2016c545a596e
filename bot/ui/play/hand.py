"""A hand as buttons, and the line that says what to do with them."""

from collections.abc import Callable
from typing import NamedTuple

from bot.game.actions import Action, Discard, Pass, Play
from bot.game.board import holder, targets
from bot.game.cards import RANKS, TEMPO, Card
from bot.game.effects import Effect, effects
from bot.game.legal import broken_rule
from bot.game.view import SeatView
from bot.model.steps import Panel, Step, WildChoice
from bot.text.catalogue import N_, _
from bot.text.moves import placed
from bot.ui.message.screen import Button, ButtonId, Rows, Style, in_rows

# On a card's button or in a picker, and then shorter, for eleven spaces at three to a row.
_DOES = {
    Effect.LOCKS: (N_("{card} locks it"), N_("{space} locks")),
    Effect.WINS_TEMPO: (N_("{card} wins Tempo"), N_("{space} wins Tempo")),
    Effect.WINS_WILD: (N_("{card} wins Wild"), N_("{space} wins Wild")),
    Effect.MAKES_RUN: (N_("{card} makes a run"), N_("{space} makes a run")),
    Effect.BREAKS_TEMPO: (N_("{card} breaks Tempo"), N_("{space} breaks Tempo")),
    Effect.BREAKS_WILD: (N_("{card} breaks Wild"), N_("{space} breaks Wild")),
    Effect.BREAKS_RUN: (N_("{card} breaks a run"), N_("{space} breaks a run")),
    Effect.THIRD_CARD: (N_("{card} third card"), N_("{space} third card")),
    Effect.TAKES: (N_("{card} takes it"), N_("{space} takes")),
    Effect.CLAIMS: (N_("{card} claims it"), N_("{space} claims")),
    Effect.KEEPS: (N_("{card} adds to it"), N_("{space} adds")),
}


class Ids(NamedTuple):
    """How the buttons of one table are named."""

    action: Callable[[Action], ButtonId]
    step: Callable[[Step], ButtonId]


def action_label(view: SeatView, action: Action) -> str:
    if isinstance(action, Play):
        return _label(_effect(view, action), placed(action))
    if isinstance(action, Discard):
        return _("{card} discard (−1)", card=action.card.face)
    return _("Pass")


def space_label(view: SeatView, play: Play) -> str:
    return _label(_effect(view, play), RANKS[play.space])


def may_discard(view: SeatView) -> bool:
    return any(broken_rule(view, Discard(card)) is None for card in view.hand[:1])


def back(ids: Ids) -> Button:
    return Button(_("Back"), ids.step(Panel.MAIN))


def choice(view: SeatView, step: Step, ids: Ids) -> tuple[str, Rows] | None:
    """The discard or wild-card step, if `step` is one that can be taken now."""
    if step is Panel.DISCARD and may_discard(view):
        discards = [Discard(card) for card in view.hand]
        buttons = [Button(action_label(view, it), ids.action(it), Style.BLUE) for it in discards]
        ask = _("**Discard which card?** It costs 1 point. You draw another, then play.")
        return ask, [*in_rows(buttons, 2), [back(ids)]]
    if isinstance(step, WildChoice) and step.card in view.hand and view.on_turn:
        card = step.card
        buttons = [_space(view, Play(card, space), ids) for space in _targets(view, card)]
        ask = _("**Your wild {card} goes on which space?**", card=card.face)
        return ask, [*in_rows(buttons, 3), [back(ids)]]
    return None


def cards(view: SeatView, ids: Ids) -> Rows:
    """A button for each card, two to a row so that no label is cut on a phone."""
    return in_rows([_card(view, card, ids) for card in view.hand], 2)


def other_actions(view: SeatView, ids: Ids) -> list[Button]:
    buttons = [Button(_("Discard"), ids.step(Panel.DISCARD))] if may_discard(view) else []
    if broken_rule(view, Pass()) is None:
        buttons.append(Button(_("Pass"), ids.action(Pass()), Style.BLUE))
    return buttons


def instruction(view: SeatView) -> str:
    if broken_rule(view, Pass()) is None:
        return _("None of your cards can be played. Discard one to draw another, or pass.")
    if view.public.second_card:
        return _("**Tempo: card 2 of 2.** Tap another card.")
    if holder(view.public.board, TEMPO) == view.seat:
        return _("**Tempo: card 1 of 2.** Tap a card to play it.")
    return _("Tap a card to play it on the space of its rank.")


def _targets(view: SeatView, card: Card) -> list[int]:
    return targets(view.public.board, card, view.public.wilds_on)


def _effect(view: SeatView, play: Play) -> Effect:
    return effects(view.public.board, play, view.seat)[0]


def _label(effect: Effect, card: str) -> str:
    return _(_DOES[effect][0], card=card)


def _style(effect: Effect) -> Style:
    return Style.GREEN if effect is Effect.LOCKS else Style.BLUE


def _space(view: SeatView, play: Play, ids: Ids) -> Button:
    effect = _effect(view, play)
    return Button(_(_DOES[effect][1], space=RANKS[play.space]), ids.action(play), _style(effect))


def _card(view: SeatView, card: Card, ids: Ids) -> Button:
    spaces, own = _targets(view, card), Play(card, card.rank)
    if not spaces:
        return Button(_("{card} no space", card=card.face), ids.action(own), enabled=False)
    if spaces != [card.rank]:
        label = _("{card} wild…", card=card.face)
        return Button(label, ids.step(WildChoice(card)), Style.BLUE, view.on_turn)
    effect = _effect(view, own)
    return Button(_label(effect, card.face), ids.action(own), _style(effect), view.on_turn)
