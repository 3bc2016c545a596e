"""A player's table: all that they need for a game, on one screen that only they see."""

from bot.game.cards import RANKS
from bot.game.view import Ending, PublicView, SeatView
from bot.model.games import Game, Lost
from bot.model.steps import Hint, Panel, Step
from bot.text.advice import named, reason
from bot.text.catalogue import _, ngettext
from bot.text.moves import commentary
from bot.text.names import as_text, names
from bot.text.terms import term_name, terms_text
from bot.ui.learn import routes as learn
from bot.ui.message.screen import Button, Rows, Screen, Style, lines, small
from bot.ui.play import board, hand, routes
from bot.ui.play.result import headline, result_buttons, result_text

DECK_WARNING = 4


def ids_for(game: Game, view: SeatView) -> hand.Ids:
    return hand.Ids(
        lambda action: routes.move(game.id, len(view.public.moves), action),
        lambda step: routes.open_step(game.id, step),
    )


def table(game: Game, view: SeatView, step: Step, now: float, ephemeral: bool) -> Screen:
    public, who = view.public, names(game)
    player, opponent = game.players[view.seat], who[1 - view.seat]
    if game.result:
        text = lines(headline(game), result_text(game, public), _offer(game))
        rows = result_buttons(game, player.id)
    else:
        who[view.seat] = _("You")
        # The first line is the push notification, so it holds no card.
        if view.on_turn:
            head = _("**Your turn** against {name} in Lockout!", name=opponent)
        else:
            head = _("Waiting for {name} in Lockout!", name=opponent)
        ask, rows = _step(game, view, step, now, ephemeral)
        text = lines(
            head, board.scoreline(public, who), commentary(public, who), deck_warning(public), ask
        )
    screen = board.with_board(game.id, public, lines(text, _footer(game), _lost(game)), rows)
    return screen.without_picture() if player.text_board else screen


def deck_warning(view: PublicView) -> str | None:
    if view.deck_size > DECK_WARNING:
        return None
    if view.deck_size and view.ending is Ending.PLAY_OUT:
        state = ngettext(
            "The deck has {count} card left. Then you play out your hands.",
            "The deck has {count} cards left. Then you play out your hands.",
            view.deck_size,
        )
    elif view.deck_size:
        state = ngettext(
            "The deck has {count} card left. Then each player gets one more turn.",
            "The deck has {count} cards left. Then each player gets one more turn.",
            view.deck_size,
        )
    elif view.ending is Ending.PLAY_OUT:
        state = _("The deck is empty: you play out your hands.")
    elif view.turns_left == 1:
        state = _("The deck is empty: this is the last turn.")
    elif view.turns_left == 2:
        state = _("The deck is empty: you have one turn each.")
    else:
        state = _("The deck is empty: each player gets one more turn after this one.")
    return " ".join(["⚠️", state, _("Each card left in hand costs 1.")])


def _offer(game: Game) -> str | None:
    if game.rematch is None:
        return None
    terms = terms_text(game.asked._replace(rated=game.rematch.rated))
    return _("The rematch on offer: {terms}.", terms=terms)


def _footer(game: Game) -> str:
    if game.is_practice:
        assert game.level is not None
        level = _("practice on {level}", level=term_name(game.level))
        return small(_("Game {game}", game=game.id), level, _("unrated, no clock"))
    guild_id, channel_id, place = game.venue
    # The place stays outside the link: in a label, Discord shows escapes and chokes on emoji.
    address = f"<https://discord.com/channels/{guild_id}/{channel_id}>"
    link = _("[open]({link})", link=address)
    where = _("Game {game} in {place}", game=game.id, place=as_text(place))
    if game.result:
        return small(where, link)
    return small(where, link, None if game.terms.rated else _("unrated"), board.move_due(game))


def _lost(game: Game) -> str | None:
    if game.channel_lost is Lost.UNINVITED:
        until = None if game.result else _("Until then, the game goes on here.")
        return lines(_("I'm not in that private thread. Mention me there to add me."), until)
    if game.channel_lost and not game.result:
        return _("I can't post in that channel for now, so the game goes on here.")
    if game.channel_lost and game.called_off is None:
        return _("My last post in that channel was refused. A rematch needs it.")
    return None


def _step(game: Game, view: SeatView, step: Step, now: float, ephemeral: bool) -> tuple[str, Rows]:
    ids = ids_for(game, view)
    if step is Panel.SEEN:
        return _seen(game, view), [[hand.back(ids)]]
    if step is Panel.RESIGN:
        if game.terms.rated:
            ask = _("**Resign this game?** It counts as a rated loss.")
        else:
            ask = _("**Resign this game?** It counts as a loss.")
        return ask, [[hand.back(ids), Button(_("Yes, resign"), routes.resign(game.id), Style.RED)]]
    if choosing := hand.choice(view, step, ids):
        return choosing

    ask, actions = "", hand.other_actions(view, ids)
    if view.on_turn:
        ask = hand.instruction(view)
        if game.is_practice:
            ask = _hint(view, step) or ask
            actions.append(Button(_("Hint"), learn.hint(game.id)))
    elif game.is_overdue(now):
        ask = _(
            "They are out of time. Claim the win, or wait: a late move makes this a daily game."
        )
        actions.append(board.claim_button(game, view.public))
    if ephemeral and not view.on_turn:
        # Discord stops our edits after 15 minutes, and every card is disabled.
        actions.append(Button(_("Refresh"), ids.step(Panel.MAIN)))
    more = [
        Button(_("Unseen cards"), ids.step(Panel.SEEN)),
        Button(_("Resign"), ids.step(Panel.RESIGN)),
    ]
    return ask, [*hand.cards(view, ids), actions, more]


def _hint(view: SeatView, step: Step) -> str | None:
    if not isinstance(step, Hint) or step.number != len(view.public.moves):
        return None
    return _(
        "💡 **Hint: {move}**, because {reason}.",
        move=named(step.action),
        reason=reason(view, step.action),
    )


def _seen(game: Game, view: SeatView) -> str:
    unseen = ", ".join(f"{RANKS[rank]}×{left}" for rank, left in enumerate(view.unseen()) if left)
    found = [_("**Unseen**, in the deck or their hand: {cards}", cards=unseen or _("none"))]
    for seat, name in enumerate(names(game)):
        cards = " ".join(card.face for card in view.public.discards[seat]) or _("nothing")
        if seat == view.seat:
            found.append(_("You discarded: {cards}", cards=cards))
        else:
            found.append(_("{name} discarded: {cards}", name=name, cards=cards))
    return lines(*found)
