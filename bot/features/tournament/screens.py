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
from bot.model.games import ListedGame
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
Live = Mapping[int, ListedGame]


def overview(tournament: Tournament, live: Live, is_text: bool) -> Screen:
    picture, key = (None, []) if is_text else _picture(tournament)

    def text(shown: int) -> str:
        said = [words.title(tournament), *_state(tournament, live, shown)]
        if _is_ranked(tournament) and (is_text or tournament.plan.format is Format.KNOCKOUT):
            said += [
                _("**Standings**"),
                *(words.place_line(tournament, row) for row in places(tournament)[:shown]),
            ]
            said.append(and_more(len(tournament.entrants) - shown))
        rest = _("**Standings** has the rest") if len(key) > shown else None
        return lines(*said, small(*key[:shown], rest))

    return Screen(
        fitting(text, SHOWN), buttons(tournament), picture, footer=words.terms(tournament)
    )


def _is_ranked(tournament: Tournament) -> bool:
    """A knockout's places mean little until it is over."""
    if tournament.phase.is_finished:
        return tournament.phase is Phase.OVER and bool(tournament.pairings)
    has_scores = any(one.outcome and one.second for one in tournament.pairings)
    return has_scores and tournament.plan.format is not Format.KNOCKOUT


def _picture(tournament: Tournament) -> tuple[Picture | None, list[str]]:
    if tournament.plan.format is Format.KNOCKOUT and tournament.pairings:
        return bracket(tournament)
    shown = PLACES_A_PAGE if tournament.plan.format is Format.LEAGUE else SHOWN
    return (
        ranking(tournament, page_of(1, len(tournament.entrants), shown))
        if _is_ranked(tournament)
        else (None, [])
    )


def _state(tournament: Tournament, live: Live, shown: int) -> list[str | None]:
    if tournament.phase is Phase.CANCELLED and tournament.halted is Halt.TOO_FEW:
        return [_("It's cancelled, because fewer than two players turned up.")]
    if tournament.phase is Phase.CANCELLED:
        return [_("A moderator cancelled it.")]
    if not tournament.pairings:
        return _sign_up(tournament, 3 * shown)
    said = [_phase(tournament), words.leaders(tournament) if _is_ranked(tournament) else None]
    said.append(words.at_the_start(tournament) if tournament.round == 1 else None)
    if tournament.takes_late_entries:
        said.append(_("You can still **Join**. You'd start on 0 points, in the next round."))
    if tournament.phase is Phase.OVER or tournament.ends_at:
        return said
    games = sorted(
        (one for one in tournament.pairings if one.round == tournament.round),
        key=lambda one: bool(one.outcome),
    )
    said += [words.pairing_line(tournament, one, live) for one in games[:shown]]
    return [*said, and_more(len(games) - shown)]


def stage(tournament: Tournament) -> str:
    """How far it has got, in a line."""
    if tournament.phase is Phase.CANCELLED:
        return lines(*_state(tournament, {}, 0))
    return _phase(tournament) if tournament.pairings else starts(tournament)


def _phase(tournament: Tournament) -> str:
    if tournament.phase is Phase.OVER:
        return words.halted(tournament) or _("It's over.")
    if tournament.paused:
        return words.paused(tournament)
    if tournament.ends_at:
        over = sum(pairing.outcome is not None for pairing in tournament.pairings)
        return _("**Games finished: {over} of {games}**", over=over, games=len(tournament.pairings))
    if tournament.phase is Phase.BREAK:
        return _(
            "**Round {round} of {rounds} is over.** The next one starts {soon}.",
            round=tournament.round,
            rounds=tournament.rounds,
            soon=when(tournament.wake_at or 0),
        )
    return _("**Round {round} of {rounds}**", round=tournament.round, rounds=tournament.rounds)


def _sign_up(tournament: Tournament, shown: int) -> list[str | None]:
    names = [_entrant(tournament, entrant) for entrant in tournament.field]
    most = tournament.plan.format.most_entrants
    who = ngettext(
        "**{count} player has joined**, of {most} at most: {names}",
        "**{count} players have joined**, of {most} at most: {names}",
        len(names),
        most=most,
        names=", ".join(names[:shown]),
    )
    consent = _("Once you join, I'll start your games and DM you your cards, if you allow that.")
    meaning = _(words.MEANINGS[tournament.plan.format])
    return [
        meaning,
        starts(tournament),
        who if names else _("Nobody has joined yet. There's room for {most}.", most=most),
        and_more(len(names) - shown),
        small(f"{consent} {words.rhythm(tournament)}"),
    ]


def _entrant(tournament: Tournament, entrant: Entrant) -> str:
    is_here = tournament.phase is Phase.CHECK_IN and entrant.status is Status.IN
    return as_text(entrant.name) + ("\u00a0✅" if is_here else "")


def starts(tournament: Tournament) -> str:
    if tournament.paused:
        return words.paused(tournament)
    if tournament.phase is Phase.CHECK_IN:
        return _(
            "It starts {soon}, with everyone who has checked in.",
            soon=when(tournament.wake_at or 0),
        )
    if tournament.phase is Phase.STARTING:
        return _("It's starting now.")
    if tournament.plan.starts_at is None:
        return _("It starts when a moderator uses `/tournament start`.")
    return _(
        "It starts on {time}, {soon}. If you've joined, I'll ping you to check in at {opens}.",
        time=when(tournament.plan.starts_at, "F"),
        soon=when(tournament.plan.starts_at),
        opens=when(
            tournament.wake_at or 0, "t" if tournament.plan.terms.pace is Pace.RAPID else "f"
        ),
    )


