"""A player's table in a live game: all that they need, on one screen that only they see."""

from bot.features.learn import routes as learn
from bot.game.actions import Action, Pass
from bot.game.legal import broken_rule
from bot.game.view import SeatView
from bot.model.games import Game
from bot.model.steps import Confirm, Hint, Panel, Step
from bot.text.advice import reason, turn_text
from bot.text.catalogue import _
from bot.text.moves import commentary
from bot.text.names import names
from bot.ui.message.screen import Button, ButtonId, Rows, Screen, Style, lines, small
from bot.ui.play import board, clock, hand, notes, routes
from bot.ui.play.about import about, lost_channel
from bot.ui.play.ending import end_game
from bot.ui.play.more import aside
from bot.ui.play.pictures import players, scoreline, with_table

# A tip waits for a turn that leaves room for it: about four lines of a phone.
MOST_WORDS, MOST_CHARACTERS = 26, 140


def table(game: Game, view: SeatView, step: Step, ephemeral: bool, wait: int = 0) -> Screen:
    """`wait` is what walking out would cost, for the End game screen."""
    ids, player = _ids(game, view), game.players[view.seat]
    news = _news(game, view)
    if not game.clock.is_up_for_claim:
        panel = (
            end_game(game, view, ids, wait) if step is Panel.END else aside(game, view, step, ids)
        )
        if panel:
            text = lines(_head(game, view), news, panel[0])
            return Screen(text, panel[1], footer=_footer(game, view, ephemeral, in_full=True))
    ask, rows = _step(game, view, step, ids, ephemeral)
    text = lines(ask or _headline(game, view, has_room=not news), news)
    screen = with_table(game.id, view, text, rows, players(game), step)
    is_first_look = all(move.seat != view.seat for move in view.public.moves[:4])
    needs_room = player.is_new and game.is_timed  # for a tip, beside the deadline
    in_full = game.clock.is_up_for_claim or (is_first_look and not needs_room)
    screen = screen._replace(footer=_footer(game, view, ephemeral, in_full))
    return screen.without_picture() if player.text_board else screen


def _headline(game: Game, view: SeatView, has_room: bool) -> str:
    """Whose turn, what they just did and the score. In a DM, it is the push notification too."""
    who, is_playing = names(game), view.on_turn and not game.clock.is_up_for_claim
    player = game.players[view.seat]
    parts = [
        _head(game, view),
        # A player knows their own move, and the picture rings it.
        commentary(view.public, who, view.seat) if player.text_board or _is_news(view) else None,
        notes.turn_note(view) if is_playing else None,
        scoreline(view.public, who, view.seat),
    ]
    said = " ".join(filter(None, parts))
    tip = is_playing and has_room and notes.tip(view, player.is_new)
    with_tip = f"{said} {tip}"
    fits = len(with_tip.split()) <= MOST_WORDS and len(with_tip) <= MOST_CHARACTERS
    return with_tip if tip and fits else said


def _is_news(view: SeatView) -> bool:
    return any(it.seat != view.seat or it.action == Pass() for it in view.public.moves[-1:])


def _head(game: Game, view: SeatView) -> str:
    opponent = names(game)[1 - view.seat]
    if clock.is_called_back(game, view.seat):
        return _("**Your game against {name} is waiting for you.**", name=opponent)
    if not view.on_turn and game.clock.is_overdue:
        return _("⏰ **{name} is out of time.**", name=opponent)
    if not view.on_turn:
        return _("{name}'s turn.", name=opponent)
    if clock.is_last_call(game):
        return _("⏰ **Your turn**, and time is nearly up.")
    return _("**Your last turn.**") if view.public.turns_left in (1, 2) else _("**Your turn.**")


def _news(game: Game, view: SeatView) -> str:
    """Whatever is out of the ordinary."""
    return lines(
        clock.waiting(game, view.seat),
        clock.new_pace(game, view.public, view.seat),
        clock.out_of_time(game, view.seat),
        clock.absences(game),
        _offer_to_stop(game, view),
        lost_channel(game),
    )


def _offer_to_stop(game: Game, view: SeatView) -> str | None:
    if game.off_offered_by is None:
        return None
    if game.off_offered_by == view.seat:
        return _("You've offered to call this off. That stands until they move or run out of time.")
    name = names(game)[1 - view.seat]
    return _("{name} offers to call this game off, with no result. To decline, play on.", name=name)


def _footer(game: Game, view: SeatView, ephemeral: bool, in_full: bool) -> str:
    is_due = game.is_timed and (in_full or view.on_turn)
    banks = clock.banks(game, for_mover=game.is_timed and view.on_turn)
    times = [clock.due(game) if is_due else None, banks]
    return small(*(about(game, ephemeral) if in_full else ()), *times)


def _ids(game: Game, view: SeatView) -> hand.Ids:
    number = len(view.public.moves)

    def action(taken: Action) -> ButtonId:
        if game.players[view.seat].confirms:
            return routes.open_step(game.id, Confirm(number, taken))
        return routes.move(game.id, number, taken)

    return hand.Ids(action, lambda step: routes.open_step(game.id, step))


def _step(
    game: Game, view: SeatView, step: Step, ids: hand.Ids, ephemeral: bool
) -> tuple[str, Rows]:
    """The buttons, and any question that takes the headline's place."""
    if game.clock.is_up_for_claim:  # There is nothing left to play for.
        return "", [_ways_on(game, view)]
    others = [Button(_("More"), ids.step(Panel.MORE))]
    if game.is_practice and view.on_turn and not hand.may_pass(view):
        others.insert(0, Button(_("Hint"), learn.hint(game.id)))
    # Discord stops our edits after 15 minutes, and every card is disabled.
    if ephemeral and not (view.on_turn or clock.is_called_back(game, view.seat)):
        others.insert(0, Button(_("Refresh"), ids.step(Panel.MAIN)))
    hint = hand.hinted(view, step)
    ask, rows = (
        _confirming(game, view, step, ids)
        or hand.choice(view, step, ids)
        or ("", [*hand.with_actions(view, ids, *others, hint=hint), _ways_on(game, view)])
    )
    if hint and isinstance(step, Hint):
        ask = f"{hand.HINTED} **{turn_text(hint, step.then)}** {reason(view, hint, step.then)}"
    return ask, rows


def _ways_on(game: Game, view: SeatView) -> list[Button]:
    """The buttons that take this game up again or lead out of it, if any does just now."""
    buttons = []
    if clock.is_called_back(game, view.seat):
        buttons.append(Button(_("I'm here"), routes.open_step(game.id), Style.GREEN))
    if game.off_offered_by == 1 - view.seat:
        buttons.append(Button(_("Agree to call off"), routes.call_off(game.id, True)))
    if view.on_turn:
        return buttons
    if game.clock.is_overdue:
        buttons.append(board.claim_button(game, view.public))
    if game.players[view.seat].has_other_games and not game.is_practice:
        buttons.append(Button(_("Next game"), routes.next_game(game.id), Style.BLUE))
    return buttons


def _confirming(game: Game, view: SeatView, step: Step, ids: hand.Ids) -> tuple[str, Rows] | None:
    if not isinstance(step, Confirm) or step.number != len(view.public.moves):
        return None
    if broken_rule(view, step.action):
        return None
    move = routes.move(game.id, step.number, step.action)
    yes = Button(hand.action_label(view, step.action), move, Style.GREEN)
    return _("**Make this move?** Tap it again."), [[hand.back(ids), yes]]
