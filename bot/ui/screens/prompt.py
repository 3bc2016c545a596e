"""A challenge, as its channel sees it."""

from bot.model.challenges import Challenge, State
from bot.service.fairness import RATED_A_DAY
from bot.ui.screen import Button, Screen, Style, button_id, lines
from bot.ui.screens.board import learn_button
from bot.ui.words import as_text, terms_text, when

_CAPPED = f"you two have had your {RATED_A_DAY} rated games for these 24 hours"


def ask_unrated(challenge_id: int) -> Screen:
    button = Button("Accept, unrated", button_id("accept", challenge_id, 1), Style.GREEN)
    return Screen(f"This game would be **unrated**: {_CAPPED}.", [[button]])


def prompt(challenge: Challenge) -> Screen:
    by, opponent = as_text(challenge.challenger_name), challenge.opponent_id
    if challenge.state is not State.OPEN:
        whom = f" to {as_text(challenge.opponent_name)}" if opponent else ""
        fates = {State.EXPIRED: "expired", State.LAPSED: "can no longer be accepted"}
        fate = fates.get(challenge.state, f"was {challenge.state}")
        then = "`/challenge` starts another."
        if challenge.played_in:
            then = f"The game is in <#{challenge.played_in}>."
        return Screen(f"{by}'s challenge{whom} {fate}. {then}")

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
        f"**Unrated**: {_CAPPED}." if challenge.capped else None,
        "First game? `/learn` teaches it in three minutes." if challenge.has_newcomer else None,
        f"-# {terms_text(challenge.terms)}",
    )
    return Screen(text, [buttons, [learn_button()] * challenge.has_newcomer], ping=opponent)
