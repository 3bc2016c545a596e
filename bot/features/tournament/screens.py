"""A tournament as its channel and its entrants see it."""

from collections.abc import Mapping
from itertools import groupby

from bot.features.leaderboard.forms import Showing
from bot.features.tournament import routes, words
from bot.features.tournament.pictures import bracket, ranking
from bot.features.tournament.reasons import ties, unplayed
from bot.features.tournament.service.rounds import places
from bot.features.tournament.service.tournaments import is_knocked_out
from bot.model.clock import Pace
from bot.model.games import Sighting
from bot.model.tournaments import Entrant, Format, Halt, Phase, Status, Tournament
from bot.service.pages import page_of
from bot.text.catalogue import _, ngettext
from bot.text.names import as_text
from bot.text.phrases import when
from bot.ui.kit.paging import and_more, footer, pager
from bot.ui.message.screen import Button, Picture, Rows, Screen, Style, fitting, lines, small

SHOWN = 8  # of each list
PAGE_SIZE = 6  # More games with long names could pass a message's length.
PLACES_A_PAGE = 12
Live = Mapping[int, Sighting]


def overview(it: Tournament, live: Live, is_text: bool) -> Screen:
    picture, key = (None, []) if is_text else _picture(it)

    def text(shown: int) -> str:
        said = [words.title(it), *_state(it, live, shown)]
        if _is_ranked(it) and (is_text or it.plan.format is Format.KNOCKOUT):
            said += [_("**Standings**"), *(words.place_line(it, row) for row in places(it)[:shown])]
            said.append(and_more(len(it.entrants) - shown))
        rest = _("**Standings** has the rest") if len(key) > shown else None
        return lines(*said, small(*key[:shown], rest))

    return Screen(fitting(text, SHOWN), buttons(it), picture, footer=words.terms(it))


def _is_ranked(it: Tournament) -> bool:
    """A knockout's places mean little until it is over."""
    if it.phase.is_finished:
        return it.phase is Phase.OVER and bool(it.pairings)
    has_scores = any(one.outcome and one.second for one in it.pairings)
    return has_scores and it.plan.format is not Format.KNOCKOUT


def _picture(it: Tournament) -> tuple[Picture | None, list[str]]:
    if it.plan.format is Format.KNOCKOUT and it.pairings:
        return bracket(it)
    shown = PLACES_A_PAGE if it.plan.format is Format.LEAGUE else SHOWN
    return ranking(it, page_of(1, len(it.entrants), shown)) if _is_ranked(it) else (None, [])


def _state(it: Tournament, live: Live, shown: int) -> list[str | None]:
    if it.phase is Phase.CANCELLED and it.halted is Halt.TOO_FEW:
        return [_("It's cancelled, because fewer than two players turned up.")]
    if it.phase is Phase.CANCELLED:
        return [_("A moderator cancelled it.")]
    if not it.pairings:
        return _sign_up(it, 3 * shown)
    said = [_phase(it), words.leaders(it) if _is_ranked(it) else None]
    said.append(words.at_the_start(it) if it.round == 1 else None)
    if it.takes_late_entries:
        said.append(_("You can still **Join**. You'd start on 0 points, in the next round."))
    if it.phase is Phase.OVER or it.ends_at:
        return said
    games = sorted(
        (one for one in it.pairings if one.round == it.round), key=lambda one: bool(one.outcome)
    )
    said += [words.pairing_line(it, one, live) for one in games[:shown]]
    return [*said, and_more(len(games) - shown)]


def stage(tournament: Tournament) -> str:
    """How far it has got, in a line."""
    if tournament.phase is Phase.CANCELLED:
        return lines(*_state(tournament, {}, 0))
    return _phase(tournament) if tournament.pairings else starts(tournament)


def _phase(it: Tournament) -> str:
    if it.phase is Phase.OVER:
        return words.halted(it) or _("It's over.")
    if it.paused:
        return words.paused(it)
    if it.ends_at:
        over = sum(pairing.outcome is not None for pairing in it.pairings)
        return _("**Games finished: {over} of {games}**", over=over, games=len(it.pairings))
    if it.phase is Phase.BREAK:
        return _(
            "**Round {round} of {rounds} is over.** The next one starts {soon}.",
            round=it.round,
            rounds=it.rounds,
            soon=when(it.wake_at or 0),
        )
    return _("**Round {round} of {rounds}**", round=it.round, rounds=it.rounds)


def _sign_up(it: Tournament, shown: int) -> list[str | None]:
    names = [_entrant(it, entrant) for entrant in it.field]
    most = it.plan.format.most_entrants
    who = ngettext(
        "**{count} player has joined**, of {most} at most: {names}",
        "**{count} players have joined**, of {most} at most: {names}",
        len(names),
        most=most,
        names=", ".join(names[:shown]),
    )
    consent = _("Once you join, I'll start your games and DM you your cards, if you allow that.")
    meaning = _(words.MEANINGS[it.plan.format])
    return [
        meaning,
        starts(it),
        who if names else _("Nobody has joined yet. There's room for {most}.", most=most),
        and_more(len(names) - shown),
        small(f"{consent} {words.rhythm(it)}"),
    ]


def _entrant(it: Tournament, entrant: Entrant) -> str:
    is_here = it.phase is Phase.CHECK_IN and entrant.status is Status.IN
    return as_text(entrant.name) + ("\u00a0✅" if is_here else "")