def buttons(tournament: Tournament) -> Rows:
    looks = [
        Button(_("Standings"), routes.standings(tournament.id, 1)),
        Button(_("All games"), routes.pairings(tournament.id, 1)),
    ]
    leave = Button(_("Leave"), routes.leave(tournament.id))
    manage = Button(_("Manage"), routes.manage(tournament.id))
    if tournament.phase.is_finished:
        return (
            [looks, [Button(_("Download"), routes.download(tournament.id))]]
            if tournament.pairings
            else []
        )
    mine = Button(_("My game"), routes.my_game(tournament.id), Style.BLUE)
    if tournament.ends_at:  # There is no round left to join or to leave.
        return [[mine, manage], looks]
    if tournament.pairings:
        back = Button(
            _("Join") if tournament.takes_late_entries else _("Rejoin"), routes.join(tournament.id)
        )
        return [[mine, back, leave], looks, [manage]]
    join = Button(
        _("Join or check in") if tournament.phase is Phase.CHECK_IN else _("Join"),
        routes.join(tournament.id),
        Style.GREEN,
    )
    everyone = (
        [Button(_("Entrants"), routes.standings(tournament.id, 1))]
        if len(tournament.field) > SHOWN
        else []
    )
    return [[join, leave], [*everyone, manage]]


def standings(tournament: Tournament, wanted: int, user_id: int, shown: Showing) -> Screen:
    """Or its entrants, until it starts."""
    page, head = page_of(wanted, len(tournament.field), PLACES_A_PAGE), words.title(tournament)
    turning = pager(page, lambda to: routes.standings(tournament.id, to, shown.asked))
    if _is_ranked(tournament):
        head = lines(head, words.leaders(tournament), words.own_place(tournament, user_id))
    if not tournament.pairings:
        names = [
            _entrant(tournament, entrant)
            for entrant in tournament.field[page.offset :][: page.size]
        ]
        return Screen(lines(head, *names, footer(page)), [turning, _others(tournament)])
    rows, picture = places(tournament)[page.offset :][: page.size], None
    said = [words.place_line(tournament, row, with_tie_breaks=True) for row in rows]
    why, note = (
        [*ties(tournament, rows), *unplayed(tournament, rows)],
        words.tie_break_key(tournament),
    )
    if tournament.plan.format is not Format.KNOCKOUT:
        turning += shown.switch(lambda form: routes.standings(tournament.id, page.number, form))
        if not shown.is_text:
            picture, key = ranking(tournament, page, user_id)
            said, note = [small(*key)], None

    def text(count: int) -> str:
        return lines(head, *said, *map(small, why[: count - 1]), footer(page, note))

    return Screen(fitting(text, len(why) + 1), [turning, _others(tournament)], picture)


def pairings(tournament: Tournament, live: Live, wanted: int) -> Screen:
    games = sorted(
        tournament.pairings, key=lambda one: (-one.round, bool(tournament.ends_at and one.outcome))
    )
    page, said = page_of(wanted, len(games), PAGE_SIZE), [words.title(tournament)]
    for number, some in groupby(games[page.offset :][: page.size], lambda one: one.round):
        if not tournament.ends_at:
            said.append(_("**Round {round} of {rounds}**", round=number, rounds=tournament.rounds))
        for one in some:
            game = f"`{one.game_id}` " if one.game_id else ""
            said.append(game + words.pairing_line(tournament, one, live))
    rows = [pager(page, lambda to: routes.pairings(tournament.id, to)), _others(tournament)]
    return Screen(lines(*said, footer(page)), rows)


def _others(tournament: Tournament) -> list[Button]:
    download = (
        [Button(_("Download"), routes.download(tournament.id))] if tournament.pairings else []
    )
    return [Button(_("Overview"), routes.show(tournament.id)), *download]


def own_state(tournament: Tournament, user_id: int) -> Screen:
    """What is next for a member who has no game in it now."""
    entrant, name = tournament.entrant(user_id), as_text(tournament.plan.name)
    rejoin = [[Button(_("Rejoin"), routes.join(tournament.id), Style.GREEN)]]
    if tournament.phase.is_finished:
        return Screen(_("🏆 **{name}** is over.", name=name), buttons(tournament))
    if entrant is None or entrant.status is Status.REMOVED:
        return Screen(_("You aren't in **{name}**.", name=name))
    if is_knocked_out(tournament, entrant.seed):
        return Screen(_("You've been knocked out of **{name}**.", name=name))
    if entrant.status is Status.OUT:
        text = _(
            "You're out of **{name}**, and won't get another game unless you rejoin. If you're in "
            "the middle of one, you can still finish it.",
            name=name,
        )
        return Screen(text, rejoin)
    if tournament.phase is Phase.CHECK_IN:
        return Screen(
            lines(_("✅ You're checked in for **{name}**.", name=name), starts(tournament))
        )
    if tournament.paused or not tournament.pairings:
        then = starts(tournament)
    elif tournament.ends_at:
        then = _("You've finished all your games.")
    elif tournament.phase is Phase.PLAYING and not any(
        entrant.seed in one.seeds for one in tournament.pairings
    ):
        then = _("You start on 0 points, and play from the next round.")
    elif tournament.phase is Phase.BREAK:
        then = _("The next round starts {soon}.", soon=when(tournament.wake_at or 0))
    else:
        then = (
            words.rest(tournament)
            if tournament.round < tournament.rounds
            else _("This is the last round.")
        )
    return Screen(lines(_("✅ You're in **{name}**.", name=name), then))
