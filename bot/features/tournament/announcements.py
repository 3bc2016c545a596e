"""What a tournament says in its channel, beside its own message."""

from collections.abc import Mapping, Sequence

from bot.features.tournament import routes, words
from bot.features.tournament.reasons import ties
from bot.features.tournament.screens import SHOWN, buttons, starts
from bot.features.tournament.service.rounds import podium
from bot.model.tournaments import Phase, Status, Tournament
from bot.text.catalogue import _
from bot.text.names import as_text
from bot.text.phrases import channel_link, listed, mention, when
from bot.ui.kit.paging import and_more
from bot.ui.message.screen import Button, Screen, Style, fitting, lines, small


def _calling(user_ids: Sequence[int], text: str, *row: Button) -> Screen:
    return Screen(lines(text, small(" ".join(map(mention, user_ids)))), [row], pings=user_ids)


def _with_status(tournament: Tournament, status: Status) -> list[int]:
    return [entrant.user_id for entrant in tournament.entrants if entrant.status is status]


def new_time(tournament: Tournament) -> Screen | None:
    if not tournament.phase.is_open:
        return None
    head = _("**{name} has a new time.**", name=as_text(tournament.plan.name))
    entrants = [entrant.user_id for entrant in tournament.field]
    leave = Button(_("Leave"), routes.leave(tournament.id))
    return _calling(entrants, lines(head, starts(tournament)), leave)


def reminder(tournament: Tournament) -> Screen | None:
    """Whoever has checked in needs none."""
    if tournament.phase is not Phase.SIGN_UP:
        return check_in(tournament) if tournament.phase is Phase.CHECK_IN else None
    head = _("⏰ **{name} starts soon.**", name=as_text(tournament.plan.name))
    return _calling(_with_status(tournament, Status.IN), lines(head, starts(tournament)))


def check_in(tournament: Tournament) -> Screen | None:
    if tournament.phase is not Phase.CHECK_IN:
        return None
    name = as_text(tournament.plan.name)
    head = _("**Check in for {name}**, or it will start without you.", name=name)
    button = Button(_("Check in"), routes.join(tournament.id), Style.GREEN)
    absent = _with_status(tournament, Status.UNCONFIRMED)
    return _calling(absent, lines(head, starts(tournament)), button)


def new_round(tournament: Tournament, threads: Mapping[int, int]) -> Screen:
    """It has no results, which would each cost an edit."""
    title, mine = (
        words.title(tournament),
        Button(_("My game"), routes.my_game(tournament.id), Style.BLUE),
    )
    if tournament.ends_at:
        text = _(
            "{title} has begun, and all your games are dealt. Play each at your own speed: it ends "
            "by {date}, and in each game you have half of that time.",
            title=title,
            date=when(tournament.ends_at, "D"),
        )
        return _calling(_with_status(tournament, Status.IN), text, mine)
    head = _("**Round {round} of {rounds}**", round=tournament.round, rounds=tournament.rounds)
    said = []
    for pairing in tournament.pairings:
        if pairing.round == tournament.round:
            who = words.pairing_line(tournament, pairing._replace(outcome=None), {})
            thread_id = threads.get(pairing.game_id or 0)
            said.append(f"{who} · {channel_link(thread_id)}" if thread_id else who)

    def text_of(shown: int) -> str:
        return lines(f"{title} · {head}", *said[:shown], and_more(len(said) - shown))

    return Screen(fitting(text_of, len(said)), [[mine]])


def pause(tournament: Tournament, organiser: int | None) -> Screen:
    if not tournament.paused:
        return Screen(_("**{name}** is no longer paused.", name=as_text(tournament.plan.name)))
    pings = [organiser] if organiser else []
    head = " ".join([words.title(tournament), *map(mention, pings)])
    return Screen(lines(head, words.paused(tournament)), pings=pings)


def ending(tournament: Tournament) -> Screen:
    rows = podium(tournament)
    pings = [
        user_id
        for row in rows
        if row.place == 1 and (user_id := tournament.seeded(row.seed).user_id) > 0
    ]
    text = lines(
        _("🏆 **{name}** is over.", name=as_text(tournament.plan.name)),
        words.halted(tournament),
        *(words.place_line(tournament, row) for row in rows[:SHOWN]),
        and_more(len(rows) - SHOWN),
        small(*ties(tournament, rows[:3])),
        None if rows else _("Nobody won it."),
        _("Well played, {names}!", names=listed([*map(mention, pings[:SHOWN])])) if pings else None,
    )
    return Screen(text, buttons(tournament), pings=pings[:SHOWN])
