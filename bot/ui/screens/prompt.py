"""A challenge, as its channel sees it."""

from bot.store.challenges import Challenge, State
from bot.ui.screen import Button, Screen, Style, button_id, lines
from bot.ui.screens.board import learn_button
from bot.ui.words import as_text, terms_text, when


def prompt(challenge: Challenge) -> Screen:
    by, opponent = as_text(challenge.challenger_name), challenge.opponent_id
    if challenge.state is not State.OPEN:
        whom = f" to {as_text(challenge.opponent_name)}" if opponent else ""
        fate = "expired" if challenge.state is State.EXPIRED else f"was {challenge.state}"
        return Screen(f"{by}'s challenge{whom} {fate}. `/challenge` starts another.")

    if opponent is None:
        head = f"**{by}** wants a game of Lockout! Anyone may accept."
    else:
        what = "a rematch" if challenge.rematch_of else "a game"
        head = f"<@{opponent}>, **{by}** challenges you to {what} of Lockout!"
    buttons = [Button("Accept", button_id("accept", challenge.id), Style.GREEN)]
    if opponent is not None:
        buttons.append(Button("Decline", button_id("decline", challenge.id)))
    buttons.append(Button("Cancel", button_id("cancel", challenge.id)))
    text = lines(
        head,
        f"Expires {when(challenge.expires_at)}. Your hand comes by DM once it is accepted.",
        "First game? `/learn` teaches it in three minutes." if challenge.has_newcomer else None,
        f"-# {terms_text(challenge.terms)}",
    )
    return Screen(text, [buttons, [learn_button()] * challenge.has_newcomer], ping=opponent)
