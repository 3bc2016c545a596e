"""A tournament's standings and a knockout's bracket. Each comes with the key to its names."""

import re

from bot.features.leaderboard.forms import picture
from bot.features.tournament import words
from bot.features.tournament.pairing.knockout import line_up
from bot.features.tournament.pairing.standings import Place
from bot.features.tournament.service.rounds import places
from bot.model.tournaments import Format, Phase, Tournament
from bot.render import cross_table
from bot.render.bracket import MOST_IN_COLUMNS, Slot, draw_bracket, name_room
from bot.render.names import labels
from bot.render.ranking import NAME_ROOM, Row, draw_ranking
from bot.service.pages import Page
from bot.text.catalogue import N_, _
from bot.ui.message.screen import Picture, lines

FORM_GAMES = 5
_RESULTS = {1.0: "W", 0.5: "D", 0.0: "L"}
# Translators: drawn above a column of the bracket. 17 characters fit.
_TITLES = {2: N_("Final"), 4: N_("Semi-finals"), 8: N_("Quarter-finals")}


def ranking(
    tournament: Tournament, page: Page, outlined: int | None = None
) -> tuple[Picture, list[str]]:
    shown = dict(enumerate(places(tournament)[page.offset :][: page.size], page.offset + 1))
    is_league = tournament.plan.format is Format.LEAGUE  # which always fits one page
    room = cross_table.NAME_ROOM if is_league else NAME_ROOM
    names = labels(
        {number: tournament.seeded(row.seed).name for number, row in shown.items()}, room
    )
    rows = [_row(tournament, row, names.drawn[number], outlined) for number, row in shown.items()]
    # Translators: a button, and a picture's title. 18 characters fit.
    title = _("Standings")
    # Translators: drawn beside the title of the standings. 20 characters fit.
    stage = _("Round {round} of {rounds}", round=tournament.round, rounds=tournament.rounds)
    if tournament.phase is Phase.OVER:
        # Translators: a picture's title. 24 characters fit.
        title = _("Final standings")
    if tournament.phase is Phase.OVER or tournament.ends_at:
        # Translators: drawn above the column of a tournament's points. 10 characters fit.
        stage = _("Points")
    alt = _plain(
        lines(title, stage, *(words.place_line(tournament, row) for row in shown.values()))
    )
    subject = ("standings", tournament.id, page, outlined)
    if is_league:
        cells = [words.cross_row(tournament, row.seed) for row in shown.values()]
        draw = cross_table.draw_cross_table
        return picture(subject, alt, draw, title, stage, rows, cells), names.key
    return picture(subject, alt, draw_ranking, title, stage, rows), names.key


def _row(tournament: Tournament, row: Place, name: str, outlined: int | None) -> Row:
    entrant = tournament.seeded(row.seed)
    decided = [one for one in tournament.pairings if one.outcome and row.seed in one.seeds]
    return Row(
        row.place,
        name,
        words.points(row.points),
        "".join(_RESULTS[one.points(row.seed)] for one in decided[-FORM_GAMES:]),
        words.has_medal(tournament, row),
        is_outlined=entrant.user_id == outlined,
        note=_(words.LEFT[entrant.status]) if entrant.status in words.LEFT else "",
    )


def bracket(tournament: Tournament) -> tuple[Picture, list[str]]:
    """The round being played while it is long, and then all from the quarter-finals on."""
    first = min(tournament.round, max(1, tournament.rounds - MOST_IN_COLUMNS.bit_length() + 2))
    seeds = line_up(len(tournament.entrants), tournament.pairings, first)
    named = {seed: tournament.seeded(seed).name for seed in sorted(filter(None, seeds))}
    names = labels(named, name_room(len(seeds)))
    rounds = [
        _slots(tournament, number, names.drawn) for number in range(first, tournament.rounds + 1)
    ]
    titles = [
        _(_TITLES[len(slots)]) if len(slots) in _TITLES else _("Round {round}", round=number)
        for number, slots in enumerate(rounds, first)
    ]
    games = [
        words.pairing_line(tournament, one, {})
        for one in tournament.pairings
        if one.round == tournament.round
    ]
    alt = _plain("; ".join(games))
    return picture(("bracket", tournament.id), alt, draw_bracket, rounds, titles), names.key


def _slots(tournament: Tournament, number: int, names: dict[int, str]) -> list[Slot]:
    field = len(tournament.entrants)
    through = line_up(field, tournament.pairings, number + 1)
    decided = {one.slot for one in tournament.pairings if one.round == number and one.outcome}
    slots = []
    for at, seed in enumerate(line_up(field, tournament.pairings, number)):
        if seed is None:
            # Translators: drawn where a player has no opponent. 12 characters fit.
            slots.append(Slot(_("bye"), is_bye=True) if number <= tournament.round else Slot(""))
            continue
        won = through[at // 2] == seed
        slots.append(Slot(names[seed], won, at // 2 in decided and not won))
    return slots


def _plain(text: str) -> str:
    """Without its markup, for alt text."""
    return re.sub(r"\\(.)|\*\*", r"\1", text)
