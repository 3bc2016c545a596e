"""A tournament's format, pairings and standings, in words."""

from collections.abc import Mapping

from bot.features.tournament.pairing.rounds import rounds_for
from bot.features.tournament.pairing.standings import Place
from bot.features.tournament.service.rounds import BREAK, places, podium
from bot.model.durations import HOUR, MINUTE
from bot.model.games import ListedGame
from bot.model.tournaments import (
    FEWEST,
    FEWEST_RATED,
    Format,
    Halt,
    Outcome,
    Pairing,
    Paused,
    Phase,
    Status,
    Tournament,
)
from bot.render.cross_table import OWN_CELL
from bot.text.catalogue import N_, _, ngettext
from bot.text.names import as_text
from bot.text.phrases import board_link
from bot.text.results import place
from bot.text.terms import PACES, ends_by
from bot.ui.message.screen import lines, small

FORMATS = {Format.SWISS: N_("Swiss"), Format.KNOCKOUT: N_("Knockout"), Format.LEAGUE: N_("League")}
MEANINGS = {
    Format.SWISS: N_("Swiss: everyone plays each round, against someone on the same score"),
    Format.KNOCKOUT: N_("Knockout: lose once and you're out"),
    Format.LEAGUE: N_("League: everyone plays everyone"),
}
_GAMES = {
    None: N_("{first} against {second}"),
    Outcome.FIRST: N_("**{first}** beat {second}"),
    Outcome.SECOND: N_("**{second}** beat {first}"),
    Outcome.DRAW: N_("{first} drew with {second}"),
    Outcome.NEITHER: N_("Neither {first} nor {second} gets a point"),
}
LEFT = {
    # Translators: of a player who left a tournament. It is drawn, and 13 characters fit.
    Status.OUT: N_("withdrawn"),
    # Translators: of one whom a moderator took out. It is drawn, and 13 characters fit.
    Status.REMOVED: N_("removed"),
}


def title(tournament: Tournament) -> str:
    return f"🏆 **{as_text(tournament.plan.name)}**"


def terms(tournament: Tournament) -> str:
    rated = None if tournament.is_rated else _("unrated")
    if tournament.phase.is_open and tournament.plan.terms.rated and not tournament.is_rated:
        rated = _("rated if {entrants} or more play", entrants=FEWEST_RATED)
    number, pace = (
        _("Tournament {number}", number=tournament.id),
        _(PACES[tournament.plan.terms.pace]),
    )
    if tournament.ends_at or (tournament.plan.is_dealt_at_once and not tournament.pairings):
        ends_at = tournament.ends_at or tournament.plan.ends_at
        pace = ends_by(ends_at) if ends_at else _("ends within eight weeks")
    return small(
        number,
        _(FORMATS[tournament.plan.format]),
        rated,
        pace,
        _("weekly") if tournament.plan.weekly else None,
    )


def rhythm(tournament: Tournament) -> str:
    if not tournament.plan.is_dealt_at_once:
        return rest(tournament)
    return _("All its games are dealt at the start, and each pair plays at its own speed.")


def rest(tournament: Tournament) -> str:
    minutes = BREAK[tournament.plan.terms.pace] // MINUTE
    return ngettext(
        "There's a break of {count} minute between rounds.",
        "There's a break of {count} minutes between rounds.",
        minutes,
    )


def at_the_start(tournament: Tournament) -> str:
    """How it differs from what was asked for, with the field that it has."""
    field, asked, said = max(FEWEST, tournament.starters), tournament.plan.rounds, []
    if (
        asked
        and (rounds := tournament.rounds or rounds_for(tournament.plan.format, field, asked))
        < asked
    ):
        shortened = ngettext(
            "With {players} players there is only {count} round.",
            "With {players} players there are only {count} rounds.",
            rounds,
            players=field,
        )
        said.append(shortened)
    if tournament.plan.terms.rated and not tournament.is_rated:
        said.append(
            _("It's unrated, because fewer than {entrants} are playing.", entrants=FEWEST_RATED)
        )
    if (
        tournament.ends_at
        and tournament.plan.ends_at
        and tournament.ends_at > tournament.plan.ends_at + HOUR
    ):
        said.append(_("Its end has moved, because it began late or I was offline for a while."))
    return lines(*said)


def paused(tournament: Tournament) -> str:
    if tournament.paused is Paused.RESTORED:
        why = _(
            "⏸️ **Paused**, because I was restored from a backup. The latest results may be missing."
        )
    else:
        why = _("⏸️ **Paused**, because nobody is playing round {round}.", round=tournament.round)
    then = _(
        "A moderator can resume it with `/tournament start`, or end it with `/tournament cancel`."
    )
    return f"{why} {then}"


