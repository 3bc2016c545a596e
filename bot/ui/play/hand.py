"""A hand as buttons. Each says what its card gains, and warns if that can be locked."""

from collections.abc import Callable
from typing import NamedTuple

from bot.game.actions import Action, Discard, Pass, Play
from bot.game.board import LOCK_DEPTH, targets
from bot.game.cards import RANKS, Card
from bot.game.effects import Effect, effects, gain, is_risky, loss, plain_effect
from bot.game.legal import broken_rule
from bot.game.view import SeatView
from bot.model.steps import Panel, Step, WildChoice
from bot.text.catalogue import N_, _
from bot.text.moves import card_label
from bot.ui.message.screen import Button, ButtonId, Rows, Style, in_rows

WARNING = "⚠️"
_DOES = {
    # Translators: two of these share a row on a phone. {card} is a card, or a wild card's space.
    Effect.LOCKS: N_("{card} locks +{points}"),
    Effect.WINS_TEMPO: N_("{card} wins Tempo"),
    Effect.WINS_WILD: N_("{card} Wild +{points}"),
    Effect.MAKES_RUN: N_("{card} run +{points}"),
    Effect.BREAKS_TEMPO: N_("{card} breaks Tempo"),
    Effect.BREAKS_WILD: N_("{card} costs them {points}"),
    Effect.BREAKS_RUN: N_("{card} costs them {points}"),
    Effect.TAKES: N_("{card} takes +{points}"),
    Effect.CLAIMS: N_("{card} claims +{points}"),
    Effect.KEEPS: N_("{card} adds +{points}"),
}
# Three spaces share a row.
_SPACE_DOES = _DOES | {
    Effect.TAKES: N_("{card} takes"),
    Effect.CLAIMS: N_("{card} claims"),
    Effect.KEEPS: N_("{card} adds"),
}


class Ids(NamedTuple):
    """How the buttons of one table are named."""

    action: Callable[[Action], ButtonId]
    step: Callable[[Step], ButtonId]


def action_label(view: SeatView, action: Action) -> str:
    if isinstance(action, Discard):
        return _("{card} discard −1", card=card_label(action.card))
    if not isinstance(action, Play):
        return _("Pass")
    card = card_label(action.card)
    if action.space != action.card.rank:
        card = _("{card} on {space}", card=card, space=RANKS[action.space])
    return _label(view, action, card, _DOES)


def space_label(view: SeatView, play: Play) -> str:
    return _label(view, play, RANKS[play.space], _SPACE_DOES)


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
        return ask, in_rows([*buttons, back(ids)], 2)
    if isinstance(step, WildChoice) and step.card in view.hand and view.on_turn:
        plays = [Play(step.card, space) for space in _targets(view, step.card)]
        buttons = [Button(space_label(view, it), ids.action(it), _style(view, it)) for it in plays]
        ask = _("**Your wild {card} goes on which space?**", card=RANKS[step.card.rank])
        return ask, in_rows([*buttons, back(ids)], 3)
    return None


def with_actions(view: SeatView, ids: Ids, *more: Button) -> Rows:
    """The cards, two to a row so that no label is cut on a phone, and then the other buttons."""
    others = [Button(_("Discard"), ids.step(Panel.DISCARD))] if may_discard(view) else []
    if broken_rule(view, Pass()) is None:
        others.append(Button(_("Pass"), ids.action(Pass()), Style.BLUE))
    others += more
    rows = in_rows([_card(view, card, ids) for card in view.hand], 2)
    if len(view.hand) % 2 == 0:
        return [*rows, others]
    beside = 2 if len(others) <= 2 else 1  # how many fit next to the odd card
    return [*rows[:-1], [*rows[-1], *others[:beside]], others[beside:]]


def is_wild(view: SeatView, card: Card) -> bool:
    return any(space != card.rank for space in _targets(view, card))


def _targets(view: SeatView, card: Card) -> list[int]:
    return targets(view.public.board, card, view.public.wilds_on)


def _label(view: SeatView, play: Play, card: str, words: dict[Effect, str]) -> str:
    facts = (view.public.board, play, view.seat)
    effect = effects(*facts)[0]
    if effect is Effect.THIRD_CARD:
        effect = plain_effect(*facts)
    counted = loss if effect in (Effect.BREAKS_RUN, Effect.BREAKS_WILD) else gain
    label = _(words[effect], card=card, points=counted(*facts))
    return f"{label} {WARNING}" if is_risky(view, play) else label


def _style(view: SeatView, play: Play) -> Style:
    locks = len(view.public.board[play.space].cards) == LOCK_DEPTH - 1
    return Style.GREEN if locks else Style.BLUE


def _card(view: SeatView, card: Card, ids: Ids) -> Button:
    own = Play(card, card.rank)
    if not (spaces := _targets(view, card)):
        return Button(_("{card} no space", card=card_label(card)), ids.action(own), enabled=False)
    if is_wild(view, card):
        if any(_style(view, Play(card, space)) is Style.GREEN for space in spaces):
            label, style = _("{card} wild locks…", card=card_label(card)), Style.GREEN
        else:
            label, style = _("{card} wild…", card=card_label(card)), Style.BLUE
        return Button(label, ids.step(WildChoice(card)), style, view.on_turn)
    return Button(action_label(view, own), ids.action(own), _style(view, own), view.on_turn)
