"""A tournament's format, pairings and standings, in words."""

from collections.abc import Mapping

from bot.features.tournament.pairing.rounds import rounds_for
from bot.features.tournament.pairing.standings import Place
from bot.features.tournament.service.rounds import BREAK, podium
from bot.model.durations import MINUTE
from bot.model.games import Sighting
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
from bot.text.catalogue import N_, _, ngettext
from bot.text.names import as_text
from bot.text.phrases import board_link
from bot.text.results import place
from bot.text.terms import PACES
from bot.ui.message.screen import lines, small

FORMATS = {Format.SWISS: N_("Swiss"), Format.KNOCKOUT: N_("Knockout"), Format.LEAGUE: N_("League")}
MEANINGS = {
    Format.SWISS: N_("Swiss: everyone plays each round, against a like score"),
    Format.KNOCKOUT: N_("Knockout: lose once, and you are out"),
    Format.LEAGUE: N_("League: everyone plays everyone"),
}
_GAMES = {
    None: N_("{first} against {second}"),
    Outcome.FIRST: N_("**{first}** beat {second}"),
    Outcome.SECOND: N_("**{second}** beat {first}"),
    Outcome.DRAW: N_("{first} drew with {second}"),
    Outcome.NEITHER: N_("{first} and {second}: no points"),
}
_LEFT = {Status.OUT: N_("withdrawn"), Status.REMOVED: N_("removed")}


def title(it: Tournament) -> str:
    return f"🏆 **{as_text(it.plan.name)}**"


def terms(it: Tournament) -> str:
    rated = _("rated") if it.is_rated else _("unrated")
    if it.phase.is_open and it.plan.terms.rated and not it.is_rated:
        rated = _("rated with {entrants} or more", entrants=FEWEST_RATED)
    number, pace = _("Tournament {number}", number=it.id), _(PACES[it.plan.terms.pace])
    return small(
        number, _(FORMATS[it.plan.format]), rated, pace, _("weekly") if it.plan.weekly else None
    )


def rest(it: Tournament) -> str:
    minutes = BREAK[it.plan.terms.pace] // MINUTE
    return ngettext(
        "Each round starts by itself, {count} minute after the last.",
        "Each round starts by itself, {count} minutes after the last.",
        minutes,
    )


def at_the_start(it: Tournament) -> str:
    """How it differs from what was asked for, with the field that it has."""
    field, asked, said = max(FEWEST, len(it.field)), it.plan.rounds, []
    if asked and (rounds := rounds_for(it.plan.format, field, asked)) < asked:
        shortened = ngettext(
            "It has {count} round and not {asked}, so that nobody meets twice.",
            "It has {count} rounds and not {asked}, so that nobody meets twice.",
            rounds,
            asked=asked,
        )
        said.append(shortened)
    if it.plan.terms.rated and not it.is_rated:
        said.append(
            _("It is unrated, having fewer than {entrants} entrants.", entrants=FEWEST_RATED)
        )
    return lines(*said)


def paused(tournament: Tournament) -> str:
    if tournament.paused is Paused.RESTORED:
        why = _("⏸️ **Paused**, because I was restored from a backup. Later results may be missing.")
    else:
        why = _("⏸️ **Paused**, because nobody is playing round {round}.", round=tournament.round)
    then = _("A moderator can go on with `/tournament start`, or use `/tournament cancel`.")
    return f"{why} {then}"


def halted(it: Tournament) -> str | None:
    if it.halted is Halt.NO_PAIRING:
        return _(
            "It ended after round {round}, because another would have repeated a pairing or a bye.",
            round=it.round,
        )
    return _("It ended early, with too few players left.") if it.halted else None


def pairing_line(it: Tournament, pairing: Pairing, live: Mapping[int, Sighting]) -> str:
    first, *second = (as_text(it.seeded(seed).name) for seed in pairing.seeds)
    if not second:
        return _("**{name}** has a bye", name=first)
    facts = [_(_GAMES[pairing.outcome], first=first, second=second[0])]
    if pairing.winner and not pairing.played:
        facts.append(_("forfeit"))
    if pairing.outcome is None and (game := live.get(pairing.game_id or 0)):
        facts.append(board_link(it.venue.guild_id, game.channel_id, game.board_id))
    return " · ".join(facts)


def points(number: float) -> str:
    whole, part = divmod(number, 1)
    return f"{int(whole) or ''}{'¼½¾'[int(4 * part) - 1]}" if part else str(int(whole))


def place_line(it: Tournament, row: Place, with_tie_breaks: bool = False) -> str:
    entrant = it.seeded(row.seed)
    has_medal = it.phase is Phase.OVER and row.place <= 3 and row in podium(it)
    rank = place(row.place) if has_medal else f"**{row.place}.**"
    facts = [f"{rank} {as_text(entrant.name)}"]
    if it.plan.format is not Format.KNOCKOUT:
        score = f"**{points(row.points)}**"
        breaks = [row.buchholz] if it.plan.format is Format.SWISS else []
        shown = ", ".join(map(points, [*breaks, row.sonneborn_berger]))
        facts.append(f"{score} ({shown})" if with_tie_breaks else score)
    elif with_tie_breaks:  # The bracket calls them that, if it can't draw their name.
        facts.append(_("Seed {seed}", seed=row.seed))
    if entrant.status in _LEFT:
        facts.append(_(_LEFT[entrant.status]))
    return " · ".join(facts)


def tie_break_key(it: Tournament) -> str | None:
    if it.plan.format is Format.SWISS:
        return _(
            "Ties go to the sum of opponents' points (Buchholz), then of those beaten and half of "
            "those drawn with"
        )
    if it.plan.format is Format.LEAGUE:
        return _("Ties go to the points of opponents beaten, and half of those drawn with")
    return None
