"""A hand as buttons, in the picture's order. Each has its card, its number and any mark."""

from collections.abc import Callable
from typing import NamedTuple

from bot.game.actions import Action, Discard, Pass, Play
from bot.game.cards import RANKS, Card
from bot.game.legal import broken_rule
from bot.game.outlook import Outlook, best, is_wild, outlook, outlooks
from bot.game.view import SeatView
from bot.model.steps import Hint, Panel, Step, WildChoice
from bot.text.catalogue import _
from bot.text.moves import card_label
from bot.text.phrases import signed
from bot.ui.message.screen import Button, ButtonId, Rows, Style, in_rows

WARNING, LOCK, HINTED = "⚠️", "🔒", "💡"
CARDS_IN_A_ROW, SPACES_IN_A_ROW = 3, 4  # as many as fit on a phone


class Ids(NamedTuple):
    """How the buttons of one table are named."""

    action: Callable[[Action], ButtonId]
    step: Callable[[Step], ButtonId]


def action_label(view: SeatView, action: Action) -> str:
    """For a legal action that is shown by itself, away from its hand."""
    if isinstance(action, Discard):
        return _("{card} discard −1", card=card_label(action.card))
    if not isinstance(action, Play):
        return _("Pass")
    card, worth = card_label(action.card), outlook(view, action)
    if action.space != action.card.rank:
        card = _("{card} on {space}", card=card, space=RANKS[action.space])
    return _marked(f"{card} {signed(worth.points)}", worth)


def space_label(view: SeatView, play: Play) -> str:
    """For a command's list, which has no picture beside it."""
    worth = outlook(view, play)
    return _marked(f"{RANKS[play.space]} ({signed(worth.points)})", worth)


def may_discard(view: SeatView) -> bool:
    return any(broken_rule(view, Discard(card)) is None for card in view.hand[:1])


def may_pass(view: SeatView) -> bool:
    return broken_rule(view, Pass()) is None


def back(ids: Ids) -> Button:
    return Button(_("Back"), ids.step(Panel.MAIN))


def hinted(view: SeatView, step: Step | None) -> Action | None:
    """Unless it was for another position, or a line of play that has since been taken back."""
    if isinstance(step, Hint) and step.number == len(view.public.moves):
        return None if broken_rule(view, step.action) else step.action
    return None


def wild_being_placed(view: SeatView, step: Step | None) -> Card | None:
    if isinstance(action := hinted(view, step), Play) and is_wild(view, action.card):
        return action.card
    if isinstance(step, WildChoice) and view.on_turn and step.card in view.hand:
        return step.card
    return None


def choice(view: SeatView, step: Step, ids: Ids) -> tuple[str, Rows] | None:
    """The discard or wild-card step, if `step` is one that can be taken now."""
    hint = hinted(view, step)
    if (step is Panel.DISCARD or isinstance(hint, Discard)) and may_discard(view):
        buttons = [
            Button(f"{card_label(it.card)} {HINTED if it == hint else '−1'}", ids.action(it))
            for it in map(Discard, filter(None, view.fan.places))
        ]
        ask = _("**Discard which card?** It costs 1 point, and you draw another.")
        return ask, [*in_rows(buttons, CARDS_IN_A_ROW), [back(ids)]]
    if card := wild_being_placed(view, step):
        buttons = [_space(it, ids, it.play == hint) for it in outlooks(view)[card]]
        ask = _("**Put your {card} on which space?**", card=RANKS[card.rank])
        return ask, in_rows([*buttons, back(ids)], SPACES_IN_A_ROW)
    return None


def with_actions(view: SeatView, ids: Ids, *more: Button, hint: Action | None = None) -> Rows:
    """The cards, and then a row of the other buttons."""
    others = [Button(_("Discard"), ids.step(Panel.DISCARD))] if may_discard(view) else []
    if may_pass(view):
        others.append(Button(_("Pass"), ids.action(Pass()), Style.BLUE))
    cards = [_card(view, card, ids, hint) for card in view.fan.places]
    return [*in_rows(cards, CARDS_IN_A_ROW), [*others, *more]]


def _marked(label: str, worth: Outlook) -> str:
    return f"{label} {LOCK}" if worth.locks else f"{label} {WARNING}" if worth.is_risky else label


def _style(worth: Outlook) -> Style:
    return Style.GREEN if worth.locks else Style.BLUE


def _space(worth: Outlook, ids: Ids, is_hinted: bool) -> Button:
    label = RANKS[worth.play.space] + f" {HINTED}" * is_hinted
    return Button(_marked(label, worth), ids.action(worth.play), _style(worth))


def _card(view: SeatView, card: Card | None, ids: Ids, hint: Action | None) -> Button:
    if card is None:  # It keeps the others in place until the second of two cards is played.
        return Button("·", ids.step(Panel.DISCARD), enabled=False)
    own = Play(card, card.rank)
    if not view.on_turn or (worth := best(view, card)) is None:
        return Button(card_label(card), ids.action(own), enabled=False)
    is_hinted = isinstance(hint, Play) and hint.card == card
    label = f"{card_label(card)} {HINTED if is_hinted else signed(worth.points)}"
    to = ids.step(WildChoice(card)) if is_wild(view, card) else ids.action(own)
    return Button(_marked(label, worth), to, _style(worth))
