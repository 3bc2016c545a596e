"""A player's table: all that they need for a game, on one screen that only they see."""

from dataclasses import replace

from bot.features.learn import routes as learn
from bot.game.actions import Action, Discard, Play
from bot.game.legal import broken_rule
from bot.game.rewind import last_turn_began
from bot.game.view import SeatView
from bot.model.games import Game, Lost
from bot.model.steps import Confirm, Hint, Panel, Step, WildChoice
from bot.text.advice import reason, turn_text
from bot.text.catalogue import _
from bot.text.moves import commentary
from bot.text.names import names
from bot.text.phrases import channel_link
from bot.text.series import part_of
from bot.text.terms import term_name, terms_text
from bot.ui.message.screen import Button, ButtonId, Rows, Screen, Style, lines, small
from bot.ui.play import board, clock, hand, notes, routes
from bot.ui.play.ending import end_game
from bot.ui.play.more import aside
from bot.ui.play.result import headline, result_buttons, result_text


def table(game: Game, view: SeatView, step: Step, ephemeral: bool, wait: int = 0) -> Screen:
    """`wait` is what walking out would cost, for the End game screen."""
    public, who, player = view.public, names(game), game.players[view.seat]
    if game.result:
        text = lines(headline(game), result_text(game, public), _offer(game))
        rows = result_buttons(game, player.id)
    else:
        ask, rows = _step(game, view, step, ephemeral, wait)
        latest = commentary(public, who, view.seat)
        if player.is_new and view.on_turn and not (ask or game.clock.is_up_for_claim):
            latest = " ".join([latest, _("Tap a card.")]).strip()
        text = lines(
            _head(game, view, ephemeral),
            clock.waiting(game, view.seat),
            clock.banks(game),
            clock.new_pace(game, public, view.seat),
            latest,
            clock.out_of_time(game, view.seat),
            clock.absences(game),
            _offer_to_stop(game, view),
            notes.deck_warning(public, player.is_new),
            ask,
        )
    screen = board.with_board(
        game.id, public, lines(text, _lost(game)), rows, board.players(game), view.seat
    )
    screen = replace(screen, footer=lines(small(part_of(game)), _footer(game, ephemeral)))
    return screen.without_picture() if player.text_board else screen


def _head(game: Game, view: SeatView, ephemeral: bool) -> str:
    """A DM's first line is its push notification."""
    who = names(game)
    score, opponent = board.scoreline(view.public, who, view.seat), who[1 - view.seat]
    if clock.is_called_back(game, view.seat):
        return lines(_("**Your game against {name} is waiting for you**", name=opponent), score)
    if not view.on_turn and game.clock.is_overdue:
        return lines(_("⏰ **{name} is out of time.**", name=opponent), score)
    if not view.on_turn:
        return lines(_("Waiting for {name}", name=opponent), score)
    if ephemeral:
        return "\u2003".join([_("**Your turn**"), score])
    if clock.is_last_call(game):
        return lines(_("⏰ Last reminder: **Your turn** against {name}", name=opponent), score)
    return lines(_("**Your turn** against {name}", name=opponent), score)


def _offer_to_stop(game: Game, view: SeatView) -> str | None:
    if game.off_offered_by is None:
        return None
    if game.off_offered_by == view.seat:
        return _(
            "You have offered to call this off. That stands until they move, or run out of time."
        )
    return _("They offer to call this game off, with no result. A move declines.")


def _offer(game: Game) -> str | None:
    if game.rematch is None:
        return None
    terms = terms_text(
        game.asked._replace(rated=game.rematch.rated), game.match.best_of if game.match else 1
    )
    return _("The rematch on offer: {terms}.", terms=terms)


def _footer(game: Game, ephemeral: bool) -> str:
    name = _("Game {game}", game=game.id)
    if game.level:
        return small(name, term_name(game.level), _("unrated"))
    where = None if ephemeral else channel_link(game.venue.channel_id)
    rated = None if game.terms.rated else _("unrated")
    return small(name, where, rated, None if game.result else clock.due(game))