def starts(it: Tournament) -> str:
    if it.paused:
        return words.paused(it)
    if it.phase is Phase.CHECK_IN:
        return _("It starts {soon}, with everyone who has checked in.", soon=when(it.wake_at or 0))
    if it.phase is Phase.STARTING:
        return _("It's starting now.")
    if it.plan.starts_at is None:
        return _("It starts when a moderator uses `/tournament start`.")
    return _(
        "It starts on {time}, {soon}. If you've joined, I'll ping you to check in at {opens}.",
        time=when(it.plan.starts_at, "F"),
        soon=when(it.plan.starts_at),
        opens=when(it.wake_at or 0, "t" if it.plan.terms.pace is Pace.RAPID else "f"),
    )


def buttons(it: Tournament) -> Rows:
    looks = [
        Button(_("Standings"), routes.standings(it.id, 1)),
        Button(_("All games"), routes.pairings(it.id, 1)),
    ]
    leave = Button(_("Leave"), routes.leave(it.id))
    manage = Button(_("Manage"), routes.manage(it.id))
    if it.phase.is_finished:
        return [looks, [Button(_("Download"), routes.download(it.id))]] if it.pairings else []
    mine = Button(_("My game"), routes.my_game(it.id), Style.BLUE)
    if it.ends_at:  # There is no round left to join or to leave.
        return [[mine, manage], looks]
    if it.pairings:
        back = Button(_("Join") if it.takes_late_entries else _("Rejoin"), routes.join(it.id))
        return [[mine, back, leave], looks, [manage]]
    join = Button(
        _("Join or check in") if it.phase is Phase.CHECK_IN else _("Join"),
        routes.join(it.id),
        Style.GREEN,
    )
    everyone = [Button(_("Entrants"), routes.standings(it.id, 1))] if len(it.field) > SHOWN else []
    return [[join, leave], [*everyone, manage]]


def standings(it: Tournament, wanted: int, user_id: int, shown: Showing) -> Screen:
    """Or its entrants, until it starts."""
    page, head = page_of(wanted, len(it.field), PLACES_A_PAGE), words.title(it)
    turning = pager(page, lambda to: routes.standings(it.id, to, shown.asked))
    if _is_ranked(it):
        head = lines(head, words.leaders(it), words.own_place(it, user_id))
    if not it.pairings:
        names = [_entrant(it, entrant) for entrant in it.field[page.offset :][: page.size]]
        return Screen(lines(head, *names, footer(page)), [turning, _others(it)])
    rows, picture = places(it)[page.offset :][: page.size], None
    said = [words.place_line(it, row, with_tie_breaks=True) for row in rows]
    why, note = [*ties(it, rows), *unplayed(it, rows)], words.tie_break_key(it)
    if it.plan.format is not Format.KNOCKOUT:
        turning += shown.switch(lambda form: routes.standings(it.id, page.number, form))
        if not shown.is_text:
            picture, key = ranking(it, page, user_id)
            said, note = [small(*key)], None

    def text(count: int) -> str:
        return lines(head, *said, *map(small, why[: count - 1]), footer(page, note))

    return Screen(fitting(text, len(why) + 1), [turning, _others(it)], picture)


def pairings(it: Tournament, live: Live, wanted: int) -> Screen:
    games = sorted(it.pairings, key=lambda one: (-one.round, bool(it.ends_at and one.outcome)))
    page, said = page_of(wanted, len(games), PAGE_SIZE), [words.title(it)]
    for number, some in groupby(games[page.offset :][: page.size], lambda one: one.round):
        if not it.ends_at:
            said.append(_("**Round {round} of {rounds}**", round=number, rounds=it.rounds))
        for one in some:
            game = f"`{one.game_id}` " if one.game_id else ""
            said.append(game + words.pairing_line(it, one, live))
    rows = [pager(page, lambda to: routes.pairings(it.id, to)), _others(it)]
    return Screen(lines(*said, footer(page)), rows)


def _others(it: Tournament) -> list[Button]:
    download = [Button(_("Download"), routes.download(it.id))] if it.pairings else []
    return [Button(_("Overview"), routes.show(it.id)), *download]


def own_state(it: Tournament, user_id: int) -> Screen:
    """What is next for a member who has no game in it now."""
    entrant, name = it.entrant(user_id), as_text(it.plan.name)
    rejoin = [[Button(_("Rejoin"), routes.join(it.id), Style.GREEN)]]
    if it.phase.is_finished:
        return Screen(_("🏆 **{name}** is over.", name=name), buttons(it))
    if entrant is None or entrant.status is Status.REMOVED:
        return Screen(_("You aren't in **{name}**.", name=name))
    if is_knocked_out(it, entrant.seed):
        return Screen(_("You've been knocked out of **{name}**.", name=name))
    if entrant.status is Status.OUT:
        text = _(
            "You're out of **{name}**, and won't get another game unless you rejoin. If you're in "
            "the middle of one, you can still finish it.",
            name=name,
        )
        return Screen(text, rejoin)
    if it.phase is Phase.CHECK_IN:
        return Screen(lines(_("✅ You're checked in for **{name}**.", name=name), starts(it)))
    if it.paused or not it.pairings:
        then = starts(it)
    elif it.ends_at:
        then = _("You've finished all your games.")
    elif it.phase is Phase.PLAYING and not any(entrant.seed in one.seeds for one in it.pairings):
        then = _("You start on 0 points, and play from the next round.")
    elif it.phase is Phase.BREAK:
        then = _("The next round starts {soon}.", soon=when(it.wake_at or 0))
    else:
        then = words.rest(it) if it.round < it.rounds else _("This is the last round.")
    return Screen(lines(_("✅ You're in **{name}**.", name=name), then))