def halted(tournament: Tournament) -> str | None:
    if tournament.halted is Halt.NO_PAIRING:
        return _(
            "It ended after round {round}, to avoid a repeat pairing or a second bye.",
            round=tournament.round,
        )
    return _("It ended early, because too few players were left.") if tournament.halted else None


def pairing_line(tournament: Tournament, pairing: Pairing, live: Mapping[int, ListedGame]) -> str:
    first, *second = (as_text(tournament.seeded(seed).name) for seed in pairing.seeds)
    if not second:
        return _("**{name}** has a bye", name=first)
    facts = [_(_GAMES[pairing.outcome], first=first, second=second[0])]
    if pairing.winner and not pairing.played:
        facts.append(_("by forfeit"))
    if pairing.outcome is None and (game := live.get(pairing.game_id or 0)):
        facts.append(board_link(tournament.venue.guild_id, game.channel_id, game.board_id))
    return " · ".join(facts)


def points(number: float) -> str:
    whole, part = divmod(number, 1)
    return f"{int(whole) or ''}{'¼½¾'[int(4 * part) - 1]}" if part else str(int(whole))


def leaders(tournament: Tournament) -> str | None:
    """Or its winners, once it is over."""
    is_over = tournament.phase is Phase.OVER
    rows = podium(tournament) if is_over else [row for row in places(tournament) if row.points]
    names = [as_text(tournament.seeded(row.seed).name) for row in rows if row.place == 1]
    if len(names) == 1:
        return _(N_("**{name}** won.") if is_over else N_("**{name}** leads."), name=names[0])
    if len(names) == 2:
        if is_over:
            return _(
                "**{first}** and **{second}** share the title.", first=names[0], second=names[1]
            )
        return _("**{first}** and **{second}** share the lead.", first=names[0], second=names[1])
    if not names:
        return None
    if is_over:
        return ngettext(
            "{count} player shares the title.", "{count} players share the title.", len(names)
        )
    return ngettext(
        "{count} player shares the lead.", "{count} players share the lead.", len(names)
    )


def own_place(tournament: Tournament, user_id: int) -> str | None:
    row = next(
        (row for row in places(tournament) if tournament.seeded(row.seed).user_id == user_id), None
    )
    if row is None:
        return None
    if tournament.phase is Phase.OVER:
        return _("You finished at number **{rank}**.", rank=row.place)
    return _("You're number **{rank}**.", rank=row.place)


def has_medal(tournament: Tournament, row: Place) -> bool:
    return tournament.phase is Phase.OVER and row.place <= 3 and row in podium(tournament)


def cross_row(tournament: Tournament, seed: int) -> list[str]:
    """What they scored against each player, in the order of the standings."""
    cells = {seed: OWN_CELL}
    for pairing in tournament.pairings:
        if pairing.outcome and seed in pairing.seeds and (other := pairing.opponent(seed)):
            cells[other] = points(pairing.points(seed))
    return [cells.get(row.seed, "") for row in places(tournament)]


def place_line(tournament: Tournament, row: Place, with_tie_breaks: bool = False) -> str:
    entrant = tournament.seeded(row.seed)
    rank = place(row.place) if has_medal(tournament, row) else f"**{row.place}.**"
    facts = [f"{rank} {as_text(entrant.name)}"]
    if tournament.plan.format is not Format.KNOCKOUT:
        score = f"**{points(row.points)}**"
        breaks = [row.buchholz] if tournament.plan.format is Format.SWISS else []
        shown = ", ".join(map(points, [*breaks, row.sonneborn_berger]))
        facts.append(f"{score} ({shown})" if with_tie_breaks else score)
        if with_tie_breaks and tournament.plan.format is Format.LEAGUE:
            facts.append(f"`{' '.join(cell or '·' for cell in cross_row(tournament, row.seed))}`")
    elif with_tie_breaks:  # The bracket shows that number, if it can't draw their name.
        facts.append(_("seed #{seed}", seed=row.seed))
    if entrant.status in LEFT:
        facts.append(_(LEFT[entrant.status]))
    return " · ".join(facts)


def tie_break_key(tournament: Tournament) -> str | None:
    if tournament.plan.format is Format.SWISS:
        return _(
            "The numbers in brackets break ties: first all your opponents' points (Buchholz), then "
            "the points of those you beat, plus half for those you drew with"
        )
    if tournament.plan.format is Format.LEAGUE:
        return _(
            "The number in brackets breaks ties: the points of everyone you beat, plus half for "
            "those you drew with. Then come your results against each player, in this order"
        )
    return None
