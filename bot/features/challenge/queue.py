"""What a member sees of the queue."""

from bot.features.challenge import routes
from bot.features.challenge.service.queue import Offer
from bot.model.challenges import Challenge, State
from bot.model.clock import Pace
from bot.text.catalogue import _, ngettext
from bot.text.names import as_text, bare
from bot.text.phrases import channel_link, mention, when
from bot.text.terms import terms_text
from bot.ui.message.screen import Button, Screen, Style, lines, small
from bot.ui.play.board import hand_button


def place(challenge: Challenge) -> Screen:
    """For whoever holds it, or held it."""
    again = Button(_("Wait again"), routes.queue(challenge.terms.pace), Style.GREEN)
    computer = Button(_("Play the computer"), routes.meanwhile())
    is_live, daily = not challenge.terms.pace.is_in_days, routes.queue(Pace.DAILY, False, True)
    instead = [[Button(_("Daily game"), daily, Style.BLUE)] * is_live, [computer]]
    if challenge.game_id:
        return Screen(_("**I've found you an opponent.**"), [[hand_button(challenge.game_id)]])
    if challenge.state is State.EXPIRED:
        return Screen(
            _("Nobody came this time, so I've taken you out of the queue."), [[again], *instead]
        )
    if challenge.state is State.LAPSED:
        return Screen(_lost(challenge))
    if challenge.state is not State.OPEN:
        left = (
            _("You've left the queue.") if challenge.queued else _("I've cancelled your challenge.")
        )
        return Screen(left)
    if challenge.by_dm[0]:
        then = _("The game starts as soon as someone joins. I'll DM you your cards.")
    else:
        then = _("The game starts as soon as someone joins.")
    meanwhile = _("You can play the computer while you wait, and keep your place.")
    if is_live:
        meanwhile = _(
            "Meanwhile you can look for a daily game, with 24 hours a turn, or play the computer. "
            "You keep your place."
        )
    text = lines(
        _("⏳ **Waiting for an opponent.**"),
        then,
        meanwhile,
        small(terms_text(challenge.terms), _("expires {soon}", soon=when(challenge.expires_at))),
    )
    return Screen(text, [*instead, [Button(_("Leave"), routes.withdraw(challenge.id))]])


def lost_place(challenge: Challenge, in_public: bool) -> Screen:
    """For someone whose waiting message can't be edited any more."""
    if not in_public:
        return Screen(_lost(challenge))
    user_id = challenge.challenger_id
    return Screen(f"{mention(user_id)} {_lost(challenge)}", pings=[user_id])


def offered(offers: list[Offer], *otherwise: Button) -> Screen:
    head = ngettext(
        "**Someone's already waiting for a game.**",
        "**{count} people are already waiting for a game.**",
        len({it.challenge.challenger_id for it in offers}),
    )
    said, rows = [head], []
    for challenge, capped in offers:
        terms = challenge.terms._replace(rated=challenge.terms.rated and not capped)
        who = _(
            "**{name}** in {channel}",
            name=as_text(challenge.challenger_name),
            channel=channel_link(challenge.venue.channel_id),
        )
        said += [who, small(terms_text(terms, challenge.best_of))]
        if capped:
            said.append(
                small(_("You two have used up your rated games for now, so this is unrated."))
            )
        # Translators: a button, to play against that member.
        label = _("Play {name}", name=bare(challenge.challenger_name))
        rows.append([Button(label, routes.take(challenge.id, capped), Style.GREEN)])
    return Screen(lines(*said), [*rows, otherwise])


def _lost(challenge: Challenge) -> str:
    return _(
        "You're no longer waiting for a game of Lockout! in {channel}. Either you've started "
        "another game, or you can't play there now.",
        channel=channel_link(challenge.venue.channel_id),
    )
