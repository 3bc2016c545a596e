"""A challenge, as its channel sees it."""

from bot.features.account import routes as account
from bot.features.challenge import routes
from bot.model.challenges import Challenge, State
from bot.service.gate import RATED_A_DAY, WouldBeUnrated
from bot.text.catalogue import N_, _, ngettext
from bot.text.names import as_text
from bot.text.phrases import channel_link, mention, when
from bot.text.terms import terms_text
from bot.ui.kit.refusals import refusal
from bot.ui.message.screen import Button, Screen, Style, lines, small

# For an open challenge, and for one that named someone.
_FATES = {
    State.ACCEPTED: (
        N_("{name}'s challenge was accepted."),
        N_("{other} accepted {name}'s challenge."),
    ),
    State.DECLINED: (
        N_("{name}'s challenge was declined."),
        N_("{other} declined {name}'s challenge."),
    ),
    State.CANCELLED: (
        N_("{name}'s challenge was cancelled."),
        N_("{name}'s challenge to {other} was cancelled."),
    ),
    State.EXPIRED: (
        N_("{name}'s challenge expired."),
        N_("{name}'s challenge to {other} expired."),
    ),
    State.LAPSED: (
        N_("{name}'s challenge can no longer be accepted."),
        N_("{name}'s challenge to {other} can no longer be accepted."),
    ),
}


def ask_unrated(challenge_id: int) -> Screen:
    button = Button(_("Accept, unrated"), routes.accept(challenge_id, True), Style.GREEN)
    return Screen(refusal(WouldBeUnrated()), [[button]])


def blocked(user_id: int, name: str | None) -> Screen:
    text = _(
        "You've blocked **{name}** on every server. They can't challenge you, and I won't pair "
        "you with them outside a tournament. I'll only tell them that you aren't available. You "
        "can unblock them in `/settings`.",
        name=as_text(name) if name else mention(user_id),
    )
    return Screen(text, [[Button(_("Unblock"), account.unblock(user_id, 1))]])


def prompt(challenge: Challenge) -> Screen:
    if challenge.state is not State.OPEN:
        return _closed(challenge)
    buttons = [Button(_("Accept"), routes.accept(challenge.id), Style.GREEN)]
    if challenge.opponent_id is None:
        buttons.append(Button(_("Cancel"), routes.cancel(challenge.id)))
    else:
        buttons.append(Button(_("Decline"), routes.decline(challenge.id)))
        buttons.append(Button(_("Block"), routes.block(challenge.id)))
    said = [_head(challenge), _two_paces(challenge), _hands(challenge)]
    if challenge.best_of > 1:
        match = _(
            "It's a **best of {games}** match, and I'll deal each game as the last one ends.",
            games=challenge.best_of,
        )
        said.insert(1, match)
    if challenge.capped:
        capped = ngettext(
            "This one is **unrated**, because you two have used up your {count} rated game for "
            "these 24 hours.",
            "This one is **unrated**, because you two have used up your {count} rated games for "
            "these 24 hours.",
            RATED_A_DAY,
        )
        said.append(capped)
    if challenge.has_newcomer:
        said.append(_("First game? `/learn` teaches you in three minutes."))
    terms = terms_text(challenge.terms, challenge.best_of, has_pace=not challenge.live_until)
    text = lines(*said, small(terms, _("expires {soon}", soon=when(challenge.expires_at))))
    return Screen(text, [buttons], pings=[challenge.opponent_id] if challenge.opponent_id else [])


def _two_paces(challenge: Challenge) -> str | None:
    if challenge.live_until is None:
        return None
    return _(
        "Accept by {time} to play live, with 3 minutes a turn. After that it's a daily game, with "
        "24 hours a turn.",
        time=when(challenge.live_until, "t"),
    )


def _head(challenge: Challenge) -> str:
    name, you = as_text(challenge.challenger_name), mention(challenge.opponent_id or 0)
    if challenge.opponent_id is None:
        return _("**{name}** wants a game of Lockout! Anyone can accept.", name=name)
    if challenge.rematch_of:
        return _("{you}, **{name}** wants a rematch.", you=you, name=name)
    return _("{you}, **{name}** challenges you to a game of Lockout!", you=you, name=name)


def _hands(challenge: Challenge) -> str:
    """Nothing tells the bot that a member's DMs are closed until it tries them."""
    who = [as_text(challenge.challenger_name), as_text(challenge.opponent_name)]
    first, second = challenge.by_dm
    if challenge.opponent_id is None:
        if first:
            return _(
                "I'll DM you your cards if you allow it. "
                "Otherwise they'll be here, under **My hand**."
            )
        return _(
            "{name}'s cards will be here, under **My hand**. I'll DM you yours if you allow it.",
            name=who[0],
        )
    if first and second:
        return _(
            "I'll DM you your cards. If your DMs are closed, they'll be here, under **My hand**."
        )
    if not (first or second):
        return _("You'll both find your cards here, under **My hand**.")
    here, away = reversed(who) if first else who
    return _(
        "{name}, your cards will be here, under **My hand**. {other}, I'll DM you yours if I can.",
        name=here,
        other=away,
    )


def _closed(challenge: Challenge) -> Screen:
    to_anyone, to_someone = _FATES[challenge.state]
    fate = _(
        to_someone if challenge.opponent_id else to_anyone,
        name=as_text(challenge.challenger_name),
        other=as_text(challenge.opponent_name),
    )
    if challenge.played_in:
        then = _("The game is in {channel}.", channel=channel_link(challenge.played_in))
    else:
        then = _("Start a new one with `/challenge`.")
    # Or its maker could ping someone, and take the way to block them away again.
    was_a_ping = challenge.opponent_id and challenge.challenger_id > 0 and not challenge.game_id
    block = [Button(_("Block"), routes.block_member(challenge.challenger_id))] if was_a_ping else []
    return Screen(f"{fate} {then}", [block])
