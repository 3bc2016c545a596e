"""A player's table: all that they need for a game, on one screen that only they see."""

from bot.game.actions import Action
from bot.game.board import SEATS
from bot.game.cards import RANKS
from bot.game.legal import legal_actions
from bot.game.view import Ending, PublicView, SeatView
from bot.model.games import Game, Lost
from bot.render.advice import named, reason
from bot.render.text import commentary, count
from bot.store.messages import MAIN
from bot.ui.screen import Button, Rows, Screen, Style, button_id, lines
from bot.ui.screens import board, hand
from bot.ui.words import as_text, names, terms_text, when

SEEN, RESIGN = "seen", "resign"
DECK_WARNING = 4


def ids_for(game: Game, view: SeatView) -> hand.Ids:
    return hand.Ids(
        lambda action: button_id("move", game.id, len(view.public.moves), action),
        lambda step: button_id("open", game.id, step),
    )


def hint_step(number: int, action: Action) -> str:
    return f"hint {number} {action}"


def table(game: Game, view: SeatView, step: str, now: float, ephemeral: bool) -> Screen:
    public, who = view.public, names(game)
    player, opponent = game.players[view.seat], who[1 - view.seat]
    rows: Rows
    if game.result:
        head = board.headline(game, game.result)
        body = board.result_text(game, public, game.result)
        if offer := game.rematch:
            body += f"\nThe rematch on offer: {terms_text(game.asked._replace(rated=offer.rated))}."
        rows = board.result_buttons(game, player.id)
    else:
        who[view.seat] = "You"
        # The first line is the push notification, so it holds no card.
        head = f"**Your turn** against {opponent}" if view.on_turn else f"Waiting for {opponent}"
        head += " in Lockout!"
        ask, rows = _step(game, view, step, now, ephemeral)
        body = lines(
            board.scoreline(public, who), commentary(public, who), deck_warning(public), ask
        )
    screen = board.with_board(game.id, public, lines(head, body, _footer(game)), rows)
    return screen.without_picture() if player.text_board else screen


def deck_warning(view: PublicView) -> str | None:
    if view.deck_size > DECK_WARNING:
        return None
    state = f"The deck has {count(view.deck_size, 'card')} left. Then" if view.deck_size else ""
    if view.ending is Ending.PLAY_OUT:
        then = "you play out your hands"
    elif view.turns_left in (1, 2):
        then = "this is the last turn" if view.turns_left == 1 else "you have one turn each"
    else:
        then = "each player gets one more turn" + ("" if view.deck_size else " after this one")
    return f"⚠️ {state or 'The deck is empty:'} {then}. Each card left in hand costs 1."


def _footer(game: Game) -> str:
    if game.is_practice:
        return f"-# Game {game.id} · practice on {game.level} · unrated, no clock"
    guild_id, channel_id, place = game.venue
    # The place stays outside the link: in a label, Discord shows escapes and chokes on emoji.
    link = f"[open](<https://discord.com/channels/{guild_id}/{channel_id}>)"
    footer = f"-# Game {game.id} in {as_text(place)} · {link}"
    if game.result is None:
        footer += "" if game.terms.rated else " · unrated"
        footer += f" · move due {when(game.clock.deadline)}"
    if game.channel_lost is Lost.UNINVITED:
        until = None if game.result else "Until then, the game goes on here."
        return lines(footer, board.MENTION_ME, until)
    if game.channel_lost and not game.result:
        return lines(footer, "I can't post in that channel for now, so the game goes on here.")
    if game.channel_lost and game.called_off is None:
        return lines(footer, "My last post in that channel was refused. A rematch needs it.")
    return footer


def _step(game: Game, view: SeatView, step: str, now: float, ephemeral: bool) -> tuple[str, Rows]:
    ids = ids_for(game, view)
    if step == SEEN:
        return _seen(game, view), [[hand.back(ids)]]
    if step == RESIGN:
        cost = "a rated loss" if game.terms.rated else "a loss"
        confirm = Button("Yes, resign", button_id("resign", game.id), Style.RED)
        return f"**Resign this game?** It counts as {cost}.", [[hand.back(ids), confirm]]
    if choosing := hand.choice(view, step, ids):
        return choosing

    ask, actions = "", hand.other_actions(view, ids)
    if view.on_turn:
        ask = hand.instruction(view)
        if game.is_practice:
            ask = _hint(view, step) or ask
            actions.append(Button("Hint", button_id("hint", game.id)))
    elif game.is_overdue(now):
        ask = "They are out of time. Claim the win, or wait: a late move makes this a daily game."
        actions.append(board.claim_button(game, view.public))
    if ephemeral and not view.on_turn:
        # Discord stops our edits after 15 minutes, and every card is disabled.
        actions.append(Button("Refresh", ids.step(MAIN)))
    more = [Button("Unseen cards", ids.step(SEEN)), Button("Resign", ids.step(RESIGN))]
    return ask, [*hand.cards(view, ids), actions, more]


def _hint(view: SeatView, step: str) -> str | None:
    if step.startswith("hint"):
        for action in legal_actions(view):
            if step == hint_step(len(view.public.moves), action):
                return f"💡 **Hint: {named(action)}**, because {reason(view, action)}."
    return None


def _seen(game: Game, view: SeatView) -> str:
    unseen = [f"{RANKS[rank]}×{left}" for rank, left in enumerate(view.unseen()) if left]
    discards = [
        f"{'You' if seat == view.seat else names(game)[seat]} discarded: "
        + (" ".join(card.face for card in view.public.discards[seat]) or "nothing")
        for seat in SEATS
    ]
    return lines(f"**Unseen**, in the deck or their hand: {', '.join(unseen) or 'none'}", *discards)