def _lost(game: Game) -> str | None:
    if game.channel_lost is Lost.UNINVITED:
        until = None if game.result else _("Until then, the game goes on here.")
        return lines(_("I'm not in that private thread. Mention me there to add me."), until)
    if game.channel_lost and not game.result:
        return _("I can't post in that channel for now, so the game goes on here.")
    if game.channel_lost and game.called_off is None:
        return _("My last post in that channel was refused. A rematch needs that channel.")
    return None


def _ids(game: Game, view: SeatView) -> hand.Ids:
    number = len(view.public.moves)

    def action(it: Action) -> ButtonId:
        if game.players[view.seat].confirms:
            return routes.open_step(game.id, Confirm(number, it))
        return routes.move(game.id, number, it)

    return hand.Ids(action, lambda step: routes.open_step(game.id, step))


def _step(game: Game, view: SeatView, step: Step, ephemeral: bool, wait: int) -> tuple[str, Rows]:
    ids, is_new = _ids(game, view), game.players[view.seat].is_new
    if game.clock.is_up_for_claim:  # There is nothing left to play for.
        return "", [_ways_on(game, view)]
    if step is Panel.END:
        return end_game(game, view, ids, wait)
    if behind_more := aside(game, view, step, ids):
        return behind_more
    if choosing := _confirming(game, view, step, ids) or hand.choice(view, step, ids):
        ask, rows = choosing
        return lines(ask, notes.risk_note(rows) if is_new else None), rows
    more = Button(_("More"), ids.step(Panel.MORE))
    if not view.on_turn:
        # Discord stops our edits after 15 minutes, and every card is disabled.
        needs_refresh = ephemeral and not clock.is_called_back(game, view.seat)
        refresh = [Button(_("Refresh"), ids.step(Panel.MAIN))] if needs_refresh else []
        return "", [*hand.with_actions(view, ids, *refresh, more), _ways_on(game, view)]
    rows = [*hand.with_actions(view, ids, *_help(game, view), more), _ways_on(game, view)]
    if isinstance(step, Hint) and step.number == len(view.public.moves):
        return _hinted(view, step, ids, rows)
    risk = notes.risk_note(rows) if is_new else None
    return lines(notes.turn_note(view), notes.wild_note(view, is_new), risk), rows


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


def _help(game: Game, view: SeatView) -> list[Button]:
    if not game.is_practice:
        return []
    undo = Button(_("Undo"), learn.undo(game.id, len(view.public.moves)))
    return [
        Button(_("Hint"), learn.hint(game.id)),
        *([] if last_turn_began(view) is None else [undo]),
    ]


def _hinted(view: SeatView, hint: Hint, ids: hand.Ids, rows: Rows) -> tuple[str, Rows]:
    """The table at the step that has the hint's button, with that button marked."""
    action, choosing = hint.action, None
    if broken_rule(view, action):  # It was for a line of play that has since been taken back.
        return "", rows
    if isinstance(action, Discard):
        choosing = hand.choice(view, Panel.DISCARD, ids)
    elif isinstance(action, Play) and hand.is_wild(view, action.card):
        choosing = hand.choice(view, WildChoice(action.card), ids)
    marked = [
        [it._replace(label=f"{it.label} 💡") if it.id == ids.action(action) else it for it in row]
        for row in (choosing[1] if choosing else rows)
    ]
    return f"💡 **{turn_text(action, hint.then)}** {reason(view, action, hint.then)}", marked


def _confirming(game: Game, view: SeatView, step: Step, ids: hand.Ids) -> tuple[str, Rows] | None:
    if not isinstance(step, Confirm) or step.number != len(view.public.moves):
        return None
    if broken_rule(view, step.action):
        return None
    move = routes.move(game.id, step.number, step.action)
    yes = Button(hand.action_label(view, step.action), move, Style.GREEN)
    return _("**Make this move?** Tap it again."), [[hand.back(ids), yes]]
